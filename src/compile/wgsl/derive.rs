//! The library's WGSL, derived from its GLSL.
//!
//! This uses naga's GLSL front end, which keeps names and passes parameters by value. The
//! library avoids what that gets wrong, and its tests compare the two languages.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, PoisonError};

use naga::back::wgsl::{WriterFlags, write_string};
use naga::front::glsl::Frontend;
use naga::valid::{Capabilities, ValidationFlags, Validator};
use smol_str::{SmolStr, format_smolstr};

use crate::diagnostic::Diagnostic;
use crate::preprocess::outline::{self, Role};
use crate::preprocess::{Language, Token, generate};

/// Translates library items, less the prototypes of what the user defines.
pub fn from_glsl(glsl: &[Token]) -> Result<Vec<Token>, Diagnostic> {
    /// A shader that is being edited asks for the same functions on each save.
    static LAST: Mutex<(String, String)> = Mutex::new((String::new(), String::new()));

    let Some(cause) = glsl.first().map(|token| token.span) else { return Ok(Vec::new()) };
    let Prepared { source, names, callbacks } = prepare(glsl);
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    if last.0 != source {
        let wgsl = translate(&source).map_err(|error| {
            Diagnostic::internal(cause, format!("the library has no WGSL form: {error}"))
        })?;
        *last = (source, wgsl);
    }

    let mut tokens = generate(&last.1, Language::Wgsl, cause);
    for token in &mut tokens {
        token.text = match names.get(&token.text) {
            Some(name) => name.clone(),
            // The library's only variables are the host's uniforms.
            None if token.is("private") => "uniform".into(),
            None => continue,
        };
    }
    let items = outline::items(&tokens, Language::Wgsl).into_iter().map(|item| &tokens[item]);
    let is_callback = |item: &&[Token]| item[0].is("fn") && callbacks.contains(&item[1].text);
    Ok(items.filter(|item| !is_callback(item)).flatten().cloned().collect())
}

struct Prepared {
    source: String,
    /// The real name for each placeholder in `source`.
    names: HashMap<SmolStr, SmolStr>,
    callbacks: HashSet<SmolStr>,
}

/// naga's writer alters names that end in a digit or that a local shares, so each global name is
/// replaced by one that it leaves alone.
fn prepare(glsl: &[Token]) -> Prepared {
    let globals: Vec<_> = outline::declarations(glsl, Language::Glsl)
        .into_iter()
        .filter(|declared| declared.is_global)
        .collect();
    let placeholders: HashMap<_, _> = globals
        .iter()
        .map(|declared| (&glsl[declared.name].text, format_smolstr!("fraglab_{}x", declared.name)))
        .collect();
    let mut source = "#version 450\n".to_owned();
    for token in glsl.iter().filter(|token| !token.is("uniform")) {
        source += placeholders.get(&token.text).unwrap_or(&token.text);
        source.push(' ');
    }
    let mut callbacks = HashSet::new();
    for prototype in globals.iter().filter(|declared| declared.role == Role::Prototype) {
        // naga wants a body. It is thrown away.
        let end = crate::preprocess::closer(glsl, prototype.end);
        let signature = glsl[prototype.specifiers.start..=end]
            .iter()
            .map(|token| placeholders.get(&token.text).unwrap_or(&token.text).as_str());
        let signature: Vec<_> = signature.collect();
        let with_body =
            format!("{} {{ {} result; return result; }}", signature.join(" "), signature[0]);
        source = source.replace(&format!("{} ;", signature.join(" ")), &with_body);
        callbacks.insert(glsl[prototype.name].text.clone());
    }
    source += "void main() {}";
    Prepared {
        source,
        names: placeholders
            .into_iter()
            .map(|(name, placeholder)| (placeholder, name.clone()))
            .collect(),
        callbacks,
    }
}

fn translate(source: &str) -> Result<String, Box<dyn std::error::Error>> {
    let mut module = Frontend::default().parse(&naga::ShaderStage::Fragment.into(), source)?;
    module.entry_points.clear();
    for (_, function) in
        module.functions.iter_mut().filter(|(_, function)| function.name.as_deref() == Some("main"))
    {
        function.name = Some("fraglab_unused".to_owned());
    }
    let info = Validator::new(ValidationFlags::all(), Capabilities::default()).validate(&module)?;
    Ok(write_string(&module, &info, WriterFlags::empty())?)
}
