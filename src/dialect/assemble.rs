//! Joins a pass's tokens with what they use of the host and the library.

use std::collections::HashSet;
use std::sync::LazyLock;

use smol_str::SmolStr;

use super::entry::{self, Purpose};
use super::{Assembly, Code, Dimension, Input, Project};
use crate::diagnostic::Diagnostic;
use crate::library::{self, Linker, Supply};
use crate::preprocess::outline;
use crate::preprocess::{Language, Token, Unit};
use crate::source::FileId;

/// `iChannel0` to `iChannel9` can always be read.
pub const CHANNELS: usize = 10;

static GLSL_PRELUDE: LazyLock<Supply> =
    LazyLock::new(|| Supply::parse(prelude(Language::Glsl), Language::Glsl));
static WGSL_PRELUDE: LazyLock<Supply> =
    LazyLock::new(|| Supply::parse(prelude(Language::Wgsl), Language::Wgsl));

fn prelude(language: Language) -> &'static str {
    match language {
        Language::Glsl => include_str!("prelude/common.glsl"),
        Language::Wgsl => include_str!("prelude/common.wgsl"),
    }
}

/// Declarations of what any shader may use without declaring it.
pub fn undeclared_names(language: Language) -> String {
    let channel = |number| declare_texture(&channel_name(number), Dimension::Flat, language);
    let channels: String = (0..CHANNELS).map(channel).collect();
    format!("{}\n{channels}{}", prelude(language), declare_channel_arrays(&[], language))
}

/// A preprocessed pass, and what its dialect says about it.
pub struct Draft {
    pub file: FileId,
    pub language: Language,
    pub unit: Unit,
    pub purpose: Purpose,
    /// Declarations that the dialect offers, beside those of inputs and controls.
    pub prelude: String,
    pub bodies_have_own_scope: bool,
    pub assembly: Assembly,
}

impl Draft {
    pub fn assemble(
        self,
        inputs: &[Input],
        project: &Project,
    ) -> Result<(Code, Assembly), Diagnostic> {
        let language = self.language;
        let host = Supply::parse(&self.host_declarations(inputs, project), language);
        let Unit { mut tokens, library, extensions, macros: mut other_names, includes, .. } =
            self.unit;
        let (own_count, mut assembly) = (tokens.len(), Assembly { includes, ..self.assembly });
        let declarations = outline::declarations(&tokens, language);
        let globals = declarations.iter().filter(|declaration| declaration.is_global);
        let mut taken: HashSet<_> =
            globals.map(|global| tokens[global.name].text.clone()).collect();
        let anchor = entry::add(&mut tokens, &declarations, language, self.purpose, self.file)?;

        let is_asked_for =
            |part: &&library::Part| library.iter().any(|request| part.is_in(&request.module));
        let asked_for: Vec<_> =
            library::parts().iter().filter(is_asked_for).map(library::Part::supply).collect();
        // Parsing the library can wait for a shader that includes it.
        let whole_library =
            library::parts().iter().filter(|_| !library.is_empty()).map(library::Part::supply);
        let internal: Vec<_> = whole_library.chain([&*GLSL_PRELUDE]).collect();

        let prelude = if language == Language::Glsl { &*GLSL_PRELUDE } else { &*WGSL_PRELUDE };
        let offered = [&[prelude], &asked_for[..]].concat();

        // Inputs and controls have names of the user's choosing, so they count as the user's.
        let from_host = Linker::link(&tokens, &taken, &[&host], &[])?;
        taken.extend(global_names(&from_host, language));
        let (tokens, glsl_library) = match language {
            Language::Glsl => {
                let supplied = Linker::link(&tokens, &taken, &offered, &internal)?;
                assembly.supplied_before = supplied.len() + from_host.len();
                assembly.uses_library = !library.is_empty() && supplied.iter().any(|it| it.is("{"));
                ([supplied, from_host, tokens].concat(), Vec::new())
            }
            Language::Wgsl => {
                let glsl_library = Linker::link(&tokens, &taken, &asked_for, &internal)?;
                taken.extend(global_names(&glsl_library, Language::Glsl));
                let from_prelude = Linker::link(&tokens, &taken, &[prelude], &[])?;
                assembly.uses_library = !glsl_library.is_empty();
                // `enable` must come first in WGSL, and nothing else needs to.
                ([tokens, from_host, from_prelude].concat(), glsl_library)
            }
        };
        other_names.extend(offered.into_iter().chain([&host]).flat_map(Supply::names).cloned());
        assembly.supplied_after = tokens.len() - own_count - assembly.supplied_before;
        let code = Code {
            language,
            tokens,
            glsl_library,
            extensions: extensions.into_iter().map(|name| name.text).collect(),
            bodies_have_own_scope: self.bodies_have_own_scope,
            other_names,
            anchor,
        };
        Ok((code, assembly))
    }

