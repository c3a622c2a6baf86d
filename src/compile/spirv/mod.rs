//! glslang's SPIR-V to naga IR. naga reads only what WebGPU has, so the rest is rewritten first.

mod editor;
mod interface;
mod literals;
mod lower;
mod matrices;
mod switches;
mod tables;
mod textures;

use naga::front::spv;
use rspirv::binary::Assemble;
use rspirv::spirv::Op;

use editor::Editor;

const HEADER_WORDS: usize = 5;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("glslang's SPIR-V is malformed: {0}")]
    Malformed(#[from] rspirv::binary::ParseState),
    #[error("naga cannot read glslang's SPIR-V: {0}")]
    Unread(#[from] spv::Error),
}

/// Returns the module, and the byte offset at which the code of each line of source starts.
/// `colour_output` is the output to draw, if there is one of that name.
pub fn read(
    words: &[u32],
    colour_output: &str,
) -> Result<(naga::Module, Vec<(usize, usize)>), Error> {
    let mut editor = Editor::new(rspirv::dr::load_words(words)?);
    interface::adapt(&mut editor, colour_output);
    textures::widen_1d(&mut editor);
    textures::split_samplers(&mut editor);
    switches::order_default_cases(&mut editor);
    tables::gather(&mut editor);
    lower::run(&mut editor);
    let hidden = literals::Hidden::hide(&mut editor);
    let mut edited = editor.finish();
    literals::drop_unused_constants(&mut edited);
    let (words, starts) = take_lines(&edited.assemble());

    let options = spv::Options {
        adjust_coordinate_space: false,
        strict_capabilities: false,
        block_ctx_dump_prefix: None,
    };
    let length = words.len() * 4;
    let mut module = spv::Frontend::new(words.into_iter(), &options).parse()?;
    hidden.restore(&mut module);
    // naga does not count some words of the preamble. The last function ends the binary, which
    // shows how many.
    let ends = module
        .functions
        .iter()
        .filter_map(|(handle, _)| module.functions.get_span(handle).to_range());
    let uncounted = length - ends.map(|span| span.end).max().unwrap_or(length);
    Ok((module, starts.into_iter().map(|(offset, line)| (offset - uncounted, line)).collect()))
}

/// Removes each `OpLine`, and notes where it stood and its line, counted from 0.
fn take_lines(words: &[u32]) -> (Vec<u32>, Vec<(usize, usize)>) {
    let (header, mut rest) = words.split_at(HEADER_WORDS);
    let (mut kept, mut starts) = (header.to_vec(), Vec::new());
    while let Some(&first) = rest.first() {
        let instruction;
        (instruction, rest) = rest.split_at(first as usize >> 16);
        match *instruction {
            [_, _, line, _] if first as u16 == Op::Line as u16 => {
                starts.push((kept.len() * 4, line.saturating_sub(1) as usize))
            }
            _ => kept.extend_from_slice(instruction),
        }
    }
    (kept, starts)
}
