//! Exported pages in a real browser, against `render`.

use std::path::Path;
use std::process::Command;

use image::RgbaImage;

use crate::sharing::difference;
use crate::support::*;

tests![
    passes_pictures_and_controls_match_render,
    the_mouse_the_keys_and_a_slider_work_and_text_stays_text
];

const FLAGS: &str = "--headless --use-angle=swiftshader --enable-unsafe-swiftshader --no-first-run
    --disable-background-networking --disable-component-update --disable-sync
    --virtual-time-budget=60000 --dump-dom";

/// `script` is run in the page once it has loaded. Returns the canvas, and the page's text.
fn browse(folder: &Folder, page: &str, script: &str) -> (RgbaImage, String) {
    use base64::Engine;
    let report = "document.body.append('PNG ' + document.querySelector('canvas').toDataURL().split(',')[1] + ' END')";
    // Decoding a picture takes real time, which virtual time does not wait for.
    let driver = format!(
        "<script type=module>const wait = () => document.title || document.querySelector('#problem').textContent ? go() : new Response(new Blob(['.'])).text().then(wait);
        const go = () => {{ {script}; {report} }}; wait();</script>"
    );
    folder.write("driven.html", folder.read(page) + &driver);
    let mut chromium = Command::new("chromium");
    chromium.args(FLAGS.split_whitespace()).arg("--host-resolver-rules=MAP * ~NOTFOUND");
    // Chromium will not start as root otherwise.
    chromium.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
    chromium
        .arg(format!("--user-data-dir={}", folder.path(".browser").display()))
        .env("HOME", folder.root());
    let address =
        format!("file://{}#time=3&fps=1&size=64x32", folder.path("driven.html").display());
    let dom = chromium
        .arg(address)
        .output()
        .expect("this test needs Chromium: install Debian's `chromium`")
        .stdout;
    let dom = String::from_utf8(dom).unwrap();
    let encoded = dom.rsplit("PNG ").next().unwrap().split(" END").next().unwrap();
    let bytes = base64::prelude::BASE64_STANDARD.decode(encoded).expect("the page did not finish");
    assert_has(&dom, "<pre id=\"problem\" hidden");
    (image::load_from_memory(&bytes).unwrap().into_rgba8(), dom)
}

fn passes_pictures_and_controls_match_render() {
    let folder = Folder::new();
    folder.write_picture("wood.png", &[&[RED, GREEN], &[BLUE, WHITE]]);
    folder.write("sky.glsl", "void mainCubemap(out vec4 c, vec2 p, vec3 o, vec3 d) { c = vec4(abs(d) * .4 + d * .2, 1); }");
    folder.write(
        "trail.wgsl",
        "#iChannel0 \"self\"\n#iChannel2 \"wood.png\"\n#iUniform vec2 gain = vec2(0.1, 0.05)
        fn mainImage(p: vec2f) -> vec4f { let uv = p / iResolution.xy;
        return textureLoad(iChannel0, vec2i(p), 0) + textureSample(iChannel2, iChannel2Sampler, uv) * (gain.x + gain.y); }",
    );
    let reads = "texture(iChannel0, v_texcoord).rgb + texture(iChannel1, vec3(v_texcoord * 4. - 2., 1)).rgb * u_time / 3.";
    let directives =
        "#iChannel0 \"trail.wgsl\"\n#iChannel1 \"sky.glsl\"\n#iChannel1::Type \"CubeMap\"";
    folder.write("a.glsl", format!("{directives}\nuniform float u_time; varying vec2 v_texcoord;\nvoid main() {{ gl_FragColor = vec4({reads}, 1); }}"));
    for shader in
        [folder.path("a.glsl"), Path::new("playground/game/main.glsl").canonicalize().unwrap()]
    {
        finish(folder.fraglab("export --to html -o a.html").arg(&shader));
        finish(folder.fraglab("render -o a.png --size 64x32 --time 3 --fps 1").arg(&shader));
        assert!(difference(&browse(&folder, "a.html", "").0, &folder.open_picture("a.png")) < 0.01);
    }
}

fn the_mouse_the_keys_and_a_slider_work_and_text_stays_text() {
    let (folder, title) = (Folder::new(), "<!--<script><img src=x onerror=document.title=1>");
    let checks = "iMouse.xy == vec2(10, 27) && iMouse.z < 0., isKeyDown(Key_A) && !isKeyDown(Key_B), level == .75 && iOrbit.z < 1.";
    let text = format!(
        "// </script><b>\n#iKeyboard\n#iUniform float level = 0. in {{ 0, 1 }}\n{}",
        painting(checks)
    );
    finish(
        folder
            .fraglab("export --to html -o a.html")
            .arg(folder.write(&format!("{title}.glsl"), text)),
    );
    let script = "for (const [kind, buttons, on] of [['pointerdown', 1, 'canvas'], ['pointerup', 0, 'details']])
            document.querySelector(on).dispatchEvent(new PointerEvent(kind, { clientX: 10.5, clientY: 4.5, buttons }));
        dispatchEvent(new KeyboardEvent('keydown', { keyCode: 66 }));
        dispatchEvent(new Event('blur'));
        dispatchEvent(new KeyboardEvent('keydown', { keyCode: 65 }));
        Object.assign(document.querySelector('[type=range]'), { value: 0.75 }).dispatchEvent(new Event('input', { bubbles: true }));
        document.querySelector('canvas').dispatchEvent(new WheelEvent('wheel', { deltaY: -100, bubbles: true }))";
    let (canvas, dom) = browse(&folder, "a.html", script);
    assert_eq!(colour(&canvas), WHITE);
    assert_has(
        &dom,
        &format!("<title>{}</title>", title.replace('<', "&lt;").replace('>', "&gt;")),
    );
    assert!(!dom.contains("<b>") && !dom.contains("<img"));
}
