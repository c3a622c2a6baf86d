//! Shaders that hang Mesa's software driver, and the processes that they hang.

use std::process::Command;

use crate::support::*;

/// Mesa's software driver would take hours over 20,000 elements.
pub fn with_array(length: u32) -> String {
    format!(
        "void mainImage(out vec4 c, vec2 p) {{ float a[{length}]; a[int(p.x)] = 1.; c.g = a[int(p.y)]; }}"
    )
}

/// Waits for the child that was given this argument, and returns its id.
pub fn child(Running(parent): &Running, command: &str) -> String {
    let find = || {
        let tasks = std::fs::read_dir(format!("/proc/{}/task", parent.id())).unwrap().flatten();
        let ids: String =
            tasks.flat_map(|it| std::fs::read_to_string(it.path().join("children"))).collect();
        let is_it = |id: &&str| {
            std::fs::read_to_string(format!("/proc/{id}/cmdline"))
                .is_ok_and(|it| it.contains(command))
        };
        ids.split_whitespace().find(is_it).map(str::to_owned)
    };
    wait_until(&format!("{command} has started"), || find().is_some());
    find().unwrap()
}

#[track_caller]
pub fn wait_for_end(id: &str) {
    let state = || std::fs::read_to_string(format!("/proc/{id}/stat"));
    wait_until("the child has ended", || state().map_or(true, |stat| stat.contains(") Z ")));
}

/// The driver drops this array from the picture, but a probe keeps it.
pub const HANGS_A_PROBE: &str = "void mainImage(out vec4 c, vec2 p) {
    float a[3000]; a[int(p.x)] = 1.; float unused = a[int(p.y)]; c = vec4(0, 0, 1, 1); }";

/// A real driver may compile them.
pub fn on_software_driver(command: &mut Command) -> &mut Command {
    let drivers =
        std::fs::read_dir("/usr/share/vulkan/icd.d").unwrap().map(|it| it.unwrap().path());
    let software = drivers.filter(|path| path.to_str().unwrap().contains("lvp_icd"));
    command
        .env("WGPU_BACKEND", "vulkan")
        .env("VK_ICD_FILENAMES", std::env::join_paths(software).unwrap())
}
