//! glslang's SPIR-V to naga IR. naga reads only what WebGPU has, so the rest is rewritten first.

mod editor;
mod interface;
mod literals;
mod lower;
mod matrices;
mod operands;
mod spans;
mod switches;
mod tables;
mod textures;

use naga::front::spv;
use rspirv::binary::Assemble;

use editor::Editor;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("glslang's SPIR-V is malformed: {0}")]
    Malformed(#[from] rspirv::binary::ParseState),
    #[error("naga cannot read glslang's SPIR-V: {0}")]
    Unread(#[from] spv::Error),
}

/// Where large constant arrays go.
#[derive(Clone, Copy, PartialEq)]
pub enum Tables {
    InBuffer,
    InCode,
}

/// Returns the module, and the byte offset at which the code of each line of source starts.
/// `colour_output` is the output to draw, if there is one of that name.
pub fn read(
    words: &[u32],
    colour_output: &str,
    tables: Tables,
) -> Result<(naga::Module, Vec<(usize, usize)>), Error> {
    let mut editor = Editor::new(rspirv::dr::load_words(words)?);
    interface::adapt(&mut editor, colour_output);
    textures::widen_1d(&mut editor);
    textures::split_samplers(&mut editor);
    switches::order_default_cases(&mut editor);
    if tables == Tables::InBuffer {
        tables::gather(&mut editor);
    }
    operands::read_variables_late(&mut editor);
    lower::run(&mut editor);
    let hidden = literals::Hidden::hide(&mut editor);
    let mut edited = editor.finish();
    literals::drop_unused_constants(&mut edited);
    let (words, marks) = spans::Marks::take(&edited.assemble());

    let options = spv::Options {
        adjust_coordinate_space: false,
        strict_capabilities: false,
        block_ctx_dump_prefix: None,
    };
    let mut module = spv::Frontend::new(words.into_iter(), &options).parse()?;
    hidden.restore(&mut module);
    let starts = marks.apply(&mut module);
    Ok((module, starts))
}
