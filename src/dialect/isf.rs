//! The Interactive Shader Format: GLSL under a comment of JSON that declares inputs and passes.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::channel::Media;
use super::entry::Purpose;
use super::json::{JsonText, is_set};
use super::sniff::{Sniff, Version};
use super::written::{Syntax, Written};
use super::{
    AudioLayout, Control, Dimension, Feed, Filter, Formula, Input, Loader, Precision, Sampling,
    Scalar, Shape, Target, TargetId, Widget, Wrap,
};
use crate::diagnostic::Diagnostic;
use crate::preprocess::{Expr, Language, generate, lex};
use crate::source::{FileId, Span};

const WHAT: &str = "a valid ISF header";
const KEYS: [&str; 6] =
    ["\"ISFVSN\"", "\"INPUTS\"", "\"PASSES\"", "\"CATEGORIES\"", "\"DESCRIPTION\"", "\"CREDIT\""];
const SAMPLING: Sampling = Sampling::new(Filter::Linear, Wrap::Clamp);

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "SCREAMING_SNAKE_CASE")]
struct Header<'a> {
    #[serde(borrow)]
    inputs: Vec<&'a RawValue>,
    #[serde(borrow)]
    passes: Vec<&'a RawValue>,
    /// An object by name, or a list whose entries have a NAME.
    #[serde(borrow)]
    imported: Option<&'a RawValue>,
    /// Version 1's way to say PERSISTENT: a list of names, or an object of sizes by name.
    persistent_buffers: Value,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
enum InputKind {
    Event,
    Bool,
    Long,
    Float,
    Point2D,
    Color,
    Image,
    Cube,
    Audio,
    AudioFFT,
}

#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
struct IsfInput {
    name: String,
    #[serde(rename = "TYPE")]
    kind: InputKind,
    label: Option<String>,
    #[serde(default)]
    default: Value,
    #[serde(default)]
    min: Value,
    #[serde(default)]
    max: Value,
    #[serde(default)]
    values: Vec<Value>,
    #[serde(default)]
    labels: Vec<Value>,
}

/// The JSON in the comment at the top of `text`, if that makes it an ISF shader.
pub fn header(text: &str, is_fs: bool) -> Option<&str> {
    let comments =
        &text[..lex(text, Language::Glsl).next().map_or(text.len(), |first| first.range.start)];
    let json = comments.split_once("/*")?.1.split_once("*/")?.0.trim();
    (json.starts_with('{') && (is_fs || KEYS.iter().any(|key| json.contains(key)))).then_some(json)
}

pub fn load(loader: &mut Loader, json: JsonText, header: &str) -> Result<(), Diagnostic> {
    let header: Header = json.parse(header, WHAT)?;
    loader.project.keeps_alpha = true;
    let mut inputs = Vec::new();
    for raw in &header.inputs {
        inputs.extend(add_input(loader, json, raw.get())?);
    }
    if let Some(raw) = header.imported {
        inputs.extend(imported(loader, &json.parse(raw.get(), WHAT)?, json.span_of(raw.get()))?);
    }

    let mut passes = Vec::new();
    for raw in &header.passes {
        passes.push((json.parse(raw.get(), WHAT)?, json.span_of(raw.get())));
    }
    if passes.is_empty() {
        passes.push((Value::Null, Span::start_of(json.file)));
    }
    let mut targets = Vec::new();
    for (pass, span) in &passes {
        targets.push(target(loader, pass, &header.persistent_buffers, &mut inputs, *span)?);
    }

    let mut prelude = include_str!("prelude/isf.glsl").to_owned();
    for Input { name, .. } in &inputs {
        prelude += &format!(
            "uniform vec4 _{name}_imgRect; uniform vec2 _{name}_imgSize; const bool _{name}_flip = false;\n"
        );
    }
    let sniff = Sniff::new(loader.sources, json.file, Language::Glsl);
    refuse_vertex_shader(loader, json.file, &sniff)?;
    let version = sniff.version.unwrap_or(Version { number: 120, es: false });
    for target in targets {
        let mut draft =
            loader.draft(&[], json.file, Some(version), Purpose::Picture, Vec::new())?;
        loader.refuse_directives(&draft)?;
        draft.prelude.clone_from(&prelude);
        loader.add_pass(draft, target, inputs.clone())?;
    }
    Ok(())
}

fn refuse_vertex_shader(
    loader: &mut Loader,
    file: FileId,
    sniff: &Sniff,
) -> Result<(), Diagnostic> {
    let path = loader.sources[file].path();
    let Some(vertex) =
        loader.sources.find([path.with_extension("vs"), path.with_extension("vert")])
    else {
        return Ok(());
    };
    let message = |outcome| {
        format!("fraglab does not support custom vertex shaders, {outcome} {}", vertex.display())
    };
    if sniff.mentions("varying") {
        return Err(Diagnostic::error(Span::start_of(file), message("and this shader needs")));
    }
    loader.warn(Diagnostic::warning(Span::start_of(file), message("so it ignores")));
    Ok(())
}

fn check_name(name: &str, span: Span) -> Result<&str, Diagnostic> {
    match &generate(name, Language::Glsl, span)[..] {
        [word] if word.is_word() && word.is(name) => Ok(name),
        _ => Err(Diagnostic::error(span, format!("\"{name}\" cannot be a name in GLSL"))),
    }
}

