//! Probed values and counted loops, against what is worked out by hand.

use std::path::Path;

use fraglab::compile::{InProcess, Lens};
use fraglab::dialect::Options;
use fraglab::inspect::probe::{self, MOST_VALUES, Patch, Trace};
use fraglab::inspect::{Inspector, Lenses, palette};
use fraglab::program::Builder;
use serde_json::{Value, json};

use crate::fixtures::assert_translates;
use crate::support::*;

tests![
    glsl_values_through_loops_branches_structs_and_includes,
    wgsl_values_through_loops_branches_structs_and_includes,
    a_buffer_is_probed_as_it_was_drawn,
    derivatives_and_discards_are_those_of_the_pixel,
    a_long_stretch_of_mixed_widths_keeps_each_value,
    values_before_a_discard_in_a_callee_are_kept,
    a_long_series_keeps_its_count_and_its_last_value,
    a_pixel_that_has_its_value_does_not_leave_its_neighbours,
    a_mipmap_is_read_at_the_level_of_the_pixel,
    the_first_nan_is_named_and_not_a_harmless_infinity,
    the_first_nan_of_a_stretch_comes_before_those_of_a_later_call,
    a_variable_and_the_faults_are_painted,
    loops_of_known_lengths_report_them,
    every_lens_translates_for_metal_and_direct3d,
    probe_and_profile_print_text_and_json,
];

pub fn inspect(path: &Path, time: f64) -> Inspector {
    let mut builder = Builder::new(Options::default(), InProcess);
    let program = builder.build(path).into_result().unwrap_or_else(|error| panic!("{error}"));
    Inspector::new(Lenses::new(gpu(), builder, None), program, &small(), time).unwrap()
}

/// `LINE name = values` for each site that the pixel reaches.
fn listing(inspector: &mut Inspector, pass: Option<&str>, pixel: [u32; 2]) -> Vec<String> {
    let trace = inspector.probe(inspector.pass(pass).unwrap(), pixel, None).unwrap();
    let lines = trace.series.iter().map(|series| {
        let values: Vec<_> = series.first.iter().map(ToString::to_string).collect();
        let (_, line) = inspector.program().text.sources.line_of(series.site.span);
        format!("{line} {} = {}", series.site.name, values.join("; "))
    });
    lines.collect()
}

fn glsl_values_through_loops_branches_structs_and_includes() {
    let folder = Folder::new();
    folder.write(
        "twice.glsl",
        "float twice(float x, out bool big) {\nbig = x > 1.;\nreturn 2. * x; }",
    );
    let path = folder.write(
        "a.glsl",
        "#include <sdf>
        #include \"twice.glsl\"
        struct Hit { float d; ivec2 cell; };
        void mainImage(out vec4 c, vec2 p) {
            Hit hit = Hit(sdCircle(p - .5, 1.), ivec2(p));
            bool big; float sum = 0.;
            for (int i = 0; i < 3; i++)
                sum += twice(float(i), big);
            if (p.x > 9.) sum = -1.; else hit.cell.y -= 7;
            uint sample = 0xfffffffdu; mat2 m = mat2(sum);
            c.zx = vec2(sum,
                hit.d);
        }",
    );
    let expected = [
        "4 p = (3.5, 4.5)",
        "5 hit.d = 4.0",
        "5 hit.cell = (3, 4)",
        "6 sum = 0.0",
        "7 i = 0",
        "7 i = 1; 2; 3",
        "8 sum = 0.0; 2.0; 6.0",
        "8 big = false; false; true",
        "9 hit.cell = (3, -3)",
        "10 sample = 4294967293",
        "10 m[0] = (6.0, 0.0)",
        "10 m[1] = (0.0, 6.0)",
        "11 c = (4.0, 0.0, 6.0, 0.0)",
        "1 x = 0.0; 1.0; 2.0",
        "2 big = false; false; true",
        "3 return = 0.0; 2.0; 4.0",
    ];
    assert_eq!(listing(&mut inspect(&path, 0.0), None, [3, 4]), expected);
}

