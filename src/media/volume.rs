//! Shadertoy's `.bin` volumes: a signature, three sizes, the channel count, a layout byte and a
//! format, all little-endian, and then the texels.

use super::{Picture, Texels};
use crate::dialect::Dimension;

const BYTES: u16 = 0;
const FLOATS: u16 = 10;

pub fn decode(file: &[u8]) -> Option<Picture> {
    let (header, data) = file.split_first_chunk::<20>()?;
    let (words, _) = header.as_chunks::<4>();
    let size = [1, 2, 3].map(|index| u32::from_le_bytes(words[index]));
    let channels = Some(usize::from(header[16])).filter(|channels| (1..=4).contains(channels))?;
    let count = size
        .iter()
        .try_fold(channels, |count, &side| count.checked_mul(side as usize))
        .filter(|&count| count > 0)?;
    let texels = match u16::from_le_bytes([header[18], header[19]]) {
        BYTES => Texels::Bytes(widen(data.get(..count)?, channels, [0, 0, 0, 255])),
        FLOATS => {
            let floats: Vec<_> = data
                .as_chunks()
                .0
                .get(..count)?
                .iter()
                .map(|&bytes| f32::from_le_bytes(bytes))
                .collect();
            Texels::Floats(widen(&floats, channels, [0.0, 0.0, 0.0, 1.0]))
        }
        _ => return None,
    };
    Some(Picture { dimension: Dimension::Volume, size, texels })
}

fn widen<T: Copy>(values: &[T], channels: usize, absent: [T; 4]) -> Vec<T> {
    values
        .chunks(channels)
        .flat_map(|texel| texel.iter().chain(&absent[channels..]))
        .copied()
        .collect()
}
