//! An edited number becomes a uniform, and the picture stays that of a fresh compile.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use fraglab::dialect::Options;
use fraglab::program::{Builder, Uniform};
use fraglab::render::{Prepared, Preparer};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::support::*;

tests![
    random_edits_of_glsl_draw_what_a_fresh_compile_draws,
    random_edits_of_wgsl_draw_what_a_fresh_compile_draws,
    only_the_first_edit_of_a_number_compiles,
    only_edited_numbers_are_lifted_and_not_for_ever,
    a_number_that_must_be_constant_is_compiled,
];

/// A shader and its include, with `$` for each number.
const GLSL: [&str; 2] = [
    "#include \"more.inc\"
    #define WAVE(x) sin(x * $ + $)
    const vec2 SHIFT = vec2($, RADIUS) * 2.0;
    float gain = $;
    float shape(vec2 q, float power) { return pow(q.x - 0.4, power); }
    void mainImage(out vec4 c, vec2 p) {
        const float LOCAL = SHIFT.x - $;
        vec2 q = p / iResolution.xy;
        float list[2 + int(0.0 * $)];
        for (float i = 0.0; i < 2.0 + $; i++) list[int(i) & 1] += $ * q.y;
        c = vec4(WAVE(q.x) * gain + LOCAL, -RADIUS * WAVE(q.y) + list[1] + SHIFT.y, shape(q, $), 1) * 0.1 + 0.5;
    }",
    "#define RADIUS $",
];
const WGSL: [&str; 2] = [
    "#include \"more.inc\"
    #define WAVE(x) sin(x * $ + $)
    const SHIFT: vec2f = vec2($, RADIUS) * 2;
    var<private> gain = $;
    fn shape(q: vec2f, power: f32) -> f32 { return pow(q.x - 0.4, power); }
    fn hides(RADIUS: f32) -> f32 { return RADIUS + $; }
    fn mainImage(p: vec2f) -> vec4f {
        const LOCAL = SHIFT.x - $;
        let q = p / iResolution.xy;
        var list: array<f32, 2 + i32(0.0 * $)>;
        for (var i = 0.0; i < 2.0 + $; i += 1) { list[i32(i) & 1] += $ * q.y; }
        return vec4f(WAVE(q.x) * gain + LOCAL, hides(q.y) - RADIUS + list[1] + SHIFT.y, shape(q, $), 1) * 0.1 + 0.5;
    }",
    "const RADIUS = HALF * 2; const HALF = $;",
];

struct Editing {
    folder: Folder,
    name: &'static str,
    builder: Builder,
    preparer: Preparer,
    compiles: Arc<AtomicUsize>,
}

impl Editing {
    fn new(name: &'static str) -> Self {
        let compiles = Arc::default();
        let builder =
            Builder::new(Options::default(), Counting(Arc::clone(&compiles))).lifting_numbers();
        Self { folder: Folder::new(), name, builder, preparer: Preparer::new(gpu()), compiles }
    }

    /// Returns the program, and how many compiles it took.
    fn save(&mut self, text: &str) -> (Prepared, usize) {
        let build = self.builder.build(&self.folder.write(self.name, text));
        assert_eq!(said(&build), "");
        (
            self.preparer.prepare(build.program.unwrap()).unwrap(),
            self.compiles.swap(0, Ordering::SeqCst),
        )
    }
}

fn lifted(prepared: &Prepared) -> usize {
    prepared.program.passes[0]
        .uniforms
        .iter()
        .filter(|uniform| matches!(uniform, Uniform::Number(_)))
        .count()
}

