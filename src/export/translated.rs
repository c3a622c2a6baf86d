//! A pass in either language, written anew from its IR.

use super::bindings::{Bindings, Host, RAY, UNIFORMS};
use super::{LIBRARY_NOTICE, flatten};
use crate::compile::portable::{self, FUNCTION, Hole, POSITION};
use crate::compile::{self, UniformSlot};
use crate::diagnostic::Diagnostic;
use crate::dialect::{self, type_name};
use crate::preprocess::Language;
use crate::program::Uniform;

const OTHER_NAMES: [&str; 10] = [
    "mainImage",
    "mainCubemap",
    "iHover",
    "iMouseButton",
    "iControls",
    "iOrbit",
    "iPan",
    "iCubeFace",
    "hostColor",
    RAY,
];

/// It has Shadertoy's entry point, and uses Shadertoy's names without declaring them.
pub fn pass(bindings: &Bindings) -> Result<String, Diagnostic> {
    let (text, language, pass) = (&bindings.program.text, bindings.language(), bindings.pass());
    let (code, assembly) = (&text.code[bindings.index], &text.assemblies[bindings.index]);
    let slots = pass.shader.uniforms.iter().zip(&pass.uniforms);
    let constants: Vec<_> = slots
        .filter_map(|(slot, it)| Some((constant_name(bindings, slot, it)?, slot, it)))
        .collect();
    let channels = (0..dialect::CHANNELS + bindings.channels.len())
        .flat_map(|it| [format!("iChannel{it}"), format!("iChannel{it}Sampler")]);
    let given = UNIFORMS.iter().map(|(_, name, _)| *name).chain(OTHER_NAMES).map(str::to_owned);
    let reserved: Vec<_> =
        given.chain(channels).chain(constants.iter().map(|(name, ..)| name.clone())).collect();

    let channel = |texture: &str| dialect::channel_name(bindings.channel_of(texture).unwrap_or(0));
    let body = portable::translate(code, language, &reserved, &|hole| match hole {
        Hole::Uniform { slot, element, components } => {
            match (
                constants.iter().find(|it| it.1.name == *slot),
                bindings.slot(slot, |it| it.components == *components),
            ) {
                (Some((name, ..)), _) => name.clone(),
                (_, found) => found.map_or_else(String::new, |(slot, uniform)| {
                    bindings.uniform(slot, uniform, *element)
                }),
            }
        }
        Hole::Varying(name) => bindings.varying(name, POSITION),
        Hole::Texture(name) => channel(name).into(),
        Hole::Sampler(texture) => format!("{}Sampler", channel(texture)),
    })?;

    let mut whole = flatten::credits(assembly, &text.sources, code.language);
    whole += &format!("// Translated from {} by fraglab.\n", code.language);
    whole += if assembly.uses_library { LIBRARY_NOTICE } else { "\n" };
    for (name, slot, uniform) in &constants {
        let (ty, value) =
            (type_name(slot.scalar, slot.components, language), bindings.uniform(slot, uniform, 0));
        whole += &match language {
            Language::Glsl => format!("const {ty} {name} = {value};\n"),
            // WGSL refuses a `const` that comes to divide by zero.
            Language::Wgsl => format!("var<private> {name}: {ty} = {value};\n"),
        };
    }
    let (entry, ray) = match bindings.is_cube() {
        true => ("mainCubemap", [format!("vec3 {RAY};\n"), format!("{RAY} = rayDir;\n    ")]),
        false => ("mainImage", Default::default()),
    };
    let signature = dialect::entry_signature(entry, language).unwrap_or_default();
    let result = if language == Language::Glsl { "fragColor =" } else { "return" };
    Ok(format!(
        "{whole}{}\n{body}\n{signature} {{\n    {}{result} {FUNCTION}(vec4(fragCoord, 0.5, 1.0));\n}}\n",
        ray[0], ray[1]
    ))
}

/// A control that is a plain scalar or vector stays under its name, where it is easy to change.
fn constant_name(bindings: &Bindings, slot: &UniformSlot, uniform: &Uniform) -> Option<String> {
    let is_plain =
        slot.elements == 1 && slot.name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_');
    (is_plain && bindings.host != Host::Page && matches!(uniform, Uniform::Control(_))).then(|| {
        let is_given =
            UNIFORMS.iter().any(|(_, name, _)| slot.name == *name) || slot.name.starts_with('_');
        if is_given || compile::is_reserved(&slot.name) {
            format!("own{}", slot.name)
        } else {
            slot.name.to_string()
        }
    })
}
