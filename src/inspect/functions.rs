//! Finds the functions that could be distance fields, by their signatures.

use crate::compile::FieldFunction;
use crate::dialect::Code;
use crate::preprocess::outline::{self, Role};
use crate::preprocess::{Language, Origin, Token, closer, enclosed, split_commas};

/// Parts of the names that people give their whole scenes, and then their shapes. The best is first.
const TELLING: [&str; 8] = ["scene", "map", "world", "field", "sdf", "dist", "de", "sd"];
const UNTELLING: [&str; 6] = ["hash", "noise", "rand", "fbm", "normal", "col"];

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub function: FieldFunction,
    /// Whether its name and its result are those of a distance.
    pub is_likely: bool,
    /// Of its result, or 0 unless that is a vector.
    pub components: usize,
}

/// The user's functions that take a point, take nothing else in, and return something. The
/// likeliest is first.
pub fn candidates(code: &Code) -> Vec<Candidate> {
    let tokens = &code.tokens;
    let functions = outline::declarations(tokens, code.language).into_iter().filter(|declared| {
        declared.role == Role::Function && tokens[declared.name].origin != Origin::Generated
    });
    let found = functions.filter_map(|declared| {
        let (name, close) = (&tokens[declared.name].text, closer(tokens, declared.end));
        let parameters: Vec<_> = split_commas(enclosed(tokens, declared.end)).collect();
        let result = match code.language {
            Language::Glsl => tokens[declared.specifiers].last().filter(|it| !it.is("void"))?,
            Language::Wgsl => tokens.get(close + 2).filter(|_| tokens[close + 1].is("->"))?,
        };
        let is_written =
            |it: &&[Token]| it.iter().any(|word| word.is_any(&["out", "inout", "ptr"]));
        let [point, others @ ..] = &parameters[..] else { return None };
        let is_entry = matches!(name.as_str(), "mainImage" | "shader_main") || point[0].is("@");
        let dimensions =
            dimensions(point).filter(|_| !is_entry && others.iter().all(is_written))?;

        let lower = name.to_lowercase();
        let telling = TELLING
            .iter()
            .position(|part| lower == *part || (*part != "de" && lower.contains(part)));
        let is_float = result.is_any(&["float", "f32"]);
        let is_likely = !UNTELLING.iter().any(|part| lower.contains(part))
            && (is_float || telling.is_some() && !result.text.starts_with("vec3"));
        let function = FieldFunction {
            name: name.clone(),
            dimensions,
            parameters: parameters.len(),
            member: None,
        };
        let components =
            (2..=4).find(|size| result.text.starts_with(&format!("vec{size}"))).unwrap_or(0);
        Some((
            (!is_likely, !TELLING.contains(&&*lower), telling.is_none(), !is_float, telling),
            Candidate { function, is_likely, components },
        ))
    });
    // Among equals, a later function is more likely to be the whole scene.
    let mut found: Vec<_> = found.rev().collect();
    found.sort_by_key(|(rank, _)| *rank);
    found.into_iter().map(|(_, candidate)| candidate).collect()
}

fn dimensions(parameter: &[Token]) -> Option<usize> {
    let has = |words: &[&str]| parameter.iter().any(|token| token.is_any(words));
    let size = if has(&["vec2", "vec2f"]) { 2 } else { has(&["vec3", "vec3f"]).then_some(3)? };
    (!has(&["out", "[", "array", "i32", "u32"])).then_some(size)
}
