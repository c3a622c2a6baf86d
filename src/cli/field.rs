//! `fraglab eval` and `fraglab mesh`.

use std::fmt::Write;
use std::path::Path;

use super::args::{Eval, Mesh, Moment, Reading};
use super::{Failure, inspector, points, print};
use crate::dialect::Options;
use crate::export::solid;
use crate::inspect::Field;
use crate::inspect::mesh::Lattice;
use crate::output::{self, Existing};
use crate::{source, terminal};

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
        Some(path) => points::read(&path)?,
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
