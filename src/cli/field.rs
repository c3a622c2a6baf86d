//! `fraglab eval` and `fraglab mesh`.

use std::fmt::Write;
use std::path::Path;

use super::args::{Eval, Mesh, Moment, Reading};
use super::{Failure, inspector, print};
use crate::diagnostic::{Diagnostic, Report};
use crate::dialect::Options;
use crate::export::solid;
use crate::inspect::Field;
use crate::inspect::mesh::Lattice;
use crate::output::{self, Existing};
use crate::source::{self, SourceFile, Sources, Span};
use crate::terminal;

/// About twenty million points.
const MAX_POINTS_BYTES: u64 = 1 << 30;

/// A point, and how many of its coordinates were given.
pub type Point = ([f32; 3], usize);

/// Reads two or three numbers, with commas, semicolons or spaces between them.
pub fn point(text: &str) -> Result<Point, &'static str> {
    const USAGE: &str = "a point is two or three numbers, as in 0.5,1,-2";
    let (mut point, mut count) = ([0.0; 3], 0);
    for word in
        text.split(|c: char| c == ',' || c == ';' || c.is_whitespace()).filter(|it| !it.is_empty())
    {
        let number = word.trim_matches('"').parse().ok().filter(|it: &f32| it.is_finite());
        (*point.get_mut(count).ok_or(USAGE)?, count) = (number.ok_or(USAGE)?, count + 1);
    }
    if count < 2 { Err(USAGE) } else { Ok((point, count)) }
}

/// One on each line, all of one size. Blank lines, `#` comments and a heading are passed over.
fn read_points(path: &Path) -> Result<(Vec<[f32; 3]>, Option<usize>), Failure> {
    let bytes = match path.to_str() {
        Some("-") => std::io::read_to_string(std::io::stdin()).map(Vec::from).map_err(Into::into),
        _ => source::read_bytes(path, MAX_POINTS_BYTES),
    };
    let bytes = bytes
        .map_err(|cause| Failure::other(format!("cannot read {}: {cause}", path.display())))?;
    let (text, mut points, mut size, mut end) = (source::decode(&bytes), Vec::new(), None, 0);
    for line in text.split_inclusive(['\n', '\r']) {
        let (start, code) = (end, line.split('#').next().unwrap_or_default().trim_end());
        end += line.len();
        let is_heading = points.is_empty() && !code.contains(|c: char| c.is_ascii_digit());
        let problem = match point(code) {
            _ if is_heading || code.trim_matches([',', ';', ' ']).is_empty() => continue,
            Ok((point, count)) if *size.get_or_insert(count) == count => {
                points.push(point);
                continue;
            }
            Ok(_) => "this point has another number of coordinates than the first",
            Err(usage) => usage,
        };
        let mut sources = Sources::default();
        let span = Span::new(sources.add(SourceFile::new(path, &*text)), start..start + code.len());
        return Err(Box::new(Report::new(Diagnostic::error(span, problem), &sources)).into());
    }
    Ok((points, size))
}

fn open(
    file: &Path,
    name: &str,
    dimensions: Option<usize>,
    moment: &Moment,
    reading: Reading,
) -> Result<Field, Failure> {
    let options = Options { needs_no_entry: true, ..reading.into() };
    let field = inspector(file, options, moment)?.field(name, dimensions)?;
    match dimensions.filter(|&wanted| wanted != field.dimensions()) {
        Some(wanted) => Err(Failure::other(format!(
            "`{name}` takes a {}D point, not a {wanted}D one",
            field.dimensions()
        ))),
        None => Ok(field),
    }
}

pub fn eval(
    Eval { file, function, at, points, gradient, moment, reading }: Eval,
) -> Result<(), Failure> {
    let (points, dimensions) = match points {
        Some(path) => read_points(&path)?,
        None if at.iter().any(|point| point.1 != at[0].1) => {
            return Err(Failure::Usage("the points are not all of one size".to_owned()));
        }
        None => (at.iter().map(|point| point.0).collect(), at.first().map(|point| point.1)),
    };
    let mut field = open(&file, &function, dimensions, &moment, reading)?;
    for batch in points.chunks(1 << 18) {
        let mut text = String::new();
        if gradient {
            for (value, slopes) in field.gradients(batch)? {
                _ = write!(text, "{value}");
                slopes[..field.dimensions()].iter().for_each(|slope| _ = write!(text, " {slope}"));
                text.push('\n');
            }
        } else {
            field.values(batch)?.into_iter().for_each(|value| _ = writeln!(text, "{value}"));
        }
        print(text.trim_end())?;
    }
    Ok(())
}

pub fn mesh(
    Mesh { file, function, output, bounds, resolution, moment, reading }: Mesh,
) -> Result<(), Failure> {
    let mut field = open(&file, &function, Some(3), &moment, reading)?;
    let progress = terminal::progress();
    progress.set_length(u64::from(resolution) + 1);
    let mesh = field.mesh(Lattice { bounds, resolution }, || progress.inc(1))?;
    drop(progress);
    if mesh.triangles.is_empty() {
        return Err(Failure::other(format!(
            "`{function}` is not below 0 at any point of the grid; try other `--bounds` than {bounds}, or a higher `--resolution`"
        )));
    }
    let write =
        if source::extension(&output) == "stl" { solid::write_stl } else { solid::write_obj };
    output::write(&output, Existing::Replace, |file| write(&mesh, file))?;
    if mesh.is_cut_off {
        terminal::say(format_args!(
            "warning: the surface is cut off by the bounds, at {bounds} from the origin, and closed there with flat sides; `--bounds` moves them"
        ));
    }
    terminal::say(format_args!("wrote {} triangles to {}", mesh.triangles.len(), output.display()));
    Ok(())
}
