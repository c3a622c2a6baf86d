//! The answers to a [`Focus`].

use std::sync::Arc;

use super::cost::{self, LoopCost, Spread};
use super::probe::{self, Faults, Patch, Trace};
use super::slice::Slice;
use super::{Candidate, Focus, InspectError, Paint, Subject};
use crate::compile::{FieldFunction, Site};
use crate::media::Picture;
use crate::program::{Program, Text};
use crate::render::Size;

/// A view is coloured on the CPU, so one of a large window has fewer pixels.
const VIEW_PIXELS: usize = 1920 * 1080;
/// The table of loops draws the picture once for each.
const TABLE_PIXELS: usize = 160 * 90;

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

/// Which answers are out of date.
#[derive(Clone, Copy)]
pub(super) struct Due {
    pub view: bool,
    pub slow: bool,
}

impl Findings {
    pub(super) fn probe(
        &mut self,
        subject: &mut Subject,
        focus: &Focus,
        due: Due,
    ) -> Result<Option<Picture>, InspectError> {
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

    pub(super) fn count(
        &mut self,
        subject: &mut Subject,
        focus: &Focus,
        due: Due,
    ) -> Result<Option<Picture>, InspectError> {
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
    pub(super) fn choose_function(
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

    pub(super) fn cut(
        &mut self,
        subject: &mut Subject,
        focus: &Focus,
        function: FieldFunction,
    ) -> Result<Picture, InspectError> {
        let slice =
            Slice::cut(subject, focus.plane, subject.frame.size.reduced_to(VIEW_PIXELS / 2))?;
        let (picture, steep) = slice.picture();
        self.slice = Some((function, slice, steep));
        Ok(picture)
    }
}