fn wgsl_values_through_loops_branches_structs_and_includes() {
    let folder = Folder::new();
    folder.write("add.wgsl", "fn add(sum: ptr<function, f32>, x: f32) {\n*sum += 2 * x; }");
    let path = folder.write(
        "a.wgsl",
        "#include <sdf>
        #include \"add.wgsl\"
        struct Hit { d: f32, cell: vec2i }
        fn mainImage(p: vec2f) -> vec4f {
            var hit = Hit(sdCircle(p - 0.5, 1), vec2i(p));
            var sum = 0.0; let to = &sum;
            for (var i = 1; i < 3; i++) {
                let x = f32(i); let same = x; add(to, same); }
            if p.x > 9 { let never = 1; } else { hit.cell.y -= 7; }
            return vec4f(hit.d, 0, sum, 0);
        }",
    );
    let expected = [
        "4 p = (3.5, 4.5)",
        "5 hit.d = 4.0",
        "5 hit.cell = (3, 4)",
        "6 sum = 0.0",
        "7 i = 1",
        "7 i = 2; 3",
        "8 x = 1.0; 2.0",
        "8 same = 1.0; 2.0",
        "9 hit.cell = (3, -3)",
        "10 return = (4.0, 0.0, 6.0, 0.0)",
        "1 sum = 0.0; 2.0",
        "1 x = 1.0; 2.0",
        "2 sum = 2.0; 6.0",
    ];
    assert_eq!(listing(&mut inspect(&path, 0.0), None, [3, 4]), expected);
}

fn a_buffer_is_probed_as_it_was_drawn() {
    let folder = Folder::new();
    let body = |sum| {
        format!(
            "void mainImage(out vec4 c, vec2 p) {{\nfloat read = texelFetch(iChannel0, ivec2(p), 0).r;\nc.r = {sum}; }}"
        )
    };
    folder.write("sum.glsl", format!("#iChannel0 \"self\"\n{}", body("read + p.x")));
    let path = folder.write("a.glsl", format!("#iChannel0 \"sum.glsl\"\n{}", body("-read")));
    let mut inspector = inspect(&path, 3.0);
    // Asking again must not move the buffer on.
    for _ in 0..2 {
        assert_eq!(
            listing(&mut inspector, Some("SUM"), [2, 0])[1..],
            ["3 read = 7.5", "4 c = (10.0, 0.0, 0.0, 0.0)"]
        );
        assert_eq!(listing(&mut inspector, None, [2, 0])[1], "3 read = 10.0");
    }
}

fn derivatives_and_discards_are_those_of_the_pixel() {
    let text = "void mainImage(out vec4 c, vec2 p) {\nfloat d = dFdx(p.x * p.x);\nif (p.y > 4.) discard;\nc.r = d; }";
    let mut inspector = inspect(&Folder::new().write("a.glsl", text), 0.0);
    // The pixels 4 and 5 are a pair: 5.5² - 4.5².
    assert_eq!(
        listing(&mut inspector, None, [5, 1])[1..],
        ["2 d = 10.0", "4 c = (10.0, 0.0, 0.0, 0.0)"]
    );
    assert_eq!(listing(&mut inspector, None, [6, 7])[1..], ["2 d = 14.0"]);
    assert_eq!(inspector.probe(0, [6, 7], None).unwrap().colour, None);
    let aside = inspector.mount(0, &Lens::Values { within: None }).unwrap();
    let patch = Patch::around(&mut inspector.subject(&aside), [5, 3]).unwrap();
    assert_eq!(patch.centre().unwrap().to_string(), "(10.0, 0.0, 0.0, 0.0)");
    assert_eq!(patch.colours[5 * Patch::SIDE], None);
}

