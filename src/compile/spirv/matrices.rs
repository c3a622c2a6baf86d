//! The matrix functions that naga cannot write for Metal or Direct3D.

use rspirv::dr::Operand;
use rspirv::spirv::{GlslStd450Op, Op, Word};

use super::editor::Editor;

pub fn outer_product(editor: &mut Editor, ty: Word, column: Word, row: Word) -> Word {
    let (column_type, count) = editor.components(ty);
    let (scalar, _) = editor.components(column_type);
    let columns = (0..count).map(|index| {
        let factor = editor.extract(scalar, row, &[index]);
        editor.emit(Op::VectorTimesScalar, column_type, &[column, factor])
    });
    let columns: Vec<_> = columns.collect();
    editor.emit(Op::CompositeConstruct, ty, &columns)
}

/// The transposed cofactors over the determinant. `set` is the GLSL instruction set.
pub fn inverse(editor: &mut Editor, set: Word, ty: Word, matrix: Word) -> Word {
    let (column_type, size) = editor.components(ty);
    let (scalar, _) = editor.components(column_type);
    let determinant = editor.call_builtin(set, GlslStd450Op::Determinant, scalar, &[matrix]);
    build(editor, scalar, size, &mut |editor, column, row| {
        let skipping = |index: u32, skipped: u32| index + u32::from(index >= skipped);
        let mut minor = build(editor, scalar, size - 1, &mut |editor, c, r| {
            editor.extract(scalar, matrix, &[skipping(c, row), skipping(r, column)])
        });
        if size > 2 {
            minor = editor.call_builtin(set, GlslStd450Op::Determinant, scalar, &[minor]);
        }
        let cofactor = if (column + row) % 2 == 0 {
            minor
        } else {
            editor.emit(Op::FNegate, scalar, &[minor])
        };
        editor.emit(Op::FDiv, scalar, &[cofactor, determinant])
    })
}

/// A square matrix of what `element` gives for each column and row, or a scalar for a size of 1.
fn build(
    editor: &mut Editor,
    scalar: Word,
    size: u32,
    element: &mut dyn FnMut(&mut Editor, u32, u32) -> Word,
) -> Word {
    if size == 1 {
        return element(editor, 0, 0);
    }
    let column_type = editor.vector_type(scalar, size);
    let ty = editor.declare(
        Op::TypeMatrix,
        None,
        vec![Operand::IdRef(column_type), Operand::LiteralBit32(size)],
    );
    let columns = (0..size).map(|column| {
        let elements: Vec<_> = (0..size).map(|row| element(editor, column, row)).collect();
        editor.emit(Op::CompositeConstruct, column_type, &elements)
    });
    let columns: Vec<_> = columns.collect();
    editor.emit(Op::CompositeConstruct, ty, &columns)
}
