//! Every value that a pass assigns at one pixel.

use std::fmt;

use super::{Subject, in_rows, palette};
use crate::compile::{Lens, Site};
use crate::dialect::Scalar;
use crate::media::Picture;
use crate::render::{Region, RenderError, Size};

/// How many of a site's values are listed in turn. Its last is known too, however many it has.
pub const MOST_VALUES: u32 = 256;
/// Later than any value's number.
const LAST: f32 = 1e9;
/// Questions to a row.
const COLUMNS: u32 = 64;

/// A scalar or a vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    pub scalar: Scalar,
    components: usize,
    words: [u32; 4],
}

impl Value {
    fn of(site: &Site, words: [u32; 4]) -> Self {
        Self { scalar: site.scalar, components: site.components, words }
    }

    /// `None` for a pixel that is discarded.
    fn colour(words: [u32; 4]) -> Option<Self> {
        (words != Lens::NOTHING).then_some(Self { scalar: Scalar::Float, components: 4, words })
    }

    pub fn numbers(self) -> impl ExactSizeIterator<Item = f64> + Clone {
        self.words.into_iter().take(self.components).map(move |word| match self.scalar {
            Scalar::Float => f32::from_bits(word).into(),
            Scalar::Int => word.cast_signed().into(),
            Scalar::Uint | Scalar::Bool => word.into(),
        })
    }

    pub fn is_finite(self) -> bool {
        self.numbers().all(f64::is_finite)
    }

    pub fn has_nan(self) -> bool {
        self.numbers().any(f64::is_nan)
    }
}

/// Floats have the digits that tell them apart, or no more than the precision asks for.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |number: f64| match (self.scalar, f.precision()) {
            (Scalar::Float, None) => format!("{:?}", number as f32),
            // Fewer places would show a pixel's centre, 1600.5, as 1600.0.
            (Scalar::Float, Some(_)) if (1e3..1e7).contains(&number.abs()) => {
                format!("{number:.1}")
            }
            (Scalar::Float, Some(digits)) => {
                format!(
                    "{:?}",
                    format!("{number:.*e}", digits - 1).parse().unwrap_or(number as f32)
                )
            }
            (Scalar::Bool, _) => (number != 0.0).to_string(),
            _ => number.to_string(),
        };
        let numbers = self.numbers().map(spell).collect::<Vec<_>>().join(", ");
        if self.components == 1 { f.write_str(&numbers) } else { write!(f, "({numbers})") }
    }
}

/// The values of one site that was reached.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    /// Among the shader's sites.
    pub index: usize,
    pub site: Site,
    pub count: u32,
    /// In turn, up to [`MOST_VALUES`].
    pub first: Vec<Value>,
    pub last: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    /// From the bottom left.
    pub pixel: [u32; 2],
    /// Unclamped, or `None` if the pixel is discarded.
    pub colour: Option<Value>,
    /// In the order of the text.
    pub series: Vec<Series>,
    /// Where a NaN or an infinity was first assigned.
    pub first_fault: Option<Site>,
}

impl Trace {
    /// `subject` is under [`Lens::Values`]. It leaves the first fault to [`find_fault`](Self::find_fault).
    pub fn at(subject: &mut Subject, pixel: [u32; 2]) -> Result<Self, RenderError> {
        let sites = &subject.aside.shader().sites;
        let counts = (0..sites.len()).map(|site| [site as f32, 0.0]).chain([[Lens::WHOLE, LAST]]);
        let mut counts = ask_at(subject, pixel, counts.collect())?;
        let colour = counts.pop().and_then(Value::colour);
        let reached = || counts.iter().map(|answer| answer[0]).enumerate().filter(|it| it.1 > 0);

        let turns = |(site, count): (usize, u32)| {
            let numbers = (1..=count.min(MOST_VALUES)).map(|nth| nth as f32).chain([LAST]);
            numbers.map(move |nth| [site as f32, nth])
        };
        let mut answers = ask_at(subject, pixel, reached().flat_map(turns).collect())?.into_iter();
        let series = reached().filter_map(|(index, count)| {
            let mut values = answers.by_ref().map(|words| Value::of(&sites[index], words));
            let first = values.by_ref().take(count.min(MOST_VALUES) as usize).collect();
            Some(Series { index, site: sites[index].clone(), count, first, last: values.next()? })
        });
        let mut series: Vec<_> = series.collect();
        series.sort_by_key(|series| series.site.span);
        Ok(Self { pixel, colour, series, first_fault: None })
    }

    fn values(&self) -> impl Iterator<Item = Value> {
        let assigned = self.series.iter().flat_map(|it| it.first.iter().chain([&it.last]));
        assigned.copied().chain(self.colour)
    }

    pub fn has_fault(&self) -> bool {
        !self.values().all(Value::is_finite)
    }

    /// `subject` is under [`Lens::FirstFault`]. Many shaders use infinities on purpose, so one is
    /// named only if there is no NaN.
    pub fn find_fault(&mut self, subject: &mut Subject) -> Result<(), RenderError> {
        let only_nan = f32::from(self.values().any(Value::has_nan));
        let answers = ask_at(subject, self.pixel, vec![[0.0, only_nan]])?;
        let site = answers.first().and_then(|answer| (answer[0] as usize).checked_sub(1));
        self.first_fault = site.and_then(|site| subject.aside.shader().sites.get(site).cloned());
        Ok(())
    }
}

