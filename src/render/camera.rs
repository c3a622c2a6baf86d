//! What the mouse has done to a shader's view. The shader chooses where the view starts.

use std::f64::consts::{PI, TAU};

use glam::{DQuat, DVec2, DVec3, EulerRot};

/// The part of its distance that the eye keeps at each notch of the wheel.
const ZOOM_STEP: f64 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    yaw: f64,
    pitch: f64,
    /// In starting distances, as `pan` is.
    distance: f64,
    pan: DVec3,
}

impl Default for Camera {
    fn default() -> Self {
        Self { yaw: 0.0, pitch: 0.0, distance: 1.0, pan: DVec3::ZERO }
    }
}

impl Camera {
    /// `drag` is in heights of the picture, with y up. The scene follows the pointer.
    pub fn orbit(&mut self, drag: DVec2) {
        self.yaw = (self.yaw - PI * drag.x) % TAU;
        self.pitch = (self.pitch - PI * drag.y).clamp(-PI / 2.0, PI / 2.0);
    }

    pub fn pan(&mut self, drag: DVec2) {
        let facing = DQuat::from_euler(EulerRot::YXZ, self.yaw, -self.pitch, 0.0);
        // About the height that a usual lens sees at a distance of 1.
        self.pan -= facing * (0.6 * self.distance * drag).extend(0.0);
    }

    pub fn zoom(&mut self, notches: f64) {
        self.distance = (self.distance * ZOOM_STEP.powf(notches)).clamp(1e-3, 1e3);
    }

    pub fn orbit_uniform(&self) -> [f64; 4] {
        [self.yaw, self.pitch, self.distance, 0.0]
    }

    pub fn pan_uniform(&self) -> [f64; 4] {
        self.pan.extend(0.0).to_array()
    }
}
