//! What hurts the keeper, and how it strikes.

use campcraft::app::Question;
use campcraft::catalog::{Event, Item, Refusal, Species};
use campcraft::play::ruins::TRAP_BEAT;
use campcraft::world::FULL;
use campcraft_tools::Stage;
use campcraft_tools::input::{LEFT, RIGHT, X};

#[test]
fn the_keeper_shrugs_off_dice_and_wastes_no_flask_or_flare() {
    let mut player = Stage::ruins("@.").play();
    assert!(player.spawn_dozing(Species::Keeper, 1, 0).press(X).press(RIGHT).saw(Refusal::Shrugged));
    assert_eq!((player.dots(), player.hearts()), (vec![12], FULL));
    for item in [Item::Flask, Item::Flare] {
        let mut player = Stage::ruins("@..").holding(item, 1).play();
        assert!(player.spawn_dozing(Species::Keeper, 2, 0).press(X).saw(Refusal::NoNeed));
        assert_eq!((player.dots(), player.count(item), player.world().hero.vitals.mana), (vec![12], 1, FULL));
    }
}

#[test]
fn a_boulder_shatters_on_it_for_two_levels_and_a_bolt_takes_one() {
    let mut player = Stage::ruins("@O.~*").play();
    assert_eq!(player.spawn_dozing(Species::Keeper, 2, 0).press(RIGHT).row(0, 3), ".@.");
    assert_eq!(player.dots(), [10]);
    assert_eq!(player.wait(TRAP_BEAT).dots(), [9]);
}

#[test]
fn an_arrow_hurts_it_only_as_it_winds_up_and_stops_the_blow() {
    let mut player = Stage::ruins("@....").armed(2).play();
    player.spawn(Species::Keeper, 4, 0);
    assert!(player.press(X).wait(12).saw(Refusal::Shrugged));
    assert_eq!(player.dots(), [12]);
    player.wait_for(Event::Roared).wait(60).press(X).wait(60);
    assert_eq!((player.dots(), player.hearts(), player.saw(Event::Burst)), (vec![11], FULL, false));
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
        assert_eq!((player.wait_for(Event::Burst).hearts(), player.dots()), (hearts, vec![12]));
    }
}

#[test]
fn it_leaves_the_ember_unless_the_hero_has_that() {
    for (embers, question) in [(0, Question::Ember), (1, Question::KeeperAgain)] {
        let mut player = Stage::ruins("@O.").with(Item::Ember, embers).play();
        player.spawn(Species::Keeper, 2, 0).dots = 2;
        assert!(player.press(RIGHT).saw(Event::KeeperFell));
        assert_eq!((player.count(Item::Ember), player.app.question), (1, question));
    }
}

#[test]
fn two_levels_gained_at_once_teach_both_abilities() {
    let mut player = Stage::ruins("@O.").play();
    player.world_mut().hero.vitals.experience = 0;
    player.spawn(Species::Keeper, 2, 0).dots = 2;
    assert_eq!(player.press(RIGHT).world().hero.vitals.level(), 3);
    assert_eq!((player.count(Item::Mend), player.count(Item::Flare)), (1, 1));
}
