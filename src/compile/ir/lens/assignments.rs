//! Finds where the user's code gives something a value, and what it calls that.

use std::collections::HashSet;

use naga::{Block, Expression, Handle, Module, Span, Statement, Type, TypeInner};

use crate::compile::Site;
use crate::compile::glsl::COLOUR_OUTPUT;
use crate::compile::ir::builder::{Builder, Value};
use crate::compile::ir::function_name;
use crate::compile::ir::parts;
use crate::compile::ir::uniforms::shape;
use crate::compile::ir::walk::{Rewrite, each_statement};
use crate::compile::names::written;
use crate::compile::source_map::SourceMap;
use crate::dialect::Scalar;
use crate::preprocess::Origin;
use crate::preprocess::outline::{self, Declaration, Role};
use crate::source;

/// Of one array, matrix or struct, only this many scalars and vectors are watched.
const MOST_PARTS: usize = 16;
const LONGEST_STRETCH: usize = 32;

/// A scalar or a vector, at a site.
#[derive(Clone, Copy)]
pub struct Seen {
    pub site: i32,
    pub value: Value,
    pub scalar: Scalar,
    pub components: usize,
}

/// What a lens adds to the code.
pub trait Recorder {
    /// Whether a stretch may go on past a call.
    const SPANS_CALLS: bool;

    /// A stretch is of consecutive sites, with no way in or out between them. Its code comes after
    /// the last.
    fn record(&self, builder: &mut Builder, stretch: &[Seen]);
}

/// A variable or a part of one, but never a part of a vector or a matrix.
struct Place {
    name: String,
    pointer: Value,
    ty: Handle<Type>,
}

pub struct Assignments<'a, R> {
    map: &'a SourceMap,
    within: Option<source::Span>,
    recorder: &'a R,
    /// If so, any call may be a way out.
    has_discard: bool,
    declarations: Vec<Declaration>,
    /// The pointers that this function passes to others.
    arguments: HashSet<Value>,
    sites: Vec<Site>,
    /// The last sites, which are yet to be recorded.
    stretch: Vec<Seen>,
}

impl<'a, R: Recorder> Assignments<'a, R> {
    pub fn watch(
        module: &mut Module,
        map: &'a SourceMap,
        within: Option<source::Span>,
        recorder: &'a R,
    ) -> Vec<Site> {
        let declarations = outline::declarations(&map.tokens, map.language);
        let mut has_discard = false;
        for (_, function) in module.functions.iter() {
            each_statement(&function.body, &mut |it, _| {
                has_discard |= matches!(it, Statement::Kill)
            });
        }
        let (arguments, sites, stretch) = Default::default();
        let mut pass =
            Self { map, within, recorder, has_discard, declarations, arguments, sites, stretch };
        pass.run(module);
        pass.sites
    }

    fn end_stretch(&mut self, builder: &mut Builder) {
        for part in self.stretch.chunks(LONGEST_STRETCH) {
            self.recorder.record(builder, part);
        }
        self.stretch.clear();
    }

    fn token_at(&self, span: Span) -> Option<usize> {
        self.map.indices(span).map(|(first, _)| first)
    }

    fn is_watched(&self, token: usize) -> bool {
        let token = &self.map.tokens[token];
        token.origin != Origin::Generated && self.within.is_none_or(|it| it.contains(token.site()))
    }

    fn see(
        &mut self,
        builder: &mut Builder,
        token: usize,
        name: &str,
        value: Value,
        ty: Handle<Type>,
    ) {
        let (span, end) = (self.map.tokens[token].site(), self.sites.len() + MOST_PARTS);
        let mut pending = vec![(name.to_owned(), value, ty)];
        while let Some((name, value, ty)) = pending.pop().filter(|_| self.sites.len() < end) {
            if let Some((scalar, components, _)) =
                shape(builder.module, ty).filter(|_| parts::elements(builder, ty).is_none())
            {
                let site = self.sites.len() as i32;
                self.stretch.push(Seen { site, value, scalar, components });
                self.sites.push(Site { span, name: name.into(), scalar, components });
                continue;
            }
            let parts: Vec<_> = parts::named(builder, &name, ty).take(MOST_PARTS).collect();
            let parts = parts.into_iter().enumerate().rev();
            pending.extend(parts.map(|(at, (name, ty))| (name, builder.index(value, at), ty)));
        }
        if self.stretch.len() >= LONGEST_STRETCH {
            self.end_stretch(builder);
        }
    }

