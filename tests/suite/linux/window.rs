use std::thread::sleep;
use std::time::Duration;

use fraglab::live::rehearsal;
use image::RgbaImage;

use super::stuck::{HANGS_A_PROBE, child, on_software_driver, wait_for_end};
use super::xvfb::{HEIGHT, WIDTH, Xvfb};
use crate::support::*;

tests![
    a_lost_device_is_replaced_with_time_and_controls_kept,
    opengl_draws_the_window_too,
    a_window_may_shrink_to_nothing_or_be_hidden,
    a_recording_has_a_fixed_step,
    the_gallery_shows_thumbnails_and_is_clicked,
    a_click_probes_and_does_not_reach_the_shader,
    a_probe_that_hangs_the_driver_does_not_hold_the_window,
    an_endless_loop_leaves_the_last_good_shader,
    the_mouse_orbits_pans_and_zooms,
    a_slider_is_dragged_and_its_value_is_kept,
    the_transport_steps_and_scrubs,
    a_shader_is_saved_broken_and_mended,
    size_and_mouse_are_physical_pixels_on_a_dense_screen,
    keys_pause_restart_and_take_a_screenshot,
    a_shader_that_reads_the_keyboard_gets_the_plain_keys,
];

struct Window {
    fraglab: Running,
    screen: Xvfb,
    folder: Folder,
}

impl Window {
    fn open(shader: &str, scale: &str) -> Self {
        let (screen, folder) = (Xvfb::start(), Folder::new());
        folder.write("a.glsl", shader);
        Self::start(screen, folder, "a.glsl --no-ui", scale)
    }

    fn start(screen: Xvfb, folder: Folder, arguments: &str, scale: &str) -> Self {
        let mut command = folder.fraglab(&format!("{arguments} --size {WIDTH}x{HEIGHT}"));
        let fraglab = folder
            .start(command.env("DISPLAY", &screen.display).env("WINIT_X11_SCALE_FACTOR", scale));
        Self { fraglab, screen, folder }
    }

    fn screenshot(&self) -> RgbaImage {
        let pixels = self
            .screen
            .pixels(0, 0, WIDTH * HEIGHT)
            .into_iter()
            .flat_map(|[r, g, b]| [r, g, b, 255]);
        RgbaImage::from_raw(WIDTH, HEIGHT, pixels.collect()).unwrap()
    }

    #[track_caller]
    fn wait(&self, what: &str, holds: impl Fn(&RgbaImage) -> bool) {
        wait_until(what, || holds(&self.screenshot()));
    }

    #[track_caller]
    fn fills_with(&self, wanted: Rgb) {
        self.wait(&format!("the window is all {wanted:?}"), |screen| {
            screen.pixels().all(|pixel| pixel.0[..3] == wanted)
        });
    }

    fn drag_right_from(&self, x: u32, y: u32) {
        let end = WIDTH - 5;
        self.screen.xdotool(&format!("mousemove {x} {y} sleep 0.3 mousedown 1 sleep 0.3 mousemove {end} {y} sleep 0.3 mouseup 1"));
    }

    fn press(&self, key: &str) {
        self.screen.xdotool(&format!("search --name fraglab windowfocus --sync key {key}"));
    }
}

fn a_shader_is_saved_broken_and_mended() {
    let window = Window::open(&solid([128, 64, 32]), "1");
    window.fills_with([128, 64, 32]);
    window.folder.write("a.glsl", painting("0, 1, fract(iTime)"));
    window.wait("the save shows", |screen| pixel(screen, 320, 180)[..2] == [0, 255]);

    window.folder.write("a.glsl", painting("oops"));
    let has_error_text =
        |screen: &RgbaImage| screen.pixels().any(|pixel| pixel[0] > 200 && pixel[1] < 130);
    window.wait("the overlay shows", |screen| {
        has_error_text(screen) && pixel(screen, 600, 16)[1] < 60
    });
    let corner = pixel(&window.screenshot(), 630, 350);
    window.wait("the last good picture goes on moving", |screen| {
        pixel(screen, 630, 350)[1] == 255 && pixel(screen, 630, 350) != corner
    });
    assert_has(&window.folder.read(".log"), "a.glsl:1:47");

    window.folder.write("a.glsl", solid(BLUE));
    window.fills_with(BLUE);
}

