use smol_str::SmolStr;

use crate::diagnostic::Diagnostic;
use crate::preprocess::Expr;

/// Arithmetic that is worked out on each frame, such as a buffer's width.
#[derive(Clone, Debug, PartialEq)]
pub enum Formula {
    Number(f64),
    CanvasWidth,
    CanvasHeight,
    Control(SmolStr),
    Apply(Operation, Vec<Formula>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    Floor,
    Ceil,
    Round,
    Abs,
    Sqrt,
}

impl Operation {
    fn named(name: &str, operands: usize) -> Option<Self> {
        Some(match (name, operands) {
            ("+", 2) => Self::Add,
            ("-", 2) => Self::Subtract,
            ("*", 2) => Self::Multiply,
            ("/", 2) => Self::Divide,
            ("%" | "mod", 2) => Self::Remainder,
            ("pow", 2) => Self::Power,
            ("min", 2) => Self::Min,
            ("max", 2) => Self::Max,
            ("floor", 1) => Self::Floor,
            ("ceil", 1) => Self::Ceil,
            ("round", 1) => Self::Round,
            ("abs", 1) => Self::Abs,
            ("sqrt", 1) => Self::Sqrt,
            _ => return None,
        })
    }

    fn apply(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a / b,
            Self::Remainder => a % b,
            Self::Power => a.powf(b),
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Floor => a.floor(),
            Self::Ceil => a.ceil(),
            Self::Round => a.round(),
            Self::Abs => a.abs(),
            Self::Sqrt => a.sqrt(),
        }
    }
}

impl Formula {
    /// `variable` says what each name in `expr` stands for.
    pub fn new(expr: &Expr, variable: &dyn Fn(&str) -> Option<Self>) -> Result<Self, Diagnostic> {
        let convert = |expr| Self::new(expr, variable);
        let (operator, operands) = match expr {
            Expr::Number(token) => {
                let number = token.text.trim_end_matches(['f', 'F', 'u', 'U', 'i']).parse();
                return number
                    .map(Self::Number)
                    .map_err(|_| token.error(format!("`{}` is not a number", token.text)));
            }
            Expr::Name(name) if name.is_any(&["true", "false"]) => {
                return Ok(Self::Number(name.is("true").into()));
            }
            Expr::Name(name) => {
                return variable(&name.text)
                    .ok_or_else(|| name.error(format!("`{}` has no value here", name.text)));
            }
            Expr::Call(name, arguments) => {
                (name, arguments.iter().map(convert).collect::<Result<_, _>>()?)
            }
            Expr::Unary(sign, operand) => (sign, vec![Self::Number(0.0), convert(operand)?]),
            Expr::Binary(operator, left, right) => {
                (operator, vec![convert(left)?, convert(right)?])
            }
        };
        match Operation::named(&operator.text, operands.len()) {
            Some(operation) => Ok(Self::Apply(operation, operands)),
            None => {
                Err(operator.error(format!("`{}` cannot be used like this here", operator.text)))
            }
        }
    }

    pub fn evaluate(&self, canvas: [f64; 2], control: &dyn Fn(&str) -> f64) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::CanvasWidth => canvas[0],
            Self::CanvasHeight => canvas[1],
            Self::Control(name) => control(name),
            Self::Apply(operation, operands) => {
                let operand = |at: usize| {
                    operands.get(at).map_or(0.0, |operand| operand.evaluate(canvas, control))
                };
                operation.apply(operand(0), operand(1))
            }
        }
    }
}
