//! The way to the chest takes a swing or a building, and no one held button.

use super::settled;
use campcraft::catalog::{Block, Event, Goal, Item, Realm};
use campcraft::generate;
use campcraft::world::{Cell, Dir};
use campcraft_tools::bot::Bot;
use campcraft_tools::input::{DOWN, LEFT, NONE, RIGHT, UP, X};
use campcraft_tools::{Stage, at};

const ISLANDS: u32 = 20;
/// A gallery's middle wall.
const WALL: &str = "..r..r ..r..r ...##. ...##. ..@##.";

#[test]
fn holding_down_and_x_never_reaches_the_chest_whichever_way_it_leans() {
    for seed in 1..=ISLANDS {
        for lean in [NONE, LEFT, RIGHT] {
            let mut player = Stage::generated(seed).facing(Block::Well).with_picks().play_on_host();
            player.press(X).hold(DOWN | X | lean, 60 * 60);
            assert_eq!((player.world().realm, player.saw(Event::Treasure)), (Realm::Well, false), "seed {seed}");
        }
    }
}

#[test]
fn the_bot_wins_every_well_and_swings_in_each() {
    for seed in 1..=ISLANDS {
        let mut bot = Bot::on_stage(&Stage::generated(seed).facing(Block::Well));
        bot.fetch_treasure().unwrap_or_else(|error| panic!("seed {seed}: {error:#}"));
        assert!(bot.world().story.has(Goal::Treasure) && bot.times(Event::Reeled) > 0, "seed {seed}");
    }
}

/// Even a frog that could dig anything but bedrock, and jump again from any block that it has left standing.
#[test]
fn no_chest_can_be_reached_by_digging_and_jumping_alone() {
    for seed in 0..200 {
        let mut stage = Stage::generated(seed);
        generate::cavern(&mut stage.world, Realm::Well);
        let world = &stage.world;
        let has_footing = |cell: Cell| (1..=3).any(|down| world.grid.is_solid(cell.offset(0, down)));
        let moves = |&index: &usize| {
            let from = Cell::from_index(index);
            let is_possible = move |&dir: &Dir| {
                let is_borne = dir == Dir::Down || has_footing(if dir == Dir::Up { from.step(dir) } else { from });
                world.grid.block(from.step(dir)) != Block::Bedrock && is_borne
            };
            Dir::all().filter(is_possible).map(move |dir| from.step(dir).index())
        };
        let mut reached = pathfinding::prelude::bfs_reach(world.hero.cell().index(), moves);
        assert!(reached.all(|index| Cell::from_index(index).steps_to(world.treasure) > 4), "seed {seed}");
    }
}

#[test]
fn a_wall_that_is_too_high_to_jump_is_crossed_from_a_root_or_from_a_block() {
    assert_eq!(settled(Stage::well(WALL)).hold(UP | RIGHT, 120).hero().cell, at(2, 4));

    let mut player = settled(Stage::well(WALL));
    player.hold_until(UP | X, |player| player.saw(Event::Reeled)).hold(UP | RIGHT, 90);
    assert_eq!(player.hero().cell, at(5, 4));

    let mut player = settled(Stage::well(WALL).holding(Item::Mud, 1));
    player.hold(UP, 14).tap(DOWN | X).wait(30).hold(UP | RIGHT, 120);
    assert_eq!((player.hero().cell, player.count(Item::Mud)), (at(5, 4), 0));
}
