//! The inspector's panel by its labels, with a real session behind it.

use std::time::Instant;

use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use fraglab::compile::InProcess;
use fraglab::dialect::Options;
use fraglab::inspect::{Lenses, Session, palette};
use fraglab::live::Stage;
use fraglab::program::Builder;
use fraglab::render::{Renderer, Size};
use fraglab::ui::{Panels, Side, State};

use crate::support::*;

tests![
    a_pixel_is_probed_and_a_variable_painted,
    loops_and_fields_are_shown,
    buffers_and_inputs_are_shown_alone
];

struct Bench {
    panels: Panels,
    stage: Stage,
    renderer: Renderer,
    session: Session,
}

fn open(folder: &Folder, shader: &str) -> Harness<'static, Bench> {
    let (mut stage, mut renderer, path) =
        (Stage::new(0.0), Renderer::new(gpu()), folder.write("a.glsl", shader));
    stage.inputs().size = Size::new(64, 36).unwrap();
    stage.load(loaded(&path, build(&path))).unwrap();
    stage.draw(&mut renderer, Instant::now(), &|| false).unwrap();
    let mut panels = Panels::new(folder.root().to_owned(), false);
    panels.toggle(Side::Inspector);
    let session = Session::start(
        Lenses::new(gpu(), Builder::new(Options::default(), InProcess), None),
        || {},
    );
    let frame = |ui: &mut egui::Ui, Bench { panels, stage, renderer, session }: &mut Bench| {
        session.update(panels.focus().unwrap(), renderer, stage.drawn().unwrap(), false);
        panels.show(ui.ctx(), State { stage, gallery: None, findings: Some(&session.findings) });
    };
    let mut harness = Harness::builder()
        .with_size([1280.0, 720.0])
        .build_ui_state(frame, Bench { panels, stage, renderer, session });
    settle(&mut harness);
    harness
}

fn settle(harness: &mut Harness<Bench>) {
    wait_until("the lens is ready", || {
        harness.run_steps(4);
        !harness.state().session.findings.is_compiling
    });
}

fn click(harness: &mut Harness<Bench>, label: &str) {
    harness.get_by_label(label).click();
    settle(harness);
}

fn on_show(harness: &mut Harness<Bench>, x: u32, y: u32) -> Rgb {
    pixel(&harness.state_mut().renderer.picture().unwrap(), x, y)
}

fn a_pixel_is_probed_and_a_variable_painted() {
    let text = "void mainImage(out vec4 c, vec2 p) {\nfloat side = step(32., p.x);\nc.r = sqrt(p.y - 9.);\n}";
    let mut harness = open(&Folder::new(), text);
    click(&mut harness, "Picture");
    harness.get_by_label("  2 float side = step(32., p.x);");
    click(&mut harness, "side = 1.0");
    harness.get_by_label("Painting side, from 0.000 to 1.000");
    assert_eq!([0, 63].map(|x| on_show(&mut harness, x, 0)), [0.0, 1.0].map(palette::heat));

    click(&mut harness, "Stop painting");
    assert_eq!(on_show(&mut harness, 0, 0), RED);
    click(&mut harness, "Mark NaN and infinity");
    assert_eq!(on_show(&mut harness, 0, 35), palette::NAN);
    click(&mut harness, "Probe one of 576");
    harness.get_by_label("c is the first NaN or infinity:");
    harness.get_by_label("a.glsl:3");
}

fn loops_and_fields_are_shown() {
    let text = "float scene(vec3 p) { return 2. * length(p) - 1.; }
        void mainImage(out vec4 c, vec2 p) { for (int i = 0; i < 17; i++) c += 1.; }";
    let mut harness = open(&Folder::new(), text);
    click(&mut harness, "Cost");
    harness.get_by_label("17.0 iterations for a pixel, and at most 17");
    harness.get_by_label("a.glsl:2");
    assert_eq!(on_show(&mut harness, 9, 9), palette::heat(1.0));

    click(&mut harness, "Field");
    harness.get_by_label("Slope above 1: 100.0%").click();
    settle(&mut harness);
    let ([r, _, b], [far_r, _, far_b]) =
        (on_show(&mut harness, 32, 18), on_show(&mut harness, 0, 0));
    assert!(b > r && far_r > far_b, "the middle is inside, and the corner outside");
}

fn buffers_and_inputs_are_shown_alone() {
    let folder = Folder::new();
    folder.write_picture("blue.png", &[&[BLUE]]);
    folder.write(
        "b.glsl",
        format!("#iChannel1 \"blue.png\"\n{}", painting("texture(iChannel1, p).rbg")),
    );
    let mut harness =
        open(&folder, &format!("#iChannel0 \"b.glsl\"\n{}", painting("texture(iChannel0, p).grb")));
    for (choice, middle, side) in
        [("b.glsl", GREEN, GREEN), ("    iChannel1", BLUE, BLACK), ("a.glsl", RED, RED)]
    {
        click(&mut harness, "Pass or input");
        click(&mut harness, choice);
        assert_eq!([32, 0].map(|x| on_show(&mut harness, x, 18)), [middle, side]);
    }
}
