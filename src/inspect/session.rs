//! Keeps the answers to what a window's user is looking at up to date.

use std::sync::Arc;
use std::time::Instant;

use smol_str::SmolStr;

use super::cost::{self, LoopCost, Spread};
use super::mounter::Mounter;
use super::probe::{self, Faults, Patch, Trace};
use super::slice::{Plane, Slice};
use super::{Candidate, InspectError, Subject};
use crate::compile::{FieldFunction, Lens, Site};
use crate::dialect::Dimension;
use crate::gpu::Gpu;
use crate::media::Picture;
use crate::program::{Builder, Program, Text};
use crate::render::{Aside, Exhibit, Frame, Prepared, Renderer, Size};

/// A view is coloured on the CPU, so one of a large window has fewer pixels.
const VIEW_PIXELS: usize = 1920 * 1080;
/// The table of loops draws the picture once for each.
const TABLE_PIXELS: usize = 160 * 90;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Probe,
    Cost,
    Field,
}

/// What the probe puts in place of the picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Paint {
    #[default]
    Nothing,
    Faults,
    /// A name, and how many sites of that name come before. Most edits leave both as they are.
    Variable(SmolStr, usize),
}

impl Paint {
    pub fn of_site(sites: &[Site], index: usize) -> Self {
        let name = &sites[index].name;
        Self::Variable(name.clone(), sites[..index].iter().filter(|it| it.name == *name).count())
    }
}

/// What the user has chosen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Focus {
    pub tool: Tool,
    /// Counted back from the last.
    pub pass: usize,
    /// A texture of that pass, to see on its own.
    pub input: Option<SmolStr>,
    /// Places from 0 to 1, from the bottom left.
    pub hover: Option<[f32; 2]>,
    pub probed: Option<[f32; 2]>,
    pub paint: Paint,
    pub only_loop: Option<usize>,
    pub function: Option<FieldFunction>,
    pub plane: Plane,
    pub shows_gradient: bool,
}

impl Focus {
    pub fn pass_in(&self, program: &Program) -> usize {
        (program.passes.len() - 1).saturating_sub(self.pass)
    }
}

#[derive(Default)]
pub struct Findings {
    pub is_compiling: bool,
    pub problem: Option<String>,
    /// What the sites below are in.
    pub text: Option<Arc<Text>>,
    /// Of the pass.
    pub size: Option<Size>,
    pub sites: Vec<Site>,
    pub patch: Option<Patch>,
    pub trace: Option<Trace>,
    /// What the colours of a painted variable span.
    pub range: Option<[f64; 2]>,
    pub faults: Option<Faults>,
    pub loops: Vec<LoopCost>,
    pub iterations: Spread,
    pub functions: Vec<Candidate>,
    /// The one that is cut, with the part of the cut that is too steep.
    pub slice: Option<(FieldFunction, Slice, f32)>,
}

pub struct Session {
    mounter: Mounter,
    pub findings: Findings,
    /// What the findings are about.
    answered: Option<(Focus, Arc<Prepared>, Frame)>,
    /// While frames go by, the slow answers wait until then.
    rest_until: Instant,
    is_behind: bool,
}

/// Which answers are out of date.
#[derive(Clone, Copy)]
struct Due {
    view: bool,
    slow: bool,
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
    pub fn start(gpu: &Gpu, builder: Builder, wake: impl Fn() + Send + 'static) -> Self {
        let (mounter, findings) = (Mounter::start(gpu, builder, wake), Findings::default());
        Self { mounter, findings, answered: None, rest_until: Instant::now(), is_behind: false }
    }

    /// Whether no lens is compiling. Dropping the session would wait for one.
    pub fn is_idle(&mut self) -> bool {
        self.mounter.is_idle()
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

impl Findings {
    fn probe(
        &mut self,
        subject: &mut Subject,
        focus: &Focus,
        due: Due,
    ) -> Result<Option<Picture>, Halt> {
        let sides = [subject.size().width(), subject.size().height()];
        let pixel = |place: [f32; 2]| {
            [0, 1].map(|axis| ((place[axis] * sides[axis] as f32) as u32).min(sides[axis] - 1))
        };
        self.patch = focus.hover.map(|place| Patch::around(subject, pixel(place))).transpose()?;
        if due.slow {
            self.trace = focus.probed.map(|place| Trace::at(subject, pixel(place))).transpose()?;
        }
        if !due.view {
            return Ok(None);
        }
        (self.range, self.faults) = (None, None);
        let site = match &focus.paint {
            Paint::Nothing => return Ok(None),
            Paint::Faults => {
                let (picture, faults) = probe::faults(subject)?;
                self.faults = Some(faults);
                return Ok(Some(picture));
            }
            Paint::Variable(name, before) => {
                (0..self.sites.len()).filter(|&at| self.sites[at].name == *name).nth(*before)
            }
        };
        let site =
            site.ok_or(InspectError::NoLine("with the variable that was painted".to_owned()))?;
        let (picture, range) = probe::paint(subject, site, VIEW_PIXELS)?;
        self.range = Some(range);
        Ok(Some(picture))
    }

    fn count(
        &mut self,
        subject: &mut Subject,
        focus: &Focus,
        due: Due,
    ) -> Result<Option<Picture>, Halt> {
        if due.slow {
            self.loops = cost::of_loops(subject, TABLE_PIXELS)?;
        }
        let only = focus.only_loop.filter(|&site| site < self.sites.len());
        let view = due.view.then(|| cost::heat_map(subject, only, VIEW_PIXELS)).transpose()?;
        Ok(view.map(|(picture, iterations)| {
            self.iterations = iterations;
            picture
        }))
    }

    /// The one that was asked for if the pass still has it, or else the likeliest.
    fn choose_function(
        &mut self,
        focus: &Focus,
        program: &Program,
        pass: usize,
    ) -> Option<FieldFunction> {
        self.functions = super::candidates(&program.text.code[pass]);
        let exists = |wanted: &FieldFunction| {
            let plain = FieldFunction { member: None, ..wanted.clone() };
            self.functions.iter().any(|it| it.function == plain)
        };
        let chosen = focus.function.clone().filter(exists);
        let chosen = chosen.or_else(|| Some(self.functions.first()?.function.clone()));
        self.slice.take_if(|_| chosen.is_none());
        chosen
    }

    fn cut(
        &mut self,
        subject: &mut Subject,
        focus: &Focus,
        function: FieldFunction,
    ) -> Result<Picture, Halt> {
        let slice =
            Slice::cut(subject, focus.plane, subject.frame.size.reduced_to(VIEW_PIXELS / 2))?;
        let (picture, steep) = slice.picture();
        self.slice = Some((function, slice, steep));
        Ok(picture)
    }
}
