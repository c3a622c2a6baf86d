//! Draws frames at a fixed step of time, in tiles and with several samples.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::mpsc::SyncSender;

use super::{Destination, FilmError, Format, Recorder, Stock};
use crate::dialect::Precision;
use crate::gpu::Gpu;
use crate::media::Texels;
use crate::output::Existing;
use crate::program::Program;
use crate::render::{Frame, Pending, Preparer, Region, RenderError, Renderer, Size};

pub const MOST_SAMPLES: u32 = 4096;
/// About this many are drawn at once. It bounds the memory, and the time that a GPU is held.
const STRIP_PIXELS: u32 = 1920 * 1088;
/// How many parts the device works ahead of the one that is being read.
const AHEAD: usize = 1;

pub struct Shoot<'a> {
    /// Frame 0.
    pub first: Frame,
    pub numbers: Range<u32>,
    /// For one frame at exactly this time, in place of its number's.
    pub time: Option<f64>,
    /// For each pixel.
    pub samples: u32,
    /// Told of each step, with how many there are. It returns whether to go on.
    pub on_step: &'a dyn Fn(u64) -> bool,
}

/// One sample of one tile.
#[derive(Clone, Copy)]
struct Part {
    region: Region,
    /// Its first column.
    left: u32,
    ends_strip: bool,
}

enum Stop {
    Interrupted,
    EncoderFailed,
    Failed(RenderError),
}

impl<E: Into<RenderError>> From<E> for Stop {
    fn from(cause: E) -> Self {
        Self::Failed(cause.into())
    }
}

impl Shoot<'_> {
    pub fn run(
        &self,
        gpu: &Gpu,
        program: Program,
        destination: Destination,
    ) -> Result<(), FilmError> {
        let stock =
            Stock { size: self.first.size, rate: self.first.rate, has_alpha: program.keeps_alpha };
        let wants_floats = destination.format == Format::Exr;
        let recorder = Recorder::start(destination, stock);
        match self.draw(gpu, program, wants_floats, &recorder) {
            Ok(()) | Err(Stop::EncoderFailed) if (self.on_step)(0) => {
                Ok(recorder.finish(Existing::Replace)?)
            }
            Err(Stop::Failed(cause)) => {
                recorder.abandon();
                Err(cause.into())
            }
            _ => Err(recorder.interrupt()),
        }
    }

    fn draw(
        &self,
        gpu: &Gpu,
        mut program: Program,
        wants_floats: bool,
        recorder: &Recorder,
    ) -> Result<(), Stop> {
        let output = program.output();
        if wants_floats {
            program.targets[output.0].precision = Precision::Float;
        }
        let (parts, samples) = self.parts(&program, gpu.max_side());
        let unseen = 0..if program.has_feedback() { self.numbers.start } else { 0 };
        let steps = unseen.len() as u64 + self.numbers.len() as u64 * parts.len() as u64;
        let step = || if (self.on_step)(steps) { Ok(()) } else { Err(Stop::Interrupted) };
        let prepared = Preparer::new(gpu).prepare(program).map_err(RenderError::Refused)?;
        let mut darkroom = Darkroom {
            renderer: Renderer::new(gpu),
            program: &prepared.program,
            width: self.first.size.width() as usize,
            samples,
            wants_floats,
            sums: Vec::new(),
        };
        for number in unseen {
            darkroom.renderer.pass_through(&prepared, &self.first.number(number))?;
            step()?;
        }

        let mut queue = VecDeque::new();
        for number in self.numbers.clone() {
            let frame =
                self.time.map_or_else(|| self.first.number(number), |time| self.first.at(time));
            darkroom.renderer.draw_buffers(&prepared, &frame)?;
            let strips = recorder.frame(number).ok_or(Stop::EncoderFailed)?;
            for &part in &parts {
                queue.push_back((
                    darkroom.renderer.draw_part(&prepared, &frame, part.region),
                    part,
                    strips.clone(),
                ));
                while queue.len() > AHEAD {
                    queue.pop_front().map(|drawn| darkroom.develop(drawn)).transpose()?;
                    step()?;
                }
            }
        }
        queue.into_iter().try_for_each(|drawn| darkroom.develop(drawn))
    }

    /// The parts of each frame, from the top strip down, and how many samples each pixel gets.
    fn parts(&self, program: &Program, max_side: u32) -> (Vec<Part>, u32) {
        let size = self.first.size;
        let last = &program.passes[program.passes.len() - 1].shader;
        // One that keeps old pixels, or scatters, would come out otherwise if it were drawn again.
        if program.picture_leaves_trace()
            && (self.samples == 1 || last.discards || last.planes.is_some())
        {
            return (
                vec![Part { region: Region::at([0.0; 2], size), left: 0, ends_strip: true }],
                1,
            );
        }
        // Tiles start at even pixels, so that derivatives come from the same blocks of four.
        let (columns, rows) =
            (max_side & !1, (STRIP_PIXELS / size.width()).clamp(2, max_side) & !1);
        let mut parts = Vec::new();
        for bottom in (0..size.height()).step_by(rows as usize).rev() {
            for left in (0..size.width()).step_by(columns as usize) {
                let tile =
                    Size::new(columns.min(size.width() - left), rows.min(size.height() - bottom));
                parts.extend(jitters(self.samples).map(|[x, y]| {
                    let offset = [f64::from(left) + x, f64::from(bottom) + y];
                    Part {
                        region: Region::at(offset, tile.unwrap_or(size)),
                        left,
                        ends_strip: false,
                    }
                }));
            }
            parts.last_mut().into_iter().for_each(|part| part.ends_strip = true);
        }
        (parts, self.samples)
    }
}

