//! Whole nights, played on the host by the bot, which reacts no faster than a person.

use super::{camp, square, veteran};
use campcraft::catalog::{Block, Goal};
use campcraft::world::{CreatureId, DAY, MOST_CREATURES, NIGHT};
use campcraft_tools::bot::Bot;
use campcraft_tools::input::NONE;
use std::ops::RangeInclusive;

const SEEDS: RangeInclusive<u32> = 1..=20;

fn lit(seed: u32, block: Block, rings: &[i32]) -> Bot {
    let mut bot = Bot::continuing(&camp(seed, block, rings).disk()).unwrap();
    bot.light_beacon().unwrap();
    bot
}

/// How many of the nights are won by a player who fights, shoots and mends the innermost ring.
fn wins_at_work(block: Block, rings: &[i32]) -> usize {
    let wins = |&seed: &u32| {
        let mut bot = lit(seed, block, rings);
        bot.defend_beacon(&square(bot.world(), &rings[..rings.len().min(1)])).unwrap();
        bot.world().story.has(Goal::Defend)
    };
    SEEDS.filter(wins).count()
}

/// Presses nothing until `done` or the end of the siege, and returns the frames that took.
fn idle(bot: &mut Bot, mut done: impl FnMut(&Bot) -> bool) -> u32 {
    let start = bot.frames();
    while bot.world().story.is_besieged() && !done(bot) {
        bot.step(NONE).unwrap();
    }
    bot.frames() - start
}

#[test]
fn a_good_fighter_with_no_walls_mostly_loses() {
    let wins = wins_at_work(Block::Fence, &[]);
    assert!(wins <= 3, "won {wins} of 20");
}

#[test]
fn one_ring_of_fences_holds_for_a_player_who_works() {
    let wins = wins_at_work(Block::Fence, &[3]);
    assert!(wins >= 17, "won {wins} of 20");
}

#[test]
fn one_ring_of_fences_mostly_falls_if_the_player_does_nothing() {
    let holds = |&seed: &u32| idle(&mut lit(seed, Block::Fence, &[3]), |_| false) >= NIGHT;
    let wins = SEEDS.filter(holds).count();
    assert!(wins <= 3, "won {wins} of 20");
}

#[test]
fn thick_walls_stand_much_longer() {
    let frames = |rings: &[i32]| SEEDS.map(|seed| idle(&mut lit(seed, Block::Wall, rings), |_| false)).sum::<u32>();
    let (one, two, three) = (frames(&[3]), frames(&[3, 4]), frames(&[2, 3, 4]));
    assert!(two > one * 3 / 2 && three > one * 5 / 2, "they stood for {one}, {two} and {three} frames");
}

#[test]
fn a_breach_leaves_three_seconds_to_answer_it() {
    for seed in SEEDS {
        let mut bot = lit(seed, Block::Fence, &[2]);
        idle(&mut bot, |bot| !bot.app().game.world.is_sheltered);
        let frames = idle(&mut bot, |_| false);
        assert!(frames >= 3 * 60, "seed {seed} left {frames} frames");
    }
}

#[test]
fn monsters_that_are_shut_out_come_to_the_walls_and_none_sticks_on_the_way() {
    for seed in SEEDS {
        let (mut bot, mut most_at_the_walls) = (lit(seed, Block::Wall, &[2, 3, 4]), 0);
        let mut stands = [(bot.here(), 0); MOST_CREATURES];
        idle(&mut bot, |bot| {
            let (world, mut at_the_walls) = (bot.world(), 0);
            for (monster, stand) in CreatureId::all().map(|id| world.creatures.at(id)).zip(&mut stands) {
                let (cell, is_near) = (monster.actor.cell, monster.actor.cell.box_distance(world.campfire) <= 8);
                at_the_walls += u32::from(monster.is_monster() && is_near);
                // The queue at a wall can be long.
                let is_queuing = is_near || cell.neighbours().any(|next| world.creatures.monster_on(next).is_some());
                *stand = (cell, if monster.is_monster() && !is_queuing && stand.0 == cell { stand.1 + 1 } else { 0 });
                assert!(stand.1 < 15 * 60, "seed {seed}: stuck at {},{}", cell.x(), cell.y());
            }
            most_at_the_walls = most_at_the_walls.max(at_the_walls);
            false
        });
        assert!(most_at_the_walls >= 8, "seed {seed}: only {most_at_the_walls} came");
    }
}

/// From the first night's shelter, at an hour that depends on the seed.
fn bot_wins(seed: u32) {
    let mut stage = veteran(seed).time(seed * 2503 % (DAY + NIGHT)).facing(Block::Stairs);
    for cell in square(&stage.world, &[1]) {
        let is_door = cell == stage.world.campfire.offset(0, 1);
        stage.world.grid.set(cell, if is_door { Block::Door } else { Block::Fence });
    }
    let disk = stage.disk();
    let mut bot = Bot::continuing(&disk).unwrap();
    bot.win_last_night().unwrap_or_else(|error| panic!("seed {seed}, {}: {error:#}", bot.whereabouts()));
    assert!(Bot::continuing(bot.disk()).unwrap().world().story.has(Goal::Defend), "seed {seed}");
}

#[test]
fn the_bot_builds_the_beacon_and_wins_from_any_hour() {
    [1, 8].into_iter().for_each(bot_wins);
}

#[test]
#[ignore = "a wider check, for when the siege or the bot changes"]
fn the_bot_wins_the_last_night_on_a_hundred_islands() {
    (1..=100).for_each(bot_wins);
}

#[test]
fn the_bot_mends_a_fallen_camp_and_wins_the_next_night() {
    for seed in SEEDS {
        let mut bot = lit(seed, Block::Fence, &[3]);
        if idle(&mut bot, |_| false) < NIGHT {
            bot.win_last_night().unwrap_or_else(|error| panic!("seed {seed}, {}: {error:#}", bot.whereabouts()));
        }
        assert!(bot.world().story.has(Goal::Defend), "seed {seed}");
    }
}
