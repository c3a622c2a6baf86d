//! A live-reload playground for GLSL and WGSL fragment shaders.
//!
//! The modules are layers, listed here from the bottom up; `docs/architecture.md` is the map.
//! To draw a shader from Rust:
//!
//! ```
//! use fraglab::{compile::InProcess, dialect::Options, gpu::Gpu, program::Builder};
//! use fraglab::render::{Frame, Preparer, Renderer, Size};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let build = Builder::new(Options::default(), InProcess).build("templates/blank.wgsl".as_ref());
//! let program = build.into_result()?;
//!
//! let gpu = Gpu::headless()?;
//! let prepared = Preparer::new(&gpu).prepare(program)?;
//! let mut renderer = Renderer::new(&gpu);
//! renderer.draw_at(&prepared, &Frame::first(Size::DEFAULT), 1.5)?;
//! assert_eq!(renderer.picture()?.dimensions(), (1280, 720));
//! # Ok(())
//! # }
//! ```

pub mod diagnostic;
mod errand;
pub mod output;
mod pipe;
mod recent;
pub mod source;

pub mod library;
pub mod preprocess;

pub mod dialect;

pub mod catalog;
pub mod compile;
pub mod gpu;
pub mod media;
mod watch;

pub mod program;

pub mod render;

pub mod inspect;
pub mod live;

pub mod bundled;
pub mod export;
pub mod gallery;
pub mod ui;

mod lsp;

mod app;
pub mod cli;
mod terminal;
