//! A program as a Shadertoy export, with its passes and their wiring.

use serde_json::{Value, json};

use super::bindings::{Bindings, Host};
use super::glsl;
use crate::diagnostic::Diagnostic;
use crate::dialect::{
    Content, Dimension, Feed, Filter, KeyboardLayout, Precision, Target, TargetId, Wrap,
};
use crate::program::{Program, Source};

const BUFFER_IDS: [u32; 4] = [257, 258, 259, 260];
const CUBE_ID: u32 = 41;
const IMAGE_ID: u32 = 37;
/// For a picture that is read again, which on Shadertoy only a buffer can be.
const COPY: &str = "void mainImage(out vec4 fragColor, in vec2 fragCoord) {\n    fragColor = texelFetch(iChannel0, ivec2(fragCoord), 0);\n}\n";

pub fn export(
    program: &Program,
    title: &str,
    warnings: &mut Vec<Diagnostic>,
) -> Result<String, Diagnostic> {
    let ids = ids(program)?;
    let id_of = |target: TargetId| {
        program.passes.iter().position(|pass| pass.target == target).map(|at| ids[at])
    };
    let mut tabs = Vec::new();
    for (index, &id) in ids.iter().enumerate() {
        let bindings = Bindings::new(program, index, Host::Shadertoy);
        fits_channels(&bindings)?;
        let inputs = bindings
            .channels
            .iter()
            .filter_map(|&(at, number)| input(&bindings, at, number, &id_of, warnings));
        let inputs = inputs.collect();
        tabs.push(tab(id, inputs, &glsl::tab(&bindings, warnings)?));
    }
    if let Some(&last) = ids.last().filter(|&&id| id != IMAGE_ID) {
        let sampler = json!({ "filter": "nearest", "wrap": "clamp", "vflip": "true", "srgb": "false", "internal": "byte" });
        tabs.push(tab(IMAGE_ID, vec![json!({ "id": last, "src": buffer_source(last), "ctype": "buffer", "channel": 0, "sampler": sampler })], COPY));
    }
    // The site lists the Image tab first.
    tabs.rotate_right(1);
    let credit = &program.text.credit;
    let info = json!({
        "id": credit.id.as_deref().unwrap_or("-1"),
        "name": credit.name.as_deref().unwrap_or(title),
        "username": credit.username.as_deref().unwrap_or_default(),
        "description": credit.description.as_deref().unwrap_or_default(),
        "tags": [],
    });
    Ok(format!("{:#}\n", json!({ "Shader": { "ver": "0.1", "info": info, "renderpass": tabs } })))
}

/// Refuses a pass that reads more textures than Shadertoy binds.
pub fn fits_channels(bindings: &Bindings) -> Result<(), Diagnostic> {
    let anchor = bindings.program.text.code[bindings.index].anchor;
    if bindings.channels.len() > 4 {
        Err(lacks(anchor, "more than four textures in one pass"))
    } else {
        Ok(())
    }
}

fn lacks(span: crate::source::Span, what: &str) -> Diagnostic {
    Diagnostic::error(span, format!("Shadertoy cannot have {what}"))
        .help("`--to html` and `--to png` can hold this shader")
}

/// The id of the tab that each pass becomes.
fn ids(program: &Program) -> Result<Vec<u32>, Diagnostic> {
    let (mut buffers, mut ids) = (BUFFER_IDS.into_iter(), Vec::new());
    for (index, pass) in program.passes.iter().enumerate() {
        let (target, refuse) =
            (&program.targets[pass.target.0], |what| lacks(program.text.code[index].anchor, what));
        let is_image = index + 1 == program.passes.len() && !program.picture_leaves_trace();
        ids.push(match target.dimension() {
            _ if program.passes[..index].iter().any(|it| it.target == pass.target) => {
                Err(refuse("two passes that draw into one buffer"))
            }
            Dimension::Cube if ids.contains(&CUBE_ID) => Err(refuse("more than one cube pass")),
            Dimension::Cube => Ok(CUBE_ID),
            _ if target.shape != Target::canvas("", Precision::Float).shape => {
                Err(refuse("a buffer of another size than the picture"))
            }
            _ if is_image => Ok(IMAGE_ID),
            _ if ids.contains(&CUBE_ID)
                && program
                    .passes
                    .iter()
                    .zip(&ids)
                    .any(|(cube, &id)| id == CUBE_ID && are_linked(cube, pass)) =>
            {
                Err(refuse("a buffer that is drawn after the cube pass"))
            }
            _ => buffers.next().ok_or_else(|| refuse("more than four buffers")),
        }?);
    }
    Ok(ids)
}

