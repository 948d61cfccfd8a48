//! Building the beacon and lighting it, and what can't be done while it burns.

use super::{assert_told, camp_before, corners, eager, fenced_camp, kindle, kindled, open_camp, skirmish};
use campcraft::app::Screen;
use campcraft::catalog::{Block, Event, Goal, Item, Raid, Realm, Refusal, Species};
use campcraft::world::{DAY, DUSK, Dir, NIGHT};
use campcraft_tools::Stage;
use campcraft_tools::input::{NONE, X};

#[track_caller]
fn assert_refused(stage: Stage, refusal: Refusal) {
    let mut player = eager(stage).play();
    kindle(&mut player, refusal);
    assert_eq!((player.world().is_in_raid(), player.count(Item::Shard)), (false, 1));
}

#[test]
fn the_shard_is_refused_while_any_corner_lacks_its_lantern() {
    for corner in corners(&open_camp().world) {
        let mut stage = open_camp();
        stage.world.grid.set(corner, Block::Glass);
        assert_refused(stage, Refusal::NoBeacon);
    }
}

#[test]
fn the_shard_lights_a_ready_beacon_from_on_the_fire() {
    assert_told(eager(open_camp()).play().press(X), Event::Kindled);
}

#[test]
fn lanterns_at_the_sides_are_no_beacon() {
    assert_refused(Stage::island(".L.. LFL. .L@.").quest(1, 0), Refusal::NoBeacon);
}

#[test]
fn the_shard_is_refused_far_from_the_fire() {
    let mut stage = open_camp();
    stage.world.hero.actor.cell = stage.world.free_cell_near(stage.world.campfire.offset(-5, 0));
    assert_refused(stage, Refusal::TooFar);
}

#[test]
fn the_shard_is_refused_at_night() {
    assert_refused(open_camp().time(DAY), Refusal::TooLate);
}

/// On the host, since no disk holds rocks of its own.
#[test]
fn the_shard_is_refused_where_rocks_keep_every_raider_out() {
    let mut stage = eager(open_camp());
    let fire = stage.world.campfire;
    for cell in fire.square(3).filter(|cell| cell.box_distance(fire) == 3) {
        stage.world.grid.lay_ground(cell, Block::Rock);
    }
    let mut player = stage.play_on_host();
    kindle(&mut player, Refusal::Unreachable);
    assert!(!player.world().is_in_raid());
}

#[test]
fn a_spent_shard_lights_nothing() {
    let mut stage = open_camp().quest(1, 1).holding(Item::Shard, 0);
    stage.world.hero.actor.cell = stage.world.campfire.step(Dir::Right);
    assert!(!stage.play().press(X).world().is_in_raid());
}

#[test]
fn lighting_it_in_the_morning_or_at_dusk_brings_the_night_and_puts_the_pickaxe_in_hand() {
    for time in [0, DUSK] {
        let mut player = kindled(open_camp().time(time));
        assert!((DUSK..DAY).contains(&player.world().story.time));
        let compass = player.wait(1).app.game.compass;
        assert_eq!((compass.goal, compass.number), (Goal::Defend, Raid::First.info().count.into()));
        assert_eq!(player.world().hero.held, Item::Pickaxe);
    }
}

#[test]
fn on_the_campfire_after_dusk_x_saves_even_with_the_shard_in_hand() {
    assert_told(eager(open_camp().time(DUSK)).play().press(X), Event::Saved);
}

#[test]
fn raiders_come_up_to_the_fence_and_work_at_it() {
    let mut player = kindled(fenced_camp());
    player.hold_until(NONE, |player| {
        player.monsters().iter().any(|raider| raider.effort > 40 && player.block(raider.actor.front()) == Block::Fence)
    });
    player.assert_screen("raid");
}

#[test]
fn there_is_no_sleeping_or_saving_while_it_burns() {
    for (stage, is_sheltered) in [(fenced_camp(), true), (open_camp(), false)] {
        let mut player = kindled(stage);
        assert_eq!(player.world().is_sheltered, is_sheltered);
        let writes = player.disk_writes();
        assert_told(player.press(X), Refusal::InRaid);
        assert_eq!((player.world().is_in_raid(), player.disk_writes()), (true, writes));
    }
}

#[test]
fn there_is_no_hiding_below_while_it_burns() {
    for way_down in [Block::Well, Block::Stairs] {
        let mut player = camp_before(Raid::Last, Block::Wall, &[3]).facing(way_down).play_on_host();
        let world = player.world_mut();
        (world.realm, world.raid.to_come) = (Realm::Raid, 9);
        assert_told(player.press(X).expect(Screen::Play), Refusal::InRaid);
        assert_eq!(player.world().realm, Realm::Raid);
    }
}

#[test]
fn the_bow_shoots_from_the_burning_fire() {
    let mut player = kindled(open_camp());
    let arrows = player.count(Item::Arrow);
    assert_eq!(player.hold_item(Item::Bow).press(X).count(Item::Arrow), arrows - 1);
}

#[test]
fn neither_the_fire_nor_a_fixture_can_be_taken_or_placed_while_it_burns() {
    let mut player = kindled(fenced_camp().with(Item::Spikes, 1));
    player.walk(Dir::Right, 1, NONE);
    for way in [Dir::Left, Dir::Up] {
        let cell = player.hero().cell.step(way);
        let stood = player.block(cell);
        assert_told(player.face(way).press(X), Refusal::InRaid);
        assert_eq!(player.block(cell), stood);
    }
    assert_told(player.take_out(Item::Spikes), Refusal::NotHere);
}

#[test]
fn a_breach_cannot_be_mended_while_a_raider_stands_beside_it() {
    for (raider_x, is_mended) in [(5, false), (6, true)] {
        let mut player = skirmish("L.L.... .F.@... L.L....");
        let hero = &mut player.world_mut().hero;
        (hero.held, hero.bag[Item::Wall]) = (Item::Wall, 1);
        player.spawn_dozing(Species::Brute, raider_x, 1).press(X);
        assert_eq!((player.count(Item::Wall) == 0, player.saw(Refusal::Threatened)), (is_mended, !is_mended));
    }
}

#[test]
fn no_dawn_ends_a_raid_while_a_raider_stands() {
    let mut player = skirmish("L.L.. .F... L.L..");
    for _ in 0..=NIGHT / 200 {
        player.world_mut().creatures.dismiss_monsters();
        player.spawn_dozing(Species::Gloom, 4, 1).wait(200);
    }
    assert!(player.world().is_in_raid() && !player.saw(Event::Dawn));
}
