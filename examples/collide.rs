//! Pushes a ball out of the scene that `room.glsl` draws: `cargo run --example collide`.

#![expect(clippy::print_stdout, reason = "it shows each step")]

use fraglab::inspect::Field;

const RADIUS: f32 = 0.25;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let shader = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/room.glsl");
    let mut room = Field::open(shader.as_ref(), "room")?;
    let mut ball = [0.9, 0.7, 0.2];
    // A blend is not an exact distance, so one push may not be enough.
    for _ in 0..20 {
        let (distance, gradient) = room.gradients(&[ball])?[0];
        let gap = distance - RADIUS;
        println!("at {ball:.3?} the gap is {gap:.4}");
        if gap > -1e-4 {
            return Ok(());
        }
        ball = [0, 1, 2].map(|axis| ball[axis] - gap * gradient[axis]);
    }
    Err("the ball is wedged".into())
}
