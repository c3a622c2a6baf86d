//! Reads Shadertoy's JSON, in the API's spelling or the site's, wrapped or not.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::assemble::CHANNELS;
use super::channel::{Media, file_name};
use super::json::{JsonText, is_set};
use super::{Dimension, Filter, Sampling, Wrap};
use crate::diagnostic::Diagnostic;
use crate::source::{Embedding, FileId, SourceFile, Sources, Span};

const WHAT: &str = "a Shadertoy export";
/// Cube A's id, in each spelling.
const CUBE_IDS: [&str; 2] = ["41", "4dX3Rr"];

/// One shader from Shadertoy.
#[derive(Debug)]
pub struct Export {
    pub credit: Credit,
    pub tabs: Vec<Tab>,
    pub warnings: Vec<Diagnostic>,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Credit {
    pub id: Option<String>,
    pub name: Option<String>,
    pub username: Option<String>,
    pub description: Option<String>,
}

/// In drawing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TabKind {
    Common,
    Sound,
    Buffer,
    Cubemap,
    Image,
}

#[derive(Debug)]
pub struct Tab {
    pub kind: TabKind,
    pub title: String,
    pub code: FileId,
    pub inputs: Vec<TabInput>,
}

#[derive(Debug)]
pub struct TabInput {
    pub channel: usize,
    pub source: TabSource,
    pub dimension: Dimension,
    pub sampling: Sampling,
    pub flip: bool,
    pub span: Span,
}

#[derive(Debug)]
pub enum TabSource {
    /// An index into [`Export::tabs`].
    Tab(usize),
    /// A buffer that no tab draws.
    Nothing,
    Media(Media),
}

/// Any of the objects that a shader comes in, or the shader itself.
#[derive(Deserialize)]
struct Wrapper<'a> {
    #[serde(borrow, rename = "Shader", alias = "shaders")]
    inner: Option<&'a RawValue>,
    #[serde(rename = "Error")]
    error: Option<String>,
    #[serde(default)]
    info: Credit,
    #[serde(borrow)]
    renderpass: Option<Vec<RawPass<'a>>>,
}

#[derive(Deserialize)]
struct RawPass<'a> {
    #[serde(rename = "type")]
    kind: TabKind,
    #[serde(default)]
    name: String,
    #[serde(borrow)]
    code: &'a RawValue,
    #[serde(borrow, default)]
    inputs: Vec<&'a RawValue>,
    #[serde(default)]
    outputs: Vec<Value>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum InputKind {
    Texture,
    Buffer,
    Cubemap,
    Volume,
    Keyboard,
    Music,
    MusicStream,
    Mic,
    Video,
    Webcam,
}

#[derive(Deserialize)]
struct RawInput<'a> {
    channel: usize,
    #[serde(default)]
    id: Value,
    ctype: Option<InputKind>,
    #[serde(rename = "type")]
    site_type: Option<InputKind>,
    #[serde(borrow)]
    src: Option<&'a RawValue>,
    #[serde(borrow)]
    filepath: Option<&'a RawValue>,
    #[serde(default)]
    sampler: Value,
}

impl Export {
    /// Parses `file`, and adds each tab's code to `sources`.
    pub fn read(sources: &mut Sources, file: FileId) -> Result<Self, Diagnostic> {
        let text = sources[file].text().clone();
        let json = JsonText { file, text: &text };
        let mut warnings = Vec::new();
        let (credit, mut passes) = unwrap(json, &mut warnings)?;
        passes.sort_by_key(|pass| pass.kind);
        if passes.last().is_none_or(|last| last.kind != TabKind::Image) {
            return Err(Diagnostic::error(Span::start_of(file), "this export has no Image pass"));
        }

        let mut tabs = Vec::new();
        for pass in &passes {
            let title =
                if pass.name.is_empty() { format!("{:?}", pass.kind) } else { pass.name.clone() };
            let code: String = json.parse(pass.code.get(), WHAT)?;
            let escaped = json.span_of(&pass.code.get()[1..pass.code.get().len() - 1]);
            let code = SourceFile::new(sources[file].path(), code)
                .embedded(Embedding { escaped, title: title.clone() });
            let mut inputs: Vec<TabInput> = Vec::new();
            for raw in &pass.inputs {
                let input = read_input(json, raw, &passes)?;
                inputs.retain(|earlier| earlier.channel != input.channel);
                inputs.push(input);
            }
            tabs.push(Tab { kind: pass.kind, title, code: sources.add(code), inputs });
        }
        Ok(Self { credit, tabs, warnings })
    }
}

