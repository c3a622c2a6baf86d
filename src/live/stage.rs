use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::governor::Governor;
use super::tuning::{Tuning, TuningError};
use super::{Clock, Loaded};
use crate::diagnostic::Report;
use crate::dialect::{HostValue, Widget};
use crate::program::Program;
use crate::render::{Bands, Frame, Prepared, RenderError, Renderer, Size};

/// The last good program, playing, and what is wrong with the newest save.
pub struct Stage {
    /// The file that was loaded last, well or not.
    pub path: Option<PathBuf>,
    pub reports: Vec<Report>,
    /// The shaders of the folder, once it has been looked through.
    pub listing: Option<Vec<PathBuf>>,
    pub clock: Clock,
    /// The device's time for each pass of the last frame, while anything shows them.
    pub pass_times: Option<Vec<(usize, Duration)>>,
    /// The inputs of the next frame. Change them through [`inputs`](Self::inputs).
    frame: Frame,
    playing: Option<(PathBuf, Arc<Prepared>)>,
    /// What was playing when the device was lost.
    resumes: Option<PathBuf>,
    /// What to go back to if a loop does not end.
    last_good: Option<Drawn>,
    /// It stands until another program comes, or until this one draws well again.
    overrun: Option<Overrun>,
    /// Whether a frame is due even while paused.
    is_stale: bool,
    needs_clearing: bool,
    governor: Governor,
    tuning: Tuning,
    /// Where the values of controls are saved.
    store: Option<PathBuf>,
}

struct Drawn {
    path: PathBuf,
    prepared: Arc<Prepared>,
    frame: Frame,
}

struct Overrun {
    report: Report,
    /// Whether it is the playing program's own, which then waits for other inputs.
    halts: bool,
}

impl Stage {
    pub fn new(start_time: f64) -> Self {
        Self {
            path: None,
            reports: Vec::new(),
            listing: None,
            clock: Clock::starting_at(start_time),
            pass_times: None,
            frame: Frame::first(Size::DEFAULT),
            playing: None,
            resumes: None,
            last_good: None,
            overrun: None,
            is_stale: false,
            needs_clearing: false,
            governor: Governor::default(),
            tuning: Tuning::default(),
            store: None,
        }
    }

    pub fn saving_controls_in(self, folder: PathBuf) -> Self {
        Self { store: Some(folder), ..self }
    }

    pub fn program(&self) -> Option<&Program> {
        self.playing.as_ref().map(|(_, prepared)| &prepared.program)
    }

    /// The file of the picture on show, which is not the newest if that one failed.
    pub fn playing_path(&self) -> Option<&Path> {
        self.playing.as_ref().map(|(path, _)| path.as_path())
    }

