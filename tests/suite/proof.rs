//! Holds one call of a library function to its claim, on the GPU and in both languages.
//! `tests/library/README.md` describes the cases.

use fraglab::dialect::{Dimension, Precision};
use fraglab::library::reference::{Claim, wgsl_type};
use fraglab::media::{Picture, Texels};
use fraglab::preprocess::{Language, lex};
use fraglab::program::{Program, Shared, Source};
use fraglab::render::{Frame, Preparer, Renderer, Size};

use crate::fixtures::assert_translates;
use crate::support::*;

type Vector = [f32; 4];

/// The step of finite differences.
const STEP: f32 = 2e-3;
/// How far an exact distance may be from the nearest sample of the surface.
const DISTANCE_TOLERANCE: f32 = 2e-3;
const SLOPE_TOLERANCE: f32 = 1.005;
const RANDOM_POINTS: usize = 1536;
const WIDTH: usize = 128;

#[derive(Clone, Debug)]
pub struct Case {
    pub function: String,
    pub claim: Option<Claim>,
    /// An expression of `p` that is valid in both languages once its types are renamed.
    pub call: String,
    /// The body of `scene`, likewise.
    pub scene: String,
    /// The parameters and the value of a function to put in the place of the library's.
    pub planted: Option<(&'static [[&'static str; 2]], String)>,
    /// GLSL that the oracles may use.
    pub shared: String,
    /// GLSL that defines some of `inside`, `surface`, `expected` and `holds`.
    pub oracles: String,
}

macro_rules! ensure {
    ($holds:expr, $($message:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err(format!($($message)+));
        }
    };
}

pub fn to_wgsl(expression: &str) -> String {
    let words: Vec<_> =
        lex(expression, Language::Glsl).map(|lexeme| wgsl_type(&lexeme.text(expression))).collect();
    words.join(" ")
}

/// A shader that is drawn with one point for each pixel.
struct Evaluator {
    program: Program,
    preparer: Preparer,
}

impl Evaluator {
    fn new(name: &str, text: &str) -> Result<Self, String> {
        let build = build(&Folder::new().write(name, text));
        let errors = said(&build);
        let mut program = build.program.ok_or(errors)?;
        assert_translates(&program.passes[0].shader);
        program.targets[0].precision = Precision::Float;
        Ok(Self { program, preparer: Preparer::new(gpu()) })
    }

    /// `question` goes to the shader in the fourth component of each point.
    fn at(&mut self, points: &[Vector], question: f32) -> Vec<Vector> {
        let rows = points.len().div_ceil(WIDTH);
        let mut texels: Vec<_> =
            points.iter().flat_map(|&[x, y, z, _]| [x, y, z, question]).collect();
        texels.resize(rows * WIDTH * 4, 0.0);
        let picture = Shared::new(Picture {
            dimension: Dimension::Flat,
            size: [WIDTH as u32, rows as u32, 1],
            texels: Texels::Floats(texels),
        });
        self.program.passes[0]
            .inputs
            .iter_mut()
            .for_each(|input| input.source = Source::Picture(picture.clone()));
        let mut renderer = Renderer::new(gpu());
        let frame = Frame::first(Size::new(WIDTH as u32, rows as u32).unwrap());
        renderer.draw(&self.preparer.prepare(self.program.clone()).unwrap(), &frame).unwrap();
        bytemuck::pod_collect_to_vec(&renderer.texels().unwrap()[..points.len() * 16])
    }
}

impl Case {
    fn has(&self, oracle: &str) -> bool {
        self.oracles.contains(&format!(" {oracle}("))
    }

    fn dimensions(&self) -> usize {
        let flat = ["inside(vec2", "vec2 surface(", "expected(vec2", "holds(vec2"];
        if flat.iter().any(|start| self.oracles.contains(start)) { 2 } else { 3 }
    }

    fn glsl(&self) -> String {
        let Self { call, scene, shared, oracles, .. } = self;
        let flags: String = ["inside", "surface", "expected", "holds"]
            .iter()
            .filter(|name| self.has(name))
            .map(|name| format!("#define HAS_{name}\n"))
            .collect();
        let (dimensions, driver) = (self.dimensions(), include_str!("proof.glsl"));
        let planted = self.planted.as_ref().map_or(String::new(), |(parameters, value)| {
            let parameters: Vec<_> =
                parameters.iter().map(|[ty, name]| format!("{ty} {name}")).collect();
            format!("float {}({}) {{ return {value}; }}", self.function, parameters.join(", "))
        });
        format!(
            "#include <sdf>\n{planted}\n#define DIMENSIONS {dimensions}\n#define CALL {call}\n{flags}float scene(vec3 p) {{ return {scene}; }}\n{shared}\n{oracles}\n{driver}"
        )
    }

