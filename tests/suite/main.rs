//! The integration tests. They need a Vulkan driver, Xvfb, xdotool, Neovim, ffmpeg and Chromium,
//! and fail without them.

#![expect(clippy::unwrap_used, reason = "a panic is how a test fails")]

/// Makes a module's `trials` of its test functions. One that is left out is dead code.
macro_rules! tests {
    ($($name:ident),* $(,)?) => {
        pub fn trials() -> Vec<libtest_mimic::Trial> {
            let module = module_path!().trim_start_matches("suite::");
            vec![$(crate::support::trial(format!("{module}::{}", stringify!($name)), $name)),*]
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
mod loops;
mod lsp;
mod manual;
mod numbers;
mod pacing;
mod pages;
mod panels;
mod probes;
mod projects;
mod proof;
mod running;
mod saves;
mod shadertoy;
mod sharing;
mod support;
mod window;
mod worker;
mod xvfb;

fn main() -> std::process::ExitCode {
    let modules = [
        fixtures::trials(),
        cli::trials(),
        controls::trials(),
        dialects::trials(),
        game::trials(),
        includes::trials(),
        inputs::trials(),
        layers::trials(),
        library::trials(),
        library::proofs(),
        sharing::round_trips(),
        lsp::trials(),
        manual::trials(),
        numbers::trials(),
        pacing::trials(),
        panels::trials(),
        saves::trials(),
        shadertoy::trials(),
        window::trials(),
        loops::trials(),
        probes::trials(),
        fields::trials(),
        gallery::trials(),
        inspector::trials(),
        sharing::trials(),
        projects::trials(),
        pages::trials(),
        film::trials(),
        worker::trials(),
    ];
    libtest_mimic::run(
        &libtest_mimic::Arguments::from_args(),
        modules.into_iter().flatten().collect(),
    )
    .exit_code()
}
