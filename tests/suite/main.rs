//! The integration tests. They need a graphics adapter, and fail without one.

#![expect(clippy::unwrap_used, reason = "a panic is how a test fails")]

/// Makes a module's `trials` of its test functions. One that is left out is dead code.
macro_rules! tests {
    ($($(#[$only:meta])* $name:ident),* $(,)?) => {
        pub fn trials() -> Vec<libtest_mimic::Trial> {
            let module = module_path!().trim_start_matches("suite::");
            vec![$($(#[$only])* crate::support::trial(format!("{module}::{}", stringify!($name)), $name)),*]
        }
    };
}

mod cli;
mod controls;
mod dialects;
mod fields;
mod film;
mod fixtures;
mod gallery;
mod game;
mod includes;
mod inputs;
mod inspector;
mod layers;
mod library;
#[cfg(target_os = "linux")]
mod linux;
mod loops;
mod manual;
mod mutations;
mod numbers;
mod pacing;
mod panels;
mod probes;
mod projects;
mod proof;
mod running;
mod saves;
mod shadertoy;
mod sharing;
mod support;

fn main() -> std::process::ExitCode {
    let modules = [
        cli::trials(),
        controls::trials(),
        dialects::trials(),
        fields::trials(),
        film::trials(),
        fixtures::trials(),
        gallery::trials(),
        game::trials(),
        includes::trials(),
        inputs::trials(),
        inspector::trials(),
        layers::trials(),
        library::trials(),
        loops::trials(),
        manual::trials(),
        mutations::trials(),
        numbers::trials(),
        pacing::trials(),
        panels::trials(),
        probes::trials(),
        projects::trials(),
        saves::trials(),
        shadertoy::trials(),
        sharing::trials(),
        library::proofs(),
        sharing::round_trips(),
        #[cfg(target_os = "linux")]
        linux::trials(),
    ];
    libtest_mimic::run(
        &libtest_mimic::Arguments::from_args(),
        modules.into_iter().flatten().collect(),
    )
    .exit_code()
}