fn are_linked(a: &crate::program::Pass, b: &crate::program::Pass) -> bool {
    [(a, b), (b, a)]
        .iter()
        .any(|(reader, read)| reader.reads().any(|it| it.source == Source::Target(read.target)))
}

fn buffer_source(id: u32) -> String {
    format!("/media/previz/buffer{:02}.png", id - BUFFER_IDS[0])
}

fn tab(id: u32, inputs: Vec<Value>, code: &str) -> Value {
    let (name, kind) = match BUFFER_IDS.iter().zip('A'..).find(|(known, _)| **known == id) {
        Some((_, letter)) => (format!("Buffer {letter}"), "buffer"),
        None if id == CUBE_ID => ("Cube A".to_owned(), "cubemap"),
        None => ("Image".to_owned(), "image"),
    };
    json!({ "inputs": inputs, "outputs": [{ "id": id, "channel": 0 }], "code": code, "name": name, "description": "", "type": kind })
}

fn input(
    bindings: &Bindings,
    at: usize,
    channel: usize,
    id_of: &dyn Fn(TargetId) -> Option<u32>,
    warnings: &mut Vec<Diagnostic>,
) -> Option<Value> {
    let described = bindings.program.text.inputs[bindings.index].get(at)?;
    let mut warn = |message: String| warnings.push(Diagnostic::warning(described.span, message));
    let (id, source, kind, flip) = match (&bindings.pass().inputs[at].source, &described.feed) {
        (&Source::Target(target), _) => match id_of(target)? {
            CUBE_ID => (CUBE_ID, "/media/previz/cubemap00.png".to_owned(), "cubemap", true),
            id => (id, buffer_source(id), "buffer", true),
        },
        (&Source::Keyboard(layout), _) => {
            let uses_release = bindings.program.text.code[bindings.index]
                .tokens
                .iter()
                .any(|it| it.is("isKeyReleased"));
            if layout == KeyboardLayout::VsCode && uses_release {
                warn("Shadertoy does not tell of released keys, so `isKeyReleased` is always false there".to_owned());
            }
            (33, "/presets/tex00.jpg".to_owned(), "keyboard", true)
        }
        (_, Feed::Picture(request)) => {
            let (name, kind) = match (&request.content, request.dimension) {
                (Content::Silence(_), _) => ("music".to_owned(), "mic"),
                (content, dimension) => {
                    let kind = [(Dimension::Cube, "cubemap"), (Dimension::Volume, "volume")]
                        .into_iter()
                        .find(|it| it.0 == dimension);
                    (content.file_name(), kind.map_or("texture", |it| it.1))
                }
            };
            if matches!(request.content, Content::Files { grey_is_red: false, .. }) {
                warn(format!(
                    "an export only names its pictures, so keep {name} beside it; Shadertoy itself has only its own"
                ));
            }
            (1000 + channel as u32, format!("/media/a/{name}"), kind, request.flip)
        }
        _ => return None,
    };
    let sampling = described.sampling;
    let filter = match (sampling.mipmaps, sampling.magnify) {
        (Some(_), _) => "mipmap",
        (None, Filter::Linear) => "linear",
        (None, Filter::Nearest) => "nearest",
    };
    if sampling.wrap == Wrap::Mirror
        || sampling.minify != sampling.magnify
        || sampling.mipmaps == Some(Filter::Nearest)
    {
        warn(
            "Shadertoy has no such wrapping or filtering, so the nearest that it has is used"
                .to_owned(),
        );
    }
    let wrap = if sampling.wrap == Wrap::Clamp { "clamp" } else { "repeat" };
    let sampler = json!({ "filter": filter, "wrap": wrap, "vflip": flip.to_string(), "srgb": "false", "internal": "byte" });
    Some(json!({ "id": id, "src": source, "ctype": kind, "channel": channel, "sampler": sampler }))
}