    /// Parameters count as assigned where they are declared.
    fn see_parameters(&mut self, builder: &mut Builder, body: &Block) {
        let (tokens, name, mut inside) = (&self.map.tokens, function_name(&builder.function), None);
        each_statement(body, &mut |statement, span| {
            if matches!(statement, Statement::Store { .. } | Statement::Return { .. }) {
                inside = inside.or(self.token_at(span));
            }
        });
        // Of its overloads, it is the last to start before its own code.
        let is_ours = |it: &Declaration| {
            it.role == Role::Function
                && written(&tokens[it.name].text) == name
                && inside.is_none_or(|at| it.name <= at)
        };
        let Some(function) = self.declarations.iter().rposition(is_ours) else { return };
        let names: Vec<_> = self.declarations[function + 1..]
            .iter()
            .take_while(|it| it.role == Role::Parameter)
            .filter(|it| !it.has_specifier(tokens, "out") && self.is_watched(it.name))
            .map(|it| it.name)
            .collect();
        for (argument, index) in builder.function.arguments.clone().into_iter().zip(0..) {
            let is_named = |&&at: &&usize| argument.name.as_deref() == Some(&tokens[at].text);
            let Some(&token) = names.iter().find(is_named) else { continue };
            let value = builder.add(Expression::FunctionArgument(index));
            let (value, ty) = match builder.module.types[argument.ty].inner {
                TypeInner::Pointer { base, .. } => (builder.load(value), base),
                _ => (value, argument.ty),
            };
            self.see(builder, token, written(&tokens[token].text), value, ty);
        }
    }

    /// What a statement assigns to, and the token that it is at.
    fn assigned(
        &self,
        builder: &Builder,
        statement: &Statement,
        span: Span,
    ) -> Option<(usize, Place)> {
        let Statement::Store { pointer, .. } = *statement else { return None };
        let token = self.token_at(span).filter(|&token| self.is_watched(token))?;
        // glslang copies each argument to a variable of this name.
        let is_copy = |place: &Place| place.name == "param" && self.arguments.contains(&pointer);
        Some((token, place(builder, pointer).filter(|place| !is_copy(place))?))
    }
}

impl<R: Recorder> Rewrite for Assignments<'_, R> {
    fn function(&mut self, builder: &mut Builder, body: Block) {
        self.arguments.clear();
        each_statement(&body, &mut |statement, _| {
            if let Statement::Call { arguments, .. } = statement {
                self.arguments.extend(arguments);
            }
        });
        self.see_parameters(builder, &body);
        self.statements(builder, body);
    }

    fn statements(&mut self, builder: &mut Builder, block: Block) {
        let mut rest = block.span_into_iter().peekable();
        while let Some((statement, span)) = rest.next() {
            let assigned = self.assigned(builder, &statement, span);
            self.statement(builder, statement, span);
            let Some((token, Place { name, pointer, ty })) = assigned else { continue };
            // An assignment to a swizzle is a store for each component, and only the last counts.
            while let Some((emit, span)) = rest.next_if(|(it, _)| matches!(it, Statement::Emit(_)))
            {
                builder.function.body.push(emit, span);
            }
            let next = rest.peek().and_then(|(next, span)| self.assigned(builder, next, *span));
            if next.is_none_or(|(at, next)| at != token || next.name != name) {
                let value = builder.load(pointer);
                self.see(builder, token, &name, value, ty);
            }
        }
        self.end_stretch(builder);
    }

    fn statement(&mut self, builder: &mut Builder, statement: Statement, span: Span) {
        if let Statement::Return { value: Some(value) } = statement
            && let Some(ty) = builder.function.result.as_ref().map(|result| result.ty)
            && let Some(token) = self.token_at(span).filter(|&token| self.is_watched(token))
        {
            self.see(builder, token, "return", value, ty);
        }
        match statement {
            Statement::Emit(_) | Statement::Store { .. } => {}
            Statement::Call { .. } if R::SPANS_CALLS && !self.has_discard => {}
            _ => self.end_stretch(builder),
        }
        self.keep(builder, statement, span);
    }
}

fn shown(name: &Option<String>) -> Option<&str> {
    let name = name.as_deref().filter(|name| !name.is_empty())?;
    Some(if name == COLOUR_OUTPUT { "gl_FragColor" } else { written(name) })
}

fn place(builder: &Builder, pointer: Value) -> Option<Place> {
    let (function, types) = (&builder.function, &builder.module.types);
    let whole = |name, ty| Some(Place { name: shown(name)?.to_owned(), pointer, ty });
    let (base, index) = match function.expressions[pointer] {
        Expression::LocalVariable(local) => {
            let local = &function.local_variables[local];
            return whole(&local.name, local.ty);
        }
        Expression::GlobalVariable(global) => {
            let global = &builder.module.global_variables[global];
            return whole(&global.name, global.ty);
        }
        Expression::FunctionArgument(index) => {
            let argument = &function.arguments[index as usize];
            let TypeInner::Pointer { base, .. } = types[argument.ty].inner else { return None };
            return whole(&argument.name, base);
        }
        Expression::AccessIndex { base, index } => (base, Some(index)),
        Expression::Access { base, .. } => (base, None),
        _ => return None,
    };
    let outer = place(builder, base)?;
    let (suffix, ty) = match (&types[outer.ty].inner, index) {
        (TypeInner::Struct { members, .. }, Some(index)) => {
            let member = &members[index as usize];
            (format!(".{}", shown(&member.name)?), member.ty)
        }
        (&TypeInner::Array { base, .. }, Some(index)) => (format!("[{index}]"), base),
        (&TypeInner::Array { base, .. }, None) => ("[…]".to_owned(), base),
        _ => return Some(outer),
    };
    Some(Place { name: outer.name + &suffix, pointer, ty })
}
