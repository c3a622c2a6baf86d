//! Drawing a slow picture a band at a time, so that it can be given up for a newer program.

use std::ops::Range;
use std::time::Duration;

/// Software drivers share out tiles of this many rows, so a band that splits one wastes work.
const TILE_ROWS: u32 = 64;
/// A frame that keeps up with the screen stays whole.
const BAND_TIME: Duration = Duration::from_millis(10);

pub struct Bands<'a> {
    /// At most this many.
    pub count: u32,
    /// Asked between bands. The rest of the picture is left out once it says yes.
    pub is_superseded: &'a dyn Fn() -> bool,
}

impl Bands<'_> {
    pub const MOST: u32 = 8;
    pub const WHOLE: Bands<'static> = Bands { count: 1, is_superseded: &|| false };

    pub fn count_for(frame_time: Duration) -> u32 {
        (frame_time.div_duration_f64(BAND_TIME) as u32).clamp(1, Self::MOST)
    }

    pub(super) fn rows(&self, height: u32) -> impl Iterator<Item = Range<u32>> + use<> {
        let step = height.div_ceil(self.count.max(1)).next_multiple_of(TILE_ROWS);
        (0..height).step_by(step as usize).map(move |start| start..height.min(start + step))
    }
}