fn a_long_stretch_of_mixed_widths_keeps_each_value() {
    let (mut text, mut expected) =
        (String::from("void f(float k) {"), vec!["1 k = 0.0; 1.0".to_owned()]);
    for line in 2..100 {
        let width = line * line / 3 % 4 + 1;
        let parts = |k: usize| {
            (0..width).map(|at| (line * 10 + at + k).to_string()).collect::<Vec<_>>().join(", ")
        };
        let shown = |k| if width == 1 { parts(k) } else { format!("({})", parts(k)) };
        let ty = ["int", "ivec2", "ivec3", "ivec4"][width - 1];
        text += &format!("\n{ty} v{line} = {ty}({}) + int(k);", parts(0));
        expected.push(format!("{line} v{line} = {}; {}", shown(0), shown(1)));
    }
    text += "}\nvoid main() { f(0.); f(1.); }";
    let folder = Folder::new();
    assert_eq!(listing(&mut inspect(&folder.write("a.glsl", text), 0.0), None, [0, 0]), expected);
}

fn values_before_a_discard_in_a_callee_are_kept() {
    let text = "void leave() { discard; }
        void main() { float before = 1.;
        leave();
        float after = 2.; }";
    let folder = Folder::new();
    let found = listing(&mut inspect(&folder.write("a.glsl", text), 0.0), None, [0, 0]);
    assert_eq!(found, ["2 before = 1.0"]);
}

fn a_long_series_keeps_its_count_and_its_last_value() {
    let text =
        "void mainImage(out vec4 c, vec2 p) { int n;\nfor (int i = 0; i < 1000; i++)\nn = i * i; }";
    let mut inspector = inspect(&Folder::new().write("a.glsl", text), 0.0);
    let line = inspector.line(0, None, 3).unwrap();
    let Trace { series, .. } = inspector.probe(0, [0, 0], Some(line)).unwrap();
    let [only] = &series[..] else { panic!("{series:?}") };
    assert_eq!((only.count, only.first.len() as u32), (1000, MOST_VALUES));
    assert_eq!([only.first[255], only.last].map(|it| it.to_string()), ["65025", "998001"]);
}

fn a_pixel_that_has_its_value_does_not_leave_its_neighbours() {
    // The pixel to the left gets to each value of `seen` sooner.
    let text = "void mainImage(out vec4 c, vec2 p) { float x = 0., seen;
        for (int i = 0; i < 2000; i++) { x += p.x; float slope = dFdx(x);
        if (i >= int(p.x) * 10) seen = slope; } }";
    let mut inspector = inspect(&Folder::new().write("a.glsl", text), 0.0);
    let line = inspector.line(0, None, 3).unwrap();
    let series = inspector.probe(0, [1, 0], Some(line)).unwrap().series.remove(0);
    let values = [series.first[0], series.first[255], series.last].map(|it| it.to_string());
    assert_eq!((series.count, values), (1990, ["11.0", "266.0", "2000.0"].map(String::from)));
}

fn a_mipmap_is_read_at_the_level_of_the_pixel() {
    let folder = Folder::new();
    folder.write("stripes.glsl", "void mainImage(out vec4 c, vec2 p) { c.r = mod(p.x - .5, 2.); }");
    for (filter, expected) in [("LinearMipMapLinear", "0.5"), ("Nearest", "1.0")] {
        let text = format!(
            "#iChannel0 \"stripes.glsl\"\n#iChannel0::MinFilter \"{filter}\"
            void mainImage(out vec4 c, vec2 p) {{
            float read = texture(iChannel0, (p * 2. + .5) / iResolution.xy).r; }}"
        );
        let found = listing(&mut inspect(&folder.write("a.glsl", text), 0.0), None, [3, 1]);
        assert_eq!(found[1], format!("4 read = {expected}"));
    }
}

fn the_first_nan_of_a_stretch_comes_before_those_of_a_later_call() {
    let text = "float twice(float x) { return 2. * x; }
        void mainImage(out vec4 c, vec2 p) { float fine = p.x; vec2 first = sqrt(p * vec2(1, -1));
        float second = first.y + 1.; c.r = twice(second); }";
    let mut inspector = inspect(&Folder::new().write("a.glsl", text), 0.0);
    assert_eq!(inspector.probe(0, [0, 0], None).unwrap().first_fault.unwrap().name, "first");
}

