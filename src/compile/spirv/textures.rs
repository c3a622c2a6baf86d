//! GLSL's textures as WebGPU has them: never one-dimensional, and apart from their samplers.

use std::collections::{HashMap, HashSet};

use rspirv::dr::{Instruction, Operand};
use rspirv::spirv::{Dim, ImageOperands, Op, StorageClass, Word};

use super::editor::{Editor, id_at, result_of};

/// Makes each `sampler1D` a picture one row high. wgpu's own have no levels, and no GL support.
pub fn widen_1d(editor: &mut Editor) {
    let mut widened = HashSet::new();
    for global in &mut editor.module.types_global_values {
        let (_, id) = result_of(global);
        match (global.class.opcode, &mut global.operands[..]) {
            (Op::TypeImage, [_, Operand::Dim(dim @ Dim::Dim1D), ..]) => {
                *dim = Dim::Dim2D;
                widened.insert(id);
            }
            (Op::TypeSampledImage, [Operand::IdRef(image)]) if widened.contains(image) => {
                _ = widened.insert(id)
            }
            _ => {}
        }
    }
    if widened.is_empty() {
        return;
    }
    editor.rewrite(|editor, mut instruction, _| {
        let image = instruction.operands.first().and_then(Operand::id_ref_any);
        let is_widened = image.is_some_and(|image| widened.contains(&editor.type_of(image)));
        match instruction.class.opcode {
            Op::ImageSampleImplicitLod | Op::ImageSampleExplicitLod | Op::ImageFetch
                if is_widened =>
            {
                let has_gradients = instruction.operands.get(2)
                    == Some(&Operand::ImageOperands(ImageOperands::GRAD));
                for &index in if has_gradients { &[1, 3, 4][..] } else { &[1] } {
                    let x = id_at(&instruction, index);
                    let scalar = editor.type_of(x);
                    let (pair, y) = (editor.vector_type(scalar, 2), editor.zero(scalar));
                    instruction.operands[index] =
                        Operand::IdRef(editor.emit(Op::CompositeConstruct, pair, &[x, y]));
                }
                editor.keep(instruction);
            }
            Op::ImageQuerySizeLod if is_widened => {
                let (int, _) = result_of(&instruction);
                let pair = editor.vector_type(int, 2);
                let size = editor.emit(
                    Op::ImageQuerySizeLod,
                    pair,
                    &[id_at(&instruction, 0), id_at(&instruction, 1)],
                );
                let width = editor.extract(int, size, &[0]);
                editor.replace(&instruction, width);
            }
            _ => editor.keep(instruction),
        }
    });
}

/// Makes each combined variable or parameter a texture, and adds a sampler beside it.
pub fn split_samplers(editor: &mut Editor) {
    let image_in = |editor: &Editor, ty| {
        Some(id_at(editor.global(ty).filter(|_| editor.is(ty, Op::TypeSampledImage))?, 0))
    };
    let mut pointers = HashSet::new();
    for index in 0..editor.module.types_global_values.len() {
        let global = &editor.module.types_global_values[index];
        if global.class.opcode == Op::TypePointer
            && let Some(image) = image_in(editor, id_at(global, 1))
        {
            pointers.insert(result_of(global).1);
            editor.module.types_global_values[index].operands[1] = Operand::IdRef(image);
        }
    }
    if pointers.is_empty() {
        return;
    }

    let sampler = editor.declare(Op::TypeSampler, None, Vec::new());
    let samplers = add_samplers(editor, &pointers, sampler);
    editor.rewrite(|editor, mut instruction, _| {
        let (ty, _) = result_of(&instruction);
        match instruction.class.opcode {
            Op::Load
                if let (Some(&twin), Some(image)) =
                    (samplers.get(&id_at(&instruction, 0)), image_in(editor, ty)) =>
            {
                let parts = [
                    editor.emit(Op::Load, image, &[id_at(&instruction, 0)]),
                    editor.emit(Op::Load, sampler, &[twin]),
                ];
                instruction = Instruction::new(
                    Op::SampledImage,
                    Some(ty),
                    instruction.result_id,
                    parts.map(Operand::IdRef).into(),
                );
            }
            Op::FunctionCall => {
                let arguments = instruction.operands.iter().filter_map(Operand::id_ref_any);
                let twins: Vec<_> =
                    arguments.filter_map(|argument| samplers.get(&argument).copied()).collect();
                instruction.operands.extend(twins.into_iter().map(Operand::IdRef));
            }
            _ => {}
        }
        editor.keep(instruction);
    });
}

/// Returns the new sampler for each variable and parameter whose type is among `pointers`. New
/// parameters go after all the old ones.
fn add_samplers(
    editor: &mut Editor,
    pointers: &HashSet<Word>,
    sampler: Word,
) -> HashMap<Word, Word> {
    let class = Operand::StorageClass(StorageClass::UniformConstant);
    let pointer =
        editor.declare(Op::TypePointer, None, vec![class.clone(), Operand::IdRef(sampler)]);
    let combined = |values: &[Instruction]| -> Vec<Word> {
        values
            .iter()
            .map(result_of)
            .filter(|(ty, _)| pointers.contains(ty))
            .map(|(_, id)| id)
            .collect()
    };
    let mut samplers = HashMap::new();
    for variable in combined(&editor.module.types_global_values) {
        let twin = editor.new_id(pointer);
        editor.add_global(Instruction::new(
            Op::Variable,
            Some(pointer),
            Some(twin),
            vec![class.clone()],
        ));
        samplers.insert(variable, twin);
    }

    let mut functions = std::mem::take(&mut editor.module.functions);
    for function in &mut functions {
        for parameter in combined(&function.parameters) {
            let twin = editor.new_id(pointer);
            function.parameters.push(Instruction::new(
                Op::FunctionParameter,
                Some(pointer),
                Some(twin),
                Vec::new(),
            ));
            samplers.insert(parameter, twin);
        }
        if let Some(definition) = &mut function.def {
            let types = std::iter::once(&*definition)
                .chain(&function.parameters)
                .map(|value| Operand::IdRef(result_of(value).0));
            definition.operands[1] =
                Operand::IdRef(editor.declare(Op::TypeFunction, None, types.collect()));
        }
    }
    editor.module.functions = functions;
    samplers
}
