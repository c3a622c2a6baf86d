//! No loop can hang the device, and none is cut short without a word.

use std::time::Instant;

use fraglab::live::{Loaded, Stage};
use fraglab::render::{Frame, Mouse, RenderError, Renderer, Size};

use crate::support::*;

tests![
    the_loop_that_does_not_end_is_named,
    a_budget_is_spent_by_nested_loops_together,
    only_loops_that_may_be_long_are_counted,
    a_limit_of_the_driver_is_never_silent,
    many_loops_in_a_row_compile,
    a_budget_or_a_table_spoils_no_derivative,
    the_last_good_shader_plays_on,
    a_loop_that_stops_ending_holds_the_last_good_frame,
    render_fails_and_names_the_flag,
];

/// Small enough for any GPU to reach at once.
const BUDGET: u32 = 3000;

fn glsl(body: &str) -> String {
    format!("void mainImage(out vec4 c, vec2 p) {{\n{body}\n}}")
}

/// The colour, or the line and the message.
fn outcome(name: &str, text: &str, loop_budget: u32) -> Result<Rgb, (usize, String)> {
    let prepared = prepare(build(&Folder::new().write(name, text)));
    let mut renderer = Renderer::new(gpu());
    match renderer.draw_at(&prepared, &Frame { loop_budget, ..small() }, 0.0) {
        Ok(()) => Ok(colour(&renderer.picture().unwrap())),
        Err(RenderError::Overrun(report)) => Err((report.location.position.line, report.message)),
        Err(other) => panic!("{other}"),
    }
}

fn the_loop_that_does_not_end_is_named() {
    let (endless, long) =
        ("for (float i = 0.; i < 1.; i + .01)", "for (int j = 0; j < 600 + iFrame; j++)");
    let wgsl =
        |body| format!("fn mainImage(p: vec2f) -> vec4f {{ var c = p.xyxy;\n{body}\nreturn c; }}");
    for (name, text, line) in [
        ("a.glsl", glsl(&format!("{endless} c += 1.;")), 2),
        ("a.glsl", glsl(&format!("{endless}\n{long} c += 1.;")), 2),
        ("a.glsl", glsl(&format!("{long}\n{endless} c += 1.;")), 3),
        ("a.glsl", glsl(&format!("{long} c += 1.;\n{endless} c += 1.;\n{long} c += 1.;")), 3),
        ("a.glsl", glsl(&format!("\n{endless} c += 1.;\ndiscard;")), 3),
        ("a.glsl", glsl("do c += 1.; while (p == vec2(3.5, 2.5));"), 2),
        ("a.glsl", glsl("for (int i = 0; i < 9; i++)\nif (p.x > 0.) i--;"), 2),
        ("a.glsl", glsl("for (int i = 0; i < 9;) { if (p.x > 0.) continue; i++; }"), 2),
        ("a.glsl", glsl("for (float i = 2e7; i < 2.001e7; i += .5) c += i;"), 2),
        ("a.glsl", glsl("for (uint i = 9u; i >= 0u; i--) c += 1.;"), 2),
        (
            "a.glsl",
            format!(
                "void undo(inout int i) {{ i--; }}\n{}",
                glsl("for (int i = 0; i < 9; i++) undo(i);")
            ),
            3,
        ),
        ("a.wgsl", wgsl("\nloop { c += 1; if c.x < 0 { break; } }"), 3),
        (
            "a.wgsl",
            wgsl("while c.x > 0 {\nfor (var j = 0; j < 600 + iFrame; j++) { c += 1; } }"),
            2,
        ),
        ("a.wgsl", wgsl("while c.x < 99 {\nfor (var j = 0; j < 9; j += 0) { c += 1; } }"), 3),
    ] {
        let message = "this loop had not ended at the budget of 3000 iterations for one pixel";
        assert_eq!(outcome(name, &text, BUDGET), Err((line, message.to_owned())), "{text}");
    }
}

fn a_budget_is_spent_by_nested_loops_together() {
    // Each test counts: 41 of the outer loop, and 51 for each of 40 inner ones.
    let text = glsl(
        "for (int i = iFrame; i < 40; i++) for (int j = iFrame; j < 50; j++) c.g += 1. / 2000.;",
    );
    assert_eq!(outcome("a.glsl", &text, 41 + 40 * 51), Ok(GREEN));
    assert_eq!(outcome("a.glsl", &text, 40 + 40 * 51).unwrap_err().0, 2);
}

fn only_loops_that_may_be_long_are_counted() {
    let is_counted =
        |name, text: &str| build(&Folder::new().write(name, text)).program.unwrap().has_budget();
    for (head, counted) in [
        ("for (int i = 0; i < 100; i++)", false),
        ("for (float i; i++ < 1e2;)", false),
        ("for (float a = 1.; a > .01; a *= .5)", false),
        ("for (int i = -2; i <= 2; i++) for (int j = 9; j != 0; j--)", false),
        ("for (int i = 0; i < 999; i++) for (int j = 0; j < 999; j++)", true),
        ("for (int i = 0; i < iFrame; i++)", true),
        ("for (int i = 0; i != 9; i += 2)", true),
    ] {
        let text = glsl(&format!("{head} {{ if (c.x > p.x) continue; c += 1.; }}"));
        assert_eq!(is_counted("a.glsl", &text), counted, "{head}");
    }
    let wgsl = "const N = 9; fn mainImage(p: vec2f) -> vec4f { var c = p.xyxy; for (var i = 0; i < N; i++) { c += 1; } return c; }";
    assert!(!is_counted("a.wgsl", wgsl));
}

