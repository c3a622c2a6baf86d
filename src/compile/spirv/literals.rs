//! Hides float constants from naga's reader, which copies every constant into every function: for
//! a long shader, that takes seconds and gigabytes.
//!
//! Each function gets an `OpUndef` for each float that it uses, and those become literals in the IR.

use std::collections::{HashMap, HashSet};

use naga::{Expression, Literal, Statement};
use rspirv::dr::{Instruction, Operand};
use rspirv::spirv::{Op, Word};

use super::editor::{Editor, result_of};

/// The value of each `OpUndef`, in the order of the binary. There must be no other.
#[derive(Default)]
pub struct Hidden(Vec<f32>);

/// One function's copies of constants.
#[derive(Default)]
struct Copies {
    by_constant: HashMap<Word, Word>,
    scalars: Vec<Instruction>,
    vectors: Vec<Instruction>,
}

fn float(editor: &Editor, id: Word) -> Option<f32> {
    let constant = editor.global(id).filter(|_| editor.is(id, Op::Constant))?;
    match constant.operands[..] {
        [Operand::LiteralBit32(bits)] if editor.is(constant.result_type?, Op::TypeFloat) => {
            Some(f32::from_bits(bits))
        }
        _ => None,
    }
}

fn ids(instruction: &Instruction) -> impl Iterator<Item = Word> {
    instruction.operands.iter().filter_map(Operand::id_ref_any)
}

impl Hidden {
    pub fn hide(editor: &mut Editor) -> Self {
        let (mut hidden, mut functions) =
            (Self::default(), std::mem::take(&mut editor.module.functions));
        for function in &mut functions {
            let mut copies = Copies::default();
            let code = function.blocks.iter_mut().flat_map(|block| &mut block.instructions);
            // A variable's initialiser must stay a constant.
            let code = code.filter(|instruction| instruction.class.opcode != Op::Variable);
            for id in code.flat_map(|it| &mut it.operands).filter_map(Operand::id_ref_any_mut) {
                *id = hidden.copy(editor, &mut copies, *id).unwrap_or(*id);
            }
            if let Some(first) = function.blocks.first_mut() {
                first.instructions.splice(..0, copies.scalars.into_iter().chain(copies.vectors));
            }
        }
        editor.module.functions = functions;
        hidden
    }

    /// `None` unless `id` is a constant float or a vector of them.
    fn copy(&mut self, editor: &mut Editor, copies: &mut Copies, id: Word) -> Option<Word> {
        if let Some(&copy) = copies.by_constant.get(&id) {
            return Some(copy);
        }
        let ty = editor.global(id)?.result_type?;
        let (list, op, parts) = if let Some(value) = float(editor, id) {
            self.0.push(value);
            (&mut copies.scalars, Op::Undef, Vec::new())
        } else if editor.is(id, Op::ConstantComposite) && editor.is(ty, Op::TypeVector) {
            let parts: Vec<_> = ids(editor.global(id)?).collect();
            let parts =
                parts.into_iter().map(|part| self.copy(editor, copies, part).map(Operand::IdRef));
            let parts = parts.collect::<Option<_>>()?;
            (&mut copies.vectors, Op::CompositeConstruct, parts)
        } else {
            return None;
        };
        let copy = editor.new_id(ty);
        list.push(Instruction::new(op, Some(ty), Some(copy), parts));
        copies.by_constant.insert(id, copy);
        Some(copy)
    }

    pub fn restore(self, module: &mut naga::Module) {
        let mut places = Vec::new();
        for (function, code) in module.functions.iter() {
            let zeros =
                code.expressions.iter().filter(|(_, it)| matches!(it, Expression::ZeroValue(_)));
            let start = |zero| code.expressions.get_span(zero).to_range().map(|span| span.start);
            places.extend(zeros.map(|(zero, _)| (start(zero), function, zero)));
        }
        places.sort();
        for ((_, function, zero), value) in places.into_iter().zip(self.0) {
            module.functions[function].expressions[zero] = Expression::Literal(Literal::F32(value));
        }
        // They come first in their function, and naga emits them, which it then forbids.
        for (_, naga::Function { body, expressions, .. }) in module.functions.iter_mut() {
            for statement in body.iter_mut() {
                let Statement::Emit(range) = statement else { continue };
                let first = range.clone().find(|&handle| !expressions[handle].needs_pre_emit());
                *statement = match first.zip(range.first_and_last()) {
                    Some((first, (_, last))) => {
                        Statement::Emit(naga::Range::new_from_bounds(first, last))
                    }
                    None => Statement::Block(naga::Block::new()),
                };
            }
        }
    }
}

pub fn drop_unused_constants(module: &mut rspirv::dr::Module) {
    let code = module.functions.iter().flat_map(|function| function.all_inst_iter());
    let mut used: HashSet<_> =
        code.chain(&module.annotations).chain(&module.debug_names).flat_map(ids).collect();
    // A global comes after all that it refers to.
    module.types_global_values.reverse();
    module.types_global_values.retain(|global| {
        let is_constant = matches!(global.class.opcode, Op::Constant | Op::ConstantComposite);
        let is_kept = !is_constant || used.contains(&result_of(global).1);
        used.extend(ids(global).filter(|_| is_kept));
        is_kept
    });
    module.types_global_values.reverse();
}
