//! However a file is saved, the last save wins.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::sleep;
use std::time::Duration;

use fraglab::diagnostic::Report;
use fraglab::dialect::Options;
use fraglab::live::{Reloader, Update};
use fraglab::program::Builder;

use crate::support::*;

tests![
    saves_in_place_by_rename_and_by_recreation,
    a_briefly_empty_or_half_written_file_ends_well,
    the_last_of_quick_saves_wins,
    #[cfg(unix)]
    saves_through_a_link_and_a_link_pointed_elsewhere,
    an_include_reloads_the_shader_even_when_it_comes_later,
    a_picture_reloads_when_it_changes,
    a_replaced_folder_is_watched_again,
    a_folder_that_goes_away_is_told_of_and_may_return,
    an_unreadable_file_is_told_of_and_may_be_mended,
    a_bound_picture_is_for_one_shader_and_is_watched,
    saving_another_shader_shows_it_and_new_ones_are_listed,
    a_pinned_shader_stays_and_still_reloads,
    a_checkout_of_many_files_stays_on_the_shader,
    swap_files_and_unchanged_text_compile_nothing,
    only_the_pass_that_changed_is_compiled,
];

struct Live {
    reloader: Reloader,
    updates: mpsc::Receiver<Update>,
    compiles: Arc<AtomicUsize>,
    colour: Option<Rgb>,
    errors: Vec<Report>,
    listing: Vec<PathBuf>,
}

impl Live {
    fn start(path: &Path) -> Self {
        let (compiles, (sender, updates)) = (Arc::default(), mpsc::channel());
        let builder = Builder::new(Options::default(), Counting(Arc::clone(&compiles)));
        let reloader =
            Reloader::start(path, builder, None, move |update| _ = sender.send(update)).unwrap();
        reloader.use_device(gpu());
        Self { reloader, updates, compiles, colour: None, errors: Vec::new(), listing: Vec::new() }
    }

    fn catch_up(&mut self) -> &Self {
        for update in self.updates.try_iter() {
            match update {
                Update::Loaded(loaded, _) => {
                    self.colour = loaded
                        .prepared
                        .map(|prepared| colour(&draw(&prepared, &small(), 0.0)))
                        .or(self.colour);
                    self.errors = loaded.reports;
                }
                Update::Listing(listing) => self.listing = listing,
                Update::Notice(text) => panic!("{text}"),
            }
        }
        self
    }

    #[track_caller]
    fn shows(&mut self, wanted: Rgb) {
        wait_until(&format!("it shows {wanted:?}"), || {
            self.catch_up().colour == Some(wanted) && self.errors.is_empty()
        });
    }

    /// Shows it, and still does once every sweep and grace period has passed.
    #[track_caller]
    fn settles_on(&mut self, wanted: Rgb) {
        self.shows(wanted);
        sleep(Duration::from_millis(600));
        assert_eq!((self.catch_up().colour, &self.errors[..]), (Some(wanted), &[][..]));
    }

    #[track_caller]
    fn reports(&mut self, message: &str) {
        wait_until(message, || {
            self.catch_up().errors.iter().any(|report| report.message.contains(message))
        });
    }
}

/// A red `a.glsl`, watched by itself and then through its folder.
fn both_ways(test: impl Fn(&Folder, &mut Live)) {
    for watched in ["art/a.glsl", "art"] {
        let folder = Folder::new();
        folder.write("art/a.glsl", solid(RED));
        let mut live = Live::start(&folder.path(watched));
        live.shows(RED);
        test(&folder, &mut live);
    }
}

fn saves_in_place_by_rename_and_by_recreation() {
    both_ways(|folder, live| {
        let path = folder.write("art/a.glsl", solid(GREEN));
        live.shows(GREEN);
        for level in 1..4 {
            // vim moves the old file aside; JetBrains renames a new one over it.
            fs::rename(&path, folder.path("art/a.glsl~")).unwrap();
            folder.write("art/a.glsl", solid([level, 0, 0]));
            live.shows([level, 0, 0]);
            fs::rename(folder.write("art/a.glsl___jb_tmp___", solid([0, level, 0])), &path)
                .unwrap();
            live.shows([0, level, 0]);
        }
        fs::remove_file(&path).unwrap();
        live.reports("no such file");
        folder.write("art/a.glsl", solid(BLUE));
        live.settles_on(BLUE);
    });
}

