//! The library's documentation, read from its doc comments.
//!
//! A function with `///` lines above it is public. Among them, `Distance:` says how far its result
//! can be trusted, and `Example:` gives a call with a point `p`.

use std::fmt;
use std::sync::LazyLock;

use serde::Serialize;

use super::{Part, parts};
use crate::preprocess::outline::{self, Role};
use crate::preprocess::{Language, Token, closer, lex, spell, split_commas};
use crate::source::Sources;

/// What a distance promises. Each is negative inside the shape and positive outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Claim {
    /// The distance to the nearest point of the surface.
    Exact,
    /// Never more than that, so a marcher can step by all of it.
    Bound,
    /// It may be more than that.
    Estimate,
}

impl Claim {
    const ALL: [Self; 3] = [Self::Exact, Self::Bound, Self::Estimate];
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Exact => "exact",
            Self::Bound => "bound",
            Self::Estimate => "estimate",
        })
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Function {
    pub name: String,
    /// What to `#include`.
    pub part: &'static str,
    /// Its signature in each language.
    pub glsl: String,
    pub wgsl: String,
    pub description: String,
    /// `None` if it has nothing to do with distance.
    pub distance: Option<Claim>,
    pub example: Option<String>,
}

impl Function {
    /// Its description, and then its claim and its example if it has them.
    pub fn described_in_full(&self) -> Vec<String> {
        let distance = self.distance.map(|claim| format!("Distance: {claim}"));
        let example = self.example.as_ref().map(|example| format!("Example: {example}"));
        [Some(self.description.clone()), distance, example].into_iter().flatten().collect()
    }

    /// Whether the `p` of its example is a `vec2`, and not a `vec3`.
    pub fn is_flat(&self) -> bool {
        self.glsl.contains("(vec2 p")
    }
}

/// A documented struct or constant, as it is written.
#[derive(Clone, Debug)]
pub struct Definition {
    pub part: &'static str,
    pub description: String,
    pub glsl: &'static str,
}

#[derive(Default)]
struct Reference {
    functions: Vec<Function>,
    definitions: Vec<Definition>,
}

static REFERENCE: LazyLock<Reference> = LazyLock::new(|| {
    let mut reference = Reference::default();
    parts().iter().for_each(|part| reference.add(part));
    reference
});

/// Every public function, by part and then as they are written.
pub fn functions() -> &'static [Function] {
    &REFERENCE.functions
}

/// Every documented struct, constant and prototype of a hook.
pub fn definitions() -> &'static [Definition] {
    &REFERENCE.definitions
}

/// The functions that have every word of `query`, those with the best match of name first.
pub fn search(query: &str) -> Vec<&'static Function> {
    let query = query.to_lowercase().replace(['_', '-'], " ");
    let has_all = |text: &str| {
        let text = text.to_lowercase();
        query.split_whitespace().all(|word| text.contains(word))
    };
    let matches = |function: &&Function| {
        has_all(&format!("{} {} {}", function.name, function.part, function.description))
    };
    let mut found: Vec<_> = functions().iter().filter(matches).collect();
    if !query.trim().is_empty() {
        found.sort_by_key(
            |function| if has_all(&function.name) { function.name.len() } else { usize::MAX },
        );
    }
    found
}

/// What WGSL calls a GLSL type. Any other word stays as it is.
pub fn wgsl_type(glsl: &str) -> String {
    match glsl.as_bytes() {
        b"float" => "f32".to_owned(),
        b"int" => "i32".to_owned(),
        b"uint" => "u32".to_owned(),
        [b'v', b'e', b'c', b'2'..=b'4'] => format!("{glsl}f"),
        [b'i' | b'u', b'v', b'e', b'c', b'2'..=b'4'] => format!("{}{}", &glsl[1..], &glsl[..1]),
        [b'm', b'a', b't', b'2'..=b'4'] => format!("{glsl}x{}f", &glsl[3..]),
        _ => glsl.to_owned(),
    }
}

impl Reference {
    fn add(&mut self, part: &Part) {
        let file = Sources::default().start_of_unread(part.name.as_ref()).file;
        let tokens: Vec<_> =
            lex(part.text, Language::Glsl).map(|lexeme| lexeme.token(part.text, file)).collect();
        for item in outline::items(&tokens, Language::Glsl).into_iter().map(|item| &tokens[item]) {
            let whole = item[0].span.to(item[item.len() - 1].span).range();
            let mut lines: Vec<_> = part.text[..whole.start]
                .lines()
                .rev()
                .map_while(|line| line.strip_prefix("///"))
                .map(str::trim)
                .collect();
            lines.reverse();
            if lines.is_empty() {
                continue;
            }
            let mut take = |label| {
                lines
                    .extract_if(.., |line| line.starts_with(label))
                    .next()
                    .map(|line| line[str::len(label)..].trim())
            };
            let (distance, example) = (take("Distance:"), take("Example:"));
            let description = lines.join("\n").trim().to_owned();
            match outline::declarations(item, Language::Glsl)
                .first()
                .filter(|first| first.role == Role::Function)
            {
                Some(function) => {
                    let signature = &item[..=closer(item, function.end)];
                    self.functions.push(Function {
                        name: item[function.name].text.to_string(),
                        part: part.name,
                        glsl: spell(signature),
                        wgsl: wgsl_signature(signature),
                        description,
                        distance: Claim::ALL
                            .into_iter()
                            .find(|claim| distance == Some(&claim.to_string())),
                        example: example.map(str::to_owned),
                    });
                }
                None => self.definitions.push(Definition {
                    part: part.name,
                    description,
                    glsl: &part.text[whole],
                }),
            }
        }
    }
}

/// The library's parameters are all a plain type and a name.
fn wgsl_signature(glsl: &[Token]) -> String {
    let [result, name, _, parameters @ .., _] = glsl else { return String::new() };
    let parameter =
        |words: &[Token]| format!("{}: {}", words[words.len() - 1].text, wgsl_type(&words[0].text));
    let parameters: Vec<_> = split_commas(parameters).map(parameter).collect();
    format!("fn {}({}) -> {}", name.text, parameters.join(", "), wgsl_type(&result.text))
}
