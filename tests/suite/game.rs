//! The playground's game, played with scripted keys. Its `world.glsl` lays out the state.

use std::path::Path;

use fraglab::render::{Frame, Prepared, Renderer, Size};

use crate::support::*;

tests![
    arrows_move_the_player,
    a_projectile_pushes_an_idle_player_out_of_itself,
    being_crushed_stops_the_game_until_enter,
    space_inverts_the_field,
    a_slow_frame_advances_by_no_more_than_the_cap,
];

const ENTER: u8 = 13;
const SPACE: u8 = 32;
const LEFT: u8 = 37;
const UP: u8 = 38;
const RIGHT: u8 = 39;
const DOWN: u8 = 40;

const PLAYER_RADIUS: f32 = 3.5;
const FIRST_DISC_RADIUS: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
struct State {
    player: [f32; 2],
    time: f32,
    best: f32,
    is_crushed: bool,
    is_inverted: bool,
    clearance: f32,
}

impl State {
    /// From the player's centre to the edge of the first projectile, negative inside. This is
    /// worked out here so that the shader is not the only judge of its own collisions.
    fn distance_to_first_disc(&self) -> f32 {
        let crossings = (self.time + self.time * self.time / 120.0) / 9.0 + 0.35;
        let [x, y] = self.player;
        (x - (200.0 * crossings - 100.0)).hypot(y - 46.0 * 0.06_f32.sin()) - FIRST_DISC_RADIUS
    }
}

struct Game {
    prepared: Prepared,
    renderer: Renderer,
    frame: Frame,
}

impl Game {
    /// At 60 frames a second, in the smallest window that the game supports.
    fn new() -> Self {
        Self {
            prepared: prepare(build(Path::new("playground/game/state.glsl"))),
            renderer: Renderer::new(gpu()),
            frame: Frame::first(Size::new(16, 8).unwrap()),
        }
    }

    /// Presses `keys`, draws `frames` frames, and lets go.
    fn hold(&mut self, keys: &[u8], frames: u32) -> State {
        keys.iter().for_each(|&key| self.frame.keyboard.press(key));
        for _ in 0..frames {
            self.renderer.draw(&self.prepared, &self.frame).unwrap();
            gpu().wait().unwrap();
            self.frame.keyboard.end_frame();
            self.frame.index += 1;
            self.frame.time += self.frame.delta;
        }
        keys.iter().for_each(|&key| self.frame.keyboard.release(key));

        let texels: Vec<[f32; 4]> = bytemuck::pod_collect_to_vec(&self.renderer.texels().unwrap());
        let ([x, y, time, best], [crushed, inverted, clearance, _]) = (texels[0], texels[1]);
        let (is_crushed, is_inverted) = (crushed > 0.5, inverted > 0.5);
        State { player: [x, y], time, best, is_crushed, is_inverted, clearance }
    }
}

#[track_caller]
fn assert_near(value: f32, expected: f32, tolerance: f32) {
    assert!((value - expected).abs() <= tolerance, "{value} is not near {expected}");
}

#[track_caller]
fn assert_at(state: State, [x, y]: [f32; 2]) {
    let away = (state.player[0] - x).hypot(state.player[1] - y);
    assert!(away < 0.1, "the player is not at {x},{y}: {state:?}");
}

fn arrows_move_the_player() {
    let mut game = Game::new();
    assert_at(game.hold(&[RIGHT], 10), [8.0, 0.0]);
    assert_at(game.hold(&[UP], 10), [8.0, 8.0]);
    assert_at(game.hold(&[LEFT], 10), [0.0, 8.0]);
    assert_at(game.hold(&[DOWN], 10), [0.0, 0.0]);
    // A diagonal is no faster.
    assert_at(game.hold(&[RIGHT, UP], 10), [5.66, 5.66]);
}

fn a_projectile_pushes_an_idle_player_out_of_itself() {
    let mut game = Game::new();
    let untouched = game.hold(&[], 40);
    assert_at(untouched, [0.0, 0.0]);
    assert!(untouched.clearance > 1.0, "{untouched:?}");

    // The disc comes from the left and a little above, so it pushes right and down.
    let pushed = game.hold(&[], 20);
    assert_at(pushed, [5.25, -1.4]);
    assert_near(pushed.time, 1.0, 0.001);
    assert_near(pushed.distance_to_first_disc(), PLAYER_RADIUS, 0.05);

    let passed = game.hold(&[], 85);
    assert!(passed.distance_to_first_disc() > PLAYER_RADIUS + 1.0, "{passed:?}");
    assert!(passed.clearance > 1.0 && !passed.is_crushed, "{passed:?}");
}

fn being_crushed_stops_the_game_until_enter() {
    let mut game = Game::new();
    // A bar sweeps the player along the floor and into the right wall.
    assert!(!game.hold(&[DOWN], 260).is_crushed);
    let crushed = game.hold(&[DOWN], 25);
    assert!(crushed.is_crushed && crushed.player[0] > 55.0, "{crushed:?}");
    assert_near(crushed.time, 4.55, 0.05);
    assert_eq!(game.hold(&[LEFT, UP, SPACE], 20), crushed);

    let restarted = game.hold(&[ENTER], 1);
    assert!(!restarted.is_crushed, "{restarted:?}");
    assert_at(restarted, [0.0, 0.0]);
    assert_near(restarted.time, 1.0 / 60.0, 0.001);
    assert_eq!(restarted.best, crushed.time);
    // Enter does nothing during a game.
    assert_at(game.hold(&[RIGHT], 10), [8.0, 0.0]);
    assert_at(game.hold(&[ENTER], 1), [8.0, 0.0]);
}

fn space_inverts_the_field() {
    let mut game = Game::new();
    assert!(!game.hold(&[], 1).is_inverted);

    // The open board turns solid, and the nearest projectile is the nearest hole in it. Holding
    // the key inverts only once.
    let inside = game.hold(&[SPACE], 10);
    assert!(inside.is_inverted && !inside.is_crushed, "{inside:?}");
    assert!(inside.distance_to_first_disc() < -PLAYER_RADIUS, "{inside:?}");

    let outside = game.hold(&[SPACE], 1);
    assert!(!outside.is_inverted && !outside.is_crushed, "{outside:?}");
    assert_near(outside.distance_to_first_disc(), PLAYER_RADIUS, 0.05);
}

fn a_slow_frame_advances_by_no_more_than_the_cap() {
    let mut game = Game::new();
    game.frame.delta = 1.0;
    let state = game.hold(&[RIGHT], 3);
    assert_near(state.time, 0.1, 0.001);
    assert_at(state, [4.8, 0.0]);
}
