//! A pass as a tab of Shadertoy.

use std::collections::HashMap;
use std::ops::Range;

use smol_str::SmolStr;

use super::bindings::{Bindings, UNIFORMS};
use super::flatten::{self, Flat};
use super::{LIBRARY_NOTICE, translated};
use crate::compile::portable;
use crate::diagnostic::Diagnostic;
use crate::dialect::{self, type_name};
use crate::library::PRIVATE_PREFIX;
use crate::preprocess::outline::{self, Declaration, Role};
use crate::preprocess::{Language, Origin, Token, code_of, lines};
use crate::program::Uniform;
use crate::source::FileId;

const OWN_ENTRY: &str = "ownMain";
const COLOUR: &str = "ownColor";

/// The author's own text if a browser takes that, and otherwise a translation.
pub fn tab(bindings: &Bindings, warnings: &mut Vec<Diagnostic>) -> Result<String, Diagnostic> {
    let code = &bindings.program.text.code[bindings.index];
    if code.language == Language::Glsl {
        let text = as_written(bindings);
        match check(bindings, &text) {
            Ok(()) => return Ok(text),
            Err(objection) => warnings.push(Diagnostic::warning(
                code.anchor,
                format!("browsers would refuse this as it is written ({objection}), so it is translated, and keeps only its header comments"),
            )),
        }
    }
    for_browsers(bindings)
}

/// A translation that browsers take.
pub fn for_browsers(bindings: &Bindings) -> Result<String, Diagnostic> {
    let text = translated::pass(bindings)?;
    check(bindings, &text).map(|()| text).map_err(|objection| {
        let anchor = bindings.program.text.code[bindings.index].anchor;
        Diagnostic::error(
            anchor,
            format!("this shader uses something that WebGL 2 lacks: {objection}"),
        )
    })
}

fn check(bindings: &Bindings, tab: &str) -> Result<(), String> {
    portable::check_for_browsers(
        &[&bindings.browser_header(), tab, &bindings.browser_footer()].concat(),
    )
}

fn as_written(bindings: &Bindings) -> String {
    let text = &bindings.program.text;
    let (code, assembly) = (&text.code[bindings.index], &text.assemblies[bindings.index]);
    let Flat { header, body } = Flat::new(assembly, &text.sources, Language::Glsl);
    let supplied = flatten::supplied(&code.tokens[..assembly.supplied_before], Language::Glsl);
    let notice = if assembly.uses_library { LIBRARY_NOTICE } else { "" };
    let whole = [&header, "\n\n", notice, &supplied, "\n", &body].concat();
    let has_own_main =
        code.tokens.iter().any(|token| token.is("main") && token.origin != Origin::Generated);
    Adapter::new(bindings, whole.trim_start(), code.anchor.file).finish(has_own_main)
}

/// Makes a text's uniforms, inputs and outputs into Shadertoy's, or into globals that are set from those.
struct Adapter<'a> {
    bindings: &'a Bindings<'a>,
    text: &'a str,
    /// Those of the directives too.
    all: Vec<Token>,
    code: Vec<Token>,
    edits: Vec<(Range<usize>, String)>,
    renamed: HashMap<SmolStr, SmolStr>,
    /// What is done before the author's entry point, and the global that holds the colour after it.
    set_up: Vec<String>,
    output: Option<SmolStr>,
}

impl<'a> Adapter<'a> {
    /// Spans only hold offsets into `text` here, so any `file` will do.
    fn new(bindings: &'a Bindings, text: &'a str, file: FileId) -> Self {
        let lines = lines(text, Language::Glsl, file);
        let (code, all) = (code_of(&lines), lines.concat());
        let (edits, renamed, set_up, output) = Default::default();
        Self { bindings, text, all, code, edits, renamed, set_up, output }
    }

    fn finish(mut self, has_own_main: bool) -> String {
        let declarations = outline::declarations(&self.code, Language::Glsl);
        for item in outline::items(&self.code, Language::Glsl) {
            let within = declarations
                .iter()
                .filter(|it| it.is_global && it.role == Role::Variable && item.contains(&it.name));
            self.declaration(item.clone(), &within.collect::<Vec<_>>());
        }
        // A browser would give these two macros other values than the shader had.
        let defines = &self.bindings.program.text.assemblies[self.bindings.index].defines;
        let value = |name: &str| {
            defines.iter().find_map(|define| define.strip_prefix(name)?.strip_prefix(' '))
        };
        self.renamed.extend(
            value("__VERSION__")
                .filter(|it| *it != "300")
                .map(|it| ("__VERSION__".into(), it.into())),
        );
        self.renamed
            .extend(value("GL_ES").is_none().then(|| ("GL_ES".into(), "NEVER_GL_ES".into())));
        let entry = if self.bindings.is_cube() { "mainCubemap" } else { "mainImage" };
        let mut tail = String::new();
        if has_own_main || !self.set_up.is_empty() {
            // With a `main` of its own, a `mainImage` is just another function.
            self.renamed
                .insert(entry.into(), if has_own_main { "ownImage" } else { OWN_ENTRY }.into());
            let arguments = if self.bindings.is_cube() {
                "fragColor, fragCoord, rayOri, rayDir"
            } else {
                "fragColor, fragCoord"
            };
            let mut call = format!("{OWN_ENTRY}({arguments});");
            if has_own_main {
                self.renamed.extend(
                    [("main", OWN_ENTRY), ("gl_FragColor", COLOUR)]
                        .map(|(from, to)| (from.into(), to.into())),
                );
                if self.all.iter().any(|token| token.is("gl_FragColor")) {
                    let first = self.all[0].span.range().start;
                    self.edits.push((first..first, format!("vec4 {COLOUR};\n")));
                    self.output = Some(COLOUR.into());
                }
                call = format!(
                    "{OWN_ENTRY}();\n    fragColor = {};",
                    self.output.as_deref().unwrap_or("vec4(0)")
                );
            }
            let signature = dialect::entry_signature(entry, Language::Glsl).unwrap_or_default();
            tail = format!(
                "\n{signature} {{\n    {}\n}}\n",
                [self.set_up.as_slice(), &[call]].concat().join("\n    ")
            );
        }
        self.apply() + &tail
    }

