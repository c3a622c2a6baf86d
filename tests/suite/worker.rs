use fraglab::compile::Worker;
use fraglab::dialect::Options;
use fraglab::program::Builder;

use crate::support::*;

tests![
    a_worker_compiles_what_this_process_would,
    a_crash_is_a_diagnostic_and_the_next_compile_works
];

fn a_worker_compiles_what_this_process_would() {
    let mut builder = Builder::new(Options::default(), Worker::start(binary()));
    for name in ["tests/green/unknown_uniforms.glsl", "tests/green/own_fragment.wgsl"] {
        assert_eq!(colour(&draw(&prepare(builder.build(name.as_ref())), &small(), 3.0)), GREEN);
    }
    let path = "tests/errors/types.glsl".as_ref();
    assert_eq!(builder.build(path).reports, build(path).reports);
}

fn a_crash_is_a_diagnostic_and_the_next_compile_works() {
    let folder = Folder::new();
    // It dies on its first request, and is the real thing from then on.
    let script = format!(
        "#!/bin/sh\nmkdir \"$0.crashed\" && head -c 1 >/dev/null && kill -SEGV $$\nexec '{}' \"$@\"\n",
        binary().display()
    );
    // A file that this process has written can stay busy in another test's fork, so `install` does it.
    let crashes_once = folder.path("worker");
    assert_eq!(
        finish(
            std::process::Command::new("install")
                .arg(folder.write("script", script))
                .arg(&crashes_once)
        )
        .status,
        0
    );

    let mut builder = Builder::new(Options::default(), Worker::start(crashes_once));
    let crashed = builder.build(&folder.write("a.glsl", solid(RED)));
    assert_has(&said(&crashed), "internal compiler error: the compiler crashed");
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
