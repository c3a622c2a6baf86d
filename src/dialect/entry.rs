//! Finds a pass's entry point, and adds the code that calls it.

use crate::diagnostic::{Diagnostic, did_you_mean};
use crate::library::PRIVATE_PREFIX;
use crate::preprocess::outline::{Declaration, Role};
use crate::preprocess::{Language, Token, Unit, enclosed, generate, split_commas};
use crate::source::{FileId, Span};

/// A file that mentions one of these is a shader, and not just something to include.
pub const ENTRY_WORDS: [&str; 4] = ["main", "mainImage", "shader_main", "fragment"];

/// What a pass is for, which says what its entry point is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The shader's own `main` or `@fragment` function, or else `mainImage`.
    Picture,
    /// `mainImage`, as on Shadertoy, whatever else there is.
    MainImage,
    Cube,
    /// It is never drawn: a Sound pass, or a file that only has functions.
    Nothing,
}

/// An entry point that the host calls.
struct Convention {
    function: &'static str,
    parameters: usize,
    signature: &'static str,
    /// The body of the real entry point.
    call: &'static str,
}

const GLSL_IMAGE: Convention = Convention {
    function: "mainImage",
    parameters: 2,
    signature: "void mainImage(out vec4 fragColor, in vec2 fragCoord)",
    call: "mainImage(gl_FragColor, gl_FragCoord.xy);",
};
const GLSL_CUBE: Convention = Convention {
    function: "mainCubemap",
    parameters: 4,
    signature: "void mainCubemap(out vec4 fragColor, in vec2 fragCoord, in vec3 rayOri, in vec3 rayDir)",
    call: "mainCubemap(gl_FragColor, gl_FragCoord.xy, vec3(0),
        normalize(fraglab_cubeFace * vec3(2. * gl_FragCoord.xy / iResolution.xy - 1., 1)));",
};
const WGSL_IMAGE: Convention = Convention {
    function: "mainImage",
    parameters: 1,
    signature: "fn mainImage(fragCoord: vec2f) -> vec4f",
    call: "return mainImage(fraglab_at.xy);",
};
const WGSL_SHADER_MAIN: Convention = Convention {
    function: "shader_main",
    parameters: 1,
    signature: "fn shader_main(frag_coord: vec2f) -> vec4f",
    call: "return shader_main(fraglab_at.xy);",
};
const WGSL_CUBE: Convention = Convention {
    function: "mainCubemap",
    parameters: 3,
    signature: "fn mainCubemap(fragCoord: vec2f, rayOri: vec3f, rayDir: vec3f) -> vec4f",
    call: "return mainCubemap(fraglab_at.xy, vec3f(),
        normalize(fraglab_cubeFace * vec3f(2 * fraglab_at.xy / iResolution.xy - 1, 1)));",
};

/// Expands a `mainImage` that is a macro, as in the shortest of golfed shaders.
pub const MACRO_CALLER: &str = "void fraglab_image(out vec4 fraglab_colour, vec2 fraglab_at) { mainImage(fraglab_colour, fraglab_at); }";
const GLSL_MACRO: Convention = Convention {
    function: "fraglab_image",
    call: "fraglab_image(gl_FragColor, gl_FragCoord.xy);",
    ..GLSL_IMAGE
};

pub fn is_only_a_macro(unit: &Unit) -> bool {
    unit.macros.iter().any(|name| name == "mainImage")
        && !unit.tokens.iter().any(|token| token.is_any(&["main", "mainImage"]))
}

/// How the function of this name must be declared, if it is one that the host calls.
pub fn signature(function: &str, language: Language) -> Option<&'static str> {
    let conventions: &[Convention] = match language {
        Language::Glsl => &[GLSL_IMAGE, GLSL_CUBE],
        Language::Wgsl => &[WGSL_IMAGE, WGSL_SHADER_MAIN, WGSL_CUBE],
    };
    conventions
        .iter()
        .find(|convention| convention.function == function)
        .map(|found| found.signature)
}

