//! Values that are kept, and values that are written into the file.

use fraglab::dialect::Options;
use fraglab::export::defaults;
use fraglab::live::Stage;
use fraglab::program::Values;

use crate::support::*;

tests![
    values_survive_a_restart_until_their_default_is_edited,
    format_1_opens_and_a_newer_or_corrupt_one_is_left_alone,
    writing_changes_only_the_defaults,
    writing_refuses_and_harms_nothing,
];

fn shader(default: &str) -> String {
    format!("#iUniform float level = {default}\n{}", painting("level, 0, 0"))
}

fn load(stage: &mut Stage, folder: &Folder, options: Options) -> Result<f64, String> {
    let path = folder.path("a.glsl");
    stage.load(loaded(&path, build_with(&path, options))).map_err(|cause| cause.to_string())?;
    let program = stage.program().unwrap();
    Ok(program.value(&program.controls[0], &stage.frame().values)[0])
}

fn stage(folder: &Folder) -> Stage {
    Stage::new(0.0).saving_controls_in(folder.path("store"))
}

fn values_survive_a_restart_until_their_default_is_edited() {
    let (folder, plain) = (Folder::new(), Options::default);
    folder.write("a.glsl", shader("0.1"));
    let mut first = stage(&folder);
    load(&mut first, &folder, plain()).unwrap();
    first.set_control("level", vec![0.7]).unwrap();
    assert_eq!(load(&mut first, &folder, plain()), Ok(0.7));

    let with_set = Options { settings: [("level".into(), "0.5".into())].into(), ..plain() };
    assert_eq!(load(&mut stage(&folder), &folder, with_set), Ok(0.5));
    assert_eq!(load(&mut stage(&folder), &folder, plain()), Ok(0.7));
    for default in [0.25, 0.1] {
        folder.write("a.glsl", shader(&default.to_string()));
        assert_eq!(load(&mut stage(&folder), &folder, plain()).unwrap() as f32, default);
    }
}

fn format_1_opens_and_a_newer_or_corrupt_one_is_left_alone() {
    let folder = Folder::new();
    let path = fraglab::source::real_path(&folder.write("a.glsl", shader("0.1")));
    // On Windows, the drive's letter is a folder.
    let file = format!("store/{}.json", path.display()).replace(':', "");
    let stored = r#"{"version":1,"controls":{"level":{"default":[0.1],"value":[0.75]}}}"#;
    folder.write(&file, stored);
    assert_eq!(load(&mut stage(&folder), &folder, Options::default()), Ok(0.75));

    let newer = stored.replace(":1,", ":2,");
    for (text, cause) in
        [(&*newer, "a newer fraglab"), (&stored[..40], "EOF"), ("\0\0", "expected value")]
    {
        let mut stage = stage(&folder);
        folder.write(&file, text);
        assert_has(&load(&mut stage, &folder, Options::default()).unwrap_err(), cause);
        stage.set_control("level", vec![0.2]).unwrap();
        assert_eq!((&*folder.read(&file), stage.program().is_some()), (text, true));
    }
}

fn values(list: &[(&str, &[f64])]) -> Values {
    list.iter().map(|&(name, value)| (name.into(), value.to_vec())).collect()
}

fn writing_changes_only_the_defaults() {
    let folder = Folder::new();
    let set = values(&[("a", &[-0.5]), ("b", &[1.0, 0.25]), ("n", &[3.0]), ("on", &[1.0])]);
    let glsl = |[a, b, n, on]: [&str; 4]| {
        format!(
            "\u{feff}#iUniform float a = {a} in {{ -1, 1 }} // é\r\n#iUniform vec2 b{b} in {{ 0, 1 }}\r\n\
             #iUniform float same = 1.\r\nuniform uint n = {n}; uniform bool off, on = {on};\r\n{}",
            painting("a + same, b.x, float(n) + float(on)")
        )
    };
    let isf = |[a, b, n, on]: [&str; 4]| {
        format!(
            r#"/*{{ "INPUTS": [{{"NAME": "a", "TYPE": "float", "DEFAULT": {a} }}, {{{b} "NAME": "b", "TYPE": "point2D"}},
            {{"DEFAULT": {n}, "NAME": "n", "TYPE": "long"}}, {{"NAME": "on", "TYPE": "bool", "DEFAULT": {on}}}] }}*/
            void main() {{ gl_FragColor = vec4(a, b.x, n, on); }}"#
        )
    };
    for (name, before, after) in [
        (
            "a.glsl",
            glsl(["1./3.", "", "(1u)", "false"]),
            glsl(["-0.5", " = vec2(1.0, 0.25)", "3u", "true"]),
        ),
        (
            "a.fs",
            isf(["1", "", "1", "0"]),
            isf(["-0.5", r#" "DEFAULT": [1.0, 0.25],"#, "3", "true"]),
        ),
    ] {
        let path = folder.write(name, before);
        assert_eq!(defaults::write(&build(&path).program.unwrap(), &set).unwrap(), 4);
        assert_eq!(folder.read(name), after);
        assert_eq!(defaults::write(&build(&path).program.unwrap(), &set).unwrap(), 0);
    }
}

fn writing_refuses_and_harms_nothing() {
    let (folder, set) = (Folder::new(), values(&[("level", &[0.5])]));
    let refusal = |loaded: &[u8], now: &[u8]| {
        let program = build(&folder.write("a.glsl", loaded)).program.unwrap();
        let path = folder.write("a.glsl", now);
        let refusal = defaults::write(&program, &set).unwrap_err().to_string();
        assert_eq!(std::fs::read(path).unwrap(), now);
        refusal
    };
    let text = shader("1.0");
    assert_has(&refusal(text.as_bytes(), shader("2.0").as_bytes()), "has changed since");
    let latin = [b"// \xe9\n", text.as_bytes()].concat();
    assert_has(&refusal(&latin, &latin), "is not UTF-8");
    let bare = format!("uniform float level;\n{}", painting("level, 0, 0"));
    assert_has(&refusal(bare.as_bytes(), bare.as_bytes()), "`level` has no default");

    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let path = folder.write("private.glsl", text);
        std::fs::set_permissions(&path, PermissionsExt::from_mode(0o600)).unwrap();
        defaults::write(&build(&path).program.unwrap(), &set).unwrap();
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}
