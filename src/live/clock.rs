use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::render::Frame;

/// The step of a frame that has no real one: the first, and any drawn while paused.
const NOMINAL_DELTA: f64 = 1.0 / 60.0;
/// How often the frame rate is counted.
const RATE_PERIOD: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    pub speed: f64,
    /// The times between which it loops.
    pub repeats: Option<[f64; 2]>,
}

/// Shader time, with Shadertoy's rules. It is told the time of day, and never asks.
#[derive(Clone, Debug)]
pub struct Clock {
    pub pace: Pace,
    /// While recording, the seconds from each frame to the next, however long it really takes.
    pub fixed_step: Option<f64>,
    time: f64,
    next_frame: u32,
    is_paused: bool,
    /// When the last frame was, if time has run without a break since.
    last_tick: Option<Instant>,
    is_resting: bool,
    rate: f64,
    /// The frames, and their total time, since the rate was last counted.
    counted: (u32, Duration),
    recent: VecDeque<Duration>,
}

impl Clock {
    /// How many frames [`recent`](Self::recent) goes back.
    pub const RECENT: usize = 120;

    pub fn starting_at(time: f64) -> Self {
        Self {
            time,
            fixed_step: None,
            next_frame: 0,
            is_paused: false,
            last_tick: None,
            is_resting: false,
            rate: 60.0,
            counted: Default::default(),
            recent: VecDeque::new(),
            pace: Pace { speed: 1.0, repeats: None },
        }
    }

    pub fn time(&self) -> f64 {
        self.time
    }

    pub fn rate(&self) -> f64 {
        self.rate
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn toggle_pause(&mut self) {
        self.is_paused ^= true;
        self.last_tick = None;
    }

    /// The real time between the latest frames, the newest last.
    pub fn recent(&self) -> impl DoubleEndedIterator<Item = Duration> {
        self.recent.iter().copied()
    }

    pub fn restart(&mut self) {
        let start = self.pace.repeats.map_or(0.0, |[start, _]| start);
        *self = Self {
            is_paused: self.is_paused,
            pace: self.pace,
            fixed_step: self.fixed_step,
            ..Self::starting_at(start)
        };
    }

    pub fn seek(&mut self, time: f64) {
        (self.time, self.last_tick) = (time, None);
    }

    /// Pauses, one frame on.
    pub fn step(&mut self) {
        (self.is_paused, self.last_tick) = (true, None);
        self.advance(NOMINAL_DELTA);
    }

    fn advance(&mut self, seconds: f64) {
        self.time += seconds * self.pace.speed;
        if let Some([start, end]) = self.pace.repeats.filter(|[start, end]| start < end) {
            self.time = start + (self.time - start).rem_euclid(end - start);
        }
    }

    /// Says that frames stop for a while though time runs on, as for a picture that is still.
    pub fn rest(&mut self) {
        self.is_resting = true;
    }

    /// Moves on to the frame that is drawn `now`, and writes its timing into `frame`.
    pub fn tick(&mut self, now: Instant, frame: &mut Frame) {
        let elapsed = self.last_tick.map(|last| now - last);
        self.last_tick = (!self.is_paused).then_some(now);
        elapsed.inspect(|elapsed| self.advance(self.fixed_step.unwrap_or(elapsed.as_secs_f64())));
        let elapsed = elapsed.filter(|_| !self.is_resting);
        self.is_resting = false;
        if let Some(elapsed) = elapsed {
            self.recent.drain(..self.recent.len().saturating_sub(Self::RECENT - 1));
            self.recent.push_back(elapsed);
            self.counted = (self.counted.0 + 1, self.counted.1 + elapsed);
            if self.counted.1 >= RATE_PERIOD {
                let (frames, period) = std::mem::take(&mut self.counted);
                self.rate = f64::from(frames) / period.as_secs_f64();
            }
        }
        (frame.index, frame.time, frame.rate) = (self.next_frame, self.time, self.rate);
        frame.delta =
            self.pace.speed * elapsed.map_or(NOMINAL_DELTA, |elapsed| elapsed.as_secs_f64());
        if let Some(step) = self.fixed_step {
            (frame.delta, frame.rate) = (self.pace.speed * step, 1.0 / step);
        }
        self.next_frame += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::Size;

    #[test]
    fn time_freezes_while_paused_and_frames_go_on_counting() {
        let (start, mut clock) = (Instant::now(), Clock::starting_at(0.0));
        let tick = |clock: &mut Clock, millis| {
            let mut frame = Frame::first(Size::DEFAULT);
            clock.tick(start + Duration::from_millis(millis), &mut frame);
            (frame.index, frame.time, frame.delta, frame.rate)
        };
        assert_eq!(tick(&mut clock, 100), (0, 0.0, NOMINAL_DELTA, 60.0));
        assert_eq!(tick(&mut clock, 350), (1, 0.25, 0.25, 60.0));
        clock.toggle_pause();
        assert_eq!(tick(&mut clock, 2000), (2, 0.25, NOMINAL_DELTA, 60.0));
        clock.toggle_pause();
        assert_eq!(tick(&mut clock, 3000), (3, 0.25, NOMINAL_DELTA, 60.0));
        assert_eq!(tick(&mut clock, 3250), (4, 0.5, 0.25, 4.0));
        clock.restart();
        assert_eq!(tick(&mut clock, 4000), (0, 0.0, NOMINAL_DELTA, 60.0));
    }

    #[test]
    fn speed_scales_time_within_a_loop() {
        let (start, mut clock) = (Instant::now(), Clock::starting_at(0.0));
        clock.pace = Pace { speed: 2.0, repeats: Some([1.0, 4.0]) };
        clock.restart();
        let mut frame = Frame::first(Size::DEFAULT);
        let times = [0, 1, 2].map(|seconds| {
            clock.tick(start + Duration::from_secs(seconds), &mut frame);
            frame.time
        });
        assert_eq!((times, frame.delta), ([1.0, 3.0, 2.0], 2.0));
        clock.step();
        assert!(clock.is_paused() && (clock.time() - 2.0 - 2.0 * NOMINAL_DELTA).abs() < 1e-9);
    }
}