fn size_and_mouse_are_physical_pixels_on_a_dense_screen() {
    let checks = "iResolution == vec3(640, 360, 1), u_mouse == vec2(500, 60), iMouse == vec4(500, 60, 100, -310)";
    let window = Window::open(&format!("uniform vec2 u_mouse;\n{}", painting(checks)), "2");
    window.fills_with(RED);
    window.screen.xdotool("mousemove 500 300");
    window.fills_with([255, 255, 0]);
    window.screen.xdotool("mousemove 100 50 mousedown 1 mousemove 500 300");
    window.fills_with(WHITE);
    window.screen.xdotool("mouseup 1");
    window.fills_with([255, 255, 0]);
}

fn keys_pause_restart_and_take_a_screenshot() {
    let shader = |blue| painting(&format!("iTime > .3, fract(iTime), {blue}"));
    let window = Window::open(&shader(0), "1");
    let middle = || pixel(&window.screenshot(), 320, 180);
    wait_until("time runs", || middle()[0] == 255);
    window.press("space");
    wait_until("time stops", || {
        let before = middle();
        sleep(Duration::from_millis(300));
        middle() == before
    });
    let [_, paused_at, _] = middle();
    window.folder.write("a.glsl", shader(1));
    window.fills_with([255, paused_at, 255]);

    window.press("r");
    window.fills_with(BLUE);
    window.press("s");
    wait_until("the screenshot is saved", || window.folder.path("a-001.png").exists());
    let screenshot = window.folder.open_picture("a-001.png");
    assert_eq!((screenshot.dimensions(), colour(&screenshot)), ((WIDTH, HEIGHT), BLUE));
}

fn a_shader_that_reads_the_keyboard_gets_the_plain_keys() {
    let window = Window::open(
        &format!("#iKeyboard\n{}", painting("1, isKeyToggled(Key_S), isKeyToggled(Key_UpArrow)")),
        "1",
    );
    window.fills_with(RED);
    window.press("s Up");
    window.fills_with(WHITE);
    assert!(!window.folder.path("a-001.png").exists());
    window.press("ctrl+s");
    wait_until("the screenshot is saved", || window.folder.path("a-001.png").exists());
}

fn the_mouse_orbits_pans_and_zooms() {
    // The eye starts on +x, so the screen's right is -z.
    let checks = "mouseOrbit(vec3(0), 1., PI / 2., 0.).z > .1, mousePan(vec3(0), 1., PI / 2.).z > .1, iOrbit.z < .95";
    let window = Window::open(
        &format!("#include <sdf>\n{}", painting(&format!("vec3({checks}) * .5 + .5"))),
        "1",
    );
    let fills = |lit: [bool; 3]| {
        window.wait(&format!("{lit:?}"), |screen| {
            pixel(screen, 5, 5).map(|level| (level > 100, level > 200))
                == lit.map(|lit| (true, lit))
        })
    };
    fills([false; 3]);
    window.screen.xdotool("mousemove 300 100 mousedown 3 mousemove 400 100 mouseup 3");
    fills([false, true, false]);
    window.screen.xdotool("mousedown 1 mousemove 450 100 mouseup 1");
    fills([true, true, false]);
    window.screen.xdotool("click 4");
    fills([true; 3]);
    window.press("c");
    fills([false; 3]);
}

/// Waits for a colour, and returns the first place that has about that.
fn find(window: &Window, colour: Rgb, tolerance: u8) -> (u32, u32) {
    let find = |screen: &RgbaImage| {
        let is_near =
            |found: Rgb| found.iter().zip(colour).all(|(a, b)| a.abs_diff(b) <= tolerance);
        let mut places = (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y)));
        places.find(|&(x, y)| is_near(pixel(screen, x, y)))
    };
    window.wait(&format!("{colour:?} shows"), |screen| find(screen).is_some());
    find(&window.screenshot()).map(|(x, y)| (x, y + 2)).unwrap()
}

