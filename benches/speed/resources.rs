use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use crate::running::Running;
use crate::viewer::{Scene, Viewer};

/// The kernel counts CPU time in hundredths of a second.
const TICKS_PER_SECOND: f64 = 100.0;

/// A process and its children.
fn family(id: u32) -> Vec<u32> {
    let tasks = std::fs::read_dir(format!("/proc/{id}/task")).unwrap();
    let children: String = tasks
        .filter_map(|task| std::fs::read_to_string(task.ok()?.path().join("children")).ok())
        .collect();
    children.split_whitespace().map(|child| child.parse().unwrap()).chain([id]).collect()
}

fn total(viewer: &Viewer, file: &str, read: impl Fn(&str) -> f64) -> f64 {
    family(viewer.process.0.id())
        .iter()
        .map(|id| read(&std::fs::read_to_string(format!("/proc/{id}/{file}")).unwrap()))
        .sum()
}

fn resident_megabytes(viewer: &Viewer) -> f64 {
    total(viewer, "status", |status| {
        status.split("VmRSS:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
    }) * 1024.0
        / 1e6
}

fn cpu_percent(viewer: &Viewer) -> f64 {
    let ticks = || {
        total(viewer, "stat", |stat| {
            stat.split(' ').skip(13).take(2).map(|field| field.parse::<f64>().unwrap()).sum()
        })
    };
    sleep(Duration::from_secs(1));
    let (before, seconds) = (ticks(), 10);
    sleep(Duration::from_secs(seconds));
    (ticks() - before) / TICKS_PER_SECOND / seconds as f64 * 100.0
}

fn minimised(viewer: &mut Viewer) -> f64 {
    let manager = Command::new("openbox").env("DISPLAY", &viewer.screen.display).spawn();
    let _manager = Running(manager.expect("minimising needs a window manager: install `openbox`"));
    sleep(Duration::from_secs(1));
    viewer.screen.xdotool("search --name fraglab windowminimize --sync");
    let percent = cpu_percent(viewer);
    viewer.screen.xdotool("search --name fraglab windowactivate --sync");
    // It must draw again. The manager's pointer would cover the pixel that is watched.
    viewer.screen.xdotool("mousemove 0 0");
    viewer.save(false);
    percent
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let moving = Scene::read("benches/scenes/light.frag".as_ref());
    let still = Scene { text: moving.text.replace("u_time +", ""), is_wgsl: false };
    println!("\nCPU, percent of one core");
    println!("{:10.1}  a still shader", cpu_percent(&Viewer::start(&still, folder.path(), None)));
    let mut viewer = Viewer::start(&moving, folder.path(), None);
    println!("{:10.1}  playing", cpu_percent(&viewer));
    viewer.screen.xdotool("search --name fraglab windowfocus --sync key space");
    println!("{:10.1}  paused", cpu_percent(&viewer));
    viewer.screen.xdotool("key space");

    println!("\nResident memory of all processes, MB");
    for reloads in 0..=1000 {
        if [0, 100, 500, 1000].contains(&reloads) {
            println!("{:10.1}  after {reloads} structural reloads", resident_megabytes(&viewer));
        }
        viewer.save(true);
    }
    println!("\n{:10.1}  percent CPU while minimised", minimised(&mut viewer));
}
