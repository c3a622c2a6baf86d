//! Copes with a shader that is heavy for the machine: it splits frames so that a save need not
//! wait for one, and lowers their resolution so that the panels answer.

use std::time::Duration;

use crate::program::Program;
use crate::render::Bands;

/// Below ten frames a second, the resolution is lowered.
const TOO_SLOW: Duration = Duration::from_millis(100);
/// The time of a frame that a change of resolution aims for.
const AIM: Duration = Duration::from_millis(60);
/// One slow frame may be the driver compiling, or another program.
const PATIENCE: usize = 3;
/// A frame this slow is evidence enough, unless it is a program's first.
const FAR_TOO_SLOW: Duration = Duration::from_millis(500);
/// With more for each pixel, a frame that nobody has timed could take seconds.
const MANY_ITERATIONS: u64 = 5000;
const LEAST_DETAIL: f64 = 1.0 / 16.0;

#[derive(Clone, Debug)]
pub struct Governor {
    detail: f64,
    /// The latest frames at this detail.
    times: Vec<Duration>,
    is_first_frame: bool,
    bands: u32,
}

impl Default for Governor {
    fn default() -> Self {
        Self { detail: 1.0, times: Vec::new(), is_first_frame: true, bands: 1 }
    }
}

impl Governor {
    /// The fraction of the pixels to draw along each side.
    pub fn detail(&self) -> f64 {
        self.detail
    }

    /// How many bands to draw the next frame in, and how long it has before a save may end it.
    /// Without that time, a stream of saves could keep every first picture off the screen.
    pub fn bands(&self, program: &Program, is_animating: bool) -> (u32, Duration) {
        let may_be_slow =
            program.passes.iter().any(|pass| pass.shader.most_iterations > MANY_ITERATIONS);
        match is_animating && !self.is_first_frame {
            true => (self.bands, Duration::ZERO),
            false => (if may_be_slow { Bands::MOST } else { 1 }, FAR_TOO_SLOW),
        }
    }

    /// The next frame includes the driver's compile, and says nothing of the shader.
    pub fn expect_compile(&mut self) {
        self.is_first_frame = true;
    }

    pub fn observe(&mut self, frame: Duration) {
        if std::mem::take(&mut self.is_first_frame) {
            return;
        }
        self.bands = Bands::count_for(frame);
        self.times.push(frame);
        if self.times.len() < PATIENCE && frame < FAR_TOO_SLOW {
            return;
        }
        let (fastest, slowest) =
            self.times.drain(..).fold((Duration::MAX, Duration::ZERO), |(low, high), time| {
                (low.min(time), high.max(time))
            });
        // The time of a frame goes with its number of pixels.
        let for_aim = |time: Duration| {
            (self.detail * (AIM.as_secs_f64() / time.as_secs_f64()).sqrt()).clamp(LEAST_DETAIL, 1.0)
        };
        if fastest > TOO_SLOW {
            self.detail = for_aim(fastest);
        } else if slowest.div_f64(self.detail * self.detail) < TOO_SLOW.mul_f64(0.9) {
            self.detail = 1.0;
        } else if slowest < AIM / 2 {
            self.detail = for_aim(slowest);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The detail after many frames of a shader that takes `millis` in full.
    fn settle(governor: &mut Governor, millis: f64) -> f64 {
        for _ in 0..30 {
            governor.observe(Duration::from_secs_f64(millis / 1e3 * governor.detail().powi(2)));
        }
        (governor.detail() * 100.0).round() / 100.0
    }

    #[test]
    fn only_a_shader_below_ten_frames_a_second_is_scaled() {
        let mut governor = Governor::default();
        assert_eq!(settle(&mut governor, 95.0), 1.0);
        assert_eq!(settle(&mut governor, 960.0), 0.25);
        assert_eq!(settle(&mut governor, 240.0), 0.5);
        assert_eq!(settle(&mut governor, 80.0), 1.0);
    }

    #[test]
    fn a_compile_and_a_hiccup_are_not_evidence() {
        let mut governor = Governor::default();
        [5000, 20, 300, 20, 20]
            .into_iter()
            .for_each(|millis| governor.observe(Duration::from_millis(millis)));
        assert_eq!(governor.detail(), 1.0);
    }
}