fn a_briefly_empty_or_half_written_file_ends_well() {
    both_ways(|folder, live| {
        let mut file = fs::File::create(folder.path("art/a.glsl")).unwrap();
        for part in solid(GREEN).trim_end().as_bytes().chunks(25) {
            sleep(Duration::from_millis(30));
            assert_eq!(live.catch_up().colour, Some(RED));
            file.write_all(part).unwrap();
        }
        live.settles_on(GREEN);
    });
}

fn the_last_of_quick_saves_wins() {
    both_ways(|folder, live| {
        for level in 0..30 {
            folder.write(
                "art/a.glsl",
                if level % 3 == 0 { "broken".to_owned() } else { solid([0, 100 + level, 0]) },
            );
            sleep(Duration::from_millis(if level < 15 { 20 } else { 0 }));
        }
        live.settles_on([0, 129, 0]);
    });
}

/// Windows lets only some users make links.
#[cfg(unix)]
fn saves_through_a_link_and_a_link_pointed_elsewhere() {
    use std::os::unix::fs::symlink;
    both_ways(|folder, live| {
        for (real, colour) in [("one/real.glsl", GREEN), ("two/real.glsl", BLUE)] {
            symlink(folder.write(real, solid(colour)), folder.path("art/link")).unwrap();
            fs::rename(folder.path("art/link"), folder.path("art/a.glsl")).unwrap();
            live.shows(colour);
            fs::rename(folder.write("new", solid(WHITE)), folder.path(real)).unwrap();
            live.shows(WHITE);
        }
    });
}

fn an_include_reloads_the_shader_even_when_it_comes_later() {
    both_ways(|folder, live| {
        folder.write(
            "art/a.glsl",
            format!(
                "#include \"../far/away/b.glsl\"\n#include \"c.glsl\"\n{}",
                painting("0, B, C")
            ),
        );
        live.reports("cannot find");
        folder.write("far/away/b.glsl", "#define B 1");
        folder.write("art/c.glsl", "#define C 0");
        live.shows(GREEN);
        folder.write("far/away/b.glsl", "#define B 0");
        live.shows(BLACK);
        folder.write("art/c.glsl", "#define C 1");
        live.settles_on(BLUE);
    });
}

fn a_picture_reloads_when_it_changes() {
    both_ways(|folder, live| {
        folder.write_picture("art/a.png", &[&[GREEN]]);
        folder.write(
            "art/a.glsl",
            format!("#iChannel0 \"a.png\"\n{}", painting("texture(iChannel0, p).rgb")),
        );
        live.shows(GREEN);
        folder.write_picture("art/a.png", &[&[BLUE]]);
        live.shows(BLUE);
    });
}

fn a_replaced_folder_is_watched_again() {
    both_ways(|folder, live| {
        folder.write("new/a.glsl", solid(GREEN));
        fs::rename(folder.path("art"), folder.path("old")).unwrap();
        fs::rename(folder.path("new"), folder.path("art")).unwrap();
        live.shows(GREEN);
        fs::remove_dir_all(folder.path("art")).unwrap();
        folder.write("art/a.glsl", solid(BLUE));
        live.settles_on(BLUE);
        folder.write("art/a.glsl", solid(WHITE));
        live.shows(WHITE);
    });
    let folder = Folder::new();
    folder.write("art/a.glsl", solid(RED));
    let mut live = Live::start(&folder.path("art"));
    live.shows(RED);
    fs::remove_dir_all(folder.path("art")).unwrap();
    folder.write("art/a.glsl", solid(GREEN));
    live.settles_on(GREEN);
    folder.write("art/b.glsl", solid(BLUE));
    live.shows(BLUE);
}

fn a_folder_that_goes_away_is_told_of_and_may_return() {
    both_ways(|folder, live| {
        fs::remove_dir_all(folder.path("art")).unwrap();
        live.reports("no such file");
        assert_eq!(live.colour, Some(RED));
        folder.write("art/a.glsl", solid(GREEN));
        live.shows(GREEN);
    });
}

/// A folder in its place, since permissions mean nothing to root.
fn an_unreadable_file_is_told_of_and_may_be_mended() {
    both_ways(|folder, live| {
        fs::create_dir(folder.path("art/b.inc")).unwrap();
        folder.write("art/a.glsl", format!("#include \"b.inc\"\n{}", solid(GREEN)));
        live.reports("cannot read `b.inc`");
        fs::remove_dir(folder.path("art/b.inc")).unwrap();
        folder.write("art/b.inc", "");
        live.shows(GREEN);
    });
}