/// Mesa's software driver stops at 65,535 iterations of neighbouring pixels together. Here each
/// pixel makes fewer than that.
fn a_limit_of_the_driver_is_never_silent() {
    let text = glsl(
        "int side = int(p.x) & 1, n = 0;
        for (int i = 0; i < 40000 * side; i++) n += int(p.y > 0.);
        for (int i = 0; i < 40000 * (1 - side); i++) n += int(p.y > 0.);
        c.g = float(n == 40000);",
    );
    match outcome("a.glsl", &text, Frame::LOOP_BUDGET) {
        Ok(colour) => assert_eq!(colour, GREEN),
        Err((_, message)) => assert_has(&message, "the graphics driver's own limit"),
    }
}

/// Left as they are, these would take Mesa's software driver for ever.
fn many_loops_in_a_row_compile() {
    let one = "for (int i = iFrame; i < 5; i++) c.g += .005;\n";
    assert_eq!(outcome("a.glsl", &glsl(&one.repeat(40)), BUDGET), Ok(GREEN));
}

/// Some pixels have neighbours outside the picture, or in another triangle.
fn a_budget_or_a_table_spoils_no_derivative() {
    let table: Vec<_> = (0..300).map(|it| format!("{}.", it * 5)).collect();
    for (value, size) in [
        ("0.; for (int i = iFrame; i < 5; i++) x += p.x".to_owned(), Size::new(63, 35)),
        (format!("float[]({})[int(p.x)]", table.join(", ")), Size::new(64, 36)),
    ] {
        let folder = Folder::new();
        let prepared = prepare(build(
            &folder
                .write("a.glsl", glsl(&format!("float x = {value}; c.g = float(dFdx(x) == 5.);"))),
        ));
        assert_eq!(colour(&draw(&prepared, &Frame::first(size.unwrap()), 0.0)), GREEN);
    }
}

struct Playing(Stage, Renderer, Folder);

impl Playing {
    fn new() -> Self {
        let mut stage = Stage::new(0.0);
        *stage.inputs() = Frame { loop_budget: BUDGET, ..small() };
        Self(stage, Renderer::new(gpu()), Folder::new())
    }

    fn save(&mut self, text: &str) {
        let path = self.2.write("a.glsl", text);
        self.0.load(loaded(&path, build(&path))).unwrap();
    }

    /// The colour on show, and the lines of the errors.
    fn shows(&mut self) -> (Rgb, Vec<usize>) {
        _ = self.0.draw(&mut self.1, Instant::now(), &|| false);
        let lines = self.0.reports.iter().map(|report| report.location.position.line);
        (colour(&self.1.picture().unwrap()), lines.collect())
    }
}

fn the_last_good_shader_plays_on() {
    let mut live = Playing::new();
    live.save(&painting("0, 1, iTime * 1e-9"));
    assert_eq!(live.shows(), (GREEN, vec![]));
    live.save(&glsl("while (p.x > 0.) c.r = 1.;"));
    assert_eq!([live.shows(), live.shows()], [(GREEN, vec![2]), (GREEN, vec![2])]);
    assert!(live.0.is_animating());
    // The same program is not sent twice, so its error must outlast a load without one.
    live.0.load(Loaded { path: live.2.path("a.glsl"), prepared: None, reports: vec![] }).unwrap();
    assert_eq!(live.shows(), (GREEN, vec![2]));
    live.save(&solid(BLUE));
    assert_eq!(live.shows(), (BLUE, vec![]));
}

fn a_loop_that_stops_ending_holds_the_last_good_frame() {
    let mut live = Playing::new();
    live.save(&glsl("c.b = 1. + iTime;\nwhile (iMouse.x == 5.) c = vec4(1);"));
    assert_eq!(live.shows(), (BLUE, vec![]));
    live.0.inputs().mouse = Mouse::held_at([5.0, 5.0]);
    assert_eq!(live.shows(), (BLUE, vec![3]));
    assert!(!live.0.wants_frame());
    live.0.inputs().mouse = Mouse::held_at([6.0, 5.0]);
    assert_eq!(live.shows(), (BLUE, vec![]));
    assert!(live.0.is_animating());
}

fn render_fails_and_names_the_flag() {
    let folder = Folder::new();
    folder.write("a.glsl", glsl("for (int i = iFrame; i < 5000; i++) c.g = 1.;"));
    let ran = folder.run("render a.glsl -o a.png --size 8x8 --loop-budget 4000");
    assert_eq!((ran.status, folder.path("a.png").exists()), (1, false));
    assert_has(&ran.err, "a.glsl:2:1");
    assert_has(&ran.err, "raise the budget with `--loop-budget`");
    assert_eq!(folder.run("render a.glsl -o a.png --size 8x8 --loop-budget 6000").status, 0);
}
