/// Suggests the candidate that `name` is most likely a slip for. Earlier candidates win ties.
pub fn did_you_mean<'a>(
    name: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<String> {
    let folded = name.to_lowercase();
    // Every name of one or two letters is one edit from many others.
    let most_edits = if name.len() < 3 { 0 } else { name.len().div_ceil(4).min(3) };
    candidates
        .into_iter()
        .filter(|candidate| {
            *candidate != name && candidate.len().abs_diff(name.len()) <= most_edits
        })
        .map(|candidate| (strsim::osa_distance(&folded, &candidate.to_lowercase()), candidate))
        .filter(|&(edits, _)| edits <= most_edits)
        .min_by_key(|&(edits, _)| edits)
        .map(|(_, candidate)| format!("did you mean `{candidate}`?"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suggests_near_names_only() {
        let suggest = |name| did_you_mean(name, ["length", "iTime", "uv", "p"]);
        assert_eq!(suggest("lenght").unwrap(), "did you mean `length`?");
        assert_eq!(suggest("itime").unwrap(), "did you mean `iTime`?");
        assert_eq!(suggest("UV").unwrap(), "did you mean `uv`?");
        assert_eq!(suggest("q"), None);
        assert_eq!(suggest("radius"), None);
    }
}
