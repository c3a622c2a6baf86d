//! fraglab in a terminal, as on a server.

use std::process::Command;

use crate::cli::without_drivers;
use crate::support::*;

tests![
    without_an_adapter_the_message_names_a_package,
    without_a_display_the_examples_are_previewed_in_the_cache,
    shells_get_completions
];

fn without_an_adapter_the_message_names_a_package() {
    let folder = Folder::new();
    folder.write("a.glsl", solid(RED));
    for arguments in ["render a.glsl -o a.png", "a.glsl"] {
        let ran = without_drivers(&folder, arguments);
        assert_eq!(ran.status, 1);
        assert_has(&ran.err, "mesa-vulkan-drivers");
    }
}

fn without_a_display_the_examples_are_previewed_in_the_cache() {
    let folder = Folder::new();
    let _running = folder.start(&mut folder.fraglab("--size 32x18"));
    wait_until("the preview is written", || folder.path(".cache/fraglab/preview.png").exists());
    assert_has(&folder.read(".log"), "there is no display");
    assert_eq!(folder.open_picture(".cache/fraglab/preview.png").dimensions(), (32, 18));
}

fn shells_get_completions() {
    let script = Folder::new().run("completions bash").out;
    let ask =
        "COMP_WORDS=(fraglab ren); COMP_CWORD=1; _fraglab fraglab ren fraglab; echo $COMPREPLY";
    let asked = finish(Command::new("bash").args(["-c", &format!("{script}\n{ask}")]));
    assert_eq!(asked.out, "render\n");
    assert!(!script.contains("worker"));
}