    fn declaration(&mut self, item: Range<usize>, variables: &[&Declaration]) {
        let Some(first) = variables.first() else { return };
        let (ty, start) =
            (self.code[first.specifiers.end - 1].clone(), self.code[item.start].span.range().start);
        let has = |words: &[&str]| words.iter().any(|word| first.has_specifier(&self.code, word));
        let (is_uniform, is_input, is_output) =
            (has(&["uniform"]), has(&["in", "varying"]), has(&["out"]));
        if !(is_uniform || is_input || is_output) {
            return;
        }
        let names: Vec<_> = variables.iter().map(|it| self.code[it.name].text.clone()).collect();
        let is_given = |name: &SmolStr| {
            UNIFORMS.iter().any(|&(known, given, _)| given == name && ty.is(known))
        };
        if ty.text.starts_with("sampler") || names.iter().all(is_given) {
            let end = self.code[item.end - 1].span.range().end;
            self.edits.push((
                start..end + usize::from(self.text[end..].starts_with('\n')),
                String::new(),
            ));
            for name in names.into_iter().filter(|_| ty.text.starts_with("sampler")) {
                self.renamed.insert(
                    name.clone(),
                    dialect::channel_name(self.bindings.channel_of(&name).unwrap_or(0)),
                );
            }
            return;
        }
        if let ([only], Some(value)) = (variables, self.constant(&names[0]).filter(|_| is_uniform))
        {
            let end = self.code[item.end - 1].span.range().start;
            self.edits.push((
                start..end,
                format!("const {} {} = {value}", ty.text, self.code[only.name].text),
            ));
            return;
        }
        self.edits.push((start..ty.span.range().start, String::new()));
        for name in names {
            if is_output {
                self.output.get_or_insert(name);
            } else if is_input {
                self.set_up.push(format!(
                    "{name} = {}({});",
                    ty.text,
                    self.bindings.varying(&name, "fragCoord")
                ));
            } else {
                self.set_uniform(&name, &ty);
            }
        }
    }

    /// The value of a scalar or a vector that Shadertoy has nothing for.
    fn constant(&self, name: &str) -> Option<String> {
        let (slot, uniform) = self.bindings.slot(name, |slot| slot.elements == 1)?;
        let value = self.bindings.uniform(slot, uniform, 0);
        let is_fixed = !matches!(uniform, Uniform::Host(_))
            || UNIFORMS.iter().all(|(_, given, _)| !value.contains(given));
        is_fixed.then_some(value)
    }

    fn set_uniform(&mut self, name: &SmolStr, ty: &Token) {
        let mut own = name.clone();
        if UNIFORMS.iter().any(|(_, given, _)| given == name) {
            own = smol_str::format_smolstr!("own_{name}");
            self.renamed.insert(name.clone(), own.clone());
        }
        let pass = self.bindings.pass();
        for (slot, uniform) in pass.shader.uniforms.iter().zip(&pass.uniforms) {
            let is_whole =
                slot.elements > 1 || ty.is(type_name(slot.scalar, slot.components, Language::Glsl));
            let rest = slot.name.strip_prefix(name.trim_start_matches(PRIVATE_PREFIX));
            let Some(rest) =
                rest.filter(|rest| (rest.is_empty() && is_whole) || rest.starts_with(['.', '[']))
            else {
                continue;
            };
            for element in 0..slot.elements {
                let index = if slot.elements > 1 { format!("[{element}]") } else { String::new() };
                self.set_up.push(format!(
                    "{own}{rest}{index} = {};",
                    self.bindings.uniform(slot, uniform, element)
                ));
            }
        }
    }

    fn apply(mut self) -> String {
        let renamings = self.all.iter().filter_map(|token| {
            Some((token.span.range(), self.renamed.get(&token.text)?.to_string()))
        });
        self.edits.extend(renamings);
        self.edits
            .sort_by_key(|(range, _)| (range.start, !range.is_empty(), usize::MAX - range.end));
        let (mut result, mut copied) = (String::new(), 0);
        // A name within a declaration that has been replaced is passed over.
        for (range, text) in self.edits {
            if range.start >= copied {
                result.extend([&self.text[copied..range.start], &text]);
                copied = range.end;
            }
        }
        result + &self.text[copied..]
    }
}
