use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::path::Path;

use smol_str::{SmolStr, format_smolstr};

use crate::diagnostic::Diagnostic;
use crate::preprocess::outline::{self, Role};
use crate::preprocess::{Language, Token, generate};
use crate::source::{SourceFile, Sources, Span};

/// Starts every name that fraglab makes up. A uniform is bound by what follows it.
pub const PRIVATE_PREFIX: &str = "fraglab_";

#[derive(Debug)]
struct Item {
    tokens: Range<usize>,
    /// A prototype: the user is to define it, as with the marcher's scene.
    is_callback: bool,
}

/// Declarations that join a shader only if it uses them: the library, or a host's uniforms.
#[derive(Debug)]
pub struct Supply {
    tokens: Vec<Token>,
    /// Overloads share a name.
    items: HashMap<SmolStr, Vec<Item>>,
    /// The names in the order that they are written.
    order: Vec<SmolStr>,
}

impl Supply {
    /// Reads code that has no directives and declares one name in each item.
    pub fn parse(text: &str, language: Language) -> Self {
        // Linking gives each token the span of what called for it.
        let nowhere = Span::start_of(Sources::default().add(SourceFile::new(Path::new(""), "")));
        let tokens = generate(text, language, nowhere);
        let ranges = outline::items(&tokens, language);
        let (mut items, mut order) = (HashMap::<_, Vec<_>>::new(), Vec::new());
        for global in outline::declarations(&tokens, language).iter().filter(|d| d.is_global) {
            let Some(range) = ranges.get(ranges.partition_point(|range| range.end <= global.name))
            else {
                continue;
            };
            let name = &tokens[global.name].text;
            let is_callback = global.role == Role::Prototype;
            let overloads = items.entry(name.clone()).or_default();
            if overloads.is_empty() && !is_callback {
                order.push(name.clone());
            }
            overloads.push(Item { tokens: range.clone(), is_callback });
        }
        Self { tokens, items, order }
    }

    /// The names that it defines.
    pub fn names(&self) -> impl Iterator<Item = &SmolStr> {
        self.order.iter()
    }
}

/// Gathers the supplied items that some code needs, each after those that it needs itself.
///
/// Where the code declares a name too, its own wins. Supplied items that need the supplied one
/// get it under a private name, so that pasted code never changes what the library does.
pub struct Linker<'a> {
    /// Those that the code may use come first.
    supplies: Vec<&'a Supply>,
    taken: &'a HashSet<SmolStr>,
    linked: HashSet<SmolStr>,
    output: Vec<Token>,
}

impl<'a> Linker<'a> {
    /// Links what `code` uses from `offered`, which may in turn use `internal`. `taken` holds
    /// the code's own global names.
    pub fn link(
        code: &[Token],
        taken: &'a HashSet<SmolStr>,
        offered: &[&'a Supply],
        internal: &[&'a Supply],
    ) -> Result<Vec<Token>, Diagnostic> {
        let mut linker = Self {
            supplies: [offered, internal].concat(),
            taken,
            linked: HashSet::new(),
            output: Vec::new(),
        };
        let mut seen = HashSet::new();
        for token in names_used(code).filter(|token| seen.insert(&token.text)) {
            let is_offered = |supply: &&Supply| {
                supply.items.get(&token.text).is_some_and(|items| !items[0].is_callback)
            };
            if !taken.contains(&token.text) && offered.iter().any(is_offered) {
                linker.require(&token.text, token)?;
            }
        }
        Ok(linker.output)
    }

    fn find(&self, name: &str) -> Option<(&'a Supply, &'a [Item])> {
        self.supplies.iter().find_map(|&supply| Some((supply, &supply.items.get(name)?[..])))
    }

    fn require(&mut self, name: &SmolStr, cause: &Token) -> Result<(), Diagnostic> {
        let Some((supply, items)) = self.find(name).filter(|_| self.linked.insert(name.clone()))
        else {
            return Ok(());
        };
        for item in items {
            let tokens = &supply.tokens[item.tokens.clone()];
            if item.is_callback && !self.taken.contains(name) {
                let message = format!(
                    "`{}` calls a function named `{name}`, which this shader lacks",
                    cause.text
                );
                let parts: Vec<_> =
                    tokens[..tokens.len() - 1].iter().map(|token| token.text.as_str()).collect();
                let signature =
                    parts.join(" ").replace(" ( ", "(").replace(" )", ")").replace(" ,", ",");
                return Err(cause
                    .error(message)
                    .help(format!("define `{signature}`, or the same in WGSL")));
            }
            for used in names_used(tokens) {
                self.require(&used.text, cause)?;
            }
            for (at, token) in tokens.iter().enumerate() {
                let clashes = is_name(tokens, at)
                    && self.taken.contains(&token.text)
                    && self.find(&token.text).is_some_and(|(_, items)| !items[0].is_callback);
                let text = if clashes {
                    format_smolstr!("{PRIVATE_PREFIX}{}", token.text)
                } else {
                    token.text.clone()
                };
                self.output.push(Token { text, span: cause.site(), ..token.clone() });
            }
        }
        Ok(())
    }
}

/// Whether the token is a word that could name a global, which a member after a dot cannot.
fn is_name(tokens: &[Token], at: usize) -> bool {
    tokens[at].is_word() && (at == 0 || !tokens[at - 1].is("."))
}

fn names_used(tokens: &[Token]) -> impl Iterator<Item = &Token> {
    (0..tokens.len()).filter(|&at| is_name(tokens, at)).map(|at| &tokens[at])
}
