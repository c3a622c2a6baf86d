//! How many iterations each pixel and each loop makes.

use super::palette::{self, Rgb};
use super::{Subject, Survey};
use crate::compile::{Lens, Site};
use crate::media::Picture;
use crate::render::RenderError;

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct Spread {
    pub mean: f64,
    pub max: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LoopCost {
    /// Among the shader's sites.
    pub index: usize,
    pub site: Site,
    /// The iterations of all its runs at one pixel.
    pub per_pixel: Spread,
    /// The iterations from one start to its end.
    pub per_run: Spread,
}

/// Every loop of a pass that is under [`Lens::Loops`], the costliest first.
pub fn of_loops(subject: &mut Subject, pixels: usize) -> Result<Vec<LoopCost>, RenderError> {
    let mut loops = Vec::new();
    for (index, site) in subject.aside.shader().sites.iter().enumerate() {
        let survey = subject.survey([index as f32, 0.0], pixels)?;
        let per_run = Spread { mean: survey.sum(0) / survey.sum(1).max(1.0), max: survey.max(2) };
        loops.push(LoopCost { index, site: site.clone(), per_pixel: survey.iterations(), per_run });
    }
    loops.sort_by(|a, b| b.per_pixel.mean.total_cmp(&a.per_pixel.mean));
    Ok(loops)
}

/// The iterations of one loop, or of all, at each pixel. A legend is drawn at the top left.
pub fn heat_map(
    subject: &mut Subject,
    only: Option<usize>,
    pixels: usize,
) -> Result<(Picture, Spread), RenderError> {
    let survey = subject.survey([only.map_or(Lens::WHOLE, |site| site as f32), 0.0], pixels)?;
    let (spread, width, height) = (survey.iterations(), survey.size.width(), survey.size.height());
    let (label, zoom) = (spread.max.to_string(), (height / 180).max(1));
    let colours = survey.answers.iter().zip(0..).map(|(answer, at): (_, u32)| {
        let from_top = [at % width, height - 1 - at / width].map(|it| it / zoom);
        let heat = || palette::heat(answer[0] as f32 / spread.max.max(1) as f32);
        // A tiny picture would be all legend.
        legend(from_top, &label).filter(|_| height >= 64).unwrap_or_else(heat)
    });
    Ok((palette::picture(survey.size, colours), spread))
}

impl Survey {
    fn sum(&self, word: usize) -> f64 {
        self.answers.iter().map(|answer| u64::from(answer[word])).sum::<u64>() as f64
    }

    fn max(&self, word: usize) -> u32 {
        self.answers.iter().map(|answer| answer[word]).max().unwrap_or(0)
    }

    fn iterations(&self) -> Spread {
        Spread { mean: self.sum(0) / self.answers.len() as f64, max: self.max(0) }
    }
}

/// Each is five rows of three dots, an octal digit to a row.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71222, 0o75757, 0o75717];

/// A 0, the scale of colours, and `greatest`, on black.
fn legend([x, y]: [u32; 2], greatest: &str) -> Option<Rgb> {
    const SCALE: std::ops::Range<u32> = 6..38;
    let (x, row) = (x.checked_sub(2)?, y.checked_sub(2).filter(|&y| y < 9)?.wrapping_sub(2));
    let letter = |text: &str, start: u32| {
        let along = x.checked_sub(start).filter(|along| along % 4 < 3 && row < 5)?;
        let digit = text.chars().nth(along as usize / 4)?.to_digit(10)?;
        (DIGITS[digit as usize] >> (14 - 3 * row - along % 4) & 1 == 1).then_some([255; 3])
    };
    let level = || (x - SCALE.start) as f32 / (SCALE.len() - 1) as f32;
    let scale = (SCALE.contains(&x) && row < 5).then(|| palette::heat(level()));
    let ink = scale.or(letter("0", 2)).or(letter(greatest, SCALE.end + 1));
    (x < SCALE.end + 2 + 4 * greatest.len() as u32).then(|| ink.unwrap_or([0; 3]))
}
