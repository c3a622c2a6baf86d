//! The tests that need Xvfb, xdotool, Neovim, ffmpeg, Chromium or a Unix shell, and fail without them.

mod faults;
mod headless;
mod lsp;
mod pages;
mod stuck;
mod video;
mod window;
mod worker;
mod xvfb;

pub fn trials() -> Vec<libtest_mimic::Trial> {
    let modules = [
        faults::trials(),
        headless::trials(),
        lsp::trials(),
        pages::trials(),
        video::trials(),
        window::trials(),
        worker::trials(),
    ];
    modules.into_iter().flatten().collect()
}
