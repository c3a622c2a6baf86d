//! The way from naga's spans to lines of source. naga takes no `OpLine`, and gives neither loops
//! nor returns a span.

use naga::{Module, Span, Statement};
use rspirv::spirv::Op;

use crate::compile::ir::each_statement_mut;

const HEADER_WORDS: usize = 5;

/// Byte offsets in a binary.
#[derive(Default)]
pub struct Marks {
    /// Where the code of each line starts, with that line counted from 0.
    lines: Vec<(usize, usize)>,
    loops: Vec<usize>,
    returns: Vec<usize>,
    length: usize,
}

impl Marks {
    /// Returns the binary without its `OpLine`s, too.
    pub fn take(words: &[u32]) -> (Vec<u32>, Self) {
        let (header, mut rest) = words.split_at(HEADER_WORDS);
        let (mut kept, mut marks) = (header.to_vec(), Self::default());
        while let Some(&first) = rest.first() {
            let (instruction, offset);
            ((instruction, rest), offset) = (rest.split_at(first as usize >> 16), kept.len() * 4);
            match (Op::from_u32(first & 0xffff), instruction) {
                (Some(Op::Line), &[_, _, line, _]) => {
                    marks.lines.push((offset, line.saturating_sub(1) as usize));
                    continue;
                }
                (Some(Op::LoopMerge), _) => marks.loops.push(offset),
                (Some(Op::ReturnValue), _) => marks.returns.push(offset),
                _ => {}
            }
            kept.extend_from_slice(instruction);
        }
        marks.length = kept.len() * 4;
        (kept, marks)
    }

    /// Gives loops and returns their spans, and returns the starts of lines as naga counts offsets.
    pub fn apply(self, module: &mut Module) -> Vec<(usize, usize)> {
        let spans: Vec<_> = module
            .functions
            .iter()
            .map(|(handle, _)| module.functions.get_span(handle).to_range().unwrap_or_default())
            .collect();
        // naga does not count some words of the preamble. The last function ends the binary, which
        // shows how many.
        let uncounted =
            self.length - spans.iter().map(|span| span.end).max().unwrap_or(self.length);
        for ((_, function), whole) in module.functions.iter_mut().zip(spans) {
            // Statements are in the order of the binary.
            let [mut loops, mut returns] = [&self.loops, &self.returns].map(|offsets| {
                let first = offsets.partition_point(|offset| offset - uncounted < whole.start);
                offsets[first..].iter().map(|offset| (offset - uncounted) as u32)
            });
            each_statement_mut(&mut function.body, &mut |statement, span| {
                let start = match statement {
                    Statement::Loop { .. } => loops.next(),
                    Statement::Return { value: Some(_) } => returns.next(),
                    _ => None,
                };
                *span = start.map_or(*span, |start| Span::new(start, start + 1));
            });
        }
        self.lines.into_iter().map(|(offset, line)| (offset - uncounted, line)).collect()
    }
}
