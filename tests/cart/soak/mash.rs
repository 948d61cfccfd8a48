//! A seeded player with no plan, and half of the time a second.

use campcraft::catalog::{CODE_PRESSES, Cheat};
use campcraft::console::Devices;
use campcraft::input::DELIBERATE_FRAMES;
use campcraft_tools::{input, script::Step};
use fastrand::Rng;
use std::fmt;

/// The pad's bits, in the order of a cheat code's buttons.
const PAD: [u8; 6] = [X, Z, input::LEFT.pad, RIGHT, UP, DOWN];
pub const X: u8 = input::X.pad;
pub const Z: u8 = input::Z.pad;
pub const RIGHT: u8 = input::RIGHT.pad;
pub const UP: u8 = input::UP.pad;
pub const DOWN: u8 = input::DOWN.pad;
const EVERY_BUTTON: u8 = 0xf3;
const EDGES: [i16; 8] = [i16::MIN, -256, -1, 0, 159, 160, 256, i16::MAX];

/// Frames with the same input. It prints as a line of a replay.
#[derive(Clone, Copy)]
pub struct Run {
    pub frames: u32,
    pub devices: Devices,
}

impl fmt::Display for Run {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { frames, devices } = *self;
        Step::Hold { frames, buttons: input::buttons(devices), pointer: Some((devices.x, devices.y)) }.fmt(out)
    }
}

/// Exactly `frames` frames of input, which begin with `runs`.
pub fn mash(rng: &mut Rng, mut runs: Vec<Run>, frames: u32) -> Vec<Run> {
    let mut frames = frames - runs.iter().map(|run| run.frames).sum::<u32>();
    // The first person is ten times as slow to draw, so only some players find it.
    let finds_first_person = rng.u8(..4) == 0;
    let has_friend = rng.bool();
    while frames > 0 {
        let last = runs.last().map_or_else(Devices::default, |run| run.devices);
        let second_pad = if has_friend { PAD[rng.usize(..PAD.len())] | rng.u8(..2) } else { 0 };
        for mut run in gesture(rng, Devices { pad: 0, mouse: 0, ..last }) {
            if run.devices.pad & Z != 0 && !finds_first_person {
                run.devices.pad &= !DOWN;
            }
            run.devices.second_pad = second_pad;
            runs.push(Run { frames: run.frames.min(frames), ..run });
            frames = frames.saturating_sub(run.frames);
        }
    }
    runs
}

fn gesture(rng: &mut Rng, idle: Devices) -> Vec<Run> {
    let run = |frames, devices| Run { frames, devices };
    let pad = |frames, pad| run(frames, Devices { pad, ..idle });
    let point = |rng: &mut Rng, mouse| Devices { pad: 0, mouse, x: rng.i16(0..160), y: rng.i16(0..160), ..idle };
    let arrow = PAD[rng.usize(2..PAD.len())];
    match rng.u8(..100) {
        0..11 => vec![pad(1, X), pad(rng.u32(..8), 0)],
        11..14 => {
            let down = if rng.bool() { Devices { pad: X, ..idle } } else { point(rng, 1) };
            let up = Devices { pad: 0, mouse: 0, ..down };
            vec![run(rng.u32(1..6), down), run(rng.u32(3..=15), up), run(rng.u32(1..6), down), run(1, up)]
        }
        14..15 => vec![pad(1, 0), pad(1, DOWN), pad(rng.u32(DELIBERATE_FRAMES - 8..DELIBERATE_FRAMES + 24), X)],
        15..22 => vec![pad(1, Z), pad(1, 0)],
        22..42 => vec![pad(rng.u32(1..20), arrow), pad(rng.u32(..2), 0)],
        42..46 => vec![pad(rng.u32(1..80), X | arrow)],
        46..52 => vec![pad(1, Z), pad(1, Z | arrow), pad(1, 0)],
        52..72 => {
            let at = point(rng, 1);
            vec![run(rng.u32(1..6), at), run(1, Devices { mouse: 0, ..at })]
        }
        72..77 => (0..rng.u8(2..8)).map(|_| run(rng.u32(1..6), point(rng, 1))).collect(),
        77..85 => {
            let mouse = rng.u8(..8);
            vec![run(rng.u32(1..4), point(rng, mouse))]
        }
        85..90 => {
            let [x, y] = [(); 2].map(|()| if rng.bool() { rng.choice(EDGES).unwrap() } else { rng.i16(..) });
            vec![run(rng.u32(1..6), Devices { pad: 0, mouse: rng.u8(..8), x, y, ..idle })]
        }
        90..97 => vec![run(rng.u32(1..6), Devices { pad: rng.u8(..) & EVERY_BUTTON, mouse: rng.u8(..8), ..idle })],
        97..99 => vec![run(rng.u32(1..30), Devices { pad: EVERY_BUTTON, mouse: 7, ..idle })],
        _ => {
            let code = Cheat::nth(rng.usize(..Cheat::COUNT)).info().code;
            let presses = (0..CODE_PRESSES).map(|index| PAD[usize::from(code.button(index).unwrap())]);
            [X | Z].into_iter().chain(presses).flat_map(|buttons| [pad(1, 0), pad(1, buttons)]).collect()
        }
    }
}
