//! How much a shader is for a driver to compile. Drivers inline every call, so a short text can be
//! more than any of them survives.

use naga::valid::{FunctionInfo, ModuleInfo};
use naga::{AddressSpace, Block, Expression, Function, Module, Statement, TypeInner};

use super::function_name;
use super::walk::{blocks, each_statement};
use crate::compile::source_map::SourceMap;
use crate::diagnostic::Diagnostic;

/// Among 34,853 real shaders, the greatest are 482,586 and 137,104.
const MOST_OPERATIONS: u64 = 4_000_000;
const MOST_NUMBERS: u64 = 500_000;
/// Each `else if` is one deeper. All that reads the IR recurses, and not only in a worker.
const MOST_DEPTH: usize = 2000;
/// A software driver takes some seconds over this much.
const HEAVY: u64 = 25_000;

/// Of a function, with all that it calls.
#[derive(Clone, Copy, Default)]
struct Weight {
    operations: u64,
    /// In variables that are arrays or structs.
    numbers: u64,
    /// What indices that are not constant cost, as so many operations.
    indexing: u64,
}

/// Returns whether the driver may take long, and refuses what is past the limits.
pub fn is_heavy(module: &Module, info: &ModuleInfo, map: &SourceMap) -> Result<bool, Diagnostic> {
    let mut scale = Scale { module, map, functions: Vec::new() };
    for (handle, function) in module.functions.iter() {
        let weight = scale.weigh(function, &info[handle], Weight::default())?;
        scale.functions.push(weight);
    }
    let globals =
        module.global_variables.iter().filter(|(_, it)| it.space == AddressSpace::Private);
    let numbers = scale.variables(globals.map(|(_, it)| (&it.name, it.ty)))?;
    let start = Weight { numbers, ..Weight::default() };
    let Weight { operations, numbers, indexing } =
        scale.weigh(&module.entry_points[0].function, info.get_entry_point(0), start)?;
    Ok(indexing.saturating_add(operations + numbers) > HEAVY)
}

fn depth(block: &Block) -> usize {
    block.iter().flat_map(blocks).map(|inner| depth(inner) + 1).max().unwrap_or(0)
}

struct Scale<'a> {
    module: &'a Module,
    map: &'a SourceMap,
    /// Those so far. Callees come first.
    functions: Vec<Weight>,
}

impl Scale<'_> {
    fn weigh(
        &self,
        function: &Function,
        info: &FunctionInfo,
        mut sum: Weight,
    ) -> Result<Weight, Diagnostic> {
        sum.operations += function.expressions.len() as u64;
        sum.numbers +=
            self.variables(function.local_variables.iter().map(|(_, it)| (&it.name, it.ty)))?;
        for (_, expression) in function.expressions.iter() {
            if let Expression::Access { base, .. } = *expression {
                // On Mesa's software driver, the time grows with the square of the array's size.
                let size = self.numbers_in(info[base].ty.inner_with(&self.module.types));
                sum.indexing = sum.indexing.saturating_add(size + size * size / 64);
            }
        }
        each_statement(&function.body, &mut |statement, _| {
            if let Statement::Call { function, .. } = statement {
                let callee = self.functions[function.index()];
                sum.operations += callee.operations;
                sum.numbers += callee.numbers;
                sum.indexing = sum.indexing.saturating_add(callee.indexing);
            }
        });
        if depth(&function.body) > MOST_DEPTH {
            let message = format!("branches nest deeper than the limit of {MOST_DEPTH} in this");
            let error = self.map.error_at_name(function_name(function), message);
            return Err(error.help("each `else if` is one deeper, and a `switch` is not"));
        }
        let excess = match sum {
            _ if sum.operations > MOST_OPERATIONS => format!("{MOST_OPERATIONS} operations"),
            _ if sum.numbers > MOST_NUMBERS => format!("{MOST_NUMBERS} numbers in variables"),
            _ => return Ok(sum),
        };
        let message =
            format!("with all that it calls written out, this is past the limit of {excess}");
        let error = self.map.error_at_name(function_name(function), message);
        Err(error.help(
            "a graphics driver makes a copy of a function for each call, but only one in a loop",
        ))
    }

    fn variables<'n>(
        &self,
        variables: impl Iterator<Item = (&'n Option<String>, naga::Handle<naga::Type>)>,
    ) -> Result<u64, Diagnostic> {
        let each =
            variables.map(|(name, ty)| match self.numbers_in(&self.module.types[ty].inner) {
                count @ ..=MOST_NUMBERS => Ok(count),
                count => Err(self.map.error_at_name(
                    name.as_deref().unwrap_or_default(),
                    format!("this holds {count} numbers, and the limit is {MOST_NUMBERS}"),
                )),
            });
        each.sum()
    }

    /// 0 for what is small, or in a buffer.
    fn numbers_in(&self, ty: &TypeInner) -> u64 {
        match *ty {
            TypeInner::Array { .. } | TypeInner::Struct { .. } => {
                u64::from(ty.size(self.module.to_ctx()) / 4)
            }
            TypeInner::Pointer { base, space: AddressSpace::Function | AddressSpace::Private } => {
                self.numbers_in(&self.module.types[base].inner)
            }
            _ => 0,
        }
    }
}
