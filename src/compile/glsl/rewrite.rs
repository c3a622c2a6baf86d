//! Turns any version of GLSL, as browsers run it, into the desktop GLSL that glslang is given.

use std::collections::{BTreeMap, HashSet};

use smol_str::{SmolStr, format_smolstr};

use crate::dialect::Code;
use crate::library::PRIVATE_PREFIX;
use crate::preprocess::outline::{self, Declaration, Role};
use crate::preprocess::{Language, Origin, Token, generate, is_at};

/// What `gl_FragColor` becomes.
pub const COLOUR_OUTPUT: &str = "fraglab_FragColor";

/// Words that desktop GLSL 4.50 reserves and that some older version lets a shader declare.
pub const NEWER_KEYWORDS: &str = "active asm atomic_uint buffer cast centroid class coherent common
    devicecoherent dmat2 dmat3 dmat4 double dvec2 dvec3 dvec4 enum extern external filter fixed
    flat goto half image1D image2D image3D imageBuffer imageCube inline input interface layout long
    namespace noinline nonprivate noperspective output packed partition patch precise public
    queuefamilycoherent readonly resource restrict sample samplerBuffer shadercallcoherent shared
    short sizeof smooth static subgroupcoherent subroutine superp template this typedef uint union
    unsigned using uvec2 uvec3 uvec4 volatile workgroupcoherent writeonly";

/// Changes to a list of tokens, by index, that are all made at once.
struct Edits<'a> {
    tokens: &'a [Token],
    before: BTreeMap<usize, Vec<Token>>,
    removed: HashSet<usize>,
}

impl Edits<'_> {
    fn insert(&mut self, at: usize, tokens: impl IntoIterator<Item = Token>) {
        self.before.entry(at).or_default().extend(tokens);
    }

    fn insert_text(&mut self, at: usize, text: &str) {
        self.insert(at, generate(text, Language::Glsl, self.tokens[at].site()));
    }

    /// Inserts a copy of the tokens in `range`.
    fn insert_copy(&mut self, at: usize, range: impl Iterator<Item = usize>) {
        let tokens = self.tokens;
        self.insert(
            at,
            range.map(|index| Token {
                origin: Origin::Generated,
                span: tokens[index].site(),
                ..tokens[index].clone()
            }),
        );
    }

    fn apply(mut self) -> Vec<Token> {
        let mut result = Vec::with_capacity(self.tokens.len());
        for (at, token) in self.tokens.iter().enumerate() {
            result.extend(self.before.remove(&at).into_iter().flatten());
            result.extend((!self.removed.contains(&at)).then(|| token.clone()));
        }
        result
    }
}

pub fn to_desktop(code: &Code) -> Vec<Token> {
    let declarations = outline::declarations(&code.tokens, Language::Glsl);
    let tokens = renamed(&code.tokens, &declarations);
    let mut edits = Edits { tokens: &tokens, before: BTreeMap::new(), removed: HashSet::new() };
    declare_colour_output(&mut edits, &code.tokens);
    drop_precision(&mut edits);
    drop_excess(&mut edits, &declarations);
    for (index, function) in declarations.iter().enumerate() {
        let Some(body) = function.body(&tokens) else { continue };
        let within =
            declarations[index + 1..].iter().take_while(|declared| declared.name < body.end);
        let first_loop =
            body.clone().find(|&at| tokens[at].is_any(&["for", "while", "do"])).unwrap_or(body.end);
        for declared in within {
            match declared.role {
                Role::Parameter
                    if declared.name < body.start && declared.has_specifier(&tokens, "out") =>
                {
                    zero_parameter(&mut edits, declared, body.start + 1);
                }
                Role::Variable
                    if declared.name > first_loop && tokens[declared.end].is_any(&[",", ";"]) =>
                {
                    zero_local(&mut edits, declared);
                }
                _ => {}
            }
        }
        if code.bodies_have_own_scope {
            edits.insert_text(body.start + 1, "{");
            edits.insert_text(body.end - 1, "}");
        }
    }
    edits.apply()
}

/// Makes variables of the global constants that are initialised at `initialisers`.
///
/// glslang does not work out every built-in function while compiling, and other compilers let a
/// "constant" depend on a uniform.
pub fn without_const(tokens: Vec<Token>, initialisers: &[usize]) -> Vec<Token> {
    let items = outline::items(&tokens, Language::Glsl);
    let affected = items.into_iter().filter(|item| initialisers.iter().any(|at| item.contains(at)));
    let removed = affected.flatten().filter(|&at| tokens[at].is("const")).collect();
    Edits { tokens: &tokens, before: BTreeMap::new(), removed }.apply()
}

/// Gives a private name to the functions that are declared at `declarators`.
///
/// An old shader's own `round` or `transpose` may clash with the one that GLSL has since gained.
pub fn with_functions_renamed(mut tokens: Vec<Token>, declarators: &[usize]) -> Vec<Token> {
    let declarations = outline::declarations(&tokens, Language::Glsl);
    let function_at = |&at: &usize| {
        declarations.iter().rfind(|declared| {
            matches!(declared.role, Role::Function | Role::Prototype) && declared.name <= at
        })
    };
    let names: HashSet<_> = declarators
        .iter()
        .filter_map(function_at)
        .map(|function| tokens[function.name].text.clone())
        .collect();
    for token in tokens
        .iter_mut()
        .filter(|token| names.contains(&token.text) && token.origin != Origin::Generated)
    {
        token.text = format_smolstr!("{PRIVATE_PREFIX}{}", token.text);
    }
    tokens
}

