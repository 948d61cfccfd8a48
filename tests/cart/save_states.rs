//! A runtime's save states, and netplay's rollback, keep only the cart's memory: no state may hide in a wasm global.

use crate::soak::{mash::Run, sitting::Sitting};
use campcraft_tools::Console;

const CLASSIC: u32 = 10;
/// A sitting that waits in the dark until monsters come.
const NIGHT: u32 = 23;

#[test]
fn play_carries_on_identically_from_a_save_state() {
    for sitting in [CLASSIC, NIGHT].map(Sitting::new) {
        let mut straight = Console::boot(&sitting.disk);
        for (_, runs) in sitting.stretches().take(8) {
            let script: String = runs.iter().map(Run::to_string).collect();
            let mut resumed = Console::boot(&[]);
            resumed.restore(&straight.snapshot()).play(&script);
            straight.play(&script);
            assert!(resumed.memory() == straight.memory(), "the memories differ in frame {}", straight.frames());
            assert_eq!((resumed.take_tones(), resumed.disk()), (straight.take_tones(), straight.disk()));
        }
    }
}
