use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::median_millis;
use crate::viewer::{Scene, Viewer};

const LAUNCHES: usize = 5;
const SAVES: u64 = 11;

/// Waits as a person would between saves, and by a different amount each time so that no save
/// keeps step with the frames. glslViewer misses a second save within one second.
pub fn pause(save: u64) {
    std::thread::sleep(Duration::from_millis(1100 + save * 229 % 500));
}

fn measure(scene: &Scene, peer: Option<&Path>) -> Vec<f64> {
    let folder = tempfile::tempdir().unwrap();
    let launch =
        median_millis((0..LAUNCHES).map(|_| Viewer::start(scene, folder.path(), peer).launch));
    let mut viewer = Viewer::start(scene, folder.path(), peer);
    let mut repeat = |act: &dyn Fn(&mut Viewer) -> Duration| {
        median_millis((0..SAVES).map(|save| {
            pause(save);
            act(&mut viewer)
        }))
    };
    let mut figures =
        vec![launch, repeat(&|viewer| viewer.save(false)), repeat(&|viewer| viewer.save(true))];
    figures.extend(
        peer.is_none().then(|| repeat(&|viewer| (viewer.save_error(), viewer.save(false)).0)),
    );
    figures
}

pub fn run(scenes: &[PathBuf], peer: Option<&Path>) {
    println!("\nTo the pixel, median ms\n    launch    number structure     error");
    let row = |figures: &[f64], name: &str| {
        println!(
            "{:40}  {name}",
            figures.iter().map(|figure| format!("{figure:10.1}")).collect::<String>()
        )
    };
    for path in scenes {
        let scene = Scene::read(path);
        let ours = measure(&scene, None);
        row(&ours, &path.display().to_string());
        if peer.is_some() && !scene.is_wgsl {
            let theirs = measure(&scene, peer);
            row(&theirs, "  the peer");
            row(
                &theirs.iter().zip(&ours).map(|(theirs, ours)| theirs / ours).collect::<Vec<_>>(),
                "  times faster than the peer",
            );
        }
    }
}
