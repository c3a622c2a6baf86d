//! What is not drawn: passes and frames that would not change, and pixels that cannot be afforded.

use std::time::{Duration, Instant};

use fraglab::dialect::TargetId;
use fraglab::live::Stage;
use fraglab::render::{Bands, Frame, Renderer, Size};

use crate::support::*;

tests![
    only_the_passes_that_are_drawn_are_timed,
    a_pass_is_drawn_only_when_its_inputs_change,
    a_still_shader_wants_frames_only_for_what_it_reads,
    a_heavy_shader_is_scaled_while_it_plays_and_whole_when_paused,
    feedback_and_data_are_never_scaled,
    a_first_frame_of_long_loops_gives_way_to_a_save,
    a_deep_web_of_passes_is_scaled,
    bands_make_the_same_picture_and_can_be_given_up,
];

fn a_pass_is_drawn_only_when_its_inputs_change() {
    let folder = Folder::new();
    folder.write("still.glsl", format!("uniform float level;\n{}", painting("level, 0, 0")));
    let path = folder.write(
        "a.glsl",
        format!("#iChannel0 \"still.glsl\"\n{}", painting("texture(iChannel0, p).r, iTime, 0")),
    );
    let (prepared, mut renderer) = (prepare(build(&path)), Renderer::new(gpu()));
    let mut draw = |frame: &Frame| {
        (renderer.draw(&prepared, frame).unwrap(), colour(&renderer.picture().unwrap()))
    };
    assert_eq!(draw(&small()), (2, BLACK));
    assert_eq!(draw(&Frame { index: 1, ..small() }), (0, BLACK));
    assert_eq!(draw(&Frame { time: 1.0, ..small() }), (1, GREEN));
    let set = Frame { values: [("level".into(), vec![1.0])].into(), ..small() };
    assert_eq!(draw(&set), (2, RED));
    assert_eq!(draw(&Frame { size: Size::new(4, 4).unwrap(), ..set }), (2, RED));
}

fn playing(shader: &str) -> (Stage, Renderer) {
    let (mut stage, folder) = (Stage::new(0.0), Folder::new());
    let path = folder.write("a.glsl", shader);
    stage.inputs().size = Size::new(64, 32).unwrap();
    stage.load(loaded(&path, build(&path))).unwrap();
    (stage, Renderer::new(gpu()))
}

/// How many frames it draws before it wants no more, up to five.
fn frames_wanted((stage, renderer): &mut (Stage, Renderer)) -> usize {
    (0..5)
        .take_while(|_| {
            stage.wants_frame() && stage.draw(renderer, Instant::now(), &|| false).is_ok()
        })
        .count()
}

fn a_still_shader_wants_frames_only_for_what_it_reads() {
    let mut still = playing(&painting("iMouse.xyw"));
    assert_eq!(frames_wanted(&mut still), 1);
    still.0.hover([3.0, 4.0]);
    assert_eq!(frames_wanted(&mut still), 0);
    still.0.inputs().mouse.press();
    assert_eq!(frames_wanted(&mut still), 2, "one for the press, and one for its end");

    let mut hovering = playing(&format!("uniform vec2 u_mouse;\n{}", painting("u_mouse, 0")));
    frames_wanted(&mut hovering);
    hovering.0.hover([3.0, 4.0]);
    assert_eq!(frames_wanted(&mut hovering), 1);

    let mut moving = playing(&painting("iTime, 0, 0"));
    assert_eq!(frames_wanted(&mut moving), 5);
    moving.0.clock.toggle_pause();
    assert_eq!(frames_wanted(&mut moving), 0);
}

fn a_heavy_shader_is_scaled_while_it_plays_and_whole_when_paused() {
    let mut heavy =
        playing(&painting("dFdx(p.x) / 255., iResolution.x / 255., p.x > 32. && iTime >= 0."));
    for _ in 0..2 {
        heavy.0.frame_took(Duration::from_millis(960));
    }
    let mut ends = |is_paused| {
        if is_paused {
            heavy.0.clock.toggle_pause();
        }
        let frames = frames_wanted(&mut heavy);
        let picture = heavy.1.picture().unwrap();
        (frames, pixel(&picture, 20, 0), pixel(&picture, 44, 0))
    };
    assert_eq!(ends(false), (5, [4, 64, 0], [4, 64, 255]));
    assert_eq!(ends(true), (1, [1, 64, 0], [1, 64, 255]));
}

