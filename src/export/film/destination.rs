use std::path::PathBuf;
use std::str::FromStr;

use crate::source;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Jpeg,
    Exr,
    Gif,
    Mp4,
    WebM,
}

impl Format {
    /// Whether one file holds many frames.
    pub fn moves(self) -> bool {
        matches!(self, Self::Gif | Self::Mp4 | Self::WebM)
    }
}

/// A file, or a numbered sequence of pictures.
#[derive(Clone, Debug)]
pub struct Destination {
    pub format: Format,
    name: String,
    /// Where `%05d` or the like stands in the name, and its least number of digits.
    number: Option<(std::ops::Range<usize>, usize)>,
}

impl FromStr for Destination {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let format = match source::extension(name.as_ref()).as_str() {
            "png" => Format::Png,
            "jpg" | "jpeg" => Format::Jpeg,
            "exr" => Format::Exr,
            "gif" => Format::Gif,
            "mp4" => Format::Mp4,
            "webm" => Format::WebM,
            _ => return Err("the name must end in .png, .jpg, .exr, .gif, .mp4 or .webm"),
        };
        let number = name.rmatch_indices('%').find_map(|(start, _)| {
            let (digits, _) = name[start + 1..].split_once('d')?;
            let width = if digits.is_empty() { 0 } else { digits.parse::<u8>().ok()? };
            Some((start..start + digits.len() + 2, width.into()))
        });
        Ok(Self { format, name: name.to_owned(), number: number.filter(|_| !format.moves()) })
    }
}

impl Destination {
    pub fn is_sequence(&self) -> bool {
        self.number.is_some()
    }

    pub fn holds_many(&self) -> bool {
        self.is_sequence() || self.format.moves()
    }

    pub fn path(&self, frame: u32) -> PathBuf {
        let mut name = self.name.clone();
        if let Some((place, width)) = &self.number {
            name.replace_range(place.clone(), &format!("{frame:0width$}"));
        }
        name.into()
    }
}
