//! naga puts `default` last in a switch, whichever cases fall into it or out of it. So a default
//! that is anywhere else becomes an ordinary case.

use rspirv::dr::{Instruction, Operand};
use rspirv::spirv::{Op, Word};

use super::editor::{Editor, id_at};

pub fn order_default_cases(editor: &mut Editor) {
    let mut merge = None;
    editor.rewrite(|editor, mut instruction, _| {
        match instruction.class.opcode {
            // It must stay just before the branch, so it waits for any new instructions.
            Op::SelectionMerge => return merge = Some(instruction),
            Op::Switch if let Some(merge) = &merge => {
                reorder(editor, &mut instruction, id_at(merge, 0))
            }
            _ => {}
        }
        merge
            .take()
            .into_iter()
            .chain([instruction])
            .for_each(|instruction| editor.keep(instruction));
    });
}

/// glslang numbers the cases' labels in the order that they are written.
fn reorder(editor: &mut Editor, switch: &mut Instruction, end: Word) {
    let (selector, default) = (id_at(switch, 0), id_at(switch, 1));
    let mut cases: Vec<_> = switch.operands[2..]
        .chunks(2)
        .map(|case| (case[0].unwrap_literal_bit32(), case[1].unwrap_id_ref()))
        .collect();
    if default == end || cases.iter().all(|&(_, label)| label < default) {
        return;
    }
    let Some(spare) = (0..).find(|value| cases.iter().all(|(taken, _)| taken != value)) else {
        return;
    };
    let (ty, boolean) = (editor.type_of(selector), editor.bool_type());
    let mut chosen = editor.constant(ty, spare);
    for &(value, _) in &cases {
        let value = editor.constant(ty, value);
        let matches = editor.emit(Op::IEqual, boolean, &[selector, value]);
        chosen = editor.emit(Op::Select, ty, &[matches, value, chosen]);
    }
    cases.push((spare, default));
    cases.sort_by_key(|&(_, label)| label);
    let cases = cases
        .into_iter()
        .flat_map(|(value, label)| [Operand::LiteralBit32(value), Operand::IdRef(label)]);
    switch.operands = [chosen, end].map(Operand::IdRef).into_iter().chain(cases).collect();
}
