//! The `computeTex` and `computeTexBack` images of Bonzomatic-Compute, which a shader scatters
//! numbers into on one frame and reads on the next.

use super::assemble::Draft;
use crate::preprocess::{Language, outline};

/// The storage buffer that holds them.
pub const BUFFER_NAME: &str = "planes";
/// How many are written on each frame. As many again hold the frame before.
pub const COUNT: u64 = 3;

const ATOMICS: [&str; 7] = ["Add", "Min", "Max", "And", "Or", "Xor", "Exchange"];

/// If the pass declares the images, offers ours in their place.
pub fn adapt(draft: &mut Draft) {
    let tokens = &mut draft.unit.tokens;
    if draft.language != Language::Glsl || !tokens.iter().any(|token| token.is("uimage2D")) {
        return;
    }
    for item in outline::items(tokens, Language::Glsl).into_iter().rev() {
        let has = |words: &[&str]| tokens[item.clone()].iter().any(|token| token.is_any(words));
        if has(&["uniform"]) && has(&["computeTex", "computeTexBack"]) {
            tokens.drain(item);
        }
    }
    for ty in tokens.iter_mut().filter(|token| token.is("uimage2D")) {
        ty.text = "fraglab_Plane".into();
    }
    draft.prelude += include_str!("prelude/planes.glsl");
    for operation in ATOMICS {
        draft.prelude += &format!(
            "uint imageAtomic{operation}(fraglab_Plane plane, ivec2 at, uint value) {{
                int word = fraglab_word(plane, at);
                return word < 0 ? 0u : atomic{operation}(fraglab_planes.words[word], value);
            }}"
        );
    }
}
