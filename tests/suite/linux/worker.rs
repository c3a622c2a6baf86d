use fraglab::compile::Worker;
use fraglab::dialect::Options;
use fraglab::program::Builder;

use crate::support::*;

tests![
    a_worker_compiles_what_this_process_would,
    a_crash_is_a_diagnostic_and_the_next_compile_works,
    a_hang_is_a_diagnostic_and_the_next_compile_works,
    a_save_overtakes_a_compile_that_hangs,
];

fn a_worker_compiles_what_this_process_would() {
    let mut builder = Builder::new(Options::default(), Worker::start(binary()));
    for name in ["tests/green/unknown_uniforms.glsl", "tests/green/own_fragment.wgsl"] {
        assert_eq!(colour(&draw(&prepare(builder.build(name.as_ref())), &small(), 3.0)), GREEN);
    }
    let path = "tests/errors/types.glsl".as_ref();
    assert_eq!(builder.build(path).reports, build(path).reports);
}

/// A worker that runs `mishap` on its first request, and is the real thing from then on.
fn builder_with(folder: &Folder, mishap: &str) -> Builder {
    let script = format!(
        "#!/bin/sh\nmkdir \"$0.met\" && head -c 1 >/dev/null && {mishap}\nexec '{}' \"$@\"\n",
        binary().display()
    );
    // A file that this process has written can stay busy in another test's fork, so `install` does it.
    let mut install = std::process::Command::new("install");
    assert_eq!(
        finish(install.arg(folder.write("script", script)).arg(folder.path("worker"))).status,
        0
    );
    Builder::new(Options::default(), Worker::start(folder.path("worker")))
}

fn a_crash_is_a_diagnostic_and_the_next_compile_works() {
    survives("kill -SEGV $$", "crashed");
}

fn a_hang_is_a_diagnostic_and_the_next_compile_works() {
    survives("exec sleep 60", "had not finished after 10 s");
}

fn survives(mishap: &str, cause: &str) {
    let folder = Folder::new();
    let mut builder = builder_with(&folder, mishap);
    let crashed = builder.build(&folder.write("a.glsl", solid(RED)));
    assert_has(&said(&crashed), &format!("internal compiler error: the compiler {cause}"));
    assert_has(&said(&crashed), "a.glsl:1:6");
    assert_eq!(
        colour(&draw(
            &prepare(builder.build(&folder.write("a.glsl", solid(GREEN)))),
            &small(),
            0.0
        )),
        GREEN
    );
}

fn a_save_overtakes_a_compile_that_hangs() {
    let folder = Folder::new();
    let (path, newer) = (folder.write("a.glsl", solid(RED)), folder.write("b.glsl", solid(GREEN)));
    let mut builder = builder_with(
        &folder,
        &format!("mv '{}' '{}' && exec sleep 60", newer.display(), path.display()),
    );
    assert_eq!(colour(&draw(&prepare(builder.build(&path)), &small(), 0.0)), GREEN);
}
