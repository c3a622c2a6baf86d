//! Rewrites the instructions that naga refuses, or gives another meaning than GLSL does.

use std::collections::HashSet;

use rspirv::dr::{Instruction, Operand};
use rspirv::spirv::{GlslStd450Op, ImageOperands, Op, Word};

use super::editor::{Editor, id_at, result_of};
use super::matrices;

pub fn run(editor: &mut Editor) {
    let non_finite = non_finite_constants(editor);
    editor.rewrite(|editor, mut instruction, returns| {
        for operand in &mut instruction.operands {
            if let Operand::IdRef(id) = operand
                && non_finite.contains(id)
            {
                *id = compute_constant(editor, *id, &non_finite);
            }
        }
        clamp_indices(editor, &mut instruction);
        match value_for(editor, &instruction) {
            Some(value) => editor.replace(&instruction, value),
            None if instruction.class.opcode == Op::Unreachable
                && !editor.is(returns, Op::TypeVoid) =>
            {
                // naga wants a return on every path, even one that cannot be taken.
                let zero = editor.zero(returns);
                editor.keep(Instruction::new(
                    Op::ReturnValue,
                    None,
                    None,
                    vec![Operand::IdRef(zero)],
                ));
            }
            None => editor.keep(instruction),
        }
    });
    // What is left can only initialise a uniform, but naga would refuse it even if unused.
    for constant in &mut editor.module.types_global_values {
        if let (Some(id), [Operand::LiteralBit32(bits)]) =
            (constant.result_id, &mut constant.operands[..])
            && non_finite.contains(&id)
        {
            *bits = f32::MAX.copysign(f32::from_bits(*bits)).to_bits();
        }
    }
}

/// Browsers clamp an index to its array. naga does too, but takes a negative one for a large one.
fn clamp_indices(editor: &mut Editor, instruction: &mut Instruction) {
    let (Op::AccessChain | Op::VectorExtractDynamic) = instruction.class.opcode else { return };
    let Some(set) = editor.module.ext_inst_imports.first().and_then(|import| import.result_id)
    else {
        return;
    };
    let int = editor.int_type(true);
    for operand in &mut instruction.operands[1..] {
        if let Operand::IdRef(index) = operand
            && editor.type_of(*index) == int
            && editor.global(*index).is_none()
        {
            let zero = editor.constant(int, 0);
            *index = editor.call_builtin(set, GlslStd450Op::SMax, int, &[*index, zero]);
        }
    }
}