fn the_gallery_shows_thumbnails_and_is_clicked() {
    let folder = Folder::new();
    folder.write("a.glsl", solid(RED));
    folder.write("b.glsl", solid(GREEN));
    let window = Window::start(Xvfb::start(), folder, ".", "1");
    let middle = || pixel(&window.screenshot(), 400, 150);
    wait_until("a shader shows", || middle() != BLACK);
    let other = if middle() == RED { GREEN } else { RED };
    let (x, y) = find(&window, other, 4);
    window.screen.xdotool(&format!("mousemove {} {} sleep 0.3 click 1", x + 9, y + 9));
    wait_until("the other one shows", || middle() == other);
}

fn a_click_probes_and_does_not_reach_the_shader() {
    let window = Window::open(&painting("iMouse.x, 0, 1"), "1");
    window.fills_with(BLUE);
    window.press("i");
    window.screen.xdotool("mousemove 100 200 sleep 0.3 click 1");
    // Values are listed in this colour.
    find(&window, [130, 220, 160], 12);
    window.press("i");
    window.fills_with(BLUE);
}

fn a_probe_that_hangs_the_driver_does_not_hold_the_window() {
    let (screen, folder) = (Xvfb::start(), Folder::new());
    folder.write("a.glsl", HANGS_A_PROBE);
    let mut command = folder.fraglab(&format!("a.glsl --no-ui --size {WIDTH}x{HEIGHT}"));
    let fraglab = folder.start(on_software_driver(&mut command).env("DISPLAY", &screen.display));
    let window = Window { fraglab, screen, folder };
    window.fills_with(BLUE);
    let open_inspector = || {
        window.press("i");
        child(&window.fraglab, rehearsal::COMMAND)
    };
    let stuck = open_inspector();
    window.press("i");
    wait_for_end(&stuck);

    let stuck = open_inspector();
    window.folder.write("a.glsl", solid(GREEN));
    window.wait("the save shows", |screen| pixel(screen, 100, 300) == GREEN);
    wait_for_end(&stuck);
}

fn an_endless_loop_leaves_the_last_good_shader() {
    let window = Window::open(&solid(BLUE), "1");
    window.fills_with(BLUE);
    let endless =
        "void mainImage(out vec4 c, vec2 p) {\nfor (float i = 0.; i < 1.; i + .01) c += 1.; }";
    window.folder.write("a.glsl", endless);
    find(&window, [255, 112, 112], 12);
    assert_eq!(pixel(&window.screenshot(), 630, 350), BLUE);
    assert_has(&window.folder.read(".log"), "a.glsl:2:1");
    window.folder.write("a.glsl", solid(GREEN));
    window.fills_with(GREEN);
}

fn a_slider_is_dragged_and_its_value_is_kept() {
    let shader = format!("#iUniform float level = 0.5 in {{ 0, 1 }}\n{}", painting("level, 0, 1"));
    let window = Window::open(&shader, "1");
    window.fills_with([128, 0, 255]);
    window.press("h");
    // This is the colour of a slider's filled part.
    let (x, y) = find(&window, [52, 84, 140], 0);
    window.drag_right_from(x + 20, y);
    window.wait("the picture follows", |screen| pixel(screen, 100, 180) == [255, 0, 255]);

    let Window { fraglab: first, screen, folder } = window;
    drop(first);
    wait_until("the window has gone", || screen.pixels(100, 180, 1) != [[255, 0, 255]]);
    Window::start(screen, folder, "a.glsl --no-ui", "1").fills_with([255, 0, 255]);
}

