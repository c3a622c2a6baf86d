//! The panels by their labels, without a window.

use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use fraglab::inspect::Findings;
use fraglab::live::Stage;
use fraglab::ui::{Command, Panels, State, View};

use crate::support::*;

tests![
    playback_sets_the_view_and_keys_are_listed,
    the_list_and_the_bar_give_commands,
    the_gallery_offers_examples_and_templates,
    errors_show_in_full_even_with_the_panels_hidden,
    the_bar_fits_a_small_window_with_a_warning,
    panels_give_way_in_a_tiny_window,
    a_control_has_a_widget,
    a_changed_control_can_be_reset_or_written,
    a_pad_sets_two_numbers,
];

fn stage_with(folder: &Folder, shader: &str) -> Stage {
    let (mut stage, path) = (Stage::new(0.0), folder.write("a.glsl", shader));
    stage.load(loaded(&path, build(&path))).unwrap();
    stage
}

fn harness<'a>(folder: &Folder, stage: &'a Stage, are_visible: bool) -> Harness<'a, Vec<Command>> {
    harness_with(folder, State { stage, gallery: None, findings: None }, are_visible)
}

fn harness_with<'a>(
    folder: &Folder,
    state: State<'a>,
    are_visible: bool,
) -> Harness<'a, Vec<Command>> {
    let mut panels = Panels::new(folder.root().to_owned(), are_visible);
    let mut harness = Harness::builder().with_size([640.0, 360.0]).build_ui_state(
        move |ui, commands: &mut Vec<_>| {
            for command in panels.show(ui.ctx(), state) {
                match command {
                    Command::Toggle(side) => panels.toggle(side),
                    other => commands.push(other),
                }
            }
        },
        Vec::new(),
    );
    harness.run();
    harness
}

fn the_list_and_the_bar_give_commands() {
    let folder = Folder::new();
    let mut stage = stage_with(&folder, &solid(RED));
    stage.listing = Some(vec![folder.path("a.glsl"), folder.path("more/b.wgsl")]);
    let mut harness = harness(&folder, &stage, true);
    harness.get_by_label("Search").focus();
    harness.run();
    harness.get_by_label("Search").type_text("B. MORE");
    harness.run();
    assert!(harness.query_by_label("a.glsl").is_none());
    for label in ["more/b.wgsl", "Pin", "Pause", "Restart"] {
        harness.get_by_label(label).click();
        harness.run();
    }
    assert_eq!(
        *harness.state(),
        [
            Command::Show(folder.path("more/b.wgsl")),
            Command::Pin(true),
            Command::TogglePause,
            Command::Restart
        ]
    );
}

fn the_bar_fits_a_small_window_with_a_warning() {
    let folder = Folder::new();
    let stage = stage_with(
        &folder,
        "#iChannel0 \"file://a.mp4\"\nvoid mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p); }",
    );
    let mut harness = harness(&folder, &stage, true);
    fraglab::ui::apply_theme(&harness.ctx);
    // A panel is centred by its size in the frame before.
    harness.run_steps(3);
    let [first, last] = ["Shaders", "1 warning"].map(|label| harness.get_by_label(label).rect());
    assert!(first.left() >= 12.0 && last.right() <= 628.0, "{first} to {last}");
}

fn panels_give_way_in_a_tiny_window() {
    let (folder, findings) = (Folder::new(), Findings::default());
    for shader in [format!("#iUniform float x\n{}", painting("x, 0, 0")), painting("oops")] {
        let mut stage = stage_with(&folder, &shader);
        stage.listing = Some(vec![folder.path("a.glsl"), folder.path("b.glsl")]);
        let state = State { stage: &stage, gallery: None, findings: Some(&findings) };
        let mut harness = harness_with(&folder, state, true);
        for button in ["Inspect", "More", "Shortcuts", "Shortcuts"] {
            harness.set_size([900.0, 360.0].into()).run_steps(3);
            harness.get_by_label(button).click();
            for size in
                [900, 230, 90, 45, 1].into_iter().flat_map(|x| [360, 90, 45, 1].map(|y| [x, y]))
            {
                harness.set_size(size.map(|side| side as f32).into()).run_steps(2);
            }
            assert!(harness.query_by_label("Restart").is_none());
        }
    }
}

