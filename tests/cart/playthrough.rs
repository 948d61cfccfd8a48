//! The bot, on three worlds.

use campcraft::catalog::{Goal, Item};
use campcraft_tools::Player;
use campcraft_tools::bot::{Quest, playthrough};

#[test]
fn the_treasure_can_be_won_and_saved_with_the_pad_alone() {
    let out = tempfile::tempdir().unwrap();
    for seed in 1..=3 {
        playthrough(Quest::Treasure, seed, out.path()).unwrap_or_else(|error| panic!("seed {seed}: {error:#}"));

        let player = Player::continuing(&std::fs::read(out.path().join(format!("{seed}.disk"))).unwrap());
        assert!(player.world().story.has(Goal::Treasure));
        assert_eq!((player.world().story.seed, player.count(Item::Key)), (seed.into(), 1));
    }
}
