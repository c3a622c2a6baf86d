//! Small edits to a SPIR-V module. rspirv's builder searches all types for each that it adds.

use std::collections::HashMap;

use rspirv::dr::{Instruction, Module, Operand};
use rspirv::spirv::{GlslStd450Op, Op, Word};

pub struct Editor {
    pub module: Module,
    next_id: Word,
    /// Indices into the module's types, constants and global variables.
    globals: HashMap<Word, usize>,
    interned: HashMap<(Op, Option<Word>, Vec<Operand>), Word>,
    /// The type of each value, by its id.
    types: Vec<Word>,
    /// The instructions of the block that is being rewritten.
    output: Vec<Instruction>,
}

/// The operand at `index`, which must be an id.
pub fn id_at(instruction: &Instruction, index: usize) -> Word {
    instruction.operands[index].unwrap_id_ref()
}

/// The type and the id of an instruction that has a result.
pub fn result_of(instruction: &Instruction) -> (Word, Word) {
    (instruction.result_type.unwrap_or_default(), instruction.result_id.unwrap_or_default())
}

impl Editor {
    pub fn new(mut module: Module) -> Self {
        let next_id = module.header.as_ref().map_or(1, |header| header.bound);
        let mut types = vec![0; next_id as usize];
        for (ty, id) in module.all_inst_iter().map(result_of) {
            types[id as usize] = ty;
        }
        let declarations = std::mem::take(&mut module.types_global_values);
        let mut editor = Self {
            module,
            next_id,
            globals: HashMap::new(),
            interned: HashMap::new(),
            types,
            output: Vec::new(),
        };
        declarations
            .into_iter()
            .filter(|declaration| declaration.result_id.is_some())
            .for_each(|declaration| editor.add_global(declaration));
        editor
    }

    pub fn finish(self) -> Module {
        self.module
    }

    pub fn new_id(&mut self, ty: Word) -> Word {
        self.types.push(ty);
        self.next_id += 1;
        self.next_id - 1
    }

    pub fn add_global(&mut self, instruction: Instruction) {
        let (_, id) = result_of(&instruction);
        self.globals.insert(id, self.module.types_global_values.len());
        self.interned
            .entry((
                instruction.class.opcode,
                instruction.result_type,
                instruction.operands.clone(),
            ))
            .or_insert(id);
        self.module.types_global_values.push(instruction);
    }

    /// The type, constant or global variable with this id.
    pub fn global(&self, id: Word) -> Option<&Instruction> {
        self.globals.get(&id).map(|&index| &self.module.types_global_values[index])
    }

    pub fn is(&self, id: Word, op: Op) -> bool {
        self.global(id).is_some_and(|global| global.class.opcode == op)
    }

    pub fn type_of(&self, value: Word) -> Word {
        self.types[value as usize]
    }

    /// The component type and count of a vector or a matrix; a scalar and 1 for a scalar.
    pub fn components(&self, ty: Word) -> (Word, u32) {
        match self.global(ty) {
            Some(composite)
                if matches!(composite.class.opcode, Op::TypeVector | Op::TypeMatrix) =>
            {
                (id_at(composite, 0), composite.operands[1].unwrap_literal_bit32())
            }
            _ => (ty, 1),
        }
    }

    /// The id of a type or a constant, which is added unless the module has it.
    pub fn declare(&mut self, op: Op, ty: Option<Word>, operands: Vec<Operand>) -> Word {
        let key = (op, ty, operands);
        if let Some(&id) = self.interned.get(&key) {
            return id;
        }
        let id = self.new_id(ty.unwrap_or_default());
        self.add_global(Instruction::new(op, ty, Some(id), key.2));
        id
    }

    pub fn bool_type(&mut self) -> Word {
        self.declare(Op::TypeBool, None, Vec::new())
    }

    pub fn int_type(&mut self, signed: bool) -> Word {
        self.declare(
            Op::TypeInt,
            None,
            vec![Operand::LiteralBit32(32), Operand::LiteralBit32(signed.into())],
        )
    }

    /// A vector of `count` scalars, or the scalar for a count of 1.
    pub fn vector_type(&mut self, scalar: Word, count: u32) -> Word {
        if count == 1 {
            scalar
        } else {
            self.declare(
                Op::TypeVector,
                None,
                vec![Operand::IdRef(scalar), Operand::LiteralBit32(count)],
            )
        }
    }

    pub fn constant(&mut self, ty: Word, bits: u32) -> Word {
        self.declare(Op::Constant, Some(ty), vec![Operand::LiteralBit32(bits)])
    }

    pub fn zero(&mut self, ty: Word) -> Word {
        self.declare(Op::ConstantNull, Some(ty), Vec::new())
    }

    /// Passes each instruction of each function to `rewrite`, with the function's return type.
    /// What that emits or keeps takes the instruction's place.
    pub fn rewrite(&mut self, mut rewrite: impl FnMut(&mut Self, Instruction, Word)) {
        let mut functions = std::mem::take(&mut self.module.functions);
        for function in &mut functions {
            let returns = function.def.as_ref().map_or(0, |definition| result_of(definition).0);
            for block in &mut function.blocks {
                block
                    .instructions
                    .drain(..)
                    .for_each(|instruction| rewrite(self, instruction, returns));
                std::mem::swap(&mut block.instructions, &mut self.output);
            }
        }
        self.module.functions = functions;
    }

    pub fn keep(&mut self, instruction: Instruction) {
        self.output.push(instruction);
    }

    pub fn emit_with(&mut self, op: Op, ty: Word, operands: Vec<Operand>) -> Word {
        let id = self.new_id(ty);
        self.keep(Instruction::new(op, Some(ty), Some(id), operands));
        id
    }

    pub fn emit(&mut self, op: Op, ty: Word, operands: &[Word]) -> Word {
        self.emit_with(op, ty, operands.iter().copied().map(Operand::IdRef).collect())
    }

    pub fn extract(&mut self, ty: Word, composite: Word, indices: &[u32]) -> Word {
        let indices = indices.iter().copied().map(Operand::LiteralBit32);
        self.emit_with(
            Op::CompositeExtract,
            ty,
            std::iter::once(Operand::IdRef(composite)).chain(indices).collect(),
        )
    }

    /// Calls a function of the GLSL instruction set `set`.
    pub fn call_builtin(
        &mut self,
        set: Word,
        function: GlslStd450Op,
        ty: Word,
        arguments: &[Word],
    ) -> Word {
        let function = [Operand::IdRef(set), Operand::LiteralExtInstInteger(function as u32)];
        self.emit_with(
            Op::ExtInst,
            ty,
            function.into_iter().chain(arguments.iter().copied().map(Operand::IdRef)).collect(),
        )
    }

    /// Gives `value` the id of the result of `replaced`.
    pub fn replace(&mut self, replaced: &Instruction, value: Word) {
        self.keep(Instruction::new(
            Op::CopyObject,
            replaced.result_type,
            replaced.result_id,
            vec![Operand::IdRef(value)],
        ));
    }
}
