use super::{InspectError, Inspector, Subject, in_rows};
use crate::compile::{FieldFunction, FieldGrid, Lens};
use crate::diagnostic::{Diagnostic, Report, did_you_mean};
use crate::program::Program;
use crate::render::{Aside, Question, Region, RenderError, Size};

/// Points go to the device in batches of at most this many rows and columns.
const BATCH_SIDE: u32 = 512;

/// One of a shader's own functions from a 2D or 3D point to a distance, evaluated on the GPU.
///
/// ```
/// use fraglab::inspect::Field;
///
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let mut scene = Field::open("examples/room.glsl".as_ref(), "room")?;
/// assert_eq!(scene.values(&[[3.0, 0.25, 0.0], [3.0, -1.0, 0.0]])?, [0.25, -1.0]);
/// # Ok(())
/// # }
/// ```
pub struct Field {
    inspector: Inspector,
    aside: Aside,
    function: FieldFunction,
}

impl Field {
    /// The function `name` of a shader, or of a file with no entry point, at time 0. For another
    /// time or other controls, see [`Inspector::field`].
    pub fn open(path: &std::path::Path, name: &str) -> Result<Self, InspectError> {
        Inspector::open(path)?.field(name, None)
    }

    pub(super) fn new(
        mut inspector: Inspector,
        pass: usize,
        function: FieldFunction,
    ) -> Result<Self, InspectError> {
        let aside = inspector.mount(pass, &Lens::Field(function.clone()))?;
        Ok(Self { inspector, aside, function })
    }

    /// 2 or 3. A function of two dimensions ignores the third of each point.
    pub fn dimensions(&self) -> usize {
        self.function.dimensions
    }

    pub fn values(&mut self, points: &[[f32; 3]]) -> Result<Vec<f32>, InspectError> {
        Ok(self.samples(points, 0.0)?.into_iter().map(|[value, ..]| value).collect())
    }

    /// Each point's value and gradient. The gradient is a central difference over about a
    /// thousandth of a unit each way, and more for a point that is over a unit from the origin.
    pub fn gradients(&mut self, points: &[[f32; 3]]) -> Result<Vec<(f32, [f32; 3])>, InspectError> {
        let (ahead, behind) = (self.samples(points, 1.0)?, self.samples(points, -1.0)?);
        let each =
            points.iter().zip(ahead.into_iter().zip(behind)).map(|(&point, (ahead, behind))| {
                (
                    ahead[0],
                    [1, 2, 3].map(|axis| (ahead[axis] - behind[axis]) / (2.0 * reach(point))),
                )
            });
        Ok(each.collect())
    }

    /// The value at each point, and then a step from it along each axis.
    fn samples(
        &mut self,
        points: &[[f32; 3]],
        direction: f32,
    ) -> Result<Vec<[f32; 4]>, RenderError> {
        let grid = FieldGrid { offsets: AXES, ..FieldGrid::default() };
        let mut samples = Vec::with_capacity(points.len());
        for batch in points.chunks(BATCH_SIDE.pow(2) as usize) {
            let queries = batch.iter().map(|&[x, y, z]| [x, y, z, direction * reach([x, y, z])]);
            let queries: Vec<_> = queries.collect();
            let filler = queries[0];
            let (size, queries) = in_rows(queries, BATCH_SIDE.min(batch.len() as u32), filler);
            samples.extend(&sample(&mut self.subject(), size, grid, &queries)?[..batch.len()]);
        }
        Ok(samples)
    }

    pub(super) fn subject(&mut self) -> Subject<'_> {
        self.inspector.subject(&self.aside)
    }
}

pub(super) const AXES: [[f32; 3]; 3] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];

/// A power of two, so that adding it to a coordinate seldom rounds.
fn reach(point: [f32; 3]) -> f32 {
    let size = point.into_iter().map(f32::abs).fold(1.0, f32::max);
    (size.sqrt().log2().floor() - 10.0).exp2()
}

/// Four values of a field for each pixel of `size`.
pub(super) fn sample(
    subject: &mut Subject,
    size: Size,
    grid: FieldGrid,
    queries: &[[f32; 4]],
) -> Result<Vec<[f32; 4]>, RenderError> {
    // What the shader's globals take from the position, they take from the middle of the picture.
    let offset = subject.size().to_floats().map(|side| side / 2.0);
    let question =
        Question { region: Region { size, scale: [0.0; 2], offset }, queries, grid: Some(grid) };
    let answers = subject.renderer.ask(subject.aside, subject.frame, question)?;
    Ok(answers.into_iter().map(|words| words.map(f32::from_bits)).collect())
}

/// Looks for `NAME` or `NAME.MEMBER` from the last pass back. Among overloads, it takes one of
/// the wanted dimensions.
pub(super) fn find(
    program: &Program,
    path: &str,
    dimensions: Option<usize>,
) -> Result<(usize, FieldFunction), Box<Report>> {
    let (name, member) =
        path.split_once('.').map_or((path, None), |(name, member)| (name, Some(member)));
    let passes = program.text.code.iter().enumerate().rev();
    let all: Vec<_> = passes
        .clone()
        .flat_map(|(pass, code)| {
            super::candidates(code).into_iter().map(move |it| (pass, it.function))
        })
        .collect();
    let named = all.iter().filter(|(_, function)| function.name == name);
    if let Some((pass, found)) =
        named.min_by_key(|(_, it)| it.dimensions != dimensions.unwrap_or(3))
    {
        return Ok((*pass, FieldFunction { member: member.map(Into::into), ..found.clone() }));
    }

    let mut tokens = passes.flat_map(|(_, code)| &code.tokens);
    let error = match tokens.find(|token| token.is(name)) {
        Some(token) => token
            .error(format!("`{name}` is not a function of yours that takes just a vec2 or a vec3")),
        None => Diagnostic::error(program.anchor(), format!("there is no function `{name}`")),
    };
    let names: Vec<_> = all.iter().map(|(_, function)| function.name.as_str()).take(12).collect();
    let help = did_you_mean(name, names.iter().copied()).unwrap_or_else(|| match names[..] {
        [] => "write a function that takes a point and returns a float".to_owned(),
        _ => format!("these take a point: {}", names.join(", ")),
    });
    Err(Box::new(Report::new(error.help(help), &program.text.sources)))
}
