//! Nobody is stuck for good: not on an islet, and not behind a full stack.

use crate::common::{assert_told, fault, fault_disk, long_fault};
use campcraft::catalog::{Block, Event, Item, Refusal};
use campcraft::input::DELIBERATE_FRAMES;
use campcraft::view::panels::Tab;
use campcraft::world::{Cell, DAY, NIGHT};
use campcraft_tools::input::{DOWN, NONE, RIGHT, X};
use campcraft_tools::{Player, Stage};

const ISLET: Cell = Cell::new(12, 44);
const HOLD: u32 = DELIBERATE_FRAMES + 20;

/// Just before dawn, on a bare islet, with an empty bag.
fn marooned() -> Stage {
    let seed = Player::continuing(&fault_disk("islet-stranded")).world().story.seed;
    let mut stage = Stage::generated(seed).time(DAY + NIGHT - 10);
    stage.world.hero.actor.cell = ISLET;
    for cell in ISLET.square(2) {
        stage.world.grid.clear(cell);
    }
    stage
}

fn wakes_at_home(stage: Stage) -> bool {
    let mut player = stage.play();
    let woke = player.wait(20).saw(Event::Woke);
    assert_eq!(player.hero().cell.steps_to(player.world().campfire) == 1, woke);
    assert_eq!(player.tale().map(|tale| tale.text), woke.then_some(campcraft::assets::Text::TALE_RESCUED));
    assert_eq!(Player::continuing(player.disk()).hero().cell, player.hero().cell, "dawn saves where the hero wakes");
    woke
}

#[test]
fn a_hero_who_has_used_up_their_stepping_stones_wakes_at_home() {
    let player = long_fault("islet-stranded");
    assert_eq!(player.hero().cell.steps_to(player.world().campfire), 1);
}

#[test]
fn only_a_hero_with_no_way_home_is_taken_there() {
    assert!(wakes_at_home(marooned()));
    assert!(wakes_at_home(marooned().with(Item::Glass, 99).with(Item::Plank, 3)));
    for (item, count) in [(Item::Sand, 2), (Item::Fence, 2), (Item::Log, 2), (Item::Plank, 8)] {
        assert!(!wakes_at_home(marooned().with(item, count)), "{item:?}");
    }
    assert!(!wakes_at_home(Stage::island("#####.. #.@.#.. #####.F").time(DAY + NIGHT - 10)), "the pickaxe is a way");
}

#[test]
fn one_stepping_stone_is_no_way_across_the_open_sea() {
    let mut stage = marooned().with(Item::Sand, 0);
    stage.world.hero.actor.cell = Cell::new(0, 0);
    stage.world.grid.set(Cell::new(0, 0), Block::Sand);
    assert!(wakes_at_home(stage));
}

#[test]
fn a_campfire_that_is_cut_off_with_the_hero_goes_home_too() {
    let mut stage = marooned();
    let world = &mut stage.world;
    world.grid.clear(world.campfire);
    world.set_campfire(ISLET);
    let mut player = stage.play();
    assert_told(player.wait(20), Event::Pitched);
    assert!(player.route(player.world().grid.find(ISLET, Block::Road).unwrap()).is_some());
}

#[test]
fn a_hold_breaks_out_of_four_walls_with_a_full_stack() {
    let mut player = fault("boxed-in");
    let wall = player.hero().front();
    assert_told(player.press(X), Refusal::Overfull);
    assert_eq!(player.hold(X, DELIBERATE_FRAMES - 1).wait(1).block(wall), Block::Wall);
    assert_told(player.hold(X, HOLD), Event::Crumbled);
    assert_eq!((player.world().grid.is_solid(wall), player.count(Item::Wall)), (false, 255));
}

#[test]
fn classic_discards_only_for_a_hero_who_is_boxed_in() {
    let mut free = Stage::classic("@#").with(Item::Wall, 255).play();
    assert_told(free.hold(X, HOLD), Refusal::StackFull);
    free.assert_scene("@#");
    Stage::classic(".#. #@# .#.").with(Item::Wall, 255).play().hold(X, HOLD).assert_scene(".#. #@. .#.");
}

#[test]
fn clearing_a_line_discards_nothing() {
    let stage = Stage::island("@.T").with(Item::Log, 255);
    assert_eq!(stage.play().hold(X | RIGHT, 3 * HOLD).block(stage.at(2, 0)), Block::Tree);
}

#[test]
fn the_frog_digs_on_with_255_stone() {
    let mut player = Stage::generated(1).facing(Block::Well).with_picks().with(Item::Stone, 255).play();
    player.press(X).hold_until(DOWN | X, |player| player.saw(Refusal::Overfull));
    let stone = player.world().hero.hand.target;
    assert_eq!(player.hold(NONE, 30).block(stone), Block::Stone);
    assert_eq!((player.hold(DOWN | X, HOLD).block(stone), player.count(Item::Stone)), (Block::Cave, 255));
    assert_eq!(player.open_tab(Tab::Quit).answer(true).count(Item::Stone), 255);
}
