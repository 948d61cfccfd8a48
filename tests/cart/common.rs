//! What the topics share.

use campcraft::view::layout::Menu;
use campcraft_tools::{Happening, Player, input::Point, node};
use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

/// Runs `check` on `cases` values, the same in every run, and fails with the smallest that makes it panic.
#[track_caller]
pub fn for_any<S: Strategy>(cases: u32, values: S, check: impl Fn(S::Value)) {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::XorShift));
    let outcome = runner.run(&values, |value| {
        check(value);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

/// A pixel inside an entry of a menu.
pub fn entry(menu: &Menu, entry: i32) -> Point {
    ((menu.left(entry) + menu.width() / 2) as i16, menu.top(entry) as i16 + 9)
}

/// Panics unless it has happened since the last look, with its words on the screen.
#[track_caller]
pub fn assert_told(player: &mut Player, happening: impl Into<Happening>) {
    let (wanted, happenings) = (happening.into(), player.take_happenings());
    assert!(happenings.contains(&wanted), "no {wanted:?} in {happenings:?}");
    assert!(player.notices().contains(&wanted.words()), "the words for {wanted:?} are not shown");
}

/// Plays `tests/replays/faults/NAME.replay` from its disk. Each once showed the fault that its first line tells of.
pub fn fault(name: &str) -> Player {
    replay_fault(name, Player::power_on(&fault_disk(name)))
}

/// The same for minutes of play by pad, which Node plays on the cart much sooner. Only the disks are compared.
pub fn long_fault(name: &str) -> Player {
    let player = replay_fault(name, Player::power_on_host(&fault_disk(name)));
    let disk = node::last_disk(&fault_disk(name), fault_replay(name)).unwrap();
    assert!(disk == player.disk(), "the cart and the host saved different disks");
    player
}

fn replay_fault(name: &str, mut player: Player) -> Player {
    player.replay(&fault_replay(name).parse().unwrap(), |_| {});
    player
}

pub fn fault_replay(name: &str) -> String {
    std::fs::read_to_string(format!("tests/replays/faults/{name}.replay")).unwrap()
}

pub fn fault_disk(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/replays/faults/{name}.disk")).unwrap()
}
