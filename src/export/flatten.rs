//! A pass's files as one text, with the author's comments and macros as they are.

use std::collections::HashSet;

use crate::dialect::Assembly;
use crate::library::{PRIVATE_PREFIX, reference};
use crate::preprocess::outline::{self, Role};
use crate::preprocess::{Language, Token, layout, lex, lines};
use crate::source::{FileId, Sources};

/// The directives that GLSL itself has, and that go on meaning the same.
const KEPT: [&str; 9] =
    ["define", "undef", "if", "ifdef", "ifndef", "elif", "else", "endif", "error"];
/// Macros that a browser defines, and lets nothing else define.
const BROWSERS: [&str; 3] = ["GL_", "__", "HW_PERFORMANCE"];

/// The author's text in two parts: the comment at its top, and the rest.
pub struct Flat {
    pub header: String,
    pub body: String,
}

impl Flat {
    pub fn new(assembly: &Assembly, sources: &Sources, language: Language) -> Self {
        let mut body = String::new();
        let Some((&main, before)) = assembly.files.split_last() else {
            return Self { header: body.clone(), body };
        };
        let header = header(sources[main].text(), language);
        before.iter().for_each(|&file| paste(file, 0, (assembly, sources, language), &mut body));
        paste(main, header.len(), (assembly, sources, language), &mut body);

        let words: HashSet<_> = lex(&body, language).map(|lexeme| lexeme.text(&body)).collect();
        let is_used = |define: &&String| {
            let name = define.split([' ', '(']).next().unwrap_or_default();
            words.contains(name) && !BROWSERS.iter().any(|start| name.starts_with(start))
        };
        let defines =
            assembly.defines.iter().filter(is_used).map(|define| format!("#define {define}\n"));
        // fraglab defines this for the export, which has a `mainImage`, though not for the original.
        let forgets = words.contains("SHADER_TOY").then(|| "#undef SHADER_TOY\n".to_owned());
        let body = forgets.into_iter().chain(defines).collect::<String>()
            + body.trim_start_matches(['\r', '\n']);
        Self { header: unix_lines(header).trim_end().to_owned(), body: unix_lines(&body) }
    }
}

fn unix_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The comments before the first code or directive.
fn header(text: &str, language: Language) -> &str {
    &text[..lex(text, language).next().map_or(text.len(), |first| first.range.start)]
}

/// All comments above the first code of each file: where credits and licences are.
pub fn credits(assembly: &Assembly, sources: &Sources, language: Language) -> String {
    let files = assembly.files.iter().rev().chain(assembly.includes.iter().map(|(_, file)| file));
    let mut credits = String::new();
    for &file in files {
        let (text, mut start) = (sources[file].text(), 0);
        for line in lines(text, language, file) {
            credits += &comment(&text[start..line[0].span.range().start]);
            if !line[0].is("#") {
                break;
            }
            start = line[line.len() - 1].span.range().end;
        }
    }
    credits
}

/// Comment lines that `text` cannot break out of, by a new line or by a backslash at the end of one.
pub fn comment(text: &str) -> String {
    let line = |line: &str| {
        let line = if line.trim_start().starts_with("//") {
            line.trim_start().to_owned()
        } else {
            format!("// {line}")
        };
        line.trim_end_matches(|c: char| c == '\\' || c.is_whitespace()).to_owned() + "\n"
    };
    // WGSL ends a line at these too.
    let is_break = |c| matches!(c, '\n' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}');
    let text = unix_lines(text.trim());
    text.split(is_break).filter(|_| !text.is_empty()).map(line).collect()
}

fn paste(
    file: FileId,
    mut copied: usize,
    context: (&Assembly, &Sources, Language),
    body: &mut String,
) {
    let (assembly, sources, language) = context;
    let text = sources[file].text();
    let is_ours =
        |line: &Vec<Token>| line[0].is("#") && line.get(1).is_none_or(|name| !name.is_any(&KEPT));
    for line in lines(text, language, file).into_iter().filter(is_ours) {
        let directive = line[0].span.to(line[line.len() - 1].span);
        let std::ops::Range { start, end } = directive.range();
        *body += &text[copied..start];
        // A comment after it stays. Otherwise its line goes too.
        let rest = text[end..].trim_start_matches([' ', '\t', '\r']);
        copied = rest.strip_prefix('\n').map_or(end, |next| text.len() - next.len());
        if let Some(&(_, included)) = assembly.includes.iter().find(|it| directive.contains(it.0)) {
            *body += &comment(&format!("From {}:", sources[included].title()));
            paste(included, 0, context, body);
        }
    }
    *body += &text[copied..];
    body.extend((!body.ends_with('\n')).then_some('\n'));
}

/// Items that fraglab supplied, laid out as a person would, with the library's descriptions.
pub fn supplied(tokens: &[Token], language: Language) -> String {
    let mut text = String::new();
    for item in outline::items(tokens, language).into_iter().map(|item| &tokens[item]) {
        let declared = outline::declarations(item, language).into_iter().next();
        let function =
            declared.filter(|it| it.role == Role::Function).map(|it| &item[it.name].text);
        if let Some(name) = function {
            text.extend((!text.is_empty() && !text.ends_with("\n\n")).then_some('\n'));
            let known = reference::functions()
                .iter()
                .find(|it| it.name == name.trim_start_matches(PRIVATE_PREFIX));
            text.extend(known.map(|it| comment(&it.described_in_full().join("\n"))));
        }
        text += &layout(item, language);
        text.extend(function.map(|_| '\n'));
    }
    text
}