fn the_first_nan_is_named_and_not_a_harmless_infinity() {
    // It comes later than any value that is listed, and above the line that spreads it.
    let glsl = "float root(float x) {\nreturn sqrt(x); }
        void mainImage(out vec4 c, vec2 p) { float far = 1. / (p.y - .5);
        for (float i = 0.; i < 400.; i++) c.g += root(p.x * 100. - i); }";
    let wgsl = "fn root(x: f32) -> f32 {\nreturn sqrt(x); }
        fn mainImage(p: vec2f) -> vec4f { let far = 1 / (p.y - 0.5); var c = vec4f();
        for (var i = 0.0; i < 400; i += 1) { c.g += root(p.x * 100 - i); } return c; }";
    for (name, text) in [("a.glsl", glsl), ("a.wgsl", wgsl)] {
        let mut inspector = inspect(&Folder::new().write(name, text), 0.0);
        let mut fault = |pixel| {
            let site = inspector.probe(0, pixel, None).unwrap().first_fault?;
            Some(format!("{} {}", inspector.program().text.sources.line_of(site.span).1, site.name))
        };
        assert_eq!(fault([3, 0]).unwrap(), "2 return");
        assert_eq!((fault([9, 0]).unwrap(), fault([9, 1])), ("3 far".to_owned(), None));
    }
}

fn a_variable_and_the_faults_are_painted() {
    let text = "void mainImage(out vec4 c, vec2 p) { if (p.y > 4.) { float x = floor(p.x / 8.) * 5. + 2.; }
        c.r = p.x < 1. ? sqrt(-p.y) : p.x < 2. ? 1. / floor(p.x - 1.) : 0.; }";
    let mut inspector = inspect(&Folder::new().write("a.glsl", text), 0.0);
    let aside = inspector.mount(0, &Lens::Values { within: None }).unwrap();
    let site = aside.shader().sites.iter().position(|site| site.name == "x").unwrap();
    let (picture, range) = probe::paint(&mut inspector.subject(&aside), site, usize::MAX).unwrap();
    let picture = picture.into_upright().unwrap();
    let colours = [(0, 0), (15, 0), (0, 7)].map(|(x, y)| pixel(&picture, x, y));
    assert_eq!(
        (range, colours),
        ([2.0, 7.0], [palette::heat(0.0), palette::heat(1.0), palette::UNREACHED])
    );

    let (picture, faults) = probe::faults(&mut inspector.subject(&aside)).unwrap();
    let picture = picture.into_upright().unwrap();
    let colours = [0, 1, 2].map(|x| pixel(&picture, x, 0));
    assert_eq!((faults.count, colours), (16, [palette::NAN, palette::INFINITY, BLACK]));
}

