//! Keeps Mesa's software driver from seeing that a value comes from uniforms alone. It follows every
//! path back from such a value, which through a deep expression takes it hours.
//!
//! Each uniform is mixed with a 0 that seems to depend on the triangle's facing. A mask is 0 too
//! until the veil is [`lower`]ed, so any other driver drops all this.

use naga::{
    BinaryOperator as Op, Binding, BuiltIn, Constant, Expression, FunctionArgument, Literal,
    Module, Scalar, Span, TypeInner,
};

use super::builder::{Builder, Value};

const MASK_NAME: &str = "fraglab_veil";

/// A word of 0, in the entry point. `positive` is the bits of a float that is not negative.
pub fn word(builder: &mut Builder, positive: Value) -> Value {
    let [ty, boolean] = [Scalar::U32, Scalar::BOOL].map(|it| builder.ty(TypeInner::Scalar(it)));
    let binding = Some(Binding::BuiltIn(BuiltIn::FrontFacing));
    builder.function.arguments.push(FunctionArgument { name: None, ty: boolean, binding });
    let Module { global_expressions, constants, .. } = builder.module;
    let init = global_expressions.append(Expression::Literal(Literal::U32(0)), Span::UNDEFINED);
    let mask =
        constants.append(Constant { name: Some(MASK_NAME.to_owned()), ty, init }, Span::UNDEFINED);
    let [mask, facing] =
        [Expression::Constant(mask), Expression::FunctionArgument(1)].map(|it| builder.add(it));
    let (sign, zero) = (builder.binary(positive, Op::And, mask), builder.uint(0));
    builder.select(facing, sign, zero)
}

/// Makes the mask take a float's sign.
pub fn lower(module: &mut Module) {
    for (_, mask) in module.constants.iter().filter(|(_, it)| it.name.as_deref() == Some(MASK_NAME))
    {
        module.global_expressions[mask.init] = Expression::Literal(Literal::U32(1 << 31));
    }
}
