//! The bot: the game can be won, and a faint below costs no progress.

use campcraft::catalog::{Block, Goal, Item};
use campcraft::world::{LAIR, Vitals};
use campcraft_tools::bot::{Bot, Quest, Skill, Tactics, playthrough};
use campcraft_tools::{Player, Stage};

const WORLDS: u16 = 12;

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

#[test]
fn the_game_can_be_played_to_the_credits_with_the_pad_alone() {
    let out = tempfile::tempdir().unwrap();
    playthrough(Quest::Ending, 1, out.path()).unwrap_or_else(|error| panic!("{error:#}"));

    let player = Player::continuing(&std::fs::read(out.path().join("1.disk")).unwrap());
    assert!(player.world().story.has(Goal::Defend));
    assert_eq!(player.world().story.floors, LAIR);
}

#[test]
fn a_prepared_hero_mostly_clears_the_first_floor_on_the_first_try() {
    let preparation: [Skill; 3] = [Bot::make_camp, Bot::fetch_treasure, Bot::prepare_for_ruins];
    let faints = |&seed: &u16| {
        let mut bot = Bot::power_on();
        let outcome = bot.start_adventure(seed).and_then(|()| preparation.iter().try_for_each(|skill| skill(&mut bot)));
        let outcome = outcome.and_then(|()| bot.delves(Tactics::Careful));
        !outcome.unwrap_or_else(|error| panic!("seed {seed}, {}: {error:#}", bot.whereabouts()))
    };
    let faints = (1..=WORLDS).filter(faints).count();
    assert!(faints <= 2, "{faints} of {WORLDS} fainted");
}

#[test]
fn a_hero_who_fainted_in_the_ruins_can_go_back_for_the_shard() {
    let mut bot = (1..=WORLDS).find_map(fainted_unprepared).unwrap();
    bot.prepare_for_ruins().and_then(|()| bot.fetch_prize()).unwrap();
    assert_eq!((bot.count(Item::Shard), bot.world().is_below()), (1, false));
}

/// The bot, if it faints on the last floor before the lair with one heart, the key, and stone for a sword.
fn fainted_unprepared(seed: u16) -> Option<Bot> {
    let stage = Stage::generated(seed.into()).quest(LAIR - 1, LAIR - 1).with(Item::Key, 1).facing(Block::Stairs);
    let stage = stage.vitals(Vitals { health: 1, food: 0, ..Vitals::FRESH }).with(Item::Stone, 8);
    let mut bot = Bot::continuing(&stage.disk()).unwrap();
    let is_through = bot.delves(Tactics::Reckless).unwrap_or_else(|error| panic!("seed {seed}: {error:#}"));
    (!is_through).then_some(bot)
}
