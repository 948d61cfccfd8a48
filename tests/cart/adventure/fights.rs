//! Dice, swords, the bow, flasks and abilities.

use super::assert_told;
use campcraft::catalog::{Action, Event, Item, Realm, Refusal, Species};
use campcraft::play::actions::action;
use campcraft::world::{DAY, Dir, FULL, Random, Vitals};
use campcraft_tools::input::{NONE, RIGHT, X};
use campcraft_tools::{Player, Stage};

const BY_LEVEL: [Species; 4] = [Species::Gloom, Species::Imp, Species::Brute, Species::Horror];

fn seasoned(picture: &str, experience: u32) -> Stage {
    Stage::island(picture).vitals(Vitals { experience, ..Vitals::FRESH })
}

fn faces(player: &Player) -> Vec<u8> {
    player.world().hero.roll.faces.into_iter().filter(|&face| face > 0).collect()
}

#[test]
fn with_a_block_in_hand_x_fights_the_monster_that_comes_up() {
    let mut player = Stage::island("... .@. ...").holding(Item::Wall, 5).time(DAY).play();
    let beside = |player: &Player| {
        player.hero().cell.neighbours().find(|&cell| player.world().creatures.monster_on(cell).is_some())
    };
    let foe = beside(player.hold_until(NONE, |player| beside(player).is_some())).unwrap();
    let way = player.hero().cell.toward(foe);
    assert_eq!(action(player.face(way).world()), Action::Fight);
    assert_told(player.press(X), Event::Won);
    assert_eq!([Item::Wall, Item::Coin].map(|item| player.count(item)), [5, 1]);
    assert!(player.world().hero.roll.frames_left > 0, "the dice are shown");
}

#[test]
fn x_fights_whatever_is_held_and_even_on_the_campfire() {
    for item in Item::all().filter(|&item| item.info().usage.is_held() && item != Item::Campfire) {
        let mut player = Stage::island("F.").holding(item, 1).play_on_host();
        player.spawn_dozing(Species::Gloom, 1, 0).hold(X, 30);
        assert!(player.saw(Event::Won) && !player.saw(Event::Saved), "{item:?}");
        assert_eq!(player.count(item), 1, "{item:?}");
    }
}

#[test]
fn the_levels_that_the_dice_leave_are_your_damage_a_six_counts_twice_and_a_better_sword_hits_on_a_lower_face() {
    let swords = [Item::WoodSword, Item::StoneSword, Item::IronSword];
    let mut rolled = [false; 6];
    for (grade, hitting_face) in [5, 4, 3, 2].into_iter().enumerate() {
        for seed in 0..24 {
            let level = seed % 4 + 1;
            let stage = swords[..grade].iter().fold(seasoned("@.", 12), |stage, &sword| stage.with(sword, 1));
            let mut player = stage.play_on_host();
            player.world_mut().random = Random::new(seed);
            let faces = faces(player.spawn_dozing(BY_LEVEL[level as usize - 1], 1, 0).press(RIGHT));
            let hits = faces.iter().map(|&face| u32::from(face >= hitting_face) + u32::from(face == 6)).sum();
            let world = player.world();
            assert_eq!(FULL - world.hero.vitals.health, level.saturating_sub(hits), "{faces:?} at level {level}");
            assert_eq!((u32::from(world.hero.bag[Item::Coin]), world.hero.vitals.experience), (level, 12 + level));
            assert!(player.monsters().is_empty());
            faces.iter().for_each(|&face| rolled[usize::from(face) - 1] = true);
        }
    }
    assert_eq!(rolled, [true; 6]);
}

#[test]
fn each_level_adds_a_die_and_so_does_striking_first() {
    for (level, experience) in (1..).zip([0, 4, 12, 28, 60]) {
        for (button, dice) in [(RIGHT, level), (X, level + 1)] {
            let mut player = seasoned("@.", experience).play_on_host();
            assert_eq!(faces(player.spawn_dozing(Species::Gloom, 1, 0).press(button)).len(), dice);
        }
    }
}

