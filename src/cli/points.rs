//! The points that `fraglab eval` is given.

use std::path::Path;

use super::Failure;
use crate::diagnostic::{Diagnostic, Report};
use crate::source::{self, SourceFile, Sources, Span};

/// About twenty million points.
const MAX_POINTS_BYTES: u64 = 1 << 30;

/// A point, and how many of its coordinates were given.
pub type Point = ([f32; 3], usize);

fn cells(line: &str) -> impl Iterator<Item = &str> {
    let cells = line.split(|c: char| c == ',' || c == ';' || c.is_whitespace());
    cells.map(|cell| cell.trim_matches('"')).filter(|cell| !cell.is_empty())
}

/// The columns of x, y and z, if a heading names the axes and nothing else.
fn columns(heading: &str) -> Option<[usize; 3]> {
    let column = |axis| cells(heading).position(|cell| cell.eq_ignore_ascii_case(axis));
    match cells(heading).count() {
        2 => Some([column("x")?, column("y")?, 2]),
        3 => Some([column("x")?, column("y")?, column("z")?]),
        _ => None,
    }
}

/// A `#` before a capital starts a spreadsheet's error, such as `#N/A`, whose row must not vanish.
fn without_comment(line: &str) -> &str {
    let comment = line.split_once('#').filter(|(_, rest)| !rest.starts_with(char::is_uppercase));
    comment.map_or(line, |(code, _)| code).trim_end()
}

/// Reads two or three numbers, with commas, semicolons or spaces between them.
pub fn point(text: &str) -> Result<Point, &'static str> {
    const USAGE: &str = "a point is two or three numbers, as in 0.5,1,-2";
    let (mut point, mut count) = ([0.0; 3], 0);
    for cell in cells(text) {
        let number = cell.parse().ok().filter(|it: &f32| it.is_finite());
        (*point.get_mut(count).ok_or(USAGE)?, count) = (number.ok_or(USAGE)?, count + 1);
    }
    if count < 2 { Err(USAGE) } else { Ok((point, count)) }
}

/// One on each line, all of one size. Blank lines, `#` comments and a heading are passed over.
pub fn read(path: &Path) -> Result<(Vec<[f32; 3]>, Option<usize>), Failure> {
    let bytes = match path.to_str() {
        Some("-") => source::read_stream(std::io::stdin(), MAX_POINTS_BYTES),
        _ => source::read_bytes(path, MAX_POINTS_BYTES),
    };
    let bytes = bytes
        .map_err(|cause| Failure::other(format!("cannot read {}: {cause}", path.display())))?;
    let (text, mut points, mut size, mut end) = (source::decode(&bytes), Vec::new(), None, 0);
    let mut order = None;
    for line in text.split_inclusive(['\n', '\r']) {
        let (start, code) = (end, without_comment(line));
        end += line.len();
        if points.is_empty() && order.is_none() && !code.contains(|c: char| c.is_ascii_digit()) {
            order = columns(code);
            continue;
        }
        let problem = match point(code) {
            Err(_) if cells(code).next().is_none() => continue,
            Ok((point, count)) if *size.get_or_insert(count) == count => {
                points.push(order.map_or(point, |order| order.map(|column| point[column])));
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
