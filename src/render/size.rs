use std::fmt;
use std::str::FromStr;

/// A width and a height in physical pixels, neither 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: u32,
    height: u32,
}

impl Size {
    pub const DEFAULT: Self = Self { width: 1280, height: 720 };

    pub const PIXEL: Self = Self { width: 1, height: 1 };

    pub fn new(width: u32, height: u32) -> Option<Self> {
        (width > 0 && height > 0).then_some(Self { width, height })
    }

    pub fn width(self) -> u32 {
        self.width
    }

    pub fn height(self) -> u32 {
        self.height
    }

    pub fn pixels(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Of the same proportions, and with no more than about this many pixels.
    pub fn reduced_to(self, pixels: usize) -> Self {
        let factor = (pixels as f64 / self.pixels() as f64).sqrt().min(1.0);
        let [width, height] = self.to_floats().map(|side| (side * factor).ceil() as u32);
        Self::new(width, height).unwrap_or(Self::PIXEL)
    }

    pub fn to_floats(self) -> [f64; 2] {
        [self.width.into(), self.height.into()]
    }
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = |(width, height): (&str, &str)| {
            Self::new(width.trim().parse().ok()?, height.trim().parse().ok()?)
        };
        text.split_once(['x', 'X', '×'])
            .and_then(parse)
            .ok_or("write a width and a height above 0, as in 1280x720")
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
