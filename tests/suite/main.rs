//! The integration tests. They need a Vulkan driver, Xvfb, xdotool, Neovim, ffmpeg and Chromium,
//! and fail without them. Those that need such programs are built only on Linux.

#![cfg_attr(not(target_os = "linux"), expect(unused, reason = "some helpers are for those"))]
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
#[cfg(target_os = "linux")]
mod faults;
mod fields;
#[cfg(target_os = "linux")]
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
#[cfg(target_os = "linux")]
mod lsp;
mod manual;
mod mutations;
mod numbers;
mod pacing;
#[cfg(target_os = "linux")]
mod pages;
mod panels;
mod probes;
#[cfg(target_os = "linux")]
mod projects;
mod proof;
mod running;
#[cfg(target_os = "linux")]
mod saves;
mod shadertoy;
mod sharing;
mod support;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod worker;
#[cfg(target_os = "linux")]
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
        #[cfg(target_os = "linux")]
        lsp::trials(),
        manual::trials(),
        numbers::trials(),
        pacing::trials(),
        panels::trials(),
        #[cfg(target_os = "linux")]
        saves::trials(),
        shadertoy::trials(),
        #[cfg(target_os = "linux")]
        window::trials(),
        loops::trials(),
        probes::trials(),
        fields::trials(),
        gallery::trials(),
        inspector::trials(),
        sharing::trials(),
        #[cfg(target_os = "linux")]
        projects::trials(),
        #[cfg(target_os = "linux")]
        pages::trials(),
        #[cfg(target_os = "linux")]
        film::trials(),
        mutations::trials(),
        #[cfg(target_os = "linux")]
        faults::trials(),
        #[cfg(target_os = "linux")]
        worker::trials(),
    ];
    libtest_mimic::run(
        &libtest_mimic::Arguments::from_args(),
        modules.into_iter().flatten().collect(),
    )
    .exit_code()
}
