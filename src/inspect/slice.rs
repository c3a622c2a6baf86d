//! A cross-section of a field.

use super::Subject;
use super::field::{AXES, sample};
use super::palette::{self, Rgb};
use crate::compile::FieldGrid;
use crate::media::Picture;
use crate::render::{RenderError, Size};

pub const INSIDE: Rgb = [70, 130, 210];
pub const OUTSIDE: Rgb = [200, 170, 120];
pub const STEEP: Rgb = [255, 40, 60];
/// A slope above 1 by less than this is rounding.
const TOLERANCE: f32 = 1.02;

/// The axis that a cross-section is at right angles to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
    Z,
}

impl Axis {
    /// The axes that point right and up on the screen, and then this one.
    fn frame(self) -> [usize; 3] {
        match self {
            Self::X => [2, 1, 0],
            Self::Y => [0, 2, 1],
            Self::Z => [0, 1, 2],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plane {
    pub axis: Axis,
    /// The point in the middle of the view.
    pub centre: [f32; 3],
    pub height: f32,
    pub marks_steep: bool,
}

impl Default for Plane {
    fn default() -> Self {
        Self { axis: Axis::Z, centre: [0.0; 3], height: 4.0, marks_steep: true }
    }
}

impl Plane {
    /// The point that is so many heights of the view to the right of its middle, and above it.
    pub fn point(&self, offset: [f32; 2]) -> [f32; 3] {
        let mut point = self.centre;
        for (axis, offset) in self.axis.frame().into_iter().zip(offset) {
            point[axis] += offset * self.height;
        }
        point
    }

    /// The distance between iso-lines: 1, 2 or 5 times a power of ten.
    pub fn spacing(&self) -> f32 {
        let wanted = self.height / 20.0;
        let power = 10_f32.powf(wanted.log10().floor());
        [5.0, 2.0]
            .map(|it| it * power)
            .into_iter()
            .find(|&it| it <= wanted * 1.001)
            .unwrap_or(power)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub point: [f32; 3],
    pub value: f32,
    /// To the right, up, and through the plane.
    pub gradient: [f32; 3],
}

impl Sample {
    pub fn slope(&self) -> f32 {
        self.gradient.iter().map(|it| it * it).sum::<f32>().sqrt()
    }
}

pub struct Slice {
    plane: Plane,
    size: Size,
    /// The value, and the value a step along each axis. The bottom row is first.
    samples: Vec<[f32; 4]>,
    step: f32,
}

impl Slice {
    /// `subject` is under a lens for a field.
    pub fn cut(subject: &mut Subject, plane: Plane, size: Size) -> Result<Self, RenderError> {
        let mut slice = Self { plane, size, samples: Vec::new(), step: 0.0 };
        let (pixel, origin) = (slice.pixel(), slice.point([0, 0]));
        let far = origin.into_iter().map(f32::abs).fold(plane.height, f32::max);
        // Any shorter, and the rounding of the points would show in the slope.
        slice.step = (far.log2().ceil() - 13.0).exp2();
        let [right, up, through] = plane.axis.frame().map(|axis| AXES[axis]);
        let steps = [right, up].map(|axis| axis.map(|it| it * pixel));
        let grid = FieldGrid { origin, steps, offsets: [right, up, through] };
        slice.samples = sample(subject, size, grid, &[[0.0, 0.0, 0.0, slice.step]])?;
        Ok(slice)
    }

    fn pixel(&self) -> f32 {
        self.plane.height / self.size.height() as f32
    }

    fn point(&self, pixel: [u32; 2]) -> [f32; 3] {
        let sides = [self.size.width(), self.size.height()].map(|side| side as f32);
        self.plane
            .point([0, 1].map(|axis| (pixel[axis] as f32 + 0.5 - sides[axis] / 2.0) / sides[1]))
    }

    fn sample(&self, [x, y]: [u32; 2]) -> Sample {
        let (x, y) = (x.min(self.size.width() - 1), y.min(self.size.height() - 1));
        let [value, ahead @ ..] = self.samples[(y * self.size.width() + x) as usize];
        Sample {
            point: self.point([x, y]),
            value,
            gradient: ahead.map(|it| (it - value) / self.step),
        }
    }

    /// At a place from 0 to 1 across the view, from its bottom left.
    pub fn at(&self, place: [f32; 2]) -> Sample {
        let sides = [self.size.width(), self.size.height()];
        self.sample([0, 1].map(|axis| (place[axis] * sides[axis] as f32) as u32))
    }

    /// A gradient that is measured across a crease can be too long, so the next pixels must agree.
    /// A jump, as between the cells of a repetition, shows only from one pixel to the next.
    fn steepness(&self, here: Sample, [x, y]: [u32; 2]) -> f32 {
        let next = [[x + 1, y], [x, y + 1]].map(|pixel| self.sample(pixel));
        let smooth = next.iter().map(Sample::slope).fold(here.slope(), f32::min);
        next.iter()
            .map(|next| (next.value - here.value).abs() / self.pixel())
            .fold(smooth, f32::max)
    }

    /// Also returns the part of the view in which the slope is above 1.
    pub fn picture(&self) -> (Picture, f32) {
        let (width, spacing, mut steep) = (self.size.width(), self.plane.spacing(), 0);
        let colours =
            (0..self.samples.len() as u32).map(|at| [at % width, at / width]).map(|pixel| {
                let here @ Sample { value, gradient: [dx, dy, _], .. } = self.sample(pixel);
                if !value.is_finite() {
                    return if value.is_nan() { palette::NAN } else { palette::INFINITY };
                }
                let per_pixel = ((dx * dx + dy * dy).sqrt() * self.pixel()).max(1e-12);
                let to_line = (value - (value / spacing).round() * spacing).abs() / per_pixel;
                let depth = value.abs() / (value.abs() + 0.5 * self.plane.height);
                let mut colour = palette::mix(
                    if value < 0.0 { INSIDE } else { OUTSIDE },
                    [0; 3],
                    0.15 + 0.7 * depth,
                );
                let steepness = self.steepness(here, pixel);
                steep += usize::from(steepness > TOLERANCE);
                if self.plane.marks_steep && steepness > TOLERANCE {
                    colour = palette::mix(colour, STEEP, (0.35 + 0.6 * (steepness - 1.0)).min(0.9));
                }
                colour = palette::mix(colour, [0; 3], 0.4 * (1.0 - to_line));
                palette::mix(colour, [255; 3], 1.5 - value.abs() / per_pixel)
            });
        (palette::picture(self.size, colours), steep as f32 / self.samples.len() as f32)
    }
}