fn errors_show_in_full_even_with_the_panels_hidden() {
    let folder = Folder::new();
    let stage = stage_with(
        &folder,
        "void mainImage(out vec4 c, vec2 p) {\n    c.x = iTiem;\n    c = p;\n}",
    );
    let mut harness = harness(&folder, &stage, false);
    for text in [
        "error: unknown name iTiem",
        "a.glsl:2:11",
        "2  c.x = iTiem;",
        "help: did you mean iTime?",
        "a.glsl:3:7",
    ] {
        assert!(harness.query_by_label_contains(text).is_some(), "{text}");
    }
    assert!(harness.query_by_label("Restart").is_none());
    harness.get_by_label_contains("a.glsl:3:7").click();
    harness.run();
    let position = fraglab::source::Position { line: 3, column: 7 };
    assert_eq!(*harness.state(), [Command::Edit(folder.path("a.glsl"), position)]);
}

fn a_control_has_a_widget() {
    let folder = Folder::new();
    let stage = stage_with(&folder, &format!("uniform bool lit;\n{}", painting("lit, 0, 0")));
    let mut harness = harness(&folder, &stage, true);
    harness.get_by_role(egui::accesskit::Role::CheckBox).click();
    harness.run();
    assert_eq!(*harness.state(), [Command::SetControl("lit".into(), vec![1.0])]);
}

fn a_changed_control_can_be_reset_or_written() {
    let folder = Folder::new();
    let mut stage =
        stage_with(&folder, &format!("#iUniform float x = 0.5\n{}", painting("x, 0, 0")));
    assert!(harness(&folder, &stage, true).query_by_label("Write to file").is_none());
    stage.set_control("x", vec![1.0]).unwrap();
    let mut harness = harness(&folder, &stage, true);
    for label in ["Reset x", "Write to file"] {
        harness.get_by_label(label).click();
        harness.run();
    }
    assert_eq!(
        *harness.state(),
        [Command::SetControl("x".into(), vec![0.5]), Command::WriteControls]
    );
}

fn a_pad_sets_two_numbers() {
    let folder = Folder::new();
    let shader =
        format!("#iUniform vec2 spot in {{ vec2(0, 10), vec2(4, 20) }}\n{}", painting("spot, 0"));
    let stage = stage_with(&folder, &shader);
    let mut harness = harness(&folder, &stage, true);
    let pad = harness.get_by_role(egui::accesskit::Role::Canvas).rect();
    let place = pad.lerp_inside([0.25, 0.1]);
    harness.drag_at(place);
    harness.run();
    assert_eq!(harness.state()[0], Command::SetControl("spot".into(), vec![1.0, 19.0]));
}

fn playback_sets_the_view_and_keys_are_listed() {
    let folder = Folder::new();
    let stage = stage_with(&folder, &format!("#iKeyboard\n{}", painting("isKeyDown(Key_A), 0, 0")));
    let mut harness = harness(&folder, &stage, true);
    for label in ["More", "1/2", "30", "Full screen", "More", "Shortcuts"] {
        harness.get_by_label(label).click();
        harness.run();
    }
    let views = [
        View { pixel_size: 2, ..View::default() },
        View { frame_cap: Some(30), ..View::default() },
    ];
    assert_eq!(harness.state()[..2], views.map(Command::SetView));
    assert_eq!(harness.state()[2..], [Command::ToggleFullScreen]);
    assert!(harness.query_by_label("Ctrl+Space").is_some());
}

fn the_gallery_offers_examples_and_templates() {
    let folder = Folder::new();
    let (mut stage, gallery) = (Stage::new(0.0), crate::gallery::gallery(&folder));
    (stage.listing, stage.path) = (Some(Vec::new()), Some("playground/lava.wgsl".into()));
    let mut harness = harness_with(
        &folder,
        State { stage: &stage, gallery: Some(&gallery), findings: None },
        true,
    );
    for label in ["Examples", "fractal.glsl", "Copy to my folder", "New", "raymarcher.wgsl"] {
        harness.get_by_label(label).click();
        harness.run();
    }
    let expected = [
        Command::Show("playground/fractal.glsl".into()),
        Command::CopyExample("playground/lava.wgsl".into()),
        Command::New("raymarcher", fraglab::preprocess::Language::Wgsl),
    ];
    assert_eq!(*harness.state(), expected);
}
