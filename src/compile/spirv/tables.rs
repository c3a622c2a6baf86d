//! Gathers large constant arrays into one variable, which becomes a buffer.
//!
//! glslang copies a whole array into a variable wherever it is indexed. With the bitmaps and
//! tables of real shaders, a driver can take minutes to compile that and seconds to draw it.

use std::collections::{HashMap, HashSet};

use rspirv::dr::{Instruction, Operand};
use rspirv::spirv::{Op, StorageClass, Word};

use super::editor::{Editor, id_at, result_of};
use crate::compile::ir::TABLES_NAME;

/// In scalars. A smaller array is better left where the driver can fold it into an unrolled loop,
/// unless the small ones together come to a lot.
const LARGE: usize = 200;
const A_LOT: usize = 500;
const LEAST: usize = 7;

pub fn gather(editor: &mut Editor) {
    let tables = find(editor);
    let mut constants: Vec<_> = tables.values().copied().collect();
    constants.sort_unstable();
    constants.dedup();
    if constants.is_empty() {
        return;
    }

    let types =
        constants.iter().map(|&constant| Operand::IdRef(editor.type_of(constant))).collect();
    let ty = editor.new_id(0);
    editor.add_global(Instruction::new(Op::TypeStruct, None, Some(ty), types));
    let contents = editor.declare(
        Op::ConstantComposite,
        Some(ty),
        constants.iter().copied().map(Operand::IdRef).collect(),
    );
    let pointer = uniform_pointer(editor, ty);
    let whole = editor.new_id(pointer);
    editor.add_global(Instruction::new(
        Op::Variable,
        Some(pointer),
        Some(whole),
        vec![Operand::StorageClass(StorageClass::Uniform), Operand::IdRef(contents)],
    ));
    let name = vec![Operand::IdRef(whole), Operand::LiteralString(TABLES_NAME.to_owned())];
    editor.module.debug_names.push(Instruction::new(Op::Name, None, None, name));

    editor.rewrite(|editor, mut instruction, _| {
        let variable = instruction.operands.first().and_then(Operand::id_ref_any);
        match (variable.and_then(|variable| tables.get(&variable)), instruction.class.opcode) {
            (Some(_), Op::Store) => return,
            (Some(constant), _) => {
                let int = editor.int_type(true);
                let member = editor
                    .constant(int, constants.partition_point(|other| other < constant) as u32);
                let pointer = uniform_pointer(editor, editor.type_of(*constant));
                instruction.operands[0] =
                    Operand::IdRef(editor.emit(Op::AccessChain, pointer, &[whole, member]));
            }
            (None, _) => {}
        }
        editor.keep(instruction);
    });
}

fn uniform_pointer(editor: &mut Editor, ty: Word) -> Word {
    editor.declare(
        Op::TypePointer,
        None,
        vec![Operand::StorageClass(StorageClass::Uniform), Operand::IdRef(ty)],
    )
}

/// The variables that hold one constant array whenever they are read, with that constant.
fn find(editor: &Editor) -> HashMap<Word, Word> {
    let entry = editor.module.entry_points.first().map(|entry| id_at(entry, 1));
    let mut tables = HashMap::new();
    // The block in which all reads must be, for a store that does not come before everything.
    let mut confined = HashMap::new();
    let mut refused = HashSet::new();
    let mut roots = HashMap::new();
    let mut reads = Vec::new();
    for function in &editor.module.functions {
        for (number, block) in function.blocks.iter().enumerate() {
            for instruction in &block.instructions {
                let root = |id| roots.get(&id).copied().unwrap_or(id);
                match instruction.class.opcode {
                    Op::AccessChain => {
                        _ = roots.insert(result_of(instruction).1, root(id_at(instruction, 0)))
                    }
                    Op::Load => reads.push((root(id_at(instruction, 0)), block.label_id())),
                    Op::Store => {
                        let (to, value) = (id_at(instruction, 0), id_at(instruction, 1));
                        let is_table = root(to) == to
                            && editor.is(editor.type_of(value), Op::TypeArray)
                            && scalars(editor, value).is_some_and(|count| count >= LEAST);
                        if !is_table || tables.insert(to, value).is_some() {
                            refused.insert(root(to));
                        } else if number > 0
                            || (editor.global(to).is_some() && function.def_id() != entry)
                        {
                            confined.insert(to, block.label_id());
                        }
                    }
                    Op::FunctionCall => refused.extend(
                        instruction.operands.iter().filter_map(Operand::id_ref_any).map(root),
                    ),
                    _ => {}
                }
            }
        }
        // Storing through a parameter writes the caller's variable.
        refused.extend(function.parameters.iter().map(|parameter| result_of(parameter).1));
    }
    let strays = reads
        .into_iter()
        .filter(|(variable, block)| confined.get(variable).is_some_and(|only| only != block));
    refused.extend(strays.map(|(variable, _)| variable));
    tables.retain(|variable, _| !refused.contains(variable));
    let size = |constant: &Word| scalars(editor, *constant).unwrap_or(0);
    if tables.values().map(size).filter(|&size| size < LARGE).sum::<usize>() < A_LOT {
        tables.retain(|_, constant| size(constant) >= LARGE);
    }
    tables
}

/// How many scalars a constant has, if each is a finite 32-bit number, as a buffer needs.
fn scalars(editor: &Editor, constant: Word) -> Option<usize> {
    let constant = editor.global(constant)?;
    match (constant.class.opcode, &constant.operands[..]) {
        (Op::ConstantComposite, parts) => {
            parts.iter().map(|part| scalars(editor, part.unwrap_id_ref())).sum()
        }
        (Op::Constant, &[Operand::LiteralBit32(bits)]) => {
            (!editor.is(result_of(constant).0, Op::TypeFloat) || f32::from_bits(bits).is_finite())
                .then_some(1)
        }
        _ => None,
    }
}