fn renamed(tokens: &[Token], declarations: &[Declaration]) -> Vec<Token> {
    let keywords: HashSet<_> = NEWER_KEYWORDS.split_whitespace().collect();
    let declared = declarations.iter().map(|declared| tokens[declared.name].text.as_str());
    let clashing: HashSet<_> = declared.filter(|name| keywords.contains(name)).collect();
    // glslang takes any `.length` for the method of arrays.
    let members = declarations.iter().filter(|declared| declared.role == Role::Member);
    let length_members: HashSet<_> =
        members.map(|member| member.name).filter(|&at| tokens[at].is("length")).collect();
    let is_length_member = |at: usize| {
        length_members.contains(&at)
            || (!length_members.is_empty()
                && is_at(tokens, at.wrapping_sub(1), ".")
                && !is_at(tokens, at + 1, "("))
    };
    let is_our_keyword = |at: usize| {
        tokens[at].origin == Origin::Generated && tokens.get(at + 1).is_some_and(Token::is_word)
    };

    let rename = |(at, token): (usize, &Token)| {
        let text = match token.text.as_str() {
            "varying" => SmolStr::new_static("in"),
            "gl_FragColor" | "gl_FragData" => SmolStr::new_static(COLOUR_OUTPUT),
            "gl_FragDepthEXT" => SmolStr::new_static("gl_FragDepth"),
            "length" if is_length_member(at) => format_smolstr!("{PRIVATE_PREFIX}length"),
            name if clashing.contains(name) && !is_our_keyword(at) => {
                format_smolstr!("{PRIVATE_PREFIX}{name}")
            }
            _ => token.text.clone(),
        };
        Token { text, ..token.clone() }
    };
    tokens.iter().enumerate().map(rename).collect()
}

/// Drops what drivers overlook and glslang does not: a lone `;` between functions, and `const`
/// on a uniform or on a function's result.
fn drop_excess(edits: &mut Edits, declarations: &[Declaration]) {
    let tokens = edits.tokens;
    let items = outline::items(tokens, Language::Glsl).into_iter();
    edits.removed.extend(items.filter(|item| item.len() == 1).map(|item| item.start));
    for declared in declarations.iter().filter(|declared| declared.is_global) {
        if declared.role != Role::Variable || declared.has_specifier(tokens, "uniform") {
            edits.removed.extend(declared.specifiers.clone().filter(|&at| tokens[at].is("const")));
        }
    }
}

/// `original` is the tokens before they were renamed.
fn declare_colour_output(edits: &mut Edits, original: &[Token]) {
    if let Some(first_use) = edits.tokens.iter().find(|token| token.is(COLOUR_OUTPUT)) {
        edits.insert(
            0,
            generate(&format!("out vec4 {COLOUR_OUTPUT};"), Language::Glsl, first_use.site()),
        );
    }
    // There is one target, so `gl_FragData` has one element.
    for at in (0..original.len()).filter(|&at| original[at].is("gl_FragData")) {
        if (at + 1..).zip(["[", "0", "]"]).all(|(index, text)| is_at(original, index, text)) {
            edits.removed.extend(at + 1..at + 4);
        }
    }
}

/// Everything is `highp`, as on every desktop GPU.
fn drop_precision(edits: &mut Edits) {
    let tokens = edits.tokens;
    for (at, token) in tokens.iter().enumerate() {
        if token.is_any(&["highp", "mediump", "lowp"]) {
            edits.removed.insert(at);
        } else if token.is("precision") && is_at(tokens, at + 3, ";") {
            edits.removed.extend(at..at + 4);
        }
    }
}

// Browsers zero a variable each time that its declaration is reached, and an `out` parameter on
// entry. naga zeroes locals only as their function begins. So both are assigned from a twin that
// is never written, which works for a value of any type.

/// `T name[N];` becomes `T zero[N], name[N] = zero;`.
fn zero_local(edits: &mut Edits, variable: &Declaration) {
    let zero = format!("{PRIVATE_PREFIX}zero{}", variable.name);
    edits.insert_text(variable.name, &zero);
    edits.insert_copy(variable.name, variable.name + 1..variable.end);
    edits.insert_text(variable.name, ",");
    edits.insert_text(variable.end, &format!("= {zero}"));
}

/// Inserts `T zero[N]; name = zero;` at the start of the body.
fn zero_parameter(edits: &mut Edits, parameter: &Declaration, at: usize) {
    let (tokens, zero) = (edits.tokens, format!("{PRIVATE_PREFIX}zero{}", parameter.name));
    // A parameter with the name of its own type hides that type.
    if parameter.has_specifier(tokens, &tokens[parameter.name].text) {
        return;
    }
    let ty = parameter
        .specifiers
        .clone()
        .filter(|&index| !tokens[index].is_any(&["in", "out", "highp", "mediump", "lowp"]));
    edits.insert_copy(at, ty);
    edits.insert_text(at, &zero);
    edits.insert_copy(at, parameter.name + 1..parameter.end);
    edits.insert_text(at, &format!("; {} = {zero};", tokens[parameter.name].text));
}