    fn wgsl(&self, components: usize) -> String {
        let (scene, call, point) =
            (to_wgsl(&self.scene), to_wgsl(&self.call), &"xyz"[..self.dimensions()]);
        let padding = ", 0.0".repeat(4 - components);
        let planted = self.planted.as_ref().map_or(String::new(), |(parameters, value)| {
            let parameters: Vec<_> =
                parameters.iter().map(|[ty, name]| format!("{name}: {}", wgsl_type(ty))).collect();
            format!("fn {}({}) -> f32 {{ return {value}; }}", self.function, parameters.join(", "))
        });
        format!(
            "#include <sdf>\n{planted}\nfn scene(p: vec3f) -> f32 {{ return {scene}; }}\nfn mainImage(at: vec2f) -> vec4f {{\nlet p = textureLoad(iChannel0, vec2i(at), 0).{point};\nreturn vec4f({call}{padding});\n}}"
        )
    }

    pub fn prove(&self) -> Result<(), String> {
        self.check_oracles()?;
        let mut glsl = Evaluator::new("case.glsl", &self.glsl())?;
        let points = points(self.dimensions());
        let (values, facts) = (glsl.at(&points, 0.0), glsl.at(&points, 1.0));
        for (point, value) in points.iter().zip(&values) {
            ensure!(
                value.iter().all(|component| component.is_finite()),
                "it is {value:?} at {point:?}"
            );
        }
        let components = facts[0][3] as usize;
        let in_wgsl = Evaluator::new("case.wgsl", &self.wgsl(components))?.at(&points, 0.0);
        for ((point, value), other) in points.iter().zip(&values).zip(in_wgsl) {
            ensure!(
                is_close(*value, other, 2e-4),
                "at {point:?} GLSL gives {value:?} and WGSL {other:?}"
            );
        }

        // A formula may choose either side on the border of a cell, where only the grid's points are.
        if self.has("expected") {
            for ((point, value), expected) in
                points.iter().zip(&values).zip(glsl.at(&points[..RANDOM_POINTS], 2.0))
            {
                ensure!(
                    is_close(*value, expected, 1e-3),
                    "at {point:?} it is {value:?}, not {expected:?}"
                );
            }
        }
        if self.has("holds") {
            for ((point, value), fact) in points.iter().zip(&values).zip(&facts).take(RANDOM_POINTS)
            {
                ensure!(fact[2] == 1.0, "the property fails at {point:?}, where it is {value:?}");
            }
            ensure!(
                values.iter().any(|value| *value != values[0]) || self.has("expected"),
                "it is the same at every point"
            );
        }
        if let Some(claim) = self.claim {
            self.check_distance(&points, &values, &facts)?;
            self.check_slope(claim, &mut glsl, &points, &values, components)?;
        }
        Ok(())
    }

    fn check_oracles(&self) -> Result<(), String> {
        let has_sign = self.has("inside") || self.has("surface") || self.has("expected");
        let is_enough = match self.claim {
            Some(Claim::Exact) => self.has("surface") || self.has("expected"),
            Some(Claim::Bound | Claim::Estimate) => has_sign,
            None => self.has("expected") || self.has("holds"),
        };
        ensure!(is_enough, "its oracles are too weak for its claim");
        let mentions =
            |code: &str| lex(code, Language::Glsl).any(|word| word.text(code) == self.function);
        ensure!(mentions(&self.call), "the case does not call it");
        let independent = self.oracles.split(" holds(").next().unwrap();
        ensure!(
            !mentions(independent) && !mentions(&self.shared),
            "only `holds`, which comes last, may call it"
        );
        Ok(())
    }

    fn check_distance(
        &self,
        points: &[Vector],
        values: &[Vector],
        facts: &[Vector],
    ) -> Result<(), String> {
        for ((point, &[distance, ..]), &[inside, nearest, ..]) in
            points.iter().zip(values).zip(facts)
        {
            if self.has("inside") || (self.has("surface") && !self.has("expected")) {
                ensure!(
                    distance.abs() < DISTANCE_TOLERANCE || (distance < 0.0) == (inside == 1.0),
                    "the sign of {distance} is wrong at {point:?}"
                );
            }
            let excess = distance.abs() - nearest;
            match self.claim.filter(|_| self.has("surface")) {
                Some(Claim::Exact) => {
                    ensure!(
                        excess.abs() < DISTANCE_TOLERANCE,
                        "at {point:?} it is {distance}, but the surface is {nearest} away"
                    );
                }
                Some(Claim::Bound) => {
                    ensure!(
                        excess < DISTANCE_TOLERANCE,
                        "at {point:?} it is {distance}, but the surface is only {nearest} away"
                    );
                }
                Some(Claim::Estimate) | None => {}
            }
        }
        let inside = values.iter().filter(|value| value[0] < -DISTANCE_TOLERANCE).count();
        let outside = values.iter().filter(|value| value[0] > DISTANCE_TOLERANCE).count();
        ensure!(
            outside >= 10 && (inside >= 10 || !self.has("inside")),
            "only {inside} points are inside and {outside} outside"
        );
        Ok(())
    }

