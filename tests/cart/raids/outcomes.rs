//! Winning a raid, each way to lose one, and the dawn that mends the camp.

use super::{assert_told, corners, fenced_camp, kindle, kindled, open_camp, rout, see_it_out, skirmish, yard_of};
use campcraft::assets::{Text, Words};
use campcraft::catalog::{Block, Event, Item, Realm, Refusal, Species};
use campcraft::world::{Cell, DUSK, Dir, MOST_RUBBLE};
use campcraft_tools::Player;
use campcraft_tools::input::X;

#[track_caller]
fn assert_lost(player: &mut Player, words: Words) {
    assert_eq!(player.tale(), Some(words));
    let world = player.read_tale().world();
    assert_eq!((world.story.raids, world.hero.bag[Item::Shard], world.monster_count()), (0, 1, 0));
    assert!(!world.is_in_raid() && world.story.time < DUSK);
    assert!(corners(world).into_iter().all(|cell| world.grid.block(cell) == Block::Lantern));
}

#[test]
fn the_last_raiders_fall_wins_spends_the_shard_and_brings_the_dawn() {
    let mut player = skirmish("L.L... .F.@.. L.L...");
    player.spawn_dozing(Species::Gloom, 4, 1).spawn_dozing(Species::Gloom, 3, 2).press(X).wait(45);
    assert!(player.world().is_in_raid());
    let last = player.at(3, 2);
    assert_told(player.click_on(last).wait(1), Event::Repelled);
    let story = player.world().story;
    assert_eq!((story.raids, story.nights, player.count(Item::Shard), story.is_after_dusk()), (1, 1, 0, false));
}

#[test]
fn mashing_on_past_the_end_takes_no_lantern_and_skips_no_words() {
    let mash = |player: &mut Player| (0..20).for_each(|_| _ = player.hurry().tap(X).wait(12));
    let mut won = skirmish("L.L. .F.. L@L.");
    mash(rout(&mut won).wait(1));
    assert_eq!((won.world().story.raids, won.count(Item::Lantern)), (1, 0));

    let mut lost = skirmish(".... .F@.");
    assert!(lost.spawn_dozing(Species::Gloom, 0, 0).wait(1).saw(Event::Doused));
    mash(&mut lost);
    assert!(lost.tale().is_some());
}

#[test]
fn a_won_raid_is_saved_and_unseals_the_stairs() {
    let mut sealed = fenced_camp().facing(Block::Stairs).play();
    assert_told(sealed.press(X), Refusal::Sealed);
    assert_eq!(sealed.world().realm, Realm::Island);

    let mut player = Player::continuing(rout(&mut sealed).wait(1).disk());
    let world = player.press(X).answer(true).world();
    assert_eq!((world.realm, world.floor.number, world.hero.bag[Item::Shard]), (Realm::Ruins, 1, 0));
}

#[test]
fn the_last_lantern_loses_it_and_the_words_tell_of_what_broke_it() {
    for (species, moral) in [
        (Species::Imp, Text::DEFEAT_IMP),
        (Species::Brute, Text::DEFEAT_BRUTE),
        (Species::Puffball, Text::DEFEAT_BLAST),
        (Species::Shade, Text::DEFEAT_SHADE),
        (Species::Golem, Text::DEFEAT_GOLEM),
    ] {
        let mut player = skirmish(&yard_of('.'));
        // One beside each lantern, and out of the others' blasts.
        for (x, y) in [(2, 1), (5, 2), (4, 5), (1, 4)] {
            player.spawn(species, x, y);
        }
        let raid = &see_it_out(&mut player).world().raid;
        assert_eq!(
            (0..raid.broken).filter(|&nth| player.world().set_aside.rubble(nth).1.is_lantern()).count(),
            4,
            "{species:?}"
        );
        assert!(player.saw(Event::Snuffed));
        assert_eq!(player.tale().map(Words::subject), Some(moral));
    }
}

#[test]
fn the_words_tell_from_which_side_they_got_in() {
    for side in Dir::all() {
        let mut player =
            skirmish("......... ......... ..+++++.. ..+L.L+.. ..+.F.+.. ..+L.L+.. ..+++++.. ......... .........");
        player.spawn(Species::Brute, 4 + 4 * side.x(), 4 + 4 * side.y());
        assert_lost(see_it_out(&mut player), Text::DEFEAT_SIDES[side as usize].about(Text::DEFEAT_BRUTE));
    }
}

#[test]
fn fainting_loses_it() {
    let mut player = kindled(fenced_camp());
    assert_lost(player.leave_cart().faint(), Text::DEFEAT_MESSAGE.about(Text::DEFEAT_FAINT));
    assert_eq!(player.hero().cell.steps_to(player.world().campfire), 1, "the hero wakes by the fire");
}

