//! In `a * f(a)`, browsers and drivers read the plain `a` after `f` has changed it. glslang reads
//! it before, and shaders depend on the difference.

use std::collections::HashMap;

use rspirv::dr::{Instruction, Operand};
use rspirv::spirv::{Op, Word};

use super::editor::{Editor, id_at, result_of};

pub fn read_variables_late(editor: &mut Editor) {
    let mut uses = HashMap::<Word, usize>::new();
    let code = editor.module.functions.iter().flat_map(|function| function.all_inst_iter());
    for id in code.flat_map(|it| &it.operands).filter_map(Operand::id_ref_any) {
        *uses.entry(id).or_default() += 1;
    }
    // For each load: its pointer, and how many writes came before it.
    let (mut loads, mut writes) = (HashMap::new(), 0_usize);
    editor.rewrite(|editor, mut instruction, _| {
        match instruction.class.opcode {
            // A value with a second use is the result of `a++` or of `b = a`.
            Op::Load if uses.get(&result_of(&instruction).1) == Some(&1) => {
                loads.insert(result_of(&instruction).1, (id_at(&instruction, 0), writes));
            }
            Op::Store | Op::FunctionCall => writes += 1,
            _ if computes(&instruction) => {
                for id in instruction.operands.iter_mut().filter_map(Operand::id_ref_any_mut) {
                    if let Some((pointer, _)) = loads.remove(id).filter(|load| load.1 != writes) {
                        *id = editor.emit(Op::Load, editor.type_of(*id), &[pointer]);
                    }
                }
            }
            _ => {}
        }
        editor.keep(instruction);
    });
}

fn computes(instruction: &Instruction) -> bool {
    let is_within = |first: Op, last: Op| {
        (first as u32..=last as u32).contains(&(instruction.class.opcode as u32))
    };
    is_within(Op::IAdd, Op::Dot)
        || is_within(Op::IEqual, Op::FUnordGreaterThanEqual)
        || matches!(instruction.class.opcode, Op::ExtInst | Op::CompositeConstruct)
}