fn the_transport_steps_and_scrubs() {
    let window = Window::open(&painting("iTime > 50., iTime * 60. / 255., 1"), "1");
    window.wait("it plays", |screen| pixel(screen, 0, 0)[2] == 255);
    window.press("space r");
    window.fills_with(BLUE);
    window.press("period period period");
    window.fills_with([0, 3, 255]);
    window.press("h");
    // The scrubber is in the middle of the bar.
    let (x, y) = (WIDTH / 2 - 50, HEIGHT - 25);
    window.wait("the bar shows", |screen| pixel(screen, x, y)[2] < 100);
    window.drag_right_from(x + 20, y);
    window.wait("time has jumped", |screen| pixel(screen, 100, 100) == WHITE);
}

fn a_recording_has_a_fixed_step() {
    let window = Window::open(&painting("iTime * 600. / 255., 0, 1"), "1");
    window.wait("it plays", |screen| pixel(screen, 0, 0)[2] == 255);
    window.press("space r");
    window.fills_with(BLUE);
    window.press("v space");
    window.wait("some frames have passed", |screen| pixel(screen, 0, 0)[0] > 100);
    window.press("v");
    wait_until("the video is saved", || window.folder.path("a-001.mp4").exists());
    let mut ffmpeg = std::process::Command::new("ffmpeg");
    finish(
        ffmpeg.args("-i a-001.mp4 -frames:v 8 %d.png".split(' ')).current_dir(window.folder.root()),
    );
    let red = pixel(&window.folder.open_picture("8.png"), 320, 340)[0];
    assert!(red.abs_diff(70) < 5, "{red}");
}

fn a_lost_device_is_replaced_with_time_and_controls_kept() {
    let shader = |blue| {
        format!(
            "#iUniform float level = 0.5 in {{ 0, 1 }}\n{}",
            painting(&format!("level, iTime > .5, {blue}"))
        )
    };
    let window = Window::open(&shader(0), "1");
    window.fills_with([128, 255, 0]);
    window.press("space h");
    let (x, y) = find(&window, [52, 84, 140], 0);
    window.drag_right_from(x + 20, y);
    window.press("g");
    wait_until("it is replaced", || window.folder.read(".log").contains("opened again"));
    window.folder.write("a.glsl", shader(1));
    window.wait("the new device draws", |screen| pixel(screen, 100, 100) == WHITE);
}

fn opengl_draws_the_window_too() {
    let (screen, folder) = (Xvfb::start(), Folder::new());
    folder.write(
        "b.glsl",
        "void mainImage(out vec4 c, vec2 p) { while (c.g < p.y / 360.) c.g += .5; }",
    );
    folder.write(
        "a.glsl",
        format!("#iChannel0 \"b.glsl\"\n{}", painting("texelFetch(iChannel0, ivec2(p), 0).rgb")),
    );
    let mut command = folder.fraglab(&format!("a.glsl --no-ui --size {WIDTH}x{HEIGHT}"));
    let fraglab = folder.start(command.env("DISPLAY", &screen.display).env("WGPU_BACKEND", "gl"));
    let window = Window { fraglab, screen, folder };
    window.wait("it is upright", |screen| {
        pixel(screen, 9, 9) == GREEN && pixel(screen, 9, 350)[1].abs_diff(128) < 2
    });
}

/// X has no window of 0 pixels. One that is unmapped is what a window manager calls minimised.
fn a_window_may_shrink_to_nothing_or_be_hidden() {
    let window = Window::open(&painting("1, 0, iTime * 1e-9"), "1");
    window.fills_with(RED);
    let change = |how: &str| window.screen.xdotool(&format!("search --name fraglab {how}"));
    window.press("h i");
    change("windowsize --sync 1 1 windowunmap --sync");
    window.folder.write("a.glsl", solid(GREEN));
    wait_until("the save has loaded", || window.folder.read(".log").matches("loaded").count() == 2);
    change(&format!("windowmap --sync sleep 0.3 windowsize --sync {WIDTH} {HEIGHT}"));
    window.wait("it is back", |screen| pixel(screen, 100, 150) == GREEN);
}
