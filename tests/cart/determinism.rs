//! The cart is a function of its disk and its inputs, and all of its state is in its memory.

use crate::soak::{mash::Run, sitting::Sitting};
use campcraft_tools::Console;

/// A sitting that waits in the dark until monsters come.
const NIGHT: u32 = 23;

fn play(console: &mut Console, runs: &[Run]) {
    console.play(&runs.iter().map(Run::to_string).collect::<String>());
}

#[track_caller]
fn assert_same(one: &mut Console, other: &mut Console) {
    assert!(one.memory() == other.memory(), "the memories differ in frame {}", one.frames());
    assert_eq!((one.take_tones(), one.disk()), (other.take_tones(), other.disk()));
}

#[test]
fn the_same_disk_and_inputs_give_the_same_memory_and_sound() {
    for sitting in [0, 6, NIGHT].map(Sitting::new) {
        let mut one = Console::boot(&sitting.disk);
        let mut other = Console::boot_cart("dist/campcraft.wasm", &sitting.disk).unwrap();
        for runs in sitting.stretches().map(|(_, runs)| runs).take(6) {
            play(&mut one, runs);
            play(&mut other, runs);
            assert_same(&mut one, &mut other);
        }
    }
}

#[test]
fn play_carries_on_identically_after_a_rollback_or_from_a_save_state() {
    for seed in [10, NIGHT] {
        roll_back(&Sitting::new(seed), &Sitting::new(12));
    }
}

fn roll_back(sitting: &Sitting, detour: &Sitting) {
    let (mut straight, mut rolled_back) = (Console::boot(&sitting.disk), Console::boot(&sitting.disk));
    for ((_, runs), (_, wrong_guess)) in sitting.stretches().zip(detour.stretches()).take(8) {
        let snapshot = rolled_back.snapshot();
        play(&mut rolled_back, wrong_guess);
        assert!(rolled_back.memory() != straight.memory());
        let mut fresh = Console::boot(&[]);
        play(&mut straight, runs);
        play(rolled_back.restore(&snapshot), runs);
        play(fresh.restore(&snapshot), runs);
        assert!(fresh.memory() == straight.memory());
        assert_same(&mut straight, &mut rolled_back);
    }
}
