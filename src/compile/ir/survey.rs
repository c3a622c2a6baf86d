//! The most iterations that each function and each loop can make, with all that is within them.

use naga::{Block, Module, Statement};

use super::trips::Trips;
use super::walk::blocks;

/// A loop that cannot make more, with those within it, gets no test of ours: a driver may then
/// unroll it.
pub const SHORT: u64 = 1024;

/// `u64::MAX` is no bound.
#[derive(Default)]
pub struct Survey {
    functions: Vec<u64>,
    /// In the order that they begin.
    pub loops: Vec<u64>,
}

impl Survey {
    pub fn of(module: &Module) -> Self {
        let mut survey = Self::default();
        for (_, function) in module.functions.iter() {
            let most = survey.block(&Trips::new(module, function), &function.body);
            survey.functions.push(most);
        }
        survey
    }

    /// For the busiest function.
    pub fn most(&self) -> u64 {
        self.functions.iter().copied().max().unwrap_or(0)
    }

    fn block(&mut self, trips: &Trips, block: &Block) -> u64 {
        let each = block.iter().enumerate().map(|(at, statement)| {
            let index = self.loops.len();
            self.loops.extend(matches!(statement, Statement::Loop { .. }).then_some(0));
            let inner = blocks(statement).into_iter().map(|inner| self.block(trips, inner));
            let inner = inner.fold(0, u64::saturating_add);
            match statement {
                Statement::Call { function, .. } => self.functions[function.index()],
                Statement::Loop { body, continuing, .. } => {
                    let bound = trips.bound(&block[..at], body, continuing).unwrap_or(u64::MAX);
                    self.loops[index] = bound.saturating_mul(inner.saturating_add(1));
                    self.loops[index]
                }
                _ => inner,
            }
        });
        each.fold(0, u64::saturating_add)
    }
}
