//! What hurts the keeper, and how it strikes.

use super::floor;
use campcraft::catalog::{Block, Event, Goal, Item, KEEPER_DOTS as WHOLE, Question, Refusal, Species};
use campcraft::world::{Cell, CreatureId, Dir, FULL, LAIR};
use campcraft_tools::input::{LEFT, NONE, RIGHT, UP, X};
use campcraft_tools::{Player, Stage};

#[test]
fn the_keeper_shrugs_off_dice_and_wastes_no_flask_or_flare() {
    let mut player = Stage::ruins("@.").play();
    assert!(player.spawn_dozing(Species::Keeper, 1, 0).press(X).press(RIGHT).saw(Refusal::Shrugged));
    assert_eq!((player.dots(), player.hearts()), (vec![WHOLE], FULL));
    for item in [Item::Flask, Item::Flare] {
        let mut player = Stage::ruins("@..").holding(item, 1).play();
        assert!(player.spawn_dozing(Species::Keeper, 2, 0).press(X).saw(Refusal::NoNeed));
        assert_eq!((player.dots(), player.count(item), player.world().hero.vitals.mana), (vec![WHOLE], 1, FULL));
    }
}

#[test]
fn in_every_stage_a_boulder_shatters_on_it_for_two_levels_and_a_bolt_takes_one() {
    for dots in [36, 24, 12] {
        for (picture, buttons, left) in [("@O.", RIGHT, dots - 2), ("@#.~*", NONE, dots - 1)] {
            let mut player = Stage::ruins(picture).play();
            let keeper = player.spawn(Species::Keeper, 2, 0);
            (keeper.dots, keeper.wait) = (dots, u8::MAX);
            assert_eq!(player.press(buttons).wait_for(Event::Wounded).dots(), [left]);
            assert!(!player.row(0, 3).contains('O'));
        }
    }
}

#[test]
fn in_its_second_stage_no_arrow_hurts_it_and_in_its_third_they_do_again() {
    for (dots, left) in [(25, 24), (24, 24), (13, 13), (12, 11)] {
        let mut player = Stage::ruins("@..").armed(1).play();
        player.spawn(Species::Keeper, 2, 0).dots = dots;
        assert_eq!(player.wait_for(Event::Roared).press(X).wait(12).dots(), [left]);
    }
}

#[test]
fn when_hurt_it_changes_place_and_brings_the_boulders_back_and_each_stage_is_announced() {
    for (dots, news, goal, imps) in [
        (36, None, Goal::Keeper, 0),
        (26, Some(Event::Hardened), Goal::Boulder, 0),
        (14, Some(Event::Enraged), Goal::Keeper, 1),
    ] {
        let mut player = floor(1, LAIR);
        let boulders = |player: &Player| Cell::all().filter(|&cell| player.block(cell) == Block::Boulder).count();
        let (before, world) = (boulders(&player), player.world_mut());
        let boulder = world.grid.find(world.hero.cell(), Block::Boulder).unwrap();
        let keeper = world.creatures.get(CreatureId::all().next().unwrap());
        (keeper.actor.cell, keeper.dots) = (boulder.step(Dir::Up), dots);
        world.hero.actor.cell = boulder.step(Dir::Down);
        player.tap(UP);
        let monsters = player.monsters();
        assert!(monsters[0].actor.cell.steps_to(player.hero().cell) >= 4, "it stays near");
        assert_eq!((monsters.len() - 1, boulders(&player), player.app.game.compass.goal), (imps, before, goal));
        assert_eq!(player.notices(), Vec::from_iter(news.map(|event| event.info().notice)));
    }
}

#[test]
fn an_arrow_hurts_it_only_as_it_winds_up_and_stops_the_blow() {
    let mut player = Stage::ruins("@....").armed(2).play();
    player.spawn(Species::Keeper, 4, 0);
    assert!(player.press(X).wait(12).saw(Refusal::Shrugged));
    assert_eq!(player.dots(), [WHOLE]);
    player.wait_for(Event::Roared).wait(60).press(X).wait(60);
    assert_eq!((player.dots(), player.hearts(), player.saw(Event::Burst)), (vec![WHOLE - 1], FULL, false));
}

#[test]
fn an_arrow_works_from_right_beside_it_too() {
    let mut player = Stage::ruins("@.").armed(1).play();
    player.spawn(Species::Keeper, 1, 0);
    assert_eq!(player.wait_for(Event::Roared).press(X).wait(6).dots(), [WHOLE - 1]);
}

#[test]
fn its_blow_takes_two_hearts_unless_the_hero_steps_away_in_the_second_of_warning() {
    for (dodges, hearts) in [(false, FULL - 2), (true, FULL)] {
        let mut player = Stage::ruins("...@...").play();
        player.spawn(Species::Keeper, 5, 0);
        assert!(!player.wait_for(Event::Roared).wait(60).saw(Event::Burst));
        if dodges {
            player.hold(LEFT, 12);
        }
        assert_eq!((player.wait_for(Event::Burst).hearts(), player.dots()), (hearts, vec![WHOLE]));
    }
}

#[test]
fn it_leaves_the_ember_unless_the_hero_has_that() {
    for (embers, question) in [(0, Question::Ember), (1, Question::KeeperAgain)] {
        let mut player = Stage::ruins("@O.").with(Item::Ember, embers).play();
        player.spawn(Species::Keeper, 2, 0).dots = 2;
        assert!(player.press(RIGHT).saw(Event::KeeperFell));
        assert_eq!(player.wait(120).expect(campcraft::app::Screen::Play).count(Item::Ember), 1, "its fall is seen");
        assert_eq!(player.wait(60).expect(campcraft::app::Screen::Question).question(), question);
    }
}

#[test]
fn two_levels_gained_at_once_teach_both_abilities() {
    let mut player = Stage::ruins("@O.").play();
    player.world_mut().hero.vitals.experience = 0;
    player.spawn(Species::Keeper, 2, 0).dots = 2;
    assert_eq!(player.press(RIGHT).world().hero.vitals.level(), 4);
    assert_eq!((player.count(Item::Mend), player.count(Item::Flare)), (1, 1));
}
