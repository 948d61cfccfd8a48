//! Building the beacon, lighting it and losing it.

use super::{assert_told, camp, corners, kindled, use_ember, veteran};
use campcraft::app::Screen;
use campcraft::catalog::{Block, Event, Goal, Item, Realm, Refusal};
use campcraft::world::{DAY, DUSK, Dir, NIGHT, Vitals};
use campcraft_tools::input::{NONE, X};
use campcraft_tools::{Player, Stage};

fn open_camp() -> Stage {
    camp(1, Block::Fence, &[])
}

fn fort() -> Stage {
    camp(1, Block::Wall, &[2, 3, 4])
}

#[track_caller]
fn assert_refused(stage: Stage, refusal: Refusal) {
    let mut player = stage.holding(Item::Ember, 1).play();
    use_ember(&mut player, refusal);
    assert!(!player.world().story.is_besieged());
    assert_eq!(player.count(Item::Ember), 1);
}

#[track_caller]
fn assert_doused(player: &mut Player) {
    assert_told(player.hold_until(NONE, |player| !player.world().story.is_besieged()), Event::Doused);
    assert_eq!(player.count(Item::Ember), 1);
    assert!(!player.world().story.has(Goal::Defend));
    assert!(!player.world().creatures.living().any(|creature| creature.is_monster()));
}

#[test]
fn the_fourth_lantern_on_a_corner_makes_the_beacon() {
    let mut player = veteran(1).holding(Item::Lantern, 4).play();
    for corner in corners(player.world()) {
        assert_eq!(player.app.game.compass.goal, Goal::Beacon);
        player.click_on(corner).wait(2);
    }
    assert_eq!(player.app.game.compass.goal, Goal::Kindle);
}

#[test]
fn the_ember_is_refused_while_any_corner_lacks_its_lantern() {
    for corner in corners(&open_camp().world) {
        let mut stage = open_camp();
        stage.world.grid.set(corner, Block::Glass);
        assert_refused(stage, Refusal::NoBeacon);
    }
}

#[test]
fn lanterns_at_the_sides_are_no_beacon() {
    let mut stage = veteran(1);
    stage.world.hero.actor.cell = stage.world.campfire.offset(1, 1);
    for side in stage.world.campfire.neighbours() {
        stage.world.grid.set(side, Block::Lantern);
    }
    assert_refused(stage, Refusal::NoBeacon);
}

#[test]
fn the_ember_is_refused_far_from_the_fire() {
    let mut stage = open_camp();
    stage.world.hero.actor.cell = stage.world.free_cell_near(stage.world.campfire.offset(-5, 0));
    assert_refused(stage, Refusal::NoBeacon);
}

#[test]
fn the_ember_is_refused_at_night() {
    assert_refused(open_camp().time(DAY), Refusal::TooLate);
}

#[test]
fn lighting_it_in_the_morning_or_at_dusk_brings_a_whole_night() {
    for time in [0, DUSK] {
        let mut player = kindled(open_camp().time(time));
        assert!((DUSK..DAY).contains(&player.world().story.time));
        assert_eq!(player.wait(1).app.game.compass.goal, Goal::Defend);
    }
}

#[test]
fn the_siege_gathers_at_the_fence() {
    let mut player = kindled(camp(1, Block::Fence, &[3]));
    player.hold_until(NONE, |player| player.world().creatures.living().any(|creature| creature.fuse > 45));
    player.assert_screen("siege");
}

#[test]
fn there_is_no_sleeping_or_saving_while_it_burns() {
    for (stage, is_sheltered) in [(fort(), true), (open_camp(), false)] {
        let mut player = kindled(stage);
        assert_eq!(player.world().is_sheltered, is_sheltered);
        assert_told(player.press(X), Refusal::Besieged);
        assert!(player.world().story.is_after_dusk());
        assert_eq!(player.disk_writes(), 0);
    }
}

#[test]
fn there_is_no_hiding_below_while_it_burns() {
    for way_down in [Block::Well, Block::Stairs] {
        let mut stage = fort().time(DAY).facing(way_down);
        stage.world.story.goals |= 1 << Goal::Kindle as u32;
        let mut player = stage.play();
        assert_told(player.press(X).expect(Screen::Play), Refusal::Besieged);
        assert_eq!(player.world().realm, Realm::Island);
    }
}

#[test]
fn the_bow_shoots_from_the_burning_fire() {
    let mut player = kindled(open_camp());
    let arrows = player.count(Item::Arrow);
    assert_eq!(player.hold_item(Item::Bow).press(X).count(Item::Arrow), arrows - 1);
}

#[test]
fn a_monster_that_gets_next_to_the_fire_puts_it_out() {
    let mut player = kindled(open_camp());
    assert_doused(&mut player);
    assert_eq!(player.world().hero.vitals.health, Vitals::FRESH.health);
}

#[test]
fn fainting_puts_it_out() {
    let mut stage = fort().time(DAY).vitals(Vitals { health: 1, food: 0, ..Vitals::FRESH });
    stage = stage.with(Item::WoodSword, 0).with(Item::StoneSword, 0).with(Item::IronSword, 0);
    stage.world.story.goals |= 1 << Goal::Kindle as u32;
    stage.world.hero.actor.cell = stage.world.free_cell_near(stage.world.campfire.offset(0, 5));
    let mut player = stage.play();
    assert_doused(&mut player);
    assert_eq!(player.hero().cell.steps_to(player.world().campfire), 1, "the hero wakes by the fire");
}

#[test]
fn taking_the_fire_puts_it_out() {
    let mut player = kindled(open_camp());
    player.walk(Dir::Right, 1, NONE).face(Dir::Left).press(X);
    assert_eq!(player.count(Item::Campfire), 1);
    assert_doused(&mut player);
}

#[test]
fn a_lost_night_can_be_tried_again_after_dawn() {
    let mut player = kindled(open_camp());
    assert_doused(&mut player);
    use_ember(player.hold_item(Item::Ember), Refusal::TooLate);

    let night_left = DAY + NIGHT - player.world().story.time;
    player.wait(night_left + 2).expect(Screen::Play);
    assert!(!player.world().story.has(Goal::Defend), "dawn over a dead beacon wins nothing");
    let mut player = Player::continuing(player.disk());
    assert_eq!(player.app.game.compass.goal, Goal::Kindle);
    use_ember(player.hold_item(Item::Ember), Event::Kindled);
}

#[test]
fn on_the_campfire_x_saves_even_with_the_ember_in_hand() {
    let mut player = open_camp().holding(Item::Ember, 1).play();
    assert_told(player.press(X), Event::Saved);
    assert!(!player.world().story.is_besieged());
}