/// Adds a control, or returns a texture.
fn add_input(loader: &mut Loader, json: JsonText, text: &str) -> Result<Option<Input>, Diagnostic> {
    let (input, span): (IsfInput, _) = (json.parse(text, WHAT)?, json.span_of(text));
    let name = check_name(&input.name, span)?;
    let texture = |feed| Ok(Some(Input { name: name.into(), feed, sampling: SAMPLING, span }));
    let (scalar, count, widget) = match input.kind {
        InputKind::Image => {
            return texture(loader.outside_picture(name, Dimension::Flat, true, span)?);
        }
        InputKind::Cube => {
            return texture(loader.outside_picture(name, Dimension::Cube, false, span)?);
        }
        InputKind::Audio => return texture(loader.silence(name, AudioLayout::Waveform, span)),
        InputKind::AudioFFT => return texture(loader.silence(name, AudioLayout::Spectrum, span)),
        InputKind::Event => (Scalar::Bool, 1, Widget::Button),
        InputKind::Bool => (Scalar::Bool, 1, Widget::Numbers),
        InputKind::Long if input.values.is_empty() => (Scalar::Int, 1, Widget::Numbers),
        InputKind::Long => {
            let entry = |(at, value): (usize, &Value)| {
                let label = input.labels.get(at).unwrap_or(value);
                Some((
                    label.as_str().map_or_else(|| label.to_string(), str::to_owned),
                    number(value)?,
                ))
            };
            (
                Scalar::Int,
                1,
                Widget::Menu(input.values.iter().enumerate().filter_map(entry).collect()),
            )
        }
        InputKind::Float => (Scalar::Float, 1, Widget::Numbers),
        InputKind::Point2D => (Scalar::Float, 2, Widget::Numbers),
        InputKind::Color => (Scalar::Float, 4, Widget::Colour),
    };
    let numbers = |value: &Value| match value.as_array() {
        // A colour without its alpha is opaque.
        Some(list) => (0..count).map(|at| list.get(at).map_or(Some(1.0), number)).collect(),
        None => number(value).map(|number| vec![number; count]),
    };
    let range = numbers(&input.min).zip(numbers(&input.max)).map(<[_; 2]>::from);
    let default = numbers(&input.default).or_else(|| numbers(input.values.first()?));
    let default = default.or_else(|| numbers(&input.min)).unwrap_or_else(|| vec![0.0; count]);
    let members: BTreeMap<String, &RawValue> = json.parse(text, WHAT)?;
    let place = json.span_of(members.get("DEFAULT").map_or(&text[1..1], |raw| raw.get()));
    loader.add_control(Control {
        written: Written::new(loader.sources, place, Syntax::Json),
        label: input.label,
        widget,
        range,
        ..Control::new(name, scalar, default)
    });
    Ok(None)
}

fn number(value: &Value) -> Option<f64> {
    value.as_f64().or(value.as_bool().map(f64::from)).or_else(|| value.as_str()?.parse().ok())
}

fn imported(loader: &mut Loader, list: &Value, span: Span) -> Result<Vec<Input>, Diagnostic> {
    let by_key = list.as_object().into_iter().flatten().map(|(name, entry)| (name.as_str(), entry));
    let listed = list
        .as_array()
        .into_iter()
        .flatten()
        .map(|entry| (entry["NAME"].as_str().unwrap_or_default(), entry));
    let mut inputs = Vec::new();
    for (name, entry) in by_key.chain(listed) {
        let path = entry["PATH"]
            .as_str()
            .ok_or_else(|| Diagnostic::error(span, format!("\"{name}\" needs one PATH")))?;
        let media = Media::parse(path, loader.sources[span.file].folder());
        let feed = loader.feed(&media, Dimension::Flat, true, span)?;
        inputs.push(Input { name: check_name(name, span)?.into(), feed, sampling: SAMPLING, span });
    }
    Ok(inputs)
}

/// The target of one entry of PASSES. A new one with a name becomes an input of every pass.
fn target(
    loader: &mut Loader,
    pass: &Value,
    persistent_buffers: &Value,
    inputs: &mut Vec<Input>,
    span: Span,
) -> Result<TargetId, Diagnostic> {
    let name = pass["TARGET"].as_str().map(|name| check_name(name, span)).transpose()?;
    let label = name.unwrap_or("the picture");
    if let Some(existing) = loader.project.targets.iter().position(|target| target.name == label) {
        return Ok(TargetId(existing));
    }
    let old_style = &persistent_buffers[label];
    let setting = |key: &str| {
        [&pass[key], &pass[key.to_lowercase()], &old_style[key]]
            .into_iter()
            .find(|value| !value.is_null())
    };
    let is_listed = !old_style.is_null()
        || persistent_buffers.as_array().is_some_and(|names| names.contains(&label.into()));

    let variable = |name: &str| match name {
        "WIDTH" => Some(Formula::CanvasWidth),
        "HEIGHT" => Some(Formula::CanvasHeight),
        _ => loader
            .project
            .controls
            .iter()
            .any(|control| control.name == name)
            .then(|| Formula::Control(name.into())),
    };
    let side = |key, whole| match setting(key) {
        None => Ok(whole),
        Some(value) => {
            let text =
                value.as_str().map_or_else(|| value.to_string(), |text| text.replace('$', ""));
            Formula::new(&Expr::parse(&generate(&text, Language::Glsl, span), span)?, &variable)
        }
    };
    let target = Target {
        name: label.to_owned(),
        shape: Shape::Flat {
            width: side("WIDTH", Formula::CanvasWidth)?,
            height: side("HEIGHT", Formula::CanvasHeight)?,
        },
        precision: if setting("FLOAT").is_some_and(is_set) {
            Precision::Float
        } else {
            Precision::Byte
        },
        persistent: is_listed || setting("PERSISTENT").is_some_and(is_set),
    };
    let id = loader.add_target(target, span)?;
    inputs.extend(name.map(|name| Input {
        name: name.into(),
        feed: Feed::Target(id),
        sampling: SAMPLING,
        span,
    }));
    Ok(id)
}
