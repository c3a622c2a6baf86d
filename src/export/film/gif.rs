//! A GIF that loops, with a palette for each frame.

use std::io::{self, Write};

use super::recorder::Strips;
use super::{Stock, stills};

/// In hundredths of a second. Browsers slow anything shorter to a tenth of a second.
const LEAST_DELAY: u32 = 2;

/// Above 50 frames a second, some are left out so that the speed stays right.
pub fn encode(
    file: impl Write,
    stock: Stock,
    frames: impl Iterator<Item = Strips>,
) -> io::Result<()> {
    let [width, height] = [stock.size.width(), stock.size.height()].map(|side| side as u16);
    let mut encoder = gif::Encoder::new(file, width, height, &[]).map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
    let mut written = 0;
    for (strips, count) in frames.zip(1..) {
        let (pixels, end) =
            (stills::whole(strips)?, (f64::from(count) * 100.0 / stock.rate).round() as u32);
        if end > written || written == 0 {
            let delay = end.saturating_sub(written).clamp(LEAST_DELAY, u16::MAX.into());
            let frame = gif::Frame {
                delay: delay as u16,
                ..gif::Frame::from_rgb_speed(width, height, &pixels, 10)
            };
            encoder.write_frame(&frame).map_err(io::Error::other)?;
            written += delay;
        }
    }
    encoder.into_inner().map(drop).map_err(io::Error::other)
}
