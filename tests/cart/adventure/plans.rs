//! The marks for the shelter and the beacon, and the goal line's advice when they can't be followed.

use super::craft;
use crate::common::for_any;
use campcraft::catalog::{Block, Goal, Item, Traits};
use campcraft::play::island::Plan;
use campcraft::world::{Cell, DUSK, Dir};
use campcraft_tools::{Player, Stage, input::X, input::Z, pixel_of};
use proptest::prelude::any;

/// Every step before `goal` is done.
fn at_goal(mut stage: Stage, goal: Goal) -> Stage {
    stage.world.story.goals = (1 << goal as u32) - 1;
    stage
}

/// The same for a picture. The beacon's steps come with a shard, once the fletcher has her hut.
fn pictured_at(picture: &str, goal: Goal) -> Stage {
    let stage = at_goal(Stage::island(&format!("{picture} ... ^^^ ^^^ #D#")), goal);
    if goal == Goal::Shelter { stage } else { stage.quest(1, 0) }
}

fn advice(player: &Player) -> (Goal, Cell) {
    let compass = player.app.game.compass;
    (compass.goal, compass.place)
}

fn marks(player: &Player) -> Vec<Cell> {
    Cell::all().filter(|&cell| player.app.game.plan.marks(player.world(), cell)).collect()
}

#[test]
fn the_fence_step_counts_down_until_the_bag_holds_a_whole_ring() {
    let mut player = at_goal(Stage::generated(1), Goal::Fences).with(Item::Door, 1).with(Item::Plank, 60).play();
    let wanted = |player: &Player| (advice(player).0, player.app.game.compass.number);
    assert_eq!(wanted(&player), (Goal::CraftFences, 15));
    assert_eq!(wanted(craft(&mut player, Item::Fence)), (Goal::CraftFences, 14));
    let mark = player.world().campfire.offset(2, 2);
    assert_eq!(wanted(player.hold_item(Item::Fence).click_on(mark)), (Goal::CraftFences, 14), "one that stands counts");
    assert_eq!(advice(player.craft_up_to(Item::Fence, 14)).0, Goal::Shelter);
}

#[test]
fn every_new_camp_has_a_whole_square_of_free_marks() {
    for_any(200, any::<u16>(), |seed| {
        let world = Stage::generated(seed.into()).world;
        let free = Cell::all().filter(|&cell| Plan::Shelter.marks(&world, cell) && world.grid.is_vacant(cell));
        assert_eq!(free.count(), 16);
    });
}

#[test]
fn what_keeps_a_ring_from_sheltering_is_named_and_pointed_at() {
    for (east, goal) in [(".", Goal::CloseGap), ("L", Goal::ClearMark), ("T", Goal::ClearMark), ("s", Goal::ClearMark)]
    {
        let stage = at_goal(Stage::island(&format!("+++++ +...+ +.F.{east} +...+ ++D++")), Goal::Shelter);
        let mut player = stage.play();
        assert_eq!((advice(&player), marks(&player)), ((goal, stage.at(4, 2)), vec![stage.at(4, 2)]), "{east}");
        if east == "L" {
            player.assert_screen("lantern-on-a-mark");
        }
    }
    let mut stage = at_goal(Stage::island("+++++ +...+ +.F.+ +./.+ ++D++").holding(Item::Map, 1), Goal::Shelter);
    stage.world.grid.set(stage.at(2, 3), Block::LeverThrown);
    assert_eq!(advice(&stage.play()), (Goal::ShutDoor, stage.at(2, 4)));
}

#[test]
fn the_last_gap_in_a_ring_with_no_door_asks_for_one() {
    let stage = at_goal(Stage::island("+++++ +...+ +.F.. +...+ +++++"), Goal::Shelter);
    assert_eq!(advice(&stage.play()), (Goal::HangDoor, stage.at(4, 2)));
}

#[test]
fn crafting_opens_on_the_fence_for_the_fence_step() {
    let mut player = at_goal(Stage::generated(1), Goal::Fences).play();
    let row = player.tap(Z).tap(Z).cursor() as usize;
    assert_eq!(player.offers()[row], Item::Fence);
}

#[test]
fn a_shelter_that_has_lost_a_fence_is_pointed_out_at_dusk() {
    let stage = at_goal(Stage::island("+++++ +...+ +.F.. +...+ ++D++"), Goal::Well).time(DUSK - 30);
    let mut player = stage.play();
    assert_eq!(advice(&player).0, Goal::Well);
    assert_eq!(advice(player.wait(40)), (Goal::CloseGap, stage.at(4, 2)));
}

#[test]
fn a_carried_campfire_must_be_put_down_and_has_no_marks() {
    for goal in [Goal::Shelter, Goal::Beacon, Goal::Kindle] {
        let stage = pictured_at("..... ..... .@F.. ..... .....", goal);
        let mut player = stage.play();
        assert_eq!((advice(player.press(X)), marks(&player)), ((Goal::Pitch, stage.at(2, 2)), vec![]));
        assert!(!marks(player.hold_item(Item::Campfire).press(X)).is_empty());
    }
}

#[test]
fn fences_where_the_lanterns_go_are_pointed_out() {
    for goal in [Goal::Beacon, Goal::Kindle] {
        let stage = pictured_at("L++ +FD L+L", goal);
        let mut player = stage.play();
        assert_eq!(advice(&player), (Goal::ClearMark, stage.at(2, 0)));
        assert_eq!((advice(player.click_on(stage.at(2, 0))).0, marks(&player)), (Goal::Beacon, vec![stage.at(2, 0)]));
    }
}

#[test]
fn a_ring_that_would_cross_a_road_asks_for_another_site_and_marks_no_road() {
    let mut stage = at_goal(Stage::generated(1), Goal::Shelter);
    let world = &mut stage.world;
    let is_by_road = |cell: Cell| world.grid.block(cell.step(Dir::Up).step(Dir::Up)) == Block::Road;
    let site = world.grid.nearest(world.campfire, |grid, cell| grid.is_vacant(cell) && is_by_road(cell)).unwrap();
    world.grid.clear(world.campfire);
    world.set_campfire(site);
    let player = stage.play();
    assert_eq!((advice(&player).0, player.block(advice(&player).1)), (Goal::MoveFire, Block::Road));
    assert!(marks(&player).iter().all(|&cell| player.world().grid.ground(cell).is(Traits::SOIL)));
}

#[test]
fn a_mark_on_snow_has_a_dark_line() {
    let mut stage = at_goal(Stage::island("..... ..... ..F.. ..... ..p.."), Goal::Shelter);
    stage.world.grid.clear(stage.at(2, 4));
    let mut player = stage.play();
    let (x, y) = pixel_of(player.assert_screen("marks-on-snow").world(), stage.at(2, 4));
    assert_eq!(player.screen().pixel(x as usize, y as usize - 4), 0);
}