/// Emits another way to compute the result of `instruction`, if it needs one.
fn value_for(editor: &mut Editor, instruction: &Instruction) -> Option<Word> {
    let (ty, _) = result_of(instruction);
    let operand = |index| id_at(instruction, index);
    Some(match instruction.class.opcode {
        op @ (Op::SDiv
        | Op::UDiv
        | Op::SMod
        | Op::UMod
        | Op::ShiftLeftLogical
        | Op::ShiftRightLogical
        | Op::ShiftRightArithmetic) => {
            // naga refuses a constant that divides by zero or shifts too far, which GLSL allows.
            // It does not look through a cast, and this one generates no code.
            let right = editor.emit(Op::Bitcast, editor.type_of(operand(1)), &[operand(1)]);
            // naga computes `SMod` in floats. For negatives GLSL leaves it open, and `SRem` truncates as C does.
            editor.emit(if op == Op::SMod { Op::SRem } else { op }, ty, &[operand(0), right])
        }
        // naga's `!=` is false for NaN, which breaks the test `x != x`.
        Op::FUnordNotEqual => {
            let equal = editor.emit(Op::FOrdEqual, ty, &[operand(0), operand(1)]);
            editor.emit(Op::LogicalNot, ty, &[equal])
        }
        // WGSL has neither, and a driver that assumes finite floats would drop them.
        op @ (Op::IsNan | Op::IsInf) => {
            let (uint, (_, count)) = (editor.int_type(false), editor.components(ty));
            let words = editor.vector_type(uint, count);
            let [unsigned, infinity] =
                [u32::MAX >> 1, f32::INFINITY.to_bits()].map(|bits| splat(editor, words, bits));
            let bits = editor.emit(Op::Bitcast, words, &[operand(0)]);
            let size = editor.emit(Op::BitwiseAnd, words, &[bits, unsigned]);
            editor.emit(
                if op == Op::IsNan { Op::UGreaterThan } else { Op::IEqual },
                ty,
                &[size, infinity],
            )
        }
        // A function that ends without `return` gives this, which naga misplaces.
        Op::Undef => editor.zero(ty),
        // naga negates only signed integers.
        Op::SNegate => {
            let zero = editor.zero(ty);
            editor.emit(Op::ISub, ty, &[zero, operand(0)])
        }
        Op::Select if !part_types(editor, ty).is_empty() => {
            select(editor, ty, operand(0), [operand(1), operand(2)])
        }
        // naga ignores the offset of `texelFetchOffset`, which comes after the level.
        Op::ImageFetch
            if instruction.operands.get(2)
                == Some(&Operand::ImageOperands(
                    ImageOperands::LOD | ImageOperands::CONST_OFFSET,
                )) =>
        {
            let place =
                editor.emit(Op::IAdd, editor.type_of(operand(1)), &[operand(1), operand(4)]);
            let [image, place, level] = [operand(0), place, operand(3)].map(Operand::IdRef);
            editor.emit_with(
                Op::ImageFetch,
                ty,
                vec![image, place, Operand::ImageOperands(ImageOperands::LOD), level],
            )
        }
        Op::OuterProduct => matrices::outer_product(editor, ty, operand(0), operand(1)),
        Op::ExtInst => {
            match GlslStd450Op::from_u32(instruction.operands[1].unwrap_literal_ext_inst_integer())?
            {
                GlslStd450Op::MatrixInverse => {
                    matrices::inverse(editor, operand(0), ty, operand(2))
                }
                // With a NaN, browsers give 0 where Vulkan gives 1.
                GlslStd450Op::Step => step(editor, ty, operand(2), operand(3)),
                GlslStd450Op::SmoothStep => smooth_step(editor, instruction)?,
                GlslStd450Op::Normalize if editor.is(ty, Op::TypeFloat) => {
                    editor.call_builtin(operand(0), GlslStd450Op::FSign, ty, &[operand(2)])
                }
                function @ (GlslStd450Op::Reflect
                | GlslStd450Op::Refract
                | GlslStd450Op::FaceForward)
                    if editor.is(ty, Op::TypeFloat) =>
                {
                    on_the_x_axis(editor, instruction, function)
                }
                _ => return None,
            }
        }
        _ => return None,
    })
}

fn compare(editor: &mut Editor, op: Op, left: Word, right: Word) -> Word {
    let (boolean, (_, count)) = (editor.bool_type(), editor.components(editor.type_of(left)));
    let ty = editor.vector_type(boolean, count);
    editor.emit(op, ty, &[left, right])
}

fn splat(editor: &mut Editor, ty: Word, bits: u32) -> Word {
    let (scalar, count) = editor.components(ty);
    let one = editor.constant(scalar, bits);
    if count == 1 {
        one
    } else {
        editor.emit(Op::CompositeConstruct, ty, &vec![one; count as usize])
    }
}

fn step(editor: &mut Editor, ty: Word, edge: Word, x: Word) -> Word {
    let [zero, one] = [0.0_f32, 1.0].map(|level| splat(editor, ty, level.to_bits()));
    let is_past = compare(editor, Op::FOrdGreaterThanEqual, x, edge);
    editor.emit(Op::Select, ty, &[is_past, one, zero])
}

/// Equal edges make a step on a GPU. Mesa's software driver gives garbage if it sees that they are.
fn smooth_step(editor: &mut Editor, call: &Instruction) -> Option<Word> {
    let ((ty, _), [set, from, to, x]) = (result_of(call), [0, 2, 3, 4].map(|at| id_at(call, at)));
    if from != to && editor.global(from).and(editor.global(to)).is_some() {
        return None;
    }
    let smooth = editor.call_builtin(set, GlslStd450Op::SmoothStep, ty, &[from, to, x]);
    let (sharp, are_equal) = (step(editor, ty, from, x), compare(editor, Op::FOrdEqual, from, to));
    Some(editor.emit(Op::Select, ty, &[are_equal, sharp, smooth]))
}