#[test]
fn a_monster_draws_back_before_it_strikes_and_its_blow_costs_a_heart_whatever_the_dice_say() {
    let mut player = seasoned("@.", 60).with(Item::IronSword, 1).play_on_host();
    player.spawn(Species::Gloom, 1, 0);
    player.wait_for(Event::Loomed).wait(20);
    assert_eq!(player.fork().press(X).wait(60).hearts(), FULL, "a swing after a third of a second is in time");
    assert_eq!(player.wait(10).hearts(), FULL);
    assert_eq!(player.wait_for(Event::Won).hearts(), FULL - 1);
}

#[test]
fn stepping_away_spoils_a_monsters_blow() {
    let mut player = Stage::island("....@.").play_on_host();
    player.spawn(Species::Brute, 5, 0);
    player.wait_for(Event::Loomed).walk(Dir::Left, 3, NONE);
    assert_eq!((player.wait(20).hearts(), player.monsters()[0].effort), (FULL, 0));
}

#[test]
fn levelling_up_puts_abilities_in_the_hotbar() {
    for (experience, ability) in [(3, Item::Mend), (11, Item::Flare)] {
        let mut player = seasoned("@.", experience).play_on_host();
        assert!(!player.world().hero.can_hold(ability, Realm::Island));
        assert!(player.spawn_dozing(Species::Gloom, 1, 0).press(X).saw(Event::Learned));
        assert!(player.world().hero.can_hold(ability, Realm::Island));
    }
}

#[test]
fn coins_past_255_are_lost_with_a_notice() {
    let mut player = Stage::island("@.").with(Item::Coin, 254).play_on_host();
    player.spawn_dozing(Species::Brute, 1, 0).hold_until(X, |player| player.saw(Event::Spilled));
    let spilled = player.report(Event::Spilled).unwrap();
    assert_eq!((player.count(Item::Coin), spilled.number), (255, 2));
}

#[test]
fn an_arrow_takes_one_level_off_the_first_monster_in_its_way() {
    let mut player = Stage::island("@....").armed(3).play_on_host();
    player.spawn_dozing(Species::Imp, 3, 0).spawn_dozing(Species::Brute, 4, 0);
    assert_eq!(player.press(X).wait(20).dots(), [1, 3]);
    assert_eq!(player.press(X).wait(20).dots(), [3]);
    assert_eq!([Item::Arrow, Item::Coin].map(|item| player.count(item)), [1, 2]);
}

#[test]
fn water_stops_no_arrow_and_a_wall_does() {
    for (picture, left) in [("@~~", 1), ("@#.", 2)] {
        let mut player = Stage::island(picture).armed(1).play_on_host();
        assert_eq!(player.spawn_dozing(Species::Imp, 2, 0).press(X).wait(20).dots(), [left]);
    }
}

#[test]
fn a_bow_with_no_arrows_says_so() {
    let mut player = Stage::island("@..").armed(1).play();
    assert!(player.press(X).saw(Event::Shot));
    assert_told(player.press(X), Refusal::NoneLeft);
}

#[test]
fn mend_turns_mana_into_health_until_the_mana_runs_out() {
    let hurt = Vitals { health: 1, food: 0, ..Vitals::FRESH };
    let mut player = Stage::island("@.").holding(Item::Mend, 1).vitals(hurt).play();
    assert_told(player.press(X).press(X).press(X), Refusal::NoMana);
    assert_eq!(player.world().hero.vitals, Vitals { health: 5, mana: 0, ..hurt });
    assert_eq!(player.wait(512).world().hero.vitals.mana, 1);
}

#[test]
fn a_flare_wounds_the_monsters_nearby_and_is_never_wasted() {
    let mut player = Stage::island("@....").holding(Item::Flare, 1).play_on_host();
    assert!(player.spawn_dozing(Species::Brute, 4, 0).press(X).saw(Refusal::NoNeed));
    assert_eq!(player.spawn_dozing(Species::Brute, 3, 0).press(X).dots(), [3, 2]);
    assert_eq!(player.world().hero.vitals.mana, FULL - 2);
}

#[test]
fn a_flask_clears_the_screen() {
    let mut player = Stage::island("@.........").holding(Item::Flask, 2).play_on_host();
    player.spawn_dozing(Species::Horror, 2, 0).spawn_dozing(Species::Brute, 6, 0).spawn_dozing(Species::Imp, 9, 0);
    assert_eq!(player.press(X).press(X).dots(), [2]);
    assert_eq!([Item::Flask, Item::Coin].map(|item| player.count(item)), [1, 7]);
}