/// Makes sure that `tokens` have a real entry point, and returns where the user's is.
pub fn add(
    tokens: &mut Vec<Token>,
    declarations: &[Declaration],
    language: Language,
    purpose: Purpose,
    file: FileId,
) -> Result<Span, Diagnostic> {
    let functions = || declarations.iter().filter(|declaration| declaration.role == Role::Function);
    let own = match language {
        Language::Glsl => {
            functions().map(|function| &tokens[function.name]).find(|name| name.is("main"))
        }
        Language::Wgsl => tokens
            .windows(2)
            .find(|pair| pair[0].is("@") && pair[1].is("fragment"))
            .map(|pair| &pair[1]),
    };
    if let (Some(own), Purpose::Picture) = (own, purpose) {
        return Ok(own.site());
    }

    let conventions: &[Convention] = match (language, purpose) {
        (_, Purpose::Nothing) => &[],
        (Language::Glsl, Purpose::Cube) => &[GLSL_CUBE],
        (Language::Glsl, _) => &[GLSL_IMAGE, GLSL_MACRO],
        (Language::Wgsl, Purpose::Cube) => &[WGSL_CUBE],
        (Language::Wgsl, _) => &[WGSL_IMAGE, WGSL_SHADER_MAIN],
    };
    let fits = |function: &Declaration, convention: &Convention| {
        split_commas(enclosed(tokens, function.end)).count() == convention.parameters
    };
    let named = conventions.iter().flat_map(|convention| {
        functions()
            .filter(|function| tokens[function.name].is(convention.function))
            .map(move |function| (function, convention))
    });
    let (anchor, call) =
        match (named.min_by_key(|(function, convention)| !fits(function, convention)), conventions)
        {
            (Some((function, convention)), _) => (tokens[function.name].site(), convention.call),
            (None, []) => (
                Span::start_of(file),
                if language == Language::Wgsl { "return vec4f();" } else { "" },
            ),
            (None, [wanted, ..]) => match tokens.iter().find(|token| token.is(wanted.function)) {
                // It is there but malformed, which the compiler explains better.
                Some(name) => (name.site(), wanted.call),
                None => {
                    return Err(missing(
                        wanted,
                        functions().map(|function| &tokens[function.name]),
                        tokens,
                        file,
                    ));
                }
            },
        };

    let stub = match language {
        Language::Glsl => {
            for name in tokens.iter_mut().filter(|token| token.is("main")) {
                name.text = smol_str::format_smolstr!("{PRIVATE_PREFIX}main");
            }
            let asserts = tokens.iter().any(|token| token.is("st_assert"));
            let verdict =
                "if (fraglab_assertion != vec3(0)) gl_FragColor = vec4(fraglab_assertion, 1);";
            format!("void main() {{ {call} {} }}", if asserts { verdict } else { "" })
        }
        Language::Wgsl => {
            format!(
                "@fragment fn fraglab_main(@builtin(position) fraglab_at: vec4f) -> @location(0) vec4f {{ {call} }}"
            )
        }
    };
    tokens.extend(generate(&stub, language, anchor));
    Ok(anchor)
}

fn missing<'a>(
    wanted: &Convention,
    mut functions: impl Iterator<Item = &'a Token>,
    tokens: &[Token],
    file: FileId,
) -> Diagnostic {
    let message = "this shader has no entry point";
    if let Some(compute) = tokens.windows(2).find(|pair| pair[0].is("@") && pair[1].is("compute")) {
        return compute[1].error("fraglab runs fragment shaders, and not compute shaders");
    }
    match functions.find_map(|name| Some((name, did_you_mean(&name.text, [wanted.function])?))) {
        Some((name, suggestion)) => name.error(message).help(suggestion),
        None => Diagnostic::error(Span::start_of(file), message)
            .help(format!("add `{}`", wanted.signature)),
    }
}
