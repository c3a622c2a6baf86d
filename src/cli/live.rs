//! `fraglab` with no command: the window, or the preview.

use std::path::{Path, PathBuf};

use super::args::Live;
use super::{Failure, builder};
use crate::app::{preview, window};
use crate::output;
use crate::preprocess::Language;
use crate::{bundled, terminal};

pub fn run(Live { path, no_ui, preview, drawing, reading }: Live) -> Result<(), Failure> {
    let (builder, rehearser) = (builder(reading)?, drawing.rehearser()?);
    let path = match path {
        Some(path) if path.exists() => path,
        Some(path) => {
            let hint = Language::of(&path).map_or("", |_| "; `fraglab new` starts a shader");
            return Err(Failure::other(format!(
                "there is no file or folder {}{hint}",
                path.display()
            )));
        }
        None if Path::new("playground").is_dir() => PathBuf::from("playground"),
        None => bundled::unpack_examples().inspect(|folder| {
            terminal::say(format_args!("the examples are in {}", folder.display()))
        })?,
    };
    let png = match preview.ok_or_else(window::connect) {
        Ok(png) => png,
        Err(Ok(event_loop)) => {
            let settings = window::Settings {
                path,
                size: drawing.size,
                start_time: drawing.time,
                loop_budget: drawing.loop_budget,
                shows_panels: !no_ui,
            };
            return Ok(window::run(event_loop, builder, rehearser, settings)?);
        }
        Err(Err(cause)) => {
            let png = output::cache_folder().join("preview.png");
            // winit puts a path in its own source before the cause.
            let cause = cause.to_string();
            let cause = cause
                .split_once(".rs:")
                .and_then(|(_, rest)| rest.split_once(": "))
                .map_or(&*cause, |(_, cause)| cause);
            terminal::say(format_args!(
                "there is no display ({}), so each good save is drawn to {}",
                cause.trim_end_matches('.'),
                png.display()
            ));
            png
        }
    };
    Ok(preview::run(&path, builder, rehearser, &png, &drawing.first_frame(), drawing.time)?)
}