    fn host_declarations(&self, inputs: &[Input], project: &Project) -> String {
        let mut textures: Vec<_> = inputs
            .iter()
            .map(|input| (input.name.to_string(), input.feed.dimension(&project.targets)))
            .collect();
        for name in (0..CHANNELS).map(channel_name) {
            if inputs.iter().all(|input| input.name != name) {
                textures.push((name.into(), Dimension::Flat));
            }
        }
        let textures = textures
            .iter()
            .map(|(name, dimension)| declare_texture(name, *dimension, self.language));
        let controls =
            project.controls.iter().filter_map(|control| control.declaration(self.language));
        let channels = declare_channel_arrays(inputs, self.language);
        textures.chain(controls).chain([channels, self.prelude.clone()]).collect()
    }
}

pub fn channel_name(number: usize) -> SmolStr {
    smol_str::format_smolstr!("iChannel{number}")
}

/// The name under which a texture is bound. wgpu-shadertoy spells the channels its own way.
pub fn input_name(texture: &str) -> SmolStr {
    texture.replace("i_channel", "iChannel").into()
}

/// These have Shadertoy's four elements unless more channels are bound: shaders pass them whole.
fn declare_channel_arrays(inputs: &[Input], language: Language) -> String {
    let is_bound = |number| inputs.iter().any(|input| input.name == channel_name(number));
    let length = if (4..CHANNELS).any(is_bound) { CHANNELS } else { 4 };
    match language {
        Language::Glsl => format!(
            "uniform float iChannelTime[{length}]; uniform vec3 iChannelResolution[{length}];"
        ),
        Language::Wgsl => format!(
            "var<uniform> iChannelTime: array<f32, {length}>; var<uniform> iChannelResolution: array<vec3f, {length}>;"
        ),
    }
}

pub fn declare_texture(name: &str, dimension: Dimension, language: Language) -> String {
    let (glsl, wgsl) = match dimension {
        Dimension::Flat => ("sampler2D", "texture_2d"),
        Dimension::Cube => ("samplerCube", "texture_cube"),
        Dimension::Volume => ("sampler3D", "texture_3d"),
    };
    let pair = |texture: &str, sampler: &str| {
        format!("var {texture}: {wgsl}<f32>; var {sampler}: sampler;\n")
    };
    match (language, name.strip_prefix("iChannel")) {
        (Language::Glsl, _) => format!("uniform {glsl} {name};\n"),
        (Language::Wgsl, None) => pair(name, &format!("{name}Sampler")),
        (Language::Wgsl, Some(number)) => {
            pair(name, &format!("{name}Sampler"))
                + &pair(&format!("i_channel{number}"), &format!("sampler{number}"))
        }
    }
}

fn global_names(tokens: &[Token], language: Language) -> impl Iterator<Item = SmolStr> {
    let globals = outline::declarations(tokens, language)
        .into_iter()
        .filter(|declaration| declaration.is_global);
    globals.map(|global| tokens[global.name].text.clone())
}