#[test]
fn too_much_rubble_loses_it() {
    let mut player = skirmish(&yard_of('o'));
    let far = player.hero().cell;
    (0..MOST_RUBBLE - 1).for_each(|nth| _ = player.world_mut().set_aside.put_rubble(nth, far, Block::Fence));
    player.world_mut().raid.broken = MOST_RUBBLE - 1;
    player.spawn(Species::Brute, 3, 0);
    assert_eq!(see_it_out(&mut player).times(Event::Smashed), 1);
    assert_lost(&mut player, Text::DEFEAT_MESSAGE.about(Text::DEFEAT_RAZED));
}

#[test]
fn a_lost_raid_can_be_tried_again_that_morning_with_the_same_shard() {
    let mut player = kindled(open_camp());
    assert!(see_it_out(&mut player).saw(Event::Doused));
    player.assert_screen("raid-lost").read_tale();
    kindle(Player::continuing(player.disk()).hold_item(Item::Shard), Event::Kindled);
}

#[test]
fn all_that_was_broken_is_back_at_dawn_and_not_before() {
    for letter in ['+', '#', 'o', '^', 'D', 'G', 'T', '/', 'B'] {
        let mut player = skirmish(&yard_of(letter));
        let (before, bag) = (player.fork(), player.world().hero.bag);
        player.spawn(Species::Brute, 3, 0).dots = 99;
        player.wait_for(Event::Snuffed);
        assert_eq!((player.block(player.at(3, 1)), player.world().hero.bag), (Block::Grass, bag), "{letter}");
        see_it_out(&mut player);
        let fire = player.world().campfire;
        assert!(fire.square(2).all(|cell| player.block(cell) == before.block(cell)), "{letter}");
        assert_eq!(player.world().hero.bag, bag, "{letter}");
    }
}

#[test]
fn a_block_whose_place_is_taken_comes_back_in_the_bag_or_if_that_is_full_nearby() {
    for (carried, then_carried, standing) in [(0, 1, 15), (u8::MAX, u8::MAX, 16)] {
        let mut player = skirmish(&yard_of('o'));
        let (breach, fire) = (player.at(3, 1), player.world().campfire);
        player.spawn(Species::Brute, 3, 0);
        let world = player.wait_for(Event::Smashed).world_mut();
        world.grid.set(breach, Block::Wall);
        world.hero.bag[Item::Glass] = carried;
        rout(&mut player).wait(1);
        let glass = fire.square(3).filter(|&cell| player.block(cell) == Block::Glass).count();
        assert_eq!((player.block(breach), player.count(Item::Glass), glass), (Block::Wall, then_carried, standing));
    }
}

#[test]
fn the_hero_steps_aside_for_a_wall_that_comes_back() {
    let mut player = skirmish(&yard_of('o'));
    let breach = player.at(3, 1);
    player.spawn(Species::Brute, 3, 0);
    player.wait_for(Event::Smashed).world_mut().hero.actor.cell = breach;
    rout(&mut player).wait(1);
    assert_eq!((player.block(breach), player.count(Item::Glass)), (Block::Glass, 0));
    assert_eq!(player.hero().cell.steps_to(breach), 1);
}

#[test]
fn with_a_full_stack_the_last_vacant_tiles_are_kept_for_what_is_broken() {
    let mut player = skirmish("L.L... .F.@.. L.L...");
    let (front, world) = (player.at(4, 1), player.world_mut());
    let vacant: Vec<_> = Cell::all().filter(|&cell| world.grid.is_vacant(cell) && cell != front).collect();
    let (holes, paved) = vacant.split_at(MOST_RUBBLE - 1);
    paved.iter().for_each(|&cell| world.grid.set(cell, Block::Sand));
    // Each broke where sand has since been laid.
    (0..holes.len()).for_each(|nth| _ = world.set_aside.put_rubble(nth, paved[nth], Block::Fence));
    (world.raid.broken, world.raid.to_come, world.raid.pause) = (holes.len(), 1, u32::MAX);
    (world.hero.bag[Item::Fence], world.hero.bag[Item::Wall], world.hero.held) = (u8::MAX, 9, Item::Wall);
    let standing = |player: &Player| player.island().into_iter().filter(|&block| block == Block::Fence).count();
    let before = standing(&player);

    assert_eq!(player.press(X).block(front), Block::Wall);
    let below = player.at(3, 2);
    player.world_mut().grid.clear(below);
    player.world_mut().grid.set(holes[0], Block::Sand);
    assert_told(player.click_on(below), Refusal::NoRoom);
    assert_eq!(standing(rout(&mut player).wait(1)) - before, holes.len());
}