fn feedback_and_data_are_never_scaled() {
    let folder = Folder::new();
    let scalable = |buffer: &str, read: &str| {
        folder.write("b.glsl", format!("{buffer}\n{}", painting("texture(iChannel0, p).rgb")));
        let program =
            build(&folder.write("a.glsl", format!("#iChannel0 \"b.glsl\"\n{}", painting(read))))
                .program
                .unwrap();
        [1, 0].map(|target| program.can_scale(TargetId(target)))
    };
    assert_eq!(scalable("", "texture(iChannel0, p).rgb"), [true, true]);
    assert_eq!(scalable("", "texelFetch(iChannel0, ivec2(0), 0).rgb"), [false, true]);
    assert_eq!(scalable("#iChannel0 \"self\"", "texture(iChannel0, p).rgb"), [false, true]);
    assert_eq!(scalable("#iChannel0 \"a.glsl\"", "texture(iChannel0, p).rgb"), [false, false]);
}

fn a_first_frame_of_long_loops_gives_way_to_a_save() {
    let top_after = |iterations: u32| {
        let text = format!(
            "void mainImage(out vec4 c, vec2 p) {{ for (int i = 0; i < {iterations}; i++) c.g += p.y; }}"
        );
        let (mut stage, mut renderer) = playing(&text);
        stage.inputs().size = Size::new(4, 200).unwrap();
        stage.draw(&mut renderer, Instant::now() - Duration::from_secs(1), &|| true).unwrap();
        pixel(&renderer.picture().unwrap(), 0, 0)
    };
    assert_eq!([top_after(9000), top_after(90)], [BLACK, GREEN]);
}

/// There are a million million paths from the first pass to the last.
fn a_deep_web_of_passes_is_scaled() {
    let (folder, read) =
        (Folder::new(), painting("(texture(iChannel0, p) + texture(iChannel1, p)).rgb"));
    folder.write("0.glsl", solid(RED));
    folder.write("1.glsl", solid(RED));
    for pass in 2..60 {
        let channels =
            format!("#iChannel0 \"{}.glsl\"\n#iChannel1 \"{}.glsl\"", pass - 1, pass - 2);
        folder.write(&format!("{pass}.glsl"), format!("{channels}\n{read}"));
    }
    let program = build(&folder.path("59.glsl")).program.unwrap();
    assert!(program.can_scale(program.passes[0].target));
}

fn bands_make_the_same_picture_and_can_be_given_up() {
    let (folder, frame) = (Folder::new(), Frame::first(Size::new(8, 200).unwrap()));
    let shader =
        "void mainImage(out vec4 c, vec2 p) { if (p.x < 2.) discard; c = vec4(p / 200., 1, 1); }";
    let banded = |prepared, renderer: &mut Renderer, is_superseded| {
        let bands = Bands { count: 4, is_superseded: &|| is_superseded };
        renderer.draw_in_bands(prepared, &frame, &bands).unwrap();
        renderer.picture().unwrap()
    };
    let plain = prepare(build(&folder.write("a.glsl", shader)));
    let renderer = &mut Renderer::new(gpu());
    let given_up = banded(&plain, renderer, true);
    assert_eq!((pixel(&given_up, 4, 136)[2], pixel(&given_up, 4, 135)), (255, BLACK));
    assert_eq!(banded(&plain, renderer, false), draw(&plain, &frame, 0.0));

    let feedback = format!("#iChannel0 \"self\"\n{}", painting("texture(iChannel0, p).rg, 1"));
    let feedback = prepare(build(&folder.write("b.glsl", feedback)));
    assert_eq!(colour(&banded(&feedback, &mut Renderer::new(gpu()), true)), BLUE);
}

fn only_the_passes_that_are_drawn_are_timed() {
    let folder = Folder::new();
    folder.write("still.glsl", solid(RED));
    let image =
        format!("#iChannel0 \"still.glsl\"\n{}", painting("texture(iChannel0, p).r, iTime, 0"));
    let (prepared, mut renderer) =
        (prepare(build(&folder.write("a.glsl", image))), Renderer::new(gpu()));
    renderer.time_passes(true);
    let mut timed = |time| {
        renderer.draw(&prepared, &Frame { time, ..small() }).unwrap();
        let times = renderer.pass_times().unwrap().into_iter();
        times
            .map(|(pass, time)| (pass, time > Duration::ZERO && time < PATIENCE))
            .collect::<Vec<_>>()
    };
    assert_eq!(timed(0.0), [(0, true), (1, true)]);
    assert_eq!(timed(1.0), [(1, true)]);
}
