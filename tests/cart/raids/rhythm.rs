//! The goal line, from floor to house to raid.

use super::{corners, eager, kindled, open_camp};
use campcraft::assets::Text;
use campcraft::catalog::{Block, Goal, Item, Raid, Settler};
use campcraft::world::{DAY, LAIR};
use campcraft_tools::input::NONE;
use campcraft_tools::{Stage, camp, trials};

fn goal(stage: &Stage) -> Goal {
    stage.play().app.game.compass.goal
}

fn housed(mut stage: Stage, settlers: usize) -> Stage {
    for settler in Settler::all().take(settlers) {
        let house = camp::house(&stage.world, settler);
        camp::raise(&mut stage.world, &house);
    }
    stage
}

#[test]
fn each_floor_is_followed_by_its_settlers_house_and_its_raid() {
    for (raid, settler) in Raid::all().zip(Settler::all()) {
        let won = raid as u32;
        let stage = housed(trials::before(raid, 1), settler as usize);
        let compass = stage.clone().quest(won, won).play().app.game.compass;
        assert_eq!((compass.goal, compass.number), (Goal::Shard, won + 1));
        assert_eq!(stage.world.grid.block(compass.place), Block::Stairs);
        assert_eq!(goal(&stage), settler.info().goal);

        let mut stage = housed(stage, settler as usize + 1);
        if raid == Raid::Third {
            assert_eq!(goal(&stage), Goal::Arm);
            let traps = vec![(Item::Spikes, stage.world.campfire.offset(0, 4))];
            camp::raise(&mut stage.world, &traps);
        }
        let compass = stage.play().app.game.compass;
        assert_eq!((compass.goal, compass.subject), (Goal::Kindle, Text::NAME_SHARD));
    }
}

#[test]
fn the_third_raid_is_followed_by_the_ember_and_the_last_raid() {
    let mut stage = trials::before(Raid::Last, 1);
    trials::fort(&mut stage.world);
    assert_eq!(goal(&stage.clone().with(Item::Ember, 0)), Goal::Ember);
    let compass = stage.play().app.game.compass;
    assert_eq!((compass.goal, compass.subject), (Goal::Kindle, Text::NAME_EMBER));
    assert_eq!(goal(&stage.quest(LAIR, Raid::COUNT as u32)), Goal::Roam);
}

#[test]
fn a_house_is_no_lock_for_a_hero_who_takes_the_shard_in_hand() {
    assert_eq!((goal(&open_camp()), goal(&eager(open_camp()))), (Goal::Fletcher, Goal::Kindle));
    assert_eq!(goal(&eager(open_camp()).time(DAY)), Goal::Night);
}

#[test]
fn the_fourth_lantern_on_a_corner_makes_the_beacon() {
    let mut stage = housed(open_camp(), 1).holding(Item::Lantern, 4);
    corners(&stage.world).into_iter().for_each(|cell| stage.world.grid.clear(cell));
    let mut player = stage.play();
    for corner in corners(player.world()) {
        assert_eq!(player.app.game.compass.goal, Goal::Beacon);
        player.click_on(corner).wait(2);
    }
    assert_eq!(player.app.game.compass.goal, Goal::Kindle);
}

#[test]
fn in_a_raid_the_arrow_points_to_a_raider() {
    let mut player = kindled(open_camp());
    let compass = player.hold_until(NONE, |player| player.app.game.compass.has_place).app.game.compass;
    assert!(player.monsters().iter().any(|raider| raider.actor.cell.steps_to(compass.place) <= 1));
}
