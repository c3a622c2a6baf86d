//! One frame as a file.

use std::io::{self, Seek, Write};
use std::sync::{Mutex, PoisonError};

use exr::prelude::{Encoding, Image, SpecificChannels, Vec2, WritableImage};
use image::codecs::jpeg::JpegEncoder;

use super::Stock;
use super::recorder::Strips;
use crate::media::Texels;

/// A strip as bytes, with or without its alpha.
pub fn bytes(strip: io::Result<Texels>, has_alpha: bool) -> io::Result<Vec<u8>> {
    let Texels::Bytes(bytes) = strip? else { return Err(io::ErrorKind::InvalidInput.into()) };
    let without_alpha =
        || bytes.as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]).collect::<Vec<_>>();
    Ok(if has_alpha { bytes } else { without_alpha().into_flattened() })
}

/// Red, green and blue for a whole frame.
pub fn whole(mut strips: Strips) -> io::Result<Vec<u8>> {
    strips.try_fold(Vec::new(), |mut all, strip| {
        all.extend(bytes(strip, false)?);
        Ok(all)
    })
}

pub fn png(
    file: impl Write,
    Stock { size, has_alpha, .. }: Stock,
    mut strips: Strips,
) -> io::Result<()> {
    let mut encoder = png::Encoder::new(file, size.width(), size.height());
    encoder.set_color(if has_alpha { png::ColorType::Rgba } else { png::ColorType::Rgb });
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer_with_size(1 << 18)?;
    strips.try_for_each(|strip| rows.write_all(&bytes(strip, has_alpha)?))?;
    rows.finish()?;
    Ok(writer.finish()?)
}

pub fn jpeg(file: impl Write, Stock { size, .. }: Stock, strips: Strips) -> io::Result<()> {
    let (pixels, colour) = (whole(strips)?, image::ExtendedColorType::Rgb8);
    JpegEncoder::new_with_quality(file, 95)
        .encode(&pixels, size.width(), size.height(), colour)
        .map_err(io::Error::other)
}

/// The floats as the shader gave them. Its alpha is kept only where that means transparency.
pub fn exr(
    file: impl Write + Seek,
    Stock { size, has_alpha, .. }: Stock,
    strips: Strips,
) -> io::Result<()> {
    // The encoder asks for pixels in the order of the rows, so each strip is fetched when it is due.
    let state = Mutex::new((strips, Vec::new(), 0, Ok(())));
    let pixel = |Vec2(x, y): Vec2<usize>| {
        let (strips, strip, passed, outcome) =
            &mut *state.lock().unwrap_or_else(PoisonError::into_inner);
        let at = (y * size.width() as usize + x) * 4;
        if at >= *passed + strip.len() && outcome.is_ok() {
            *passed += strip.len();
            match strips.next() {
                Some(Ok(Texels::Floats(next))) => *strip = next,
                _ => *outcome = Err(io::Error::from(io::ErrorKind::UnexpectedEof)),
            }
        }
        let floats = at.checked_sub(*passed).and_then(|at| strip.get(at..)?.first_chunk().copied());
        let [r, g, b, a]: [f32; 4] = floats.unwrap_or_default();
        (r, g, b, if has_alpha { a } else { 1.0 })
    };
    let sides = (size.width() as usize, size.height() as usize);
    let image = Image::from_encoded_channels(
        sides,
        Encoding::SMALL_LOSSLESS,
        SpecificChannels::rgba(pixel),
    );
    image.write().non_parallel().to_unbuffered(file).map_err(|cause| match cause {
        exr::error::Error::Io(cause) => cause,
        other => io::Error::other(other),
    })?;
    drop(image);
    state.into_inner().unwrap_or_else(PoisonError::into_inner).3
}