/// The types of the parts of a matrix, an array or a struct. Scalars and vectors have none.
fn part_types(editor: &Editor, ty: Word) -> Vec<Word> {
    let Some(composite) = editor.global(ty) else { return Vec::new() };
    let count = match composite.class.opcode {
        Op::TypeStruct => return composite.operands.iter().map(Operand::unwrap_id_ref).collect(),
        Op::TypeMatrix => editor.components(ty).1,
        Op::TypeArray => editor
            .global(id_at(composite, 1))
            .map_or(0, |length| length.operands[0].unwrap_literal_bit32()),
        _ => return Vec::new(),
    };
    vec![id_at(composite, 0); count as usize]
}

/// Chooses part by part, as naga can choose only between scalars or vectors.
fn select(editor: &mut Editor, ty: Word, condition: Word, choices: [Word; 2]) -> Word {
    let types = part_types(editor, ty);
    if types.is_empty() {
        return editor.emit(Op::Select, ty, &[condition, choices[0], choices[1]]);
    }
    let parts = types.into_iter().zip(0..).map(|(part, index)| {
        let choices = choices.map(|whole| editor.extract(part, whole, &[index]));
        select(editor, part, condition, choices)
    });
    let parts: Vec<_> = parts.collect();
    editor.emit(Op::CompositeConstruct, ty, &parts)
}

/// Calls a geometric function of scalars, which naga has only for vectors.
fn on_the_x_axis(editor: &mut Editor, call: &Instruction, function: GlslStd450Op) -> Word {
    let (scalar, _) = result_of(call);
    let (pair, zero) = (editor.vector_type(scalar, 2), editor.zero(scalar));
    let mut arguments: Vec<_> = (2..call.operands.len()).map(|index| id_at(call, index)).collect();
    // The last argument of `refract` is a ratio, and stays a scalar.
    let vectors = if function == GlslStd450Op::Refract { 2 } else { arguments.len() };
    for argument in &mut arguments[..vectors] {
        *argument = editor.emit(Op::CompositeConstruct, pair, &[*argument, zero]);
    }
    let result = editor.call_builtin(id_at(call, 0), function, pair, &arguments);
    editor.extract(scalar, result, &[0])
}

/// Infinities and NaNs, and the constants that hold one. naga has no literal for them.
fn non_finite_constants(editor: &Editor) -> HashSet<Word> {
    let mut found = HashSet::new();
    for constant in &editor.module.types_global_values {
        let (ty, id) = result_of(constant);
        let is_non_finite = match (constant.class.opcode, &constant.operands[..]) {
            (Op::Constant, &[Operand::LiteralBit32(bits)]) => {
                editor.is(ty, Op::TypeFloat) && !f32::from_bits(bits).is_finite()
            }
            (Op::ConstantComposite, parts) => {
                parts.iter().any(|part| found.contains(&part.unwrap_id_ref()))
            }
            _ => false,
        };
        found.extend(is_non_finite.then_some(id));
    }
    found
}

fn compute_constant(editor: &mut Editor, id: Word, non_finite: &HashSet<Word>) -> Word {
    let Some(constant) = editor.global(id).filter(|_| non_finite.contains(&id)).cloned() else {
        return id;
    };
    let (ty, _) = result_of(&constant);
    if let [Operand::LiteralBit32(bits)] = constant.operands[..] {
        let uint = editor.int_type(false);
        let bits = editor.constant(uint, bits);
        return editor.emit(Op::Bitcast, ty, &[bits]);
    }
    let parts: Vec<_> = constant
        .operands
        .iter()
        .map(|part| compute_constant(editor, part.unwrap_id_ref(), non_finite))
        .collect();
    editor.emit(Op::CompositeConstruct, ty, &parts)
}
