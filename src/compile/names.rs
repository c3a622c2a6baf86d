//! Explains a name that a compiler does not know, in the same words for both languages.

use crate::diagnostic::{Diagnostic, did_you_mean};
use crate::dialect::Code;
use crate::library::{self, PRIVATE_PREFIX};
use crate::preprocess::outline::{self, Role};
use crate::preprocess::{Language, Origin, Token, is_at};

/// Habits from other shading languages: the word, then what GLSL and WGSL call it.
const FOREIGN: [(&str, &str, &str); 25] = [
    ("lerp", "mix", "mix"),
    ("frac", "fract", "fract"),
    ("saturate", "clamp(x, 0.0, 1.0)", "saturate"),
    ("rsqrt", "inversesqrt", "inverseSqrt"),
    ("atan2", "atan(y, x)", "atan2"),
    ("fmod", "mod", "%"),
    ("mod", "mod", "x - y * floor(x / y)"),
    ("ddx", "dFdx", "dpdx"),
    ("ddy", "dFdy", "dpdy"),
    ("dFdx", "dFdx", "dpdx"),
    ("dFdy", "dFdy", "dpdy"),
    ("texture", "texture", "textureSample(iChannel0, iChannel0Sampler, uv)"),
    ("texelFetch", "texelFetch", "textureLoad"),
    ("float", "float", "f32"),
    ("int", "int", "i32"),
    ("f32", "float", "f32"),
    ("float2", "vec2", "vec2f"),
    ("float3", "vec3", "vec3f"),
    ("float4", "vec4", "vec4f"),
    ("vec2f", "vec2", "vec2f"),
    ("vec3f", "vec3", "vec3f"),
    ("vec4f", "vec4", "vec4f"),
    ("mat2", "mat2", "mat2x2f"),
    ("mat3", "mat3", "mat3x3f"),
    ("mat4", "mat4", "mat4x4f"),
];

/// A name as the user wrote it, whatever it has been renamed to.
pub fn written(name: &str) -> &str {
    name.trim_start_matches(PRIVATE_PREFIX)
}

/// The same, for a name in the IR. glslang adds the types of its parameters to a function's.
pub fn written_in_ir(name: &str) -> &str {
    written(name.split('(').next().unwrap_or(name))
}

/// The error for the name at `at`. `built_in` holds the language's own names.
pub fn unknown<'a>(
    code: &'a Code,
    tokens: &'a [Token],
    at: usize,
    built_in: impl Iterator<Item = &'a str>,
) -> Diagnostic {
    let (token, name) = (&tokens[at], written(&tokens[at].text));
    let declarations = outline::declarations(tokens, code.language);
    let declarations = declarations.iter().filter(|declared| declared.role != Role::Member);
    let item = outline::items(tokens, code.language)
        .into_iter()
        .find(|item| item.contains(&at))
        .unwrap_or_default();
    let nearby =
        declarations.filter(|declared| declared.is_global || item.contains(&declared.name));
    let (same, others): (Vec<_>, Vec<_>) =
        nearby.partition(|declared| tokens[declared.name].text == token.text);

    match same.first() {
        Some(later) if later.name > at => {
            let error = token.error(format!("`{name}` is used before it is declared"));
            let error = error.note(tokens[later.name].site(), "it is declared here");
            return error.help("move the declaration above its first use");
        }
        Some(hidden) if !hidden.is_global => {
            let error = token.error(format!("`{name}` is not in scope here"));
            return error.note(
                tokens[hidden.name].site(),
                "it lasts only to the end of the block that declares it",
            );
        }
        _ => {}
    }

    let kind = if is_at(tokens, at + 1, "(") {
        "function"
    } else if tokens.get(at + 1).is_some_and(Token::is_word) {
        "type"
    } else {
        "name"
    };
    let error = token.error(format!("unknown {kind} `{name}`"));
    if let Some(part) = library::part_with(name) {
        return error.help(format!("the library has it: add `#include <{}>`", part.name));
    }
    if let Some((_, glsl, wgsl)) = FOREIGN.iter().find(|(foreign, ..)| *foreign == name) {
        return error.help(match code.language {
            Language::Glsl => format!("in GLSL, write `{glsl}`"),
            Language::Wgsl => format!("in WGSL, write `{wgsl}`"),
        });
    }
    if name.starts_with("isKey") || name.starts_with("Key_") {
        let spelling = did_you_mean(name, code.other_names.iter().map(|name| name.as_str()));
        return error.help("add `#iKeyboard`").maybe_help(spelling);
    }
    // The nearest declarations come first, and so win ties.
    let own = others
        .iter()
        .rev()
        .filter(|declared| declared.is_global || declared.name < at)
        .map(|declared| &tokens[declared.name]);
    let own = own
        .filter(|declared| declared.origin != Origin::Generated)
        .map(|declared| written(&declared.text));
    let offered = code
        .other_names
        .iter()
        .map(|name| name.as_str())
        .filter(|name| !name.starts_with(PRIVATE_PREFIX));
    error.maybe_help(did_you_mean(name, own.chain(built_in).chain(offered)))
}

/// The error for a member or a swizzle at `at` that its value does not have.
pub fn unknown_member(language: Language, tokens: &[Token], at: usize) -> Diagnostic {
    let name = written(&tokens[at].text);
    let declarations = outline::declarations(tokens, language);
    let members = declarations.iter().filter(|declared| declared.role == Role::Member);
    let is_swizzle = name.len() <= 4 && name.chars().all(|letter| "xyzwrgbastpq".contains(letter));
    let error = tokens[at].error(format!("this value has no `.{name}`"));
    error
        .maybe_help(is_swizzle.then(|| {
            "a swizzle takes only components that the vector has, from one of xyzw and rgba"
                .to_owned()
        }))
        .maybe_help(did_you_mean(name, members.map(|member| written(&tokens[member.name].text))))
}

/// The error for a `;` or the like that should have come before the token at `at`.
pub fn missing_before(tokens: &[Token], at: usize, what: &str) -> Diagnostic {
    let previous = &tokens[at.saturating_sub(1)];
    let span = if previous.origin == tokens[at].origin { previous.span } else { previous.site() };
    let message = format!("expected {what} before `{}`", written(&tokens[at].text));
    Diagnostic { span: span.after(), ..previous.error(message) }
}
