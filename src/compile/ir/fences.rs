//! Mesa's software driver takes twice as long to compile a shader for each loop that follows
//! another: minutes, for twenty. LLVM follows the driver's count of iterations from loop to loop,
//! and loses it only at a loop within a loop. So one of those goes after every few.

use naga::{BinaryOperator, Block, Module, Span, Statement};

use super::builder::{Builder, Global};
use super::walk::{Rewrite, each_statement};

const LONGEST_RUN: u32 = 8;

/// Whether any function has a long run of loops, once its calls are inlined.
pub fn are_needed(module: &Module) -> bool {
    let mut counts: Vec<u32> = Vec::new();
    module.functions.iter().any(|(_, function)| {
        let mut count = 0;
        each_statement(&function.body, &mut |statement, _| count += loops_in(statement, &counts));
        counts.push(count);
        count > LONGEST_RUN
    })
}

fn loops_in(statement: &Statement, functions: &[u32]) -> u32 {
    match statement {
        Statement::Loop { .. } => 1,
        Statement::Call { function, .. } => functions[function.index()],
        _ => 0,
    }
}

/// A fence spends from the budget, or the driver would drop it.
pub struct Fences {
    left: Global,
    granted: Global,
    /// The loops since the last fence.
    run: u32,
    /// The longest run in each function so far.
    longest: Vec<u32>,
}

impl Fences {
    pub fn new(left: Global, granted: Global) -> Self {
        Self { left, granted, run: 0, longest: Vec::new() }
    }

    /// A loop that runs `fill` once, as no compiler can tell.
    fn once(&self, builder: &mut Builder, fill: impl FnOnce(&mut Builder)) {
        builder.repeat(|builder| {
            fill(builder);
            let (left, granted) = (builder.increase(self.left, -1), builder.get(self.granted));
            let always = builder.binary(left, BinaryOperator::LessEqual, granted);
            builder.break_if(always);
        });
    }
}

impl Rewrite for Fences {
    fn function(&mut self, builder: &mut Builder, body: Block) {
        self.run = 0;
        self.longest.push(0);
        self.statements(builder, body);
    }

    fn statement(&mut self, builder: &mut Builder, statement: Statement, span: Span) {
        let loops = loops_in(&statement, &self.longest);
        if self.run + loops > LONGEST_RUN {
            self.once(builder, |builder| self.once(builder, |_| {}));
            self.run = 0;
        }
        self.run += loops;
        if let Some(longest) = self.longest.last_mut() {
            *longest = self.run.max(*longest);
        }
        self.keep(builder, statement, span);
    }
}