fn loops_of_known_lengths_report_them() {
    let glsl = "float inner() { float s = 0.;\nfor (int j = 0; j < 9; j++) if (j == 4) return s; return s; }
        void mainImage(out vec4 c, vec2 p) { int n = 0;
        for (int i = 0; i < 7 && sin(c.x) < 2.; i++) c += inner();
        while (n < int(p.x)) n++;
        do n++; while (n < 0);
        for (;;) { c += 1.; if (++n > int(p.x) + 3) break; } }";
    let wgsl =
        "fn inner() -> f32 {\nfor (var j = 0; j < 9; j++) { if j == 4 { return 0; } } return 1; }
        fn mainImage(p: vec2f) -> vec4f { var n = 0; var c = vec4f();
        for (var i = 0; i < 7 && sin(c.x) < 2; i++) { c += inner(); }
        while n < i32(p.x) { n++; }
        loop { n++; continuing { break if n >= 0; } }
        loop { if n > i32(p.x) + 3 { break; } n++; } return c; }";
    for (name, text) in [("a.glsl", glsl), ("a.wgsl", wgsl)] {
        let mut inspector = inspect(&Folder::new().write(name, text), 0.0);
        let (loops, heat_map, all) = inspector.profile(0).unwrap();
        let rows = loops.iter().map(|it| {
            let (_, line) = inspector.program().text.sources.line_of(it.site.span);
            (line, it.per_pixel.mean, it.per_pixel.max, it.per_run.mean, it.per_run.max)
        });
        let expected = [
            (2, 35.0, 35, 5.0, 5),
            (5, 7.5, 15, 7.5, 15),
            (4, 7.0, 7, 7.0, 7),
            (7, 3.0, 3, 3.0, 3),
            (6, 1.0, 1, 1.0, 1),
        ];
        assert_eq!(
            (rows.collect::<Vec<_>>(), all.mean, all.max),
            (expected.into(), 53.5, 61),
            "{name}"
        );
        assert_eq!(pixel(&heat_map.into_upright().unwrap(), 0, 0), palette::heat(46.0 / 61.0));
    }
}

fn every_lens_translates_for_metal_and_direct3d() {
    for template in ["templates/raymarcher.glsl", "templates/raymarcher.wgsl"] {
        let mut builder = Builder::new(Options::default(), InProcess);
        let program = builder.build(template.as_ref()).program.unwrap();
        let scene = fraglab::inspect::candidates(&program.text.code[0]).remove(0).function;
        assert_eq!(scene.name, "scene");
        for lens in
            [Lens::Values { within: None }, Lens::FirstFault, Lens::Loops, Lens::Field(scene)]
        {
            assert_translates(&builder.through(&program, 0, &lens).unwrap().passes[0].shader);
        }
    }
}

fn probe_and_profile_print_text_and_json() {
    let folder = Folder::new();
    folder.write("a.glsl", "void mainImage(out vec4 c, vec2 p) {\n  for (int i = 0; i < 12; i++)\n    c.r += p.y;\n  c.g = sqrt(-p.x);\n}");
    let run = |arguments: &str| folder.run(&format!("{arguments} --size 16x8"));
    let all = run("probe a.glsl --pixel 1,0").out;
    assert_has(
        &all,
        "pixel 1,0 of a.glsl: (6.0, NaN, 0.0, 0.0)\nthe first NaN or infinity is in `c`, at a.glsl:4:",
    );
    assert_has(&all, "    i = 1, 2, 3, 4, 5, 6, 7, 8, … 12  (12 times)");
    let line: Value =
        serde_json::from_str(&run("probe a.glsl --pixel 1,0 --line 4 --format json").out).unwrap();
    let last = json!([6.0, "NaN", 0.0, 0.0]);
    let variables = json!([{ "name": "c", "count": 1, "values": [last], "last": last }]);
    assert_eq!(
        line["lines"],
        json!([{ "path": "a.glsl", "line": 4, "text": "c.g = sqrt(-p.x);", "variables": variables }])
    );

    assert_has(
        &run("profile a.glsl --heatmap heat.png").out,
        "12.0      12  a.glsl:2 in mainImage",
    );
    assert_eq!(colour(&folder.open_picture("heat.png")), palette::heat(1.0));
    let profile: Value = serde_json::from_str(&run("profile a.glsl --format json").out).unwrap();
    assert_eq!(
        (&profile["loops"][0]["line"], &profile["loops"][0]["max"]),
        (&json!(2), &json!(12))
    );

    for (arguments, cause) in [
        ("--pixel 16,0", "outside the picture, which is 16x8"),
        ("--pixel 0,0 --line 9", "no line 9"),
        ("--pixel 0,0 --pass b", "no pass `b`; this shader has a.glsl"),
    ] {
        let ran = run(&format!("probe a.glsl {arguments}"));
        assert_eq!(ran.status, 1);
        assert_has(&ran.err, cause);
    }
}
