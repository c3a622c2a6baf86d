//! Reads glslang's log.

/// One error, in glslang's words.
#[derive(Clone, Debug, PartialEq)]
pub struct Complaint {
    /// The index of the token that it is at. Errors from linking have none.
    pub at: Option<usize>,
    /// The name or operator that it is about.
    pub subject: String,
    pub reason: String,
}

/// The errors for a source that had `tokens` lines of one token each.
pub fn parse(log: &str, tokens: usize) -> Vec<Complaint> {
    let entries = log.split("ERROR: ").skip(1).filter(|entry| {
        !entry.contains("compilation errors.") && !entry.contains("compilation terminated")
    });
    let complaint = |entry: &str| {
        let located = || {
            let (line, rest) = entry.strip_prefix("0:")?.split_once(": '")?;
            let (subject, reason) = rest.split_once("' : ")?;
            let at = line.parse::<usize>().ok()?.clamp(1, tokens.max(1)) - 1;
            Some(Complaint {
                at: Some(at),
                subject: subject.to_owned(),
                reason: reason.trim().to_owned(),
            })
        };
        located().unwrap_or_else(|| {
            // The linker names the function on a second line, with its parameters mangled.
            let (reason, function) = entry.split_once('\n').unwrap_or((entry, ""));
            let subject = function.trim().split('(').next().unwrap_or_default().to_owned();
            Complaint {
                at: None,
                subject,
                reason: reason.trim_start_matches("Linking fragment stage: ").trim().to_owned(),
            }
        })
    };
    entries.map(complaint).collect()
}

/// The types in a complaint, as GLSL spells them. glslang quotes each, and words it like
/// `temp 3-component vector of float`.
pub fn quoted_types(reason: &str) -> Vec<String> {
    reason
        .split('\'')
        .skip(1)
        .step_by(2)
        .filter(|quoted| quoted.contains(char::is_alphabetic))
        .map(type_name)
        .collect()
}

fn type_name(description: &str) -> String {
    let (description, members) = description
        .split_once("structure{")
        .map_or((description, None), |(before, members)| (before, Some(members)));
    let words: Vec<_> = description.split_whitespace().collect();
    let count = |suffix| words.iter().find_map(|word| word.strip_suffix(suffix));
    let scalar =
        if members.is_some() { "struct" } else { words.last().copied().unwrap_or_default() };
    let matrix =
        words.windows(2).find(|pair| pair[1] == "matrix").and_then(|pair| pair[0].split_once('X'));
    let element = match (count("-component"), matrix) {
        (Some(size), _) if scalar == "float" => format!("vec{size}"),
        (Some(size), _) => format!("{}vec{size}", &scalar[..1]),
        (_, Some((columns, rows))) if columns == rows => format!("mat{columns}"),
        (_, Some((columns, rows))) => format!("mat{columns}x{rows}"),
        _ => scalar.to_owned(),
    };
    count("-element").map_or(element.clone(), |length| format!("{element}[{length}]"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn types_are_spelt_as_in_glsl() {
        let reason = "from ' const 3-component vector of int' to ' temp 2-element array of 2X3 matrix of float'";
        assert_eq!(super::quoted_types(reason), ["ivec3", "mat2x3[2]"]);
    }
}
