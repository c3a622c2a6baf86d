//! Holds the code to the table of layers in `docs/architecture.md`.

use std::path::Path;

tests![modules_import_only_from_their_row_and_those_above];

fn modules_import_only_from_their_row_and_those_above() {
    let manual = std::fs::read_to_string("docs/architecture.md").unwrap();
    let table = manual.split("## Layers").nth(1).unwrap().split("\n## ").next().unwrap();
    let rows: Vec<_> = table
        .lines()
        .filter(|line| line.starts_with("| `"))
        .map(|line| line.split('|').nth(1).unwrap())
        .collect();
    let row = |module: &str| rows.iter().position(|row| row.contains(&format!("`{module}`")));

    let files = walkdir::WalkDir::new("src").into_iter().map(|entry| entry.unwrap().into_path());
    for file in files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")) {
        let module = Path::new(file.iter().nth(1).unwrap()).file_stem().unwrap().to_str().unwrap();
        if matches!(module, "lib" | "main") {
            continue;
        }
        let own = row(module).unwrap_or_else(|| panic!("`{module}` is not in the table"));
        for path in std::fs::read_to_string(&file).unwrap().split("crate::").skip(1) {
            let names = path
                .strip_prefix('{')
                .map_or_else(|| path.split("::").next(), |list| list.split('}').next());
            for used in names.unwrap().split([',', ';']).map(str::trim) {
                assert!(
                    row(used) <= Some(own),
                    "{} uses `{used}`, which is below it",
                    file.display()
                );
            }
        }
    }
}