    /// Also compares a gradient, which follows the distance in the result, with finite differences.
    fn check_slope(
        &self,
        claim: Claim,
        glsl: &mut Evaluator,
        points: &[Vector],
        values: &[Vector],
        components: usize,
    ) -> Result<(), String> {
        let mut differences = |direction: &dyn Fn(usize) -> Vector| {
            let [ahead, behind] = [STEP, -STEP].map(|step| {
                let moved: Vec<_> = points
                    .iter()
                    .enumerate()
                    .map(|(index, point)| {
                        std::array::from_fn(|axis| point[axis] + step * direction(index)[axis])
                    })
                    .collect();
                glsl.at(&moved, 0.0)
            });
            let slopes = (0..points.len()).map(|index| {
                [ahead[index][0] - values[index][0], values[index][0] - behind[index][0]]
                    .map(|rise| rise / STEP)
            });
            slopes.collect::<Vec<_>>()
        };
        let along_axes: Vec<_> = (0..self.dimensions())
            .map(|axis| differences(&|_| std::array::from_fn(|other| f32::from(other == axis))))
            .collect();
        let gradient = |index: usize| -> Vector {
            std::array::from_fn(|axis| {
                along_axes.get(axis).map_or(0.0, |slopes| slopes[index].iter().sum::<f32>() / 2.0)
            })
        };

        if self.function.contains("sdg") || self.function.starts_with("opg") {
            ensure!(
                components == self.dimensions() + 1,
                "the case must give the distance and its gradient"
            );
            let is_smooth = |&index: &usize| {
                along_axes.iter().all(|slopes| (slopes[index][0] - slopes[index][1]).abs() < 0.01)
            };
            let smooth: Vec<_> = (0..RANDOM_POINTS).filter(is_smooth).collect();
            ensure!(
                smooth.len() > RANDOM_POINTS * 3 / 4,
                "it is smooth at only {} points",
                smooth.len()
            );
            for index in smooth {
                let ([_, x, y, z], measured) = (values[index], gradient(index));
                ensure!(
                    is_close([x, y, z, 0.0], measured, 0.01),
                    "at {:?} its gradient is {:?}, not {measured:?}",
                    points[index],
                    [x, y, z]
                );
            }
        }
        if claim == Claim::Estimate {
            return Ok(());
        }
        let uphill = |index| {
            gradient(index).map(|component| component / apart(gradient(index), [0.0; 4]).max(1e-3))
        };
        for (point, slopes) in points.iter().zip(differences(&uphill)) {
            ensure!(
                slopes.iter().all(|slope| slope.abs() <= SLOPE_TOLERANCE),
                "its slope is {slopes:?} at {point:?}"
            );
        }
        // A jump hides from finite differences, but not from a walk in small steps.
        let walk: Vec<Vector> = points[..17]
            .windows(2)
            .flat_map(|ends| {
                (0..512).map(|step| {
                    std::array::from_fn(|axis| {
                        ends[0][axis] + (ends[1][axis] - ends[0][axis]) * step as f32 / 512.0
                    })
                })
            })
            .collect();
        for (places, values) in walk.windows(2).zip(glsl.at(&walk, 0.0).windows(2)) {
            let rise = (values[0][0] - values[1][0]).abs();
            ensure!(
                rise <= SLOPE_TOLERANCE * apart(places[0], places[1]) + 1e-4,
                "it jumps by {rise} at {:?}",
                places[0]
            );
        }
        Ok(())
    }
}

/// Random points within 2 of the origin on each axis, half of them within 1, and then a grid that
/// lands on centres, axes and planes of symmetry.
fn points(dimensions: usize) -> Vec<Vector> {
    let mut state = 1_u64;
    let mut random = || {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 40) as f32 / (1 << 23) as f32 - 1.0
    };
    let scattered: Vec<_> = (0..RANDOM_POINTS)
        .map(|index| [(); 3].map(|()| random() * (1 + index % 2) as f32))
        .collect();
    let grid =
        (0..125).map(|index| [1, 5, 25].map(|stride| (index / stride % 5) as f32 / 2.0 - 1.0));
    scattered
        .into_iter()
        .chain(grid)
        .map(|[x, y, z]| [x, y, if dimensions == 3 { z } else { 0.0 }, 0.0])
        .collect()
}

fn apart(a: Vector, b: Vector) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
}

fn is_close(a: Vector, b: Vector, tolerance: f32) -> bool {
    a.iter().zip(b).all(|(a, b)| (a - b).abs() <= tolerance * b.abs().max(1.0))
}
