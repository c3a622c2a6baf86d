//! WGSL's `const` cannot depend on a uniform, and neither can any other global.

use std::collections::HashSet;

use smol_str::SmolStr;

use crate::preprocess::outline::{self, Role};
use crate::preprocess::{Language, Token};

/// Turns each `const` that depends on one of the `varying` names into a `let`. One at module scope
/// moves to the start of each function that needs it. `None` if a name would change its meaning.
pub fn demote(mut tokens: Vec<Token>, mut varying: HashSet<SmolStr>) -> Option<Vec<Token>> {
    let declarations = outline::declarations(&tokens, Language::Wgsl);
    let is_constant = |declared: &&outline::Declaration| declared.has_specifier(&tokens, "const");
    let end_of = |name: usize| {
        (name..tokens.len()).find(|&at| tokens[at].is(";")).map_or(tokens.len(), |at| at + 1)
    };
    let mut constants: Vec<_> = declarations
        .iter()
        .filter(is_constant)
        .map(|declared| (declared, declared.specifiers.start..end_of(declared.name)))
        .collect();

    // Globals may be written in any order, so this goes round until no more are found.
    let mut demoted = Vec::new();
    let mentions = |tokens: &[Token], names: &HashSet<SmolStr>| {
        tokens.iter().any(|token| names.contains(&token.text))
    };
    while let Some(index) = constants
        .iter()
        .position(|(declared, whole)| mentions(&tokens[declared.end..whole.end], &varying))
    {
        let (declared, whole) = constants.swap_remove(index);
        varying.insert(tokens[declared.name].text.clone());
        demoted.push((declared, whole));
    }
    demoted.iter().for_each(|(_, whole)| tokens[whole.start].text = "let".into());
    let globals: Vec<_> = demoted
        .into_iter()
        .filter(|(declared, _)| declared.is_global)
        .map(|(_, whole)| whole)
        .collect();

    let mut result = Vec::with_capacity(tokens.len());
    for item in
        outline::items(&tokens, Language::Wgsl).into_iter().filter(|item| !globals.contains(item))
    {
        let within = || declarations.iter().filter(|declared| item.contains(&declared.name));
        let Some(body) = within().next().and_then(|function| function.body(&tokens)) else {
            result.extend_from_slice(&tokens[item]);
            continue;
        };
        let parameters: HashSet<_> = within()
            .filter(|declared| declared.role == Role::Parameter)
            .map(|declared| tokens[declared.name].text.clone())
            .collect();
        let mut needed = Vec::new();
        let globals: Vec<_> = globals.iter().map(|whole| &tokens[whole.clone()]).collect();
        gather(
            tokens[body.clone()].iter().filter(|token| !parameters.contains(&token.text)),
            &globals,
            &mut Vec::new(),
            &mut needed,
        );
        if mentions(&needed, &parameters) {
            return None;
        }
        result.extend(
            tokens[item.start..=body.start]
                .iter()
                .chain(&needed)
                .chain(&tokens[body.start + 1..item.end])
                .cloned(),
        );
    }
    Some(result)
}

/// Adds the declarations among `globals` that `code` needs, each after those that it needs itself.
fn gather<'a>(
    code: impl Iterator<Item = &'a Token>,
    globals: &[&'a [Token]],
    seen: &mut Vec<&'a str>,
    needed: &mut Vec<Token>,
) {
    for token in code {
        if let Some(global) = globals
            .iter()
            .find(|global| global[1].text == token.text && !seen.contains(&token.text.as_str()))
        {
            seen.push(&token.text);
            gather(global[2..].iter(), globals, seen, needed);
            needed.extend_from_slice(global);
        }
    }
}
