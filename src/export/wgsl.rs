//! A pass as one WGSL file that declares all that it uses.

use std::collections::HashMap;
use std::path::PathBuf;

use super::bindings::Bindings;
use super::flatten::{self, Flat};
use super::{LIBRARY_NOTICE, translated};
use crate::compile::portable;
use crate::diagnostic::Diagnostic;
use crate::dialect::{self, Assembly, Code, Options, type_name};
use crate::preprocess::outline::{self, Role};
use crate::preprocess::{Language, code_of, generate, lines};
use crate::program::Uniform;
use crate::source::Sources;

pub fn file(bindings: &Bindings) -> Result<String, Diagnostic> {
    let text = &bindings.program.text;
    let code = &text.code[bindings.index];
    if code.language == Language::Wgsl {
        return whole(code, &text.assemblies[bindings.index], &text.sources, Some(bindings));
    }
    // A translation is a shader like any other, and gets its declarations in the same way.
    let path = PathBuf::from("translation.wgsl");
    let types = bindings.channels.iter().map(|&(at, number)| {
        let dimension = bindings.program.dimension(&bindings.pass().inputs[at].source);
        let name = dialect::directives::TYPES
            .iter()
            .find(|(_, it)| *it == dimension)
            .map_or("", |it| it.0);
        format!("#iChannel{number}::Type \"{name}\"\n")
    });
    let translation = translated::pass(bindings)? + &types.collect::<String>();
    let mut sources = Sources::with_unsaved(HashMap::from([(
        crate::source::real_path(&path),
        translation.into(),
    )]));
    let internal = |error: Diagnostic| Diagnostic::internal(code.anchor, error.message);
    let (project, _) = dialect::load(&path, &Options::default(), &mut sources).map_err(internal)?;
    whole(&project.passes[0].code, &project.passes[0].assembly, &sources, None).map_err(internal)
}

/// With `bindings`, controls get their values.
fn whole(
    code: &Code,
    assembly: &Assembly,
    sources: &Sources,
    bindings: Option<&Bindings>,
) -> Result<String, Diagnostic> {
    let Flat { header, body } = Flat::new(assembly, sources, Language::Wgsl);
    let supplied = [
        &portable::wgsl_library(code)?[..],
        &code.tokens[code.tokens.len() - assembly.supplied_after..],
    ]
    .concat();
    let value = |name: &str| {
        let (slot, uniform) = bindings?
            .slot(name, |it| it.elements == 1)
            .filter(|it| matches!(it.1, Uniform::Control(_)))?;
        Some(format!(
            "var<private> {name}: {} = {};",
            type_name(slot.scalar, slot.components, Language::Wgsl),
            bindings?.uniform(slot, uniform, 0)
        ))
    };
    let body = with_values(&body, code, &value);

    // The author's own bindings are most likely in group 0.
    let (group, mut numbers) = (u8::from(body.contains("@group")), 0..);
    let (mut declarations, mut rest) = (Vec::new(), Vec::new());
    for item in outline::items(&supplied, Language::Wgsl).into_iter().map(|item| &supplied[item]) {
        let generated = |text: &str| generate(text, Language::Wgsl, code.anchor);
        match outline::declarations(item, Language::Wgsl).first().filter(|_| item[0].is("var")) {
            Some(variable) => declarations.extend(value(&item[variable.name].text).map_or_else(
                || {
                    [
                        &generated(&format!(
                            "@group({group}) @binding({})",
                            numbers.next().unwrap_or(0)
                        )),
                        item,
                    ]
                    .concat()
                },
                |text| generated(&text),
            )),
            None if item.iter().any(|token| token.is("fraglab_unused")) => {}
            None => rest.extend_from_slice(item),
        }
    }
    let [declarations, rest] =
        [declarations, rest].map(|tokens| flatten::supplied(&tokens, Language::Wgsl));
    let notice = if assembly.uses_library { LIBRARY_NOTICE } else { "" };
    let origin =
        "// Uniforms and textures are bound by name, and positions count from the bottom left.\n";
    Ok([&header, "\n\n", &body, "\n", origin, &declarations, "\n", notice, &rest]
        .concat()
        .trim()
        .to_owned()
        + "\n")
}

/// Replaces the author's declaration of each uniform that `value` has another for.
fn with_values(body: &str, code: &Code, value: &dyn Fn(&str) -> Option<String>) -> String {
    let tokens = code_of(&lines(body, Language::Wgsl, code.anchor.file));
    let mut body = body.to_owned();
    for item in outline::items(&tokens, Language::Wgsl).into_iter().rev().map(|item| &tokens[item])
    {
        let declared = outline::declarations(item, Language::Wgsl).into_iter().next();
        let uniform =
            declared.filter(|it| it.role == Role::Variable && it.has_specifier(item, "uniform"));
        if let Some(text) = uniform.and_then(|it| value(&item[it.name].text)) {
            body.replace_range(item[0].span.to(item[item.len() - 1].span).range(), &text);
        }
    }
    body
}