fn unwrap<'a>(
    json: JsonText<'a>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<(Credit, Vec<RawPass<'a>>), Diagnostic> {
    let refusal = |cause: &str| {
        Diagnostic::error(Span::start_of(json.file), format!("this is not {WHAT}: {cause}"))
    };
    let mut part = json.text;
    // The deepest is "Export all": an object, a list, and perhaps the API's object.
    for _ in 0..4 {
        if part.trim_start().starts_with('[') {
            let shaders: Vec<&RawValue> = json.parse(part, WHAT)?;
            part = shaders.first().ok_or_else(|| refusal("the list is empty"))?.get();
            if let Some(second) = shaders.get(1) {
                let message = format!(
                    "this file holds {} shaders, and only the first is used",
                    shaders.len()
                );
                warnings.push(Diagnostic::warning(json.span_of(&second.get()[..0]), message));
            }
            continue;
        }
        match json.parse(part, WHAT)? {
            Wrapper { info, renderpass: Some(passes), .. } => return Ok((info, passes)),
            Wrapper { inner: Some(inner), .. } => part = inner.get(),
            Wrapper { error: Some(error), .. } => {
                return Err(refusal(&format!("the site answered \"{error}\"")));
            }
            Wrapper { .. } => break,
        }
    }
    Err(refusal("it has no \"renderpass\""))
}

fn id_text(id: &Value) -> String {
    id.as_str().map_or_else(|| id.to_string(), str::to_owned)
}

fn read_input<'a>(
    json: JsonText<'a>,
    raw: &'a RawValue,
    passes: &[RawPass],
) -> Result<TabInput, Diagnostic> {
    let input: RawInput = json.parse(raw.get(), WHAT)?;
    let raw_path = input.src.or(input.filepath);
    let span = json.span_of(raw_path.unwrap_or(raw).get());
    let path: String =
        raw_path.map(|path| json.parse(path.get(), WHAT)).transpose()?.unwrap_or_default();
    let kind = input.ctype.or(input.site_type).filter(|_| input.channel < CHANNELS);
    let kind = kind.ok_or_else(|| {
        Diagnostic::error(span, "this input has no type, or no such channel exists")
    })?;

    let id = id_text(&input.id);
    let drawn_by = |kind| {
        passes.iter().rposition(|pass| {
            pass.kind == kind && pass.outputs.iter().any(|output| id_text(&output["id"]) == id)
        })
    };
    let name = file_name(&path);
    let source = match kind {
        InputKind::Buffer => drawn_by(TabKind::Buffer).map_or(TabSource::Nothing, TabSource::Tab),
        InputKind::Cubemap if CUBE_IDS.contains(&id.as_str()) => passes
            .iter()
            .position(|pass| pass.kind == TabKind::Cubemap)
            .map_or(TabSource::Nothing, TabSource::Tab),
        InputKind::Cubemap if let Some(tab) = drawn_by(TabKind::Cubemap) => TabSource::Tab(tab),
        InputKind::Texture | InputKind::Cubemap | InputKind::Volume => {
            TabSource::Media(Media::Stock(name))
        }
        InputKind::Keyboard => TabSource::Media(Media::Keyboard),
        InputKind::Music | InputKind::MusicStream => {
            TabSource::Media(Media::Sound("music".to_owned()))
        }
        InputKind::Mic => TabSource::Media(Media::Sound("mic".to_owned())),
        InputKind::Video => TabSource::Media(Media::Video(name)),
        InputKind::Webcam => TabSource::Media(Media::Video("webcam".to_owned())),
    };
    let wrap = if input.sampler["wrap"] == "clamp" { Wrap::Clamp } else { Wrap::Repeat };
    let is_sound = matches!(source, TabSource::Media(Media::Sound(_)));
    let sampling = match input.sampler["filter"].as_str() {
        _ if kind == InputKind::Keyboard => Sampling::new(Filter::Nearest, Wrap::Clamp),
        Some("mipmap") if !is_sound => {
            Sampling { mipmaps: Some(Filter::Linear), ..Sampling::new(Filter::Linear, wrap) }
        }
        Some("mipmap" | "linear") => Sampling::new(Filter::Linear, wrap),
        _ => Sampling::new(Filter::Nearest, wrap),
    };
    let dimension = match kind {
        InputKind::Cubemap => Dimension::Cube,
        InputKind::Volume => Dimension::Volume,
        _ => Dimension::Flat,
    };
    Ok(TabInput {
        channel: input.channel,
        source,
        dimension,
        sampling,
        flip: is_set(&input.sampler["vflip"]),
        span,
    })
}
