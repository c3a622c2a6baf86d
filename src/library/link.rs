use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::path::Path;

use smol_str::{SmolStr, format_smolstr};

use crate::diagnostic::Diagnostic;
use crate::preprocess::outline::{self, Role};
use crate::preprocess::{Language, Token, generate, spell};
use crate::source::Sources;

/// Starts every name that fraglab makes up. A uniform is bound by what follows it.
pub const PRIVATE_PREFIX: &str = "fraglab_";

/// The tokens that declare one name.
#[derive(Debug, Default)]
struct Entry {
    /// Makes it a hook: a function that the user defines and supplied code calls, as the marcher
    /// calls `scene`. A definition is then only the default.
    prototype: Option<Range<usize>>,
    /// More than one if it is overloaded.
    definitions: Vec<Range<usize>>,
}

/// Declarations that join a shader only if it uses them: the library, or a host's uniforms.
#[derive(Debug)]
pub struct Supply {
    tokens: Vec<Token>,
    entries: HashMap<SmolStr, Entry>,
    /// The names in the order that they are written.
    order: Vec<SmolStr>,
}

impl Supply {
    /// Reads code that has no directives and declares one name in each item.
    pub fn parse(text: &str, language: Language) -> Self {
        // Linking gives each token the span of what called for it.
        let nowhere = Sources::default().start_of_unread(Path::new(""));
        let tokens = generate(text, language, nowhere);
        let ranges = outline::items(&tokens, language);
        let (mut entries, mut order) = (HashMap::<_, Entry>::new(), Vec::new());
        for global in outline::declarations(&tokens, language).iter().filter(|d| d.is_global) {
            let Some(range) = ranges.get(ranges.partition_point(|range| range.end <= global.name))
            else {
                continue;
            };
            let name = &tokens[global.name].text;
            let entry = entries.entry(name.clone()).or_default();
            if global.role == Role::Prototype {
                entry.prototype = Some(range.clone());
                continue;
            }
            order.extend(entry.definitions.is_empty().then(|| name.clone()));
            entry.definitions.push(range.clone());
        }
        Self { tokens, entries, order }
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
                supply.entries.get(&token.text).is_some_and(|entry| !entry.definitions.is_empty())
            };
            if !taken.contains(&token.text) && offered.iter().any(is_offered) {
                linker.require(&token.text, token)?;
            }
        }
        Ok(linker.output)
    }

    fn find(&self, name: &str) -> Option<(&'a Supply, &'a Entry)> {
        self.supplies.iter().find_map(|&supply| Some((supply, supply.entries.get(name)?)))
    }

    fn require(&mut self, name: &SmolStr, cause: &Token) -> Result<(), Diagnostic> {
        let Some((supply, entry)) = self.find(name).filter(|_| self.linked.insert(name.clone()))
        else {
            return Ok(());
        };
        let items = match &entry.prototype {
            Some(prototype) if self.taken.contains(name) => std::slice::from_ref(prototype),
            Some(prototype) if entry.definitions.is_empty() => {
                let message = format!(
                    "`{}` calls a function named `{name}`, which this shader lacks",
                    cause.text
                );
                let signature = spell(&supply.tokens[prototype.start..prototype.end - 1]);
                return Err(cause
                    .error(message)
                    .help(format!("define `{signature}`, or the same in WGSL")));
            }
            _ => &entry.definitions,
        };
        for tokens in items.iter().map(|item| &supply.tokens[item.clone()]) {
            for used in names_used(tokens) {
                self.require(&used.text, cause)?;
            }
            for (at, token) in tokens.iter().enumerate() {
                let clashes = is_name(tokens, at)
                    && self.taken.contains(&token.text)
                    && self.find(&token.text).is_some_and(|(_, entry)| entry.prototype.is_none());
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