fn random_edits(name: &'static str, files: [&str; 2], seed: u64) {
    let holes = files.concat().matches('$').count();
    let value = prop_oneof![3 => -2.0..2.0_f32, 1 => (-2..5).prop_map(|whole| whole as f32)];
    let edits = proptest::collection::vec((0..holes, value), 8);
    let config = Config {
        cases: 10,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        max_shrink_iters: 30,
        ..Config::default()
    };
    let saves_with_uniforms = AtomicUsize::new(0);
    let outcome = TestRunner::new(config).run(&edits, |edits| {
        let (mut editing, mut values) = (Editing::new(name), vec![0.75; holes]);
        for (hole, value) in edits {
            values[hole] = value;
            let mut numbers = values.iter().map(|value| format!("{value:?}"));
            let [main, include] = files.map(|file| {
                file.split('$')
                    .map(str::to_owned)
                    .reduce(|text, rest| text + &numbers.next().unwrap() + &rest)
                    .unwrap()
            });
            editing.folder.write("more.inc", include);
            let (live, _) = editing.save(&main.replace("+ -", "- "));
            saves_with_uniforms.fetch_add(lifted(&live).min(1), Ordering::SeqCst);
            let (live, fresh) =
                (draw(&live, &small(), 0.0), picture(&editing.folder.path(name), 0.0));
            prop_assert!(live.iter().zip(fresh.iter()).all(|(a, b)| a.abs_diff(*b) <= 1), "{main}");
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(saves_with_uniforms.into_inner() > 50, "too few of the saves had lifted numbers");
}

fn random_edits_of_glsl_draw_what_a_fresh_compile_draws() {
    random_edits("a.glsl", GLSL, 1);
}

fn random_edits_of_wgsl_draw_what_a_fresh_compile_draws() {
    random_edits("a.wgsl", WGSL, 2);
}

fn only_the_first_edit_of_a_number_compiles() {
    let wgsl = |red: &str| {
        format!("fn mainImage(p: vec2f) -> vec4f {{ return vec4f(0.4 + {red}, 0, 0, 1); }}")
    };
    let glsl = |red: &str| painting(&format!("0.4 + {red}, 0, 0"));
    let cases = [
        ("a.glsl", glsl("$")),
        ("a.glsl", format!("#define RED $\n{}", glsl("RED"))),
        ("a.glsl", format!("const float A = $, RED = A;\n{}", glsl("RED"))),
        ("a.wgsl", wgsl("$")),
        ("a.wgsl", format!("const RED = A; const A = $;\n{}", wgsl("RED"))),
    ];
    for (name, text) in cases {
        let mut editing = Editing::new(name);
        for (edit, (number, red)) in
            [("0.", 102), ("0.2", 153), ("-0.2", 51), (".4", 204), ("0.", 102)]
                .into_iter()
                .enumerate()
        {
            let (prepared, compiles) =
                editing.save(&text.replace('$', number).replace("+ -", "- "));
            assert_eq!(
                (colour(&draw(&prepared, &small(), 0.0)), compiles),
                ([red, 0, 0], usize::from(edit < 2)),
                "{text}"
            );
            // A slip between two good saves costs nothing afterwards.
            assert!(editing.builder.build(&editing.folder.write(name, "(")).program.is_none());
        }
    }
}

fn only_edited_numbers_are_lifted_and_not_for_ever() {
    let sum = |edited: usize, digit: u32| {
        painting(&format!(
            "vec3({})",
            (0..40)
                .map(|at| format!("0.00{}", if at < edited { digit } else { 1 }))
                .collect::<Vec<_>>()
                .join(" + ")
        ))
    };
    let mut editing = Editing::new("a.glsl");
    let counts: Vec<_> = (0..30).map(|edited| lifted(&editing.save(&sum(edited, 2)).0)).collect();
    assert_eq!(counts, (0..30).map(|edited| edited.min(24)).collect::<Vec<_>>());
    assert_eq!(lifted(&editing.save(&sum(40, 3)).0), 0, "a paste lifts nothing");
}

fn a_number_that_must_be_constant_is_compiled() {
    let table = format!("float[]({}$)[int(p.x) + 200]", "0., ".repeat(200));
    for (expression, numbers) in [
        ("pow(-p.x, $)", ["0.7", "2.0"]),
        (&table, ["0.7", "0.6"]),
        ("float[int($)](1., 1.)[int(p.x)]", ["2.1", "2.2"]),
    ] {
        let mut editing = Editing::new("a.glsl");
        let [_, (second, _)] = numbers.map(|number| {
            editing.save(&painting(&format!("vec3({})", expression.replace('$', number))))
        });
        assert_eq!(lifted(&second), 0, "{expression}");
    }
}
