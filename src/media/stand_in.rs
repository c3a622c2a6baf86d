//! Pictures in place of files that are missing. Each depends only on the file's name.
//!
//! Shaders lean on the statistics of Shadertoy's noise textures, so those get noise of the same
//! size and structure, and look much as they should.

use super::Picture;
use crate::dialect::Dimension;

#[derive(Clone, Copy)]
enum Noise {
    Grey,
    /// Green and alpha repeat red and blue at an offset, so that one fetch gives two layers of
    /// 3D noise.
    Layered,
    Bayer,
}

/// By the start of the stock file's name.
const STOCK_NOISE: [(&str, Noise, u32); 8] = [
    ("0a40562379b6", Noise::Grey, 64),
    ("0c7bf5fe9462", Noise::Grey, 256),
    ("3083c722c0c7", Noise::Layered, 64),
    ("f735bee5b64e", Noise::Layered, 256),
    ("cb49c003b454", Noise::Layered, 1024),
    ("85a6d68622b3", Noise::Bayer, 8),
    ("27012b4eadd0", Noise::Grey, 32),
    ("texNoise", Noise::Layered, 256),
];
const LAYER_OFFSET: [u32; 2] = [37, 17];

pub fn generate(name: &str, dimension: Dimension) -> Picture {
    let seed = name.bytes().fold(0, |seed, byte| hash([seed, byte.into(), 0], 0));
    let stock = STOCK_NOISE
        .iter()
        .find(|(start, ..)| name.starts_with(start))
        .map(|&(_, noise, side)| (noise, side));
    match (dimension, stock) {
        (Dimension::Flat, Some((noise, side))) => {
            Picture::from_fn(dimension, [side, side, 1], |at| noise.texel(at, side, seed))
        }
        (Dimension::Flat, None) => {
            Picture::from_fn(dimension, [256, 256, 1], |[x, y, _]| marble(x, y, seed))
        }
        (Dimension::Cube, _) => Picture::from_fn(dimension, [64, 64, 6], |at| sky(at, 64)),
        (Dimension::Volume, Some((noise @ Noise::Grey, _))) => {
            Picture::from_fn(dimension, [32; 3], |at| noise.texel(at, 32, seed))
        }
        (Dimension::Volume, _) => {
            Picture::from_fn(dimension, [32; 3], |at| hash(at, seed).to_le_bytes())
        }
    }
}

impl Noise {
    fn texel(self, [x, y, z]: [u32; 3], side: u32, seed: u32) -> [u8; 4] {
        let random = |x: u32, y: u32| hash([x % side, y % side, z], seed).to_le_bytes();
        match self {
            Self::Grey => [random(x, y)[0], 0, 0, 255],
            Self::Layered => {
                let (here, shifted) = (
                    random(x, y),
                    random(x.wrapping_sub(LAYER_OFFSET[0]), y.wrapping_sub(LAYER_OFFSET[1])),
                );
                [here[0], shifted[0], here[1], shifted[1]]
            }
            Self::Bayer => {
                let rank = (0..3)
                    .fold(0, |rank, bit| rank << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1));
                [rank as u8 * 4, 0, 0, 255]
            }
        }
    }
}

fn hash(values: [u32; 3], seed: u32) -> u32 {
    values.into_iter().fold(seed, |state, value| {
        let state = (state ^ value).wrapping_add(0x9e37_79b9).wrapping_mul(0x85eb_ca6b);
        let state = (state ^ state >> 15).wrapping_mul(0xc2b2_ae35);
        state ^ state >> 13
    })
}

/// Five octaves of value noise that tile at 256, between two muted colours.
fn marble(x: u32, y: u32, seed: u32) -> [u8; 4] {
    let octave = |cell: u32| {
        let corner = |dx, dy| {
            f32::from(hash(
                [(x / cell + dx) % (256 / cell), (y / cell + dy) % (256 / cell), cell],
                seed,
            ) as u8)
                / 255.0
        };
        let [u, v] =
            [x, y].map(|at| (at % cell) as f32 / cell as f32).map(|t| t * t * (3.0 - 2.0 * t));
        mix(mix(corner(0, 0), corner(1, 0), u), mix(corner(0, 1), corner(1, 1), u), v) * cell as f32
            / 124.0
    };
    let level: f32 = [64, 32, 16, 8, 4].into_iter().map(octave).sum();
    let [r, g, b, _] = seed
        .to_le_bytes()
        .map(|tint| f32::from(tint) / 8.0)
        .map(|tint| mix(tint, 255.0 - tint, 2.0 * level - 0.5) as u8);
    [r, g, b, 255]
}

/// Blue above, haze at the horizon and earth below.
fn sky([x, y, face]: [u32; 3], side: u32) -> [u8; 4] {
    let [u, v] = [x, y].map(|at| (at as f32 + 0.5) / side as f32 * 2.0 - 1.0);
    let up = [-v, -v, 1.0, -1.0, -v, -v][face as usize] / (u * u + v * v + 1.0).sqrt();
    let far = if up > 0.0 { [70.0, 125.0, 210.0] } else { [75.0, 62.0, 48.0] };
    let [r, g, b] = [0, 1, 2]
        .map(|channel| mix([225.0, 222.0, 215.0][channel], far[channel], up.abs().sqrt()) as u8);
    [r, g, b, 255]
}

fn mix(from: f32, to: f32, amount: f32) -> f32 {
    from + (to - from) * amount
}