    /// The program and the inputs of the picture on show.
    pub fn drawn(&self) -> Option<(&Arc<Prepared>, &Frame)> {
        self.last_good.as_ref().map(|drawn| (&drawn.prepared, &drawn.frame))
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// Lets the caller change the size, the mouse, the keys or the controls, and draws the
    /// result even while paused.
    pub fn inputs(&mut self) -> &mut Frame {
        self.is_stale = true;
        &mut self.frame
    }

    /// Moving the pointer without a button held draws nothing while paused.
    pub fn hover(&mut self, place: [f64; 2]) {
        self.frame.mouse.move_to(place);
        let follows = !self.clock.is_paused()
            && self.program().is_some_and(|program| program.reads_host(HostValue::follows_hover));
        self.is_stale |= follows || self.frame.mouse.is_held();
    }

    /// Takes the outcome of a load. Time and buffers carry on, unless it is another shader.
    /// An error concerns only the saved controls: the program plays either way.
    pub fn load(&mut self, Loaded { path, prepared, reports }: Loaded) -> Result<(), TuningError> {
        (self.path, self.reports) = (Some(path.clone()), reports);
        match prepared {
            Some(prepared) => {
                self.overrun = None;
                self.play(path, Arc::new(prepared))
            }
            None => {
                if !self.reports.iter().any(Report::is_error) {
                    self.reports.splice(..0, self.overrun.iter().map(|it| it.report.clone()));
                }
                Ok(())
            }
        }
    }

    fn play(&mut self, path: PathBuf, prepared: Arc<Prepared>) -> Result<(), TuningError> {
        let mut opened = Ok(());
        let is_resumed = self.resumes.take().is_some_and(|it| it == path);
        if self.playing_path() != Some(&path) && !is_resumed {
            if self.playing.is_some() {
                (self.governor, self.frame.camera) = Default::default();
                self.clock.pace.repeats = None;
                self.restart();
            }
            self.tuning = Tuning::default();
            if let Some(store) = &self.store {
                opened = Tuning::open(store, &path).map(|tuning| self.tuning = tuning);
            }
        }
        let followed = self.tuning.follow(&prepared.program);
        self.inputs().values = self.tuning.values(&prepared.program);
        self.playing = Some((path, prepared));
        self.governor.expect_compile();
        opened.and(followed)
    }

    /// The value takes effect even if it cannot be saved.
    pub fn set_control(&mut self, name: &str, value: Vec<f64>) -> Result<(), TuningError> {
        self.inputs().values.insert(name.into(), value.clone());
        let mut controls = self.playing.iter().flat_map(|(_, now)| &now.program.controls);
        let control = controls.find(|control| control.name == name);
        control.map_or(Ok(()), |control| self.tuning.set(control, value))
    }

    /// Drops what was on a device that is gone. Time, the camera and the controls stay.
    pub fn forget_device(&mut self) {
        self.forget_overrun();
        self.resumes = self.playing.take().map(|(path, _)| path).or(self.resumes.take());
        self.last_good = None;
    }

    pub fn restart(&mut self) {
        self.clock.restart();
        (self.is_stale, self.needs_clearing) = (true, true);
    }

    pub fn step(&mut self) {
        self.clock.step();
        self.is_stale = true;
    }

    pub fn seek(&mut self, time: f64) {
        self.clock.seek(time);
        self.is_stale = true;
    }

    pub fn has_camera(&self) -> bool {
        self.program().is_some_and(Program::reads_camera)
    }

    /// Whether the picture changes by itself.
    pub fn is_animating(&self) -> bool {
        !self.clock.is_paused()
            && !self.is_halted()
            && self.program().is_some_and(|program| program.is_animated() || self.is_recording())
    }

    pub fn is_recording(&self) -> bool {
        self.clock.fixed_step.is_some()
    }

    fn is_halted(&self) -> bool {
        self.overrun.as_ref().is_some_and(|overrun| overrun.halts)
    }

    pub fn wants_frame(&self) -> bool {
        // A picture that has stopped is drawn once more, in full.
        self.is_animating()
            || (self.playing.is_some()
                && (self.is_stale || (self.frame.detail < 1.0 && !self.is_halted())))
    }

    /// The fraction of the pixels on each side that the picture on show was drawn with.
    pub fn detail(&self) -> f64 {
        self.frame.detail
    }

    /// Says how long the frame that [`draw`](Self::draw) began took to finish.
    pub fn frame_took(&mut self, time: Duration) {
        let can_scale = |program: &Program| program.can_scale(program.output());
        if self.is_animating() && !self.is_recording() && self.program().is_some_and(can_scale) {
            self.governor.observe(time);
        }
    }

    /// Draws the next frame, if one is due. A slow one is left unfinished if a newer program is
    /// waiting, so the caller must then [`load`](Self::load) that and draw again.
    ///
    /// After a loop that did not end, the last good picture is drawn and the error is returned, once.
    pub fn draw(
        &mut self,
        renderer: &mut Renderer,
        now: Instant,
        is_superseded: &dyn Fn() -> bool,
    ) -> Result<(), RenderError> {
        let report = match self.draw_next(renderer, now, is_superseded) {
            Err(RenderError::Overrun(report)) => *report,
            // After a failure, the renderer may hold nothing of the last good frame.
            other => return other.inspect_err(|_| self.last_good = None),
        };
        let is_news = !self.reports.contains(&report);
        self.forget_overrun();
        self.reports.insert(0, report.clone());
        let halts = self.go_back(renderer, now)?;
        self.overrun = Some(Overrun { report: report.clone(), halts });
        if is_news { Err(RenderError::Overrun(Box::new(report))) } else { Ok(()) }
    }

    fn forget_overrun(&mut self) {
        if let Some(Overrun { report, .. }) = self.overrun.take() {
            self.reports.retain(|other| *other != report);
        }
    }

    /// Returns whether there is no earlier program to play instead.
    fn go_back(&mut self, renderer: &mut Renderer, now: Instant) -> Result<bool, RenderError> {
        let is_playing = |good: &Drawn| {
            self.playing.as_ref().is_some_and(|(_, now)| Arc::ptr_eq(now, &good.prepared))
        };
        let is_earlier = self.last_good.as_ref().is_some_and(|good| !is_playing(good));
        if let Some(Drawn { path, prepared, .. }) = self.last_good.as_ref().filter(|_| is_earlier) {
            // Any trouble with its saved controls was told of when it first played.
            _ = self.play(path.clone(), Arc::clone(prepared));
            match self.draw_next(renderer, now, &|| false) {
                Err(RenderError::Overrun(_)) => {}
                other => return other.map(|()| false),
            }
        }
        self.is_stale = false;
        self.clock.seek(self.clock.time());
        match &self.last_good {
            Some(good) => _ = renderer.draw(&good.prepared, &good.frame)?,
            None => renderer.show_nothing(),
        }
        Ok(true)
    }

    fn draw_next(
        &mut self,
        renderer: &mut Renderer,
        now: Instant,
        is_superseded: &dyn Fn() -> bool,
    ) -> Result<(), RenderError> {
        let is_animating = self.is_animating();
        let Some((path, prepared)) = self.playing.clone().filter(|_| self.wants_frame()) else {
            return Ok(());
        };
        if std::mem::take(&mut self.needs_clearing) {
            renderer.restart();
        }
        let is_scaled = is_animating
            && !self.is_recording()
            && prepared.program.can_scale(prepared.program.output());
        self.frame.detail = if is_scaled { self.governor.detail() } else { 1.0 };
        self.frame.date = jiff::ZonedDateTime::now().datetime();
        self.clock.tick(now, &mut self.frame);
        if !is_animating {
            self.clock.rest();
        }
        let (count, respite) = self.governor.bands(&prepared.program, is_animating);
        let is_superseded = &|| now.elapsed() >= respite && is_superseded();
        let drawn = renderer.draw_in_bands(&prepared, &self.frame, &Bands { count, is_superseded });

        let as_drawn = self.frame.clone();
        self.frame.mouse.end_frame();
        self.frame.keyboard.end_frame();
        for button in
            prepared.program.controls.iter().filter(|control| control.widget == Widget::Button)
        {
            self.frame.values.remove(&button.name);
        }
        // A press shows for one frame, so a still picture needs another after it.
        self.is_stale = !self.clock.is_paused() && self.frame != as_drawn;
        drawn?;
        if prepared.program.has_budget() {
            renderer.finish(&prepared.program)?;
        }
        if self.is_halted() {
            self.forget_overrun();
        }
        self.last_good = Some(Drawn { path, prepared, frame: as_drawn });
        Ok(())
    }

    /// Draws the last frame again with every pixel, if it had fewer.
    pub fn draw_in_full(&mut self, renderer: &mut Renderer) -> Result<(), RenderError> {
        let Some((_, prepared)) = self.playing.as_ref().filter(|_| self.frame.detail < 1.0) else {
            return Ok(());
        };
        self.frame.detail = 1.0;
        renderer.draw(prepared, &self.frame).map(drop)
    }
}