/// Runs one pixel once for each question, with the rest of its block of four if it needs them.
fn ask_at(
    subject: &mut Subject,
    pixel: [u32; 2],
    questions: Vec<[f32; 2]>,
) -> Result<Vec<[u32; 4]>, RenderError> {
    let side =
        if subject.aside.program.passes[subject.aside.pass].needs_neighbours() { 2 } else { 1 };
    let (corner, count) = (pixel.map(|at| at - at % side), questions.len() as u32);
    // The shader's work is repeated for each pixel, so a few questions get a narrow picture.
    let columns = count.clamp(1, COLUMNS * count.div_ceil(1 << 16).max(1));
    let (width, rows) = (columns * side, count.div_ceil(columns) * side);
    let query = |at: u32| {
        let block = [at % width / side, at / width / side];
        let [site, nth] = questions[(block[1] * columns + block[0]).min(count - 1) as usize];
        let [x, y] = [0, 1].map(|axis| corner[axis] as f32 - (block[axis] * side) as f32);
        let is_asked = [at % width, at / width].map(|it| it % side) == pixel.map(|it| it % side);
        [site, if is_asked { nth } else { LAST }, x, y]
    };
    let (size, queries) = in_rows((0..width * rows).map(query).collect(), width, [0.0; 4]);
    let answers = subject.ask(Region::at([0.0; 2], size), &queries)?;
    let place = |at: u32| {
        (at / columns * side + pixel[1] % side) * width + at % columns * side + pixel[0] % side
    };
    Ok((0..count).map(|at| answers[place(at) as usize]).collect())
}

/// The colours around a pixel.
#[derive(Clone, Debug, PartialEq)]
pub struct Patch {
    pub pixel: [u32; 2],
    /// [`SIDE`](Self::SIDE) rows, the bottom one first.
    pub colours: Vec<Option<Value>>,
}

impl Patch {
    pub const SIDE: usize = 9;

    /// `subject` is under [`Lens::Values`].
    pub fn around(subject: &mut Subject, pixel: [u32; 2]) -> Result<Self, RenderError> {
        // It starts at an even pixel, so that derivatives come from the same blocks as in the picture.
        let (wide, skipped) = (Self::SIDE + 1, pixel.map(|at| at as usize % 2));
        let corner =
            [0, 1].map(|axis| f64::from(pixel[axis]) - (Self::SIDE / 2 + skipped[axis]) as f64);
        let size = Size::new(wide as u32, wide as u32).unwrap_or(Size::PIXEL);
        let answers = subject.ask(Region::at(corner, size), &[[Lens::WHOLE, LAST, 0.0, 0.0]])?;
        let rows = answers.chunks(wide).skip(skipped[1]).take(Self::SIDE);
        let colours =
            rows.flat_map(|row| &row[skipped[0]..][..Self::SIDE]).copied().map(Value::colour);
        Ok(Self { pixel, colours: colours.collect() })
    }

    pub fn centre(&self) -> Option<Value> {
        self.colours[self.colours.len() / 2]
    }
}

/// Paints each pixel's last value at a site, and returns the range that the colours span.
pub fn paint(
    subject: &mut Subject,
    site: usize,
    pixels: usize,
) -> Result<(Picture, [f64; 2]), RenderError> {
    let survey = subject.survey([site as f32, LAST], pixels)?;
    let site = &subject.aside.shader().sites[site];
    let values =
        survey.answers.iter().map(|&it| (it != Lens::NOTHING).then(|| Value::of(site, it)));
    // A prime step does not fall into line with the rows.
    let step = if survey.answers.len() > 10_000 { 61 } else { 1 };
    let sample = values.clone().step_by(step).flatten().flat_map(|it| it.numbers().take(3));
    let range = palette::range_of(sample.filter(|number| number.is_finite()).collect());
    let colours = values.map(|value| palette::of_value(value, range));
    Ok((palette::picture(survey.size, colours), range))
}

/// The pixels whose colour holds a NaN or an infinity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Faults {
    pub count: usize,
    /// One of them, from among the others.
    pub example: Option<[u32; 2]>,
}

/// Marks them on a dim copy of the picture.
pub fn faults(subject: &mut Subject) -> Result<(Picture, Faults), RenderError> {
    let survey = subject.survey([Lens::WHOLE, LAST], usize::MAX)?;
    let colours = survey.answers.iter().copied().map(Value::colour);
    let places =
        colours.clone().zip(0..).filter(|(colour, _)| colour.is_some_and(|it| !it.is_finite()));
    let (places, width): (Vec<u32>, _) = (places.map(|(_, at)| at).collect(), survey.size.width());
    let example = places.get(places.len() / 2).map(|at| [at % width, at / width]);
    Ok((
        palette::picture(survey.size, colours.map(palette::of_fault)),
        Faults { count: places.len(), example },
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_value_keeps_its_first_decimal() {
        let value = Value::colour([1600.5, 0.123_456, -12345.25, 1e20].map(f32::to_bits)).unwrap();
        assert_eq!(format!("{value:.4}"), "(1600.5, 0.1235, -12345.2, 1e20)");
    }
}
