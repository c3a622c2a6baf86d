//! Reading the values of options.

use std::path::PathBuf;

use crate::preprocess::{Kind, Language, lex};
use crate::source;

type Parsed<T> = Result<T, &'static str>;

pub fn ending_in(extensions: &'static [&str]) -> impl Fn(&str) -> Result<PathBuf, String> + Clone {
    move |text| {
        Some(PathBuf::from(text))
            .filter(|path| extensions.contains(&source::extension(path).as_str()))
            .ok_or_else(|| format!("the name must end in .{}", extensions.join(" or .")))
    }
}

pub fn number(text: &str) -> Parsed<f64> {
    text.trim()
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
        .ok_or("write a number, as in 1.5")
}

pub fn positive(text: &str) -> Parsed<f64> {
    number(text).ok().filter(|&rate| rate > 0.0).ok_or("write a number above 0")
}

pub fn point(text: &str) -> Parsed<[f64; 2]> {
    let (x, y) = text.split_once(',').ok_or("write two numbers, as in 320,180")?;
    Ok([number(x)?, number(y)?])
}

pub fn define(text: &str) -> Parsed<(String, String)> {
    let (name, value) = text.split_once('=').unwrap_or((text, "1"));
    let first = lex(name, Language::Glsl)
        .next()
        .filter(|first| first.kind == Kind::Word && first.range.start == 0);
    first
        .map(|_| (name.to_owned(), value.to_owned()))
        .ok_or("it must start with a name, as in STEPS=64")
}

pub fn setting(text: &str) -> Parsed<(String, String)> {
    let (name, value) = text.split_once('=').ok_or("write a name and a value, as in speed=2")?;
    Ok((name.trim().to_owned(), value.to_owned()))
}

/// A position such as `10.5,20.5` is in the pixel `10,20`.
pub fn pixel(text: &str) -> Parsed<[u32; 2]> {
    let place = Some(point(text)?).filter(|place| place.iter().all(|&it| it >= 0.0));
    Ok(place.ok_or("pixels count from 0,0 at the bottom left")?.map(|it| it as u32))
}

pub fn line(text: &str) -> Parsed<(Option<String>, usize)> {
    let (file, line) =
        text.rsplit_once(':').map_or((None, text), |(file, line)| (Some(file), line));
    Ok((
        file.map(str::to_owned),
        line.trim().parse().or(Err("write a line, as in 12 or common.glsl:12"))?,
    ))
}

pub fn frames(text: &str) -> Parsed<std::ops::Range<u32>> {
    let parse =
        |(first, end): (&str, &str)| Some(first.trim().parse().ok()?..end.trim().parse().ok()?);
    let frames = text.split_once("..").and_then(parse).filter(|frames| !frames.is_empty());
    frames.ok_or("write the first frame and the one after the last, as in 0..60")
}
