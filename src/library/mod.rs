//! The bundled library, and the linking of only those functions that a shader uses.
//!
//! It is written once, in GLSL. `compile` derives the WGSL.

mod link;
pub mod reference;

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use crate::preprocess::Language;

pub use link::{Linker, PRIVATE_PREFIX, Supply};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/shaders");

/// One file of the library.
pub struct Part {
    /// What `#include <...>` calls it, such as `sdf/shapes3d`.
    pub name: &'static str,
    pub text: &'static str,
    supply: std::sync::OnceLock<Supply>,
}

impl Part {
    pub fn supply(&self) -> &Supply {
        self.supply.get_or_init(|| Supply::parse(self.text, Language::Glsl))
    }

    /// What its `//!` lines say.
    pub fn description(&self) -> String {
        let lines = self.text.lines().map_while(|line| line.strip_prefix("//!"));
        lines.map(str::trim).collect::<Vec<_>>().join("\n")
    }

    /// Whether `#include <module>` brings this part in. `<sdf>` brings the whole library.
    pub fn is_in(&self, module: &str) -> bool {
        module == WHOLE || module == self.name
    }
}

const WHOLE: &str = "sdf";

/// Every part, by name.
pub fn parts() -> &'static [Part] {
    static PARTS: LazyLock<Vec<Part>> = LazyLock::new(|| {
        let files = FILES.files().chain(FILES.dirs().flat_map(Dir::files));
        let mut parts: Vec<_> = files
            .filter_map(|file| {
                let name = file.path().to_str()?.strip_suffix(".glsl")?;
                Some(Part { name, text: file.contents_utf8()?, supply: Default::default() })
            })
            .collect();
        parts.sort_by_key(|part| part.name);
        parts
    });
    &PARTS
}

/// Everything that may stand in `#include <...>`.
pub fn modules() -> Vec<&'static str> {
    std::iter::once(WHOLE).chain(parts().iter().map(|part| part.name)).collect()
}

/// The part that defines `name`.
pub fn part_with(name: &str) -> Option<&'static Part> {
    parts().iter().find(|part| part.supply().names().any(|defined| defined == name))
}