fn saving_another_shader_shows_it_and_new_ones_are_listed() {
    let folder = Folder::new();
    let mut live = Live::start(folder.root());
    let a = folder.write("a.glsl", solid(RED));
    live.settles_on(RED);
    let b = folder
        .write("new/deep/b.wgsl", "fn mainImage(p: vec2f) -> vec4f { return vec4f(0, 1, 0, 1); }");
    live.settles_on(GREEN);
    folder.write("unrelated.glsl", "float f() { return 1.; }");
    live.settles_on(GREEN);
    assert_eq!(live.listing, [a.clone(), b.clone()]);
    live.reloader.show(a.clone());
    live.shows(RED);
    fs::remove_file(b).unwrap();
    wait_until("it leaves the list", || live.catch_up().listing == [a.clone()]);
}

fn a_checkout_of_many_files_stays_on_the_shader() {
    let folder = Folder::new();
    let git = |arguments: &str| {
        let mut command = std::process::Command::new("git");
        command
            .args(["-c", "user.name=test", "-c", "user.email=test@example.com"])
            .args(arguments.split(' '));
        assert!(
            command
                .current_dir(folder.root())
                .output()
                .expect("the tests need git")
                .status
                .success()
        );
    };
    git("init");
    for (shown, others) in [(GREEN, BLUE), (RED, WHITE)] {
        (0..40).for_each(|number| _ = folder.write(&format!("{number}.glsl"), solid(others)));
        folder.write("20.glsl", solid(shown));
        git("add .");
        git("commit -m colours");
    }
    let mut live = Live::start(folder.root());
    wait_until("all are listed", || live.catch_up().listing.len() == 40);
    live.reloader.show(folder.path("20.glsl"));
    live.settles_on(RED);
    git("checkout HEAD~");
    live.settles_on(GREEN);
}

fn swap_files_and_unchanged_text_compile_nothing() {
    both_ways(|folder, live| {
        for name in
            [".a.glsl.swp", "a.glsl~", "a.glsl.bak", "#a.glsl#", ".#a.glsl", "4913", ".git/b.glsl"]
        {
            folder.write(&format!("art/{name}"), solid(BLUE));
        }
        folder.write("art/a.glsl", solid(RED));
        live.settles_on(RED);
        folder.write("art/a.glsl", format!("// only a comment\n{}", solid(RED)));
        live.settles_on(RED);
        assert_eq!(live.compiles.load(Ordering::SeqCst), 1);
    });
}

fn only_the_pass_that_changed_is_compiled() {
    let folder = Folder::new();
    folder.write("buffer.glsl", solid(RED));
    let mut live = Live::start(&folder.write(
        "a.glsl",
        format!("#iChannel0 \"buffer.glsl\"\n{}", painting("texture(iChannel0, p).rgb")),
    ));
    live.shows(RED);
    folder.write("buffer.glsl", solid(GREEN));
    live.settles_on(GREEN);
    assert_eq!(live.compiles.load(Ordering::SeqCst), 3);
}

fn a_pinned_shader_stays_and_still_reloads() {
    let folder = Folder::new();
    folder.write("a.glsl", solid(RED));
    let mut live = Live::start(folder.root());
    live.shows(RED);
    live.reloader.pin(true);
    folder.write("b.glsl", solid(GREEN));
    live.settles_on(RED);
    folder.write("a.glsl", solid(BLUE));
    live.settles_on(BLUE);
    live.reloader.pin(false);
    folder.write("b.glsl", solid(WHITE));
    live.shows(WHITE);
}

fn a_bound_picture_is_for_one_shader_and_is_watched() {
    let (folder, shader) = (Folder::new(), painting("texture(iChannel0, p).rgb"));
    folder.write_picture("dropped here.png", &[&[RED]]);
    let mut live = Live::start(&folder.write("a.glsl", &shader));
    live.shows(BLACK);
    live.reloader.bind("iChannel0".into(), folder.path("dropped here.png"));
    live.shows(RED);
    folder.write_picture("dropped here.png", &[&[GREEN]]);
    live.shows(GREEN);
    live.reloader.show(folder.write("b.glsl", &shader));
    live.shows(BLACK);
}
