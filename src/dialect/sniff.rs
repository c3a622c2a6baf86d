//! What must be known of a file before it can be preprocessed.

use std::collections::HashSet;

use smol_str::SmolStr;

use crate::preprocess::{Language, Token, lines};
use crate::source::{FileId, Sources};

/// The `#version` that a GLSL file is written for. Every version goes through one compiler
/// setting, so this decides only the macros that a shader can test, and one rule of scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version {
    pub number: u32,
    pub es: bool,
}

impl Version {
    pub const WEBGL_1: Self = Self { number: 100, es: true };
    pub const WEBGL_2: Self = Self { number: 300, es: true };

    pub fn defines(self) -> Vec<String> {
        let mut defines = vec![format!("__VERSION__ {}", self.number), "__FILE__ 0".to_owned()];
        let flags: &[&str] = match self {
            Self::WEBGL_1 => &[
                "GL_ES",
                "GL_FRAGMENT_PRECISION_HIGH",
                "GL_OES_standard_derivatives",
                "GL_EXT_shader_texture_lod",
            ],
            Self { es: true, .. } => &["GL_ES", "GL_FRAGMENT_PRECISION_HIGH"],
            Self { es: false, .. } => &[],
        };
        defines.extend(flags.iter().map(|flag| format!("{flag} 1")));
        defines
    }
}

/// A first look at a file, with comments left out and nothing expanded.
#[derive(Debug, Default)]
pub struct Sniff {
    pub version: Option<Version>,
    /// The names that `#if`, `#ifdef` and `#elif` test.
    pub tested: Vec<Token>,
    words: HashSet<SmolStr>,
}

impl Sniff {
    pub fn new(sources: &Sources, file: FileId, language: Language) -> Self {
        let mut sniff = Self::default();
        for line in lines(sources[file].text(), language, file) {
            sniff.words.extend(line.iter().filter(|it| it.is_word()).map(|word| word.text.clone()));
            if !line[0].is("#") {
                continue;
            }
            match &line[1..] {
                [name, number, profile @ ..] if name.is("version") => {
                    let version = |number| Version {
                        number,
                        es: number == 100 || profile.iter().any(|word| word.is("es")),
                    };
                    sniff.version = sniff.version.or(number.text.parse().ok().map(version));
                }
                [name, condition @ ..] if name.is_any(&["if", "ifdef", "elif"]) => {
                    sniff.tested.extend(condition.iter().filter(|token| token.is_word()).cloned());
                }
                _ => {}
            }
        }
        sniff
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.words.contains(word)
    }
}
