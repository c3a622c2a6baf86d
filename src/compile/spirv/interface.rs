//! Declares a module's uniforms, inputs and outputs as naga expects them.

use std::collections::HashSet;

use rspirv::dr::{Instruction, Operand};
use rspirv::spirv::{Decoration, Op, StorageClass, Word};

use super::editor::{Editor, id_at, result_of};

pub fn adapt(editor: &mut Editor, colour_output: &str) {
    // The only mode that matters is the origin, and every pass is drawn with OpenGL's.
    editor.module.execution_modes.clear();
    editor.module.debug_string_source.clear();
    editor.module.debug_module_processed.clear();
    move_loose_uniforms(editor);
    number_locations(editor, colour_output);
}

/// OpenGL keeps loose uniforms in the storage class that naga takes for textures alone.
fn move_loose_uniforms(editor: &mut Editor) {
    let (mut opaque, mut moved) = (HashSet::new(), HashSet::new());
    for global in &mut editor.module.types_global_values {
        let (ty, id) = result_of(global);
        match (global.class.opcode, &mut global.operands[..]) {
            (Op::TypeImage | Op::TypeSampledImage | Op::TypeSampler, _) => _ = opaque.insert(id),
            (Op::TypeArray, [Operand::IdRef(base), _]) if opaque.contains(base) => {
                _ = opaque.insert(id)
            }
            (
                Op::TypePointer,
                [
                    Operand::StorageClass(class @ StorageClass::UniformConstant),
                    Operand::IdRef(base),
                ],
            ) if !opaque.contains(base) => {
                *class = StorageClass::Uniform;
                moved.insert(id);
            }
            (Op::Variable, [Operand::StorageClass(class), ..]) if moved.contains(&ty) => {
                *class = StorageClass::Uniform
            }
            _ => {}
        }
    }
}

/// Gives each input and output a location, with 0 for the output that is drawn.
fn number_locations(editor: &mut Editor, colour_output: &str) {
    let module = &mut editor.module;
    let decorated = |wanted: Decoration, id: Word| {
        let matches = |note: &&Instruction| {
            note.class.opcode == Op::Decorate
                && id_at(note, 0) == id
                && note.operands[1] == Operand::Decoration(wanted)
        };
        module.annotations.iter().find(matches)
    };
    let is_named = |id: Word| {
        module.debug_names.iter().any(|name| {
            name.operands == [Operand::IdRef(id), Operand::LiteralString(colour_output.to_owned())]
        })
    };
    let mut locations = Vec::new();
    for class in [StorageClass::Input, StorageClass::Output] {
        let variables = module.types_global_values.iter().filter(|global| {
            global.class.opcode == Op::Variable
                && global.operands[0] == Operand::StorageClass(class)
        });
        let mut ids: Vec<_> = variables
            .map(|variable| result_of(variable).1)
            .filter(|&id| decorated(Decoration::BuiltIn, id).is_none())
            .collect();
        ids.sort_by_key(|&id| {
            (
                !is_named(id),
                decorated(Decoration::Location, id)
                    .map(|note| note.operands[2].unwrap_literal_bit32()),
            )
        });
        locations.extend(ids.into_iter().zip(0..));
    }
    module.annotations.retain(|note| {
        note.class.opcode != Op::Decorate
            || note.operands[1] != Operand::Decoration(Decoration::Location)
    });
    module.annotations.extend(locations.into_iter().map(|(id, location)| {
        let operands = vec![
            Operand::IdRef(id),
            Operand::Decoration(Decoration::Location),
            Operand::LiteralBit32(location),
        ];
        Instruction::new(Op::Decorate, None, None, operands)
    }));
}
