//! A program as one web page that needs nothing else. All that is the user's goes in as JSON, and
//! the page's script puts it on show only as text.

use std::io::Write;

use base64::Engine;
use serde_json::{Value, json};

use super::bindings::{Bindings, Host};
use super::glsl;
use crate::diagnostic::Diagnostic;
use crate::dialect::{Control, Formula, KeyboardLayout, Sampling, Shape, Widget};
use crate::media::{Picture, Texels};
use crate::program::{Program, Shared, Source};
use crate::render::{CUBE_FACES, CUBE_SIDE};

pub fn export(program: &Program, title: &str) -> Result<String, Diagnostic> {
    let (mut pictures, mut passes) = (Vec::<Shared<Picture>>::new(), Vec::new());
    for (index, pass) in program.passes.iter().enumerate() {
        let bindings = Bindings::new(program, index, Host::Page);
        let code =
            [bindings.browser_header(), glsl::for_browsers(&bindings)?, bindings.browser_footer()]
                .concat();
        let inputs = bindings.channels.iter().map(|&(at, channel)| {
            let (kind, index) = match &pass.inputs[at].source {
                Source::Target(id) => ("target", id.0),
                Source::Keyboard(layout) => ("keyboard", usize::from(*layout == KeyboardLayout::VsCode)),
                Source::Black(_) => return None,
                Source::Picture(picture) => {
                    pictures.extend((!pictures.contains(picture)).then(|| picture.clone()));
                    ("picture", pictures.iter().position(|it| it == picture)?)
                }
            };
            Some(json!({ "channel": channel, "kind": kind, "index": index, "sampling": sampling(pass.inputs[at].sampling) }))
        });
        let inputs: Vec<_> = inputs.flatten().collect();
        passes.push(json!({ "code": code, "target": pass.target.0, "inputs": inputs }));
    }
    let targets = program.targets.iter().map(|target| {
        let size = match &target.shape {
            Shape::Flat { width, height } => json!([formula(width), formula(height)]),
            Shape::Cube => json!([CUBE_SIDE, CUBE_SIDE]),
        };
        json!({ "size": size, "dimension": target.dimension(), "precision": format!("{:?}", target.precision) })
    });
    let values = Default::default();
    let data = json!({
        "title": program.text.credit.name.as_deref().unwrap_or(title),
        "author": program.text.credit.username,
        "passes": passes,
        "targets": targets.collect::<Vec<_>>(),
        "pictures": pictures.iter().map(|it| picture(it)).collect::<Vec<_>>(),
        "controls": program.controls.iter().map(|it| control(it, program.value(it, &values))).collect::<Vec<_>>(),
        "cubeFaces": CUBE_FACES.map(|face| face.concat()),
        "hasFeedback": program.has_feedback(),
        "hasCamera": program.reads_camera(),
        "keepsAlpha": program.keeps_alpha,
    });
    // With no `<` in it, nothing in the data can end its element or open a comment.
    let data = data.to_string().replace('<', "\\u003c");
    let scripts =
        [include_str!("input.js"), include_str!("controls.js"), include_str!("player.js")].concat();
    let page = include_str!("page.html");
    Ok(format!(
        "{page}<script id=\"shader\" type=\"application/json\">{data}</script>\n<script type=\"module\">\n{scripts}</script>\n"
    ))
}

fn sampling(Sampling { minify, magnify, mipmaps, wrap }: Sampling) -> Value {
    let name = |filter| format!("{filter:?}").to_uppercase();
    let minify = mipmaps
        .map_or(name(minify), |between| format!("{}_MIPMAP_{}", name(minify), name(between)));
    json!({ "minify": minify, "magnify": name(magnify), "wrap": format!("{wrap:?}") })
}

fn formula(whole: &Formula) -> Value {
    match whole {
        Formula::Number(number) => json!(number),
        Formula::CanvasWidth => json!(["Width"]),
        Formula::CanvasHeight => json!(["Height"]),
        Formula::Control(name) => json!(name),
        Formula::Apply(operation, operands) => std::iter::once(json!(format!("{operation:?}")))
            .chain(operands.iter().map(formula))
            .collect(),
    }
}

/// Its texels as fraglab decoded them, so that no browser's colour management changes them.
fn picture(Picture { dimension, size, texels }: &Picture) -> Value {
    let (bytes, precision) = match texels {
        Texels::Bytes(bytes) => (&bytes[..], "Byte"),
        Texels::Floats(floats) => (bytemuck::cast_slice(floats), "Float"),
    };
    let mut deflated = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::default());
    let deflated = deflated.write_all(bytes).and_then(|()| deflated.finish()).unwrap_or_default();
    let texels = base64::prelude::BASE64_STANDARD.encode(deflated);
    json!({ "dimension": dimension, "size": size, "precision": precision, "texels": texels })
}

fn control(
    Control { name, label, scalar, widget, range, step, .. }: &Control,
    value: &[f64],
) -> Value {
    let (widget, entries) = match widget {
        Widget::Numbers => ("numbers", &[][..]),
        Widget::Colour => ("colour", &[][..]),
        Widget::Menu(entries) => ("menu", &entries[..]),
        Widget::Button => ("button", &[][..]),
    };
    json!({ "name": name, "label": label, "scalar": scalar, "widget": widget, "entries": entries, "value": value, "range": range, "step": step })
}