/// Hammersley's points, about the middle of a pixel: no two share a row or a column.
fn jitters(count: u32) -> impl Iterator<Item = [f64; 2]> {
    let height = |index: u32| f64::from(index.reverse_bits()) / 2_f64.powi(32);
    let middle = (0..count).map(height).sum::<f64>() / f64::from(count);
    (0..count).map(move |index| {
        [(f64::from(index) + 0.5) / f64::from(count) - 0.5, height(index) - middle]
    })
}

/// Joins parts into upright strips.
struct Darkroom<'a> {
    renderer: Renderer,
    program: &'a Program,
    width: usize,
    samples: u32,
    wants_floats: bool,
    /// Of the strip so far.
    sums: Vec<f32>,
}

impl Darkroom<'_> {
    fn develop(
        &mut self,
        (pending, part, strips): (Pending, Part, SyncSender<Texels>),
    ) -> Result<(), Stop> {
        let (row, rows) =
            (part.region.size.width() as usize * 4, part.region.size.height() as usize);
        let send = |strip| strips.send(strip).map_err(|_| Stop::EncoderFailed);
        let floats: Vec<f32> =
            if self.program.targets[self.program.output().0].precision == Precision::Byte {
                let bytes: Vec<u8> = self.renderer.collect(self.program, pending)?;
                if self.samples == 1 && row == self.width * 4 {
                    return send(Texels::Bytes(bytes.rchunks(row).collect::<Vec<_>>().concat()));
                }
                bytes.into_iter().map(|byte| f32::from(byte) / 255.0).collect()
            } else {
                self.renderer.collect(self.program, pending)?
            };

        self.sums.resize(self.width * 4 * rows, 0.0);
        // A sample counts as it would show. NaN shows as 0.
        let shown = |level: f32| {
            if self.wants_floats {
                level
            } else if level > 0.0 {
                level.min(1.0)
            } else {
                0.0
            }
        };
        for (sums, levels) in self.sums.chunks_mut(self.width * 4).zip(floats.rchunks(row)) {
            sums[part.left as usize * 4..]
                .iter_mut()
                .zip(levels)
                .for_each(|(sum, &level)| *sum += shown(level));
        }
        if !part.ends_strip {
            return Ok(());
        }
        let means = self.sums.drain(..).map(|sum| sum / self.samples as f32);
        send(match self.wants_floats {
            true => Texels::Floats(means.collect()),
            false => {
                Texels::Bytes(means.map(|mean| (mean * 255.0).round_ties_even() as u8).collect())
            }
        })
    }
}
