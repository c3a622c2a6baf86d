//! `fraglab render`.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};

use super::args::Render;
use super::{Failure, build_to_draw, builder};
use crate::export::film::{Recorder, Shoot};
use crate::render::Frame;
use crate::terminal;

/// The length of a video or a sequence that is given none, in seconds.
const USUAL_DURATION: f64 = 5.0;

pub fn run(arguments: Render) -> Result<(), Failure> {
    let first = arguments.moment.first_frame();
    let (numbers, time) = frames(&arguments, &first)?;
    let Render { file, output, samples, reading, moment, .. } = arguments;
    Recorder::check(&output, first.size)?;
    let (program, gpu) = build_to_draw(&file, &mut builder(reading)?, &moment.drawing)?;

    // A signal is answered between two draws, so that no part of a file is left.
    let is_interrupted = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&is_interrupted))?;
    }
    let progress = terminal::progress();
    let on_step = |steps| {
        progress.set_length(steps);
        progress.inc(1);
        !is_interrupted.load(Ordering::SeqCst)
    };
    Ok(Shoot { first, numbers, time, samples, on_step: &on_step }.run(&gpu, program, output)?)
}

/// The numbers of the frames, and the exact time if that was asked for.
fn frames(
    Render { output, duration, frames, moment, .. }: &Render,
    first: &Frame,
) -> Result<(Range<u32>, Option<f64>), Failure> {
    let (time, start) = (moment.drawing.time, first.at(moment.drawing.time).index);
    let numbers = match (frames, duration.or(output.holds_many().then_some(USUAL_DURATION))) {
        (Some(frames), _) => frames.clone(),
        (None, Some(_)) if time < 0.0 => {
            return Err(Failure::Usage("frames start at time 0".to_owned()));
        }
        (None, Some(seconds)) => {
            start..start.saturating_add(((seconds * first.rate).round() as u32).max(1))
        }
        (None, None) => return Ok((start.min(u32::MAX - 1)..start.saturating_add(1), Some(time))),
    };
    if numbers.len() != 1 && !output.holds_many() || numbers.is_empty() {
        return Err(Failure::Usage(format!(
            "one picture cannot hold {} frames; name a sequence, as in out/%05d.png, or a .gif, .mp4 or .webm",
            numbers.len()
        )));
    }
    Ok((numbers, None))
}
