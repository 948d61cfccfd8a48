//! `Tape` on the host, with seeded inputs.

use campcraft::console::Devices;
use campcraft::tape::Tape;
use fastrand::Rng;

/// The pad, the mouse's buttons, and the pointer if it is on the screen.
type Frame = (u8, u8, Option<(i16, i16)>);

fn frame(Devices { pad, mouse, x, y }: Devices) -> Frame {
    (pad, mouse, [x, y].iter().all(|at| (0..160).contains(at)).then_some((x, y)))
}

/// Runs of one frame, of many, and of about as many as one entry holds.
fn inputs(rng: &mut Rng, runs: usize) -> Vec<Devices> {
    let (mut devices, mut frames) = (Devices::default(), Vec::new());
    for _ in 0..runs {
        match rng.u8(..6) {
            0 => devices = Devices::default(),
            1 => devices.pad = rng.u8(..) & 0xf3,
            2 => devices.mouse = rng.u8(..8),
            3 => (devices.x, devices.y) = (rng.i16(-300..300), rng.i16(-300..300)),
            _ => (devices.x, devices.y) = (rng.i16(0..160), rng.i16(0..160)),
        }
        let lengths = [1, rng.usize(1..30), rng.usize(248..258)];
        frames.extend(vec![devices; rng.choice(lengths).unwrap()]);
    }
    frames
}

fn record(tape: &mut Tape, inputs: &[Devices], hover_counts: bool) {
    tape.erase();
    inputs.iter().for_each(|&devices| tape.record(devices, hover_counts));
}

fn play(tape: &mut Tape) -> Vec<Frame> {
    tape.rewind();
    std::iter::from_fn(|| tape.play()).map(frame).collect()
}

#[test]
fn what_is_recorded_plays_back_every_time() {
    let mut tape: Box<Tape> = bytemuck::zeroed_box();
    for seed in 0..200 {
        let inputs = inputs(&mut Rng::with_seed(seed), seed as usize);
        record(&mut tape, &inputs, true);
        assert_eq!((tape.is_empty(), tape.has_overflowed()), (seed == 0, false));
        let wanted: Vec<_> = inputs.into_iter().map(frame).collect();
        assert!(play(&mut tape) == wanted && play(&mut tape) == wanted, "seed {seed}");
    }
}

#[test]
fn with_hovering_left_out_every_button_and_the_place_of_every_click_is_kept() {
    let mut tape: Box<Tape> = bytemuck::zeroed_box();
    let clicks = |(pad, mouse, pointer): Frame| (pad, mouse, pointer.filter(|_| mouse != 0));
    for seed in 0..200 {
        let inputs = inputs(&mut Rng::with_seed(seed), 200);
        record(&mut tape, &inputs, false);
        assert!(play(&mut tape).into_iter().map(clicks).eq(inputs.into_iter().map(frame).map(clicks)), "seed {seed}");
    }
}

#[test]
fn a_tape_plays_all_of_its_frames_until_it_overflows_and_then_none() {
    let mut tape: Box<Tape> = bytemuck::zeroed_box();
    for seed in 0..20 {
        let inputs = inputs(&mut Rng::with_seed(seed), 2000);
        tape.erase();
        let fills = |&devices: &Devices| {
            tape.record(devices, true);
            tape.has_overflowed()
        };
        let fitted = inputs.iter().position(fills).expect("no tape holds that much");
        assert!(play(&mut tape).is_empty(), "seed {seed}");
        record(&mut tape, &inputs[..fitted], true);
        assert!(play(&mut tape).into_iter().eq(inputs[..fitted].iter().copied().map(frame)), "seed {seed}");
    }
}
