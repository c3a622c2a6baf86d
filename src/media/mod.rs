//! Pictures for textures: decoded from files, or generated.

mod stand_in;
mod volume;

use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::{ColorType, DynamicImage, ImageDecoder, ImageReader};

use crate::dialect::{AudioLayout, Content, Dimension, PictureRequest};
use crate::source;

/// The largest picture file that is read.
const MAX_FILE_BYTES: u64 = 1 << 30;
/// The longest side of a picture, which is also what most GPUs allow.
pub const MAX_SIDE: u32 = 16_384;

pub fn has_picture_extension(path: &Path) -> bool {
    image::ImageFormat::from_path(path).is_ok_and(|format| format.reading_enabled())
}

/// Red, green, blue and alpha for each texel, row after row and layer after layer.
#[derive(Clone, Debug, PartialEq)]
pub enum Texels {
    Bytes(Vec<u8>),
    Floats(Vec<f32>),
}

impl Texels {
    pub fn channels(&self) -> usize {
        match self {
            Self::Bytes(bytes) => bytes.len(),
            Self::Floats(floats) => floats.len(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub dimension: Dimension,
    /// Width, height, and the depth of a volume or the six faces of a cube.
    pub size: [u32; 3],
    pub texels: Texels,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot read {}: {cause}", path.display())]
pub struct PictureError {
    path: PathBuf,
    cause: Box<dyn std::error::Error + Send + Sync>,
}

impl Picture {
    pub fn load(request: &PictureRequest) -> Result<Self, PictureError> {
        match &request.content {
            Content::StandIn(name) => Ok(stand_in::generate(name, request.dimension)),
            Content::Silence(layout) => Ok(Self::silence(*layout)),
            Content::Files { paths, grey_is_red } => {
                let mut whole: Option<Self> = None;
                for path in paths {
                    let failed = |cause| PictureError { path: path.clone(), cause };
                    let part = read(path, request, *grey_is_red).map_err(failed)?;
                    if request.dimension == Dimension::Cube && part.size[0] != part.size[1] {
                        return Err(failed("the faces of a cubemap must be square".into()));
                    }
                    whole = Some(match whole {
                        Some(whole) => whole.with_layer(part).ok_or_else(|| {
                            failed("it differs in size or depth from the other faces".into())
                        })?,
                        None => part,
                    });
                }
                Ok(whole.unwrap_or_else(|| Self::black(request.dimension)))
            }
        }
    }

    /// One opaque black texel, or one on each face.
    pub fn black(dimension: Dimension) -> Self {
        let layers = if dimension == Dimension::Cube { 6 } else { 1 };
        Self::from_fn(dimension, [1, 1, layers], |_| [0, 0, 0, 255])
    }

    pub fn from_fn(
        dimension: Dimension,
        size: [u32; 3],
        texel: impl Fn([u32; 3]) -> [u8; 4],
    ) -> Self {
        let [width, height, depth] = size;
        let places = (0..width * height * depth)
            .map(|index| [index % width, index / width % height, index / (width * height)]);
        Self { dimension, size, texels: Texels::Bytes(places.flat_map(texel).collect()) }
    }

    /// Top row first, if it is a flat picture of bytes.
    pub fn into_upright(self) -> Option<image::RgbaImage> {
        let Texels::Bytes(bytes) = self.texels else { return None };
        let mut picture = image::RgbaImage::from_raw(self.size[0], self.size[1], bytes)?;
        image::imageops::flip_vertical_in_place(&mut picture);
        Some(picture)
    }

    /// No energy in the spectrum, and a waveform at rest in the middle of its range.
    fn silence(layout: AudioLayout) -> Self {
        let (width, rows): (u32, &[u8]) = match layout {
            AudioLayout::Both => (512, &[0, 128]),
            AudioLayout::Spectrum => (1024, &[0]),
            AudioLayout::Waveform => (1024, &[128]),
        };
        let others = |level| if layout == AudioLayout::Both { 0 } else { level };
        Self::from_fn(Dimension::Flat, [width, rows.len() as u32, 1], |[_, y, _]| {
            let level = rows[y as usize];
            [level, others(level), others(level), 255]
        })
    }

    fn with_layer(mut self, layer: Self) -> Option<Self> {
        match (&mut self.texels, layer.texels) {
            _ if self.size[..2] != layer.size[..2] => return None,
            (Texels::Bytes(all), Texels::Bytes(more)) => all.extend(more),
            (Texels::Floats(all), Texels::Floats(more)) => all.extend(more),
            _ => return None,
        }
        self.size[2] += 1;
        Some(self)
    }
}

fn read(
    path: &Path,
    request: &PictureRequest,
    grey_is_red: bool,
) -> Result<Picture, Box<dyn std::error::Error + Send + Sync>> {
    let bytes = source::read_bytes(path, MAX_FILE_BYTES)?;
    if request.dimension == Dimension::Volume {
        return Ok(volume::decode(&bytes).ok_or("it is not a volume in Shadertoy's .bin format")?);
    }
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    reader.format().ok_or("it is not a PNG, JPEG, HDR or EXR picture")?;
    reader.no_limits();
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > MAX_SIDE || width.min(height) == 0 {
        return Err(
            format!("it is {width}x{height}, and the limit is {MAX_SIDE} on each side").into()
        );
    }
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    if request.flip {
        image.apply_orientation(image::metadata::Orientation::FlipVertical);
    }

    let size = [image.width(), image.height(), 1];
    let texels = match image.color() {
        ColorType::L8 if grey_is_red => {
            Texels::Bytes(image.as_bytes().iter().flat_map(|&grey| [grey, 0, 0, 255]).collect())
        }
        colour if colour.bytes_per_pixel() == colour.channel_count() => {
            Texels::Bytes(image.into_rgba8().into_raw())
        }
        _ => Texels::Floats(image.into_rgba32f().into_raw()),
    };
    Ok(Picture { dimension: request.dimension, size, texels })
}
