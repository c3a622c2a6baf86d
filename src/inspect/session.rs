//! Keeps the answers to what a window's user is looking at up to date.

use std::sync::Arc;
use std::time::Instant;

use super::findings::{Due, Findings};
use super::mounter::Mounter;
use super::{Focus, InspectError, Lenses, Paint, Subject, Tool};
use crate::compile::Lens;
use crate::dialect::Dimension;
use crate::render::{Aside, Exhibit, Frame, Prepared, Renderer};

pub struct Session {
    mounter: Mounter,
    pub findings: Findings,
    /// What the findings are about.
    answered: Option<(Focus, Arc<Prepared>, Frame)>,
    /// While frames go by, the slow answers wait until then.
    rest_until: Instant,
    is_behind: bool,
}

enum Halt {
    Compiling,
    Failed(InspectError),
}

impl<E: Into<InspectError>> From<E> for Halt {
    fn from(cause: E) -> Self {
        Self::Failed(cause.into())
    }
}

impl Session {
    /// `wake` is called when [`update`](Self::update) has more to tell.
    pub fn start(lenses: Lenses, wake: impl Fn() + Send + 'static) -> Self {
        let (mounter, findings) = (Mounter::start(lenses, wake), Findings::default());
        Self { mounter, findings, answered: None, rest_until: Instant::now(), is_behind: false }
    }

    /// Gives up on all lenses. Returns whether none is still compiling, which a drop would wait for.
    pub fn wind_down(&mut self) -> bool {
        self.answered = None;
        self.mounter.wind_down()
    }

    /// Answers for the frame that `renderer` drew last, and has it exhibit the view.
    pub fn update(
        &mut self,
        focus: &Focus,
        renderer: &mut Renderer,
        (prepared, frame): (&Arc<Prepared>, &Frame),
        is_playing: bool,
    ) {
        let before = self.answered.as_ref().filter(|(_, known, _)| Arc::ptr_eq(known, prepared));
        let is_new_frame = before.is_none_or(|(.., known)| known != frame);
        let changed = |part: &dyn Fn(Focus) -> Focus| {
            before.is_none_or(|(known, ..)| part(known.clone()) != part(focus.clone()))
        };
        let is_rested = !is_playing || self.rest_until <= Instant::now();
        let is_behind = self.is_behind || is_new_frame;
        let due = Due {
            view: is_new_frame || changed(&|it| Focus { hover: None, probed: None, ..it }),
            slow: (is_behind && is_rested)
                || changed(&|it| Focus {
                    hover: None,
                    paint: Paint::Nothing,
                    only_loop: None,
                    ..it
                }),
        };
        if !(due.view || due.slow || changed(&|it| it)) {
            return;
        }

        let started = Instant::now();
        let outcome = self.answer(focus, renderer, (prepared, frame), due);
        if due.slow {
            self.rest_until = Instant::now() + started.elapsed() * 3;
        }
        self.is_behind = is_behind && !due.slow;
        self.findings.is_compiling = matches!(outcome, Err(Halt::Compiling));
        self.answered = (!self.findings.is_compiling)
            .then(|| (focus.clone(), Arc::clone(prepared), frame.clone()));
        self.findings.problem = match outcome {
            Err(Halt::Failed(cause)) => {
                renderer.exhibit(prepared, None);
                cause.to_string().lines().next().map(str::to_owned)
            }
            _ => None,
        };
    }

    fn answer(
        &mut self,
        focus: &Focus,
        renderer: &mut Renderer,
        (prepared, frame): (&Arc<Prepared>, &Frame),
        due: Due,
    ) -> Result<(), Halt> {
        let (program, pass) = (&prepared.program, focus.pass_in(&prepared.program));
        let Self { mounter, findings, .. } = self;
        if let Some(texture) =
            program.passes[pass].reads().position(|it| Some(&it.name) == focus.input.as_ref())
        {
            renderer.exhibit(prepared, Some(Exhibit::Input { pass, texture }));
            return Ok(());
        }
        let is_cube = program.targets[program.passes[pass].target.0].dimension() == Dimension::Cube;
        let mut mount = |lens| {
            Ok::<Arc<Aside>, Halt>(mounter.get(prepared, pass, lens).ok_or(Halt::Compiling)??)
        };
        if due.view && focus.tool == Tool::Probe && focus.paint == Paint::Nothing {
            // This need not wait for a lens.
            renderer.exhibit(prepared, (focus.pass > 0 && !is_cube).then_some(Exhibit::Pass(pass)));
        }
        let lens = match focus.tool {
            Tool::Probe => Lens::Values { within: None },
            Tool::Cost => Lens::Loops,
            Tool::Field => match findings.choose_function(focus, program, pass) {
                Some(function) => Lens::Field(function),
                None => {
                    renderer.exhibit(prepared, None);
                    return Ok(());
                }
            },
        };
        let aside = mount(lens.clone())?;
        let mut subject = Subject { renderer, aside: &aside, frame };
        if findings
            .text
            .replace(Arc::clone(&program.text))
            .is_none_or(|it| !Arc::ptr_eq(&it, &program.text))
        {
            (findings.trace, findings.loops) = Default::default();
        }
        (findings.size, findings.sites) = (Some(subject.size()), aside.shader().sites.clone());
        let view = match lens {
            Lens::Field(function) if due.view => {
                Some(findings.cut(&mut subject, focus, function)?)
            }
            Lens::Loops => findings.count(&mut subject, focus, due)?,
            Lens::Values { .. } => findings.probe(&mut subject, focus, due)?,
            _ => None,
        };
        view.inspect(|view| renderer.exhibit(prepared, Some(Exhibit::Picture(view))));
        if let Some(trace) = findings
            .trace
            .as_mut()
            .filter(|it| due.slow && focus.tool == Tool::Probe && it.has_fault())
        {
            trace.find_fault(&mut Subject {
                renderer,
                aside: &*mount(Lens::FirstFault)?,
                frame,
            })?;
        }
        Ok(())
    }
}
