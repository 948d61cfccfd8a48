//! The goal line.

use super::{BEFORE_DAWN, HUT, craft, see_dawn};
use campcraft::catalog::{Block, Event, Goal, Item};
use campcraft::world::{DAY, DUSK};
use campcraft_tools::input::X;
use campcraft_tools::{Player, Stage};

fn goal(player: &Player) -> Goal {
    player.app.game.compass.goal
}

fn pointed_at(player: &Player) -> Option<Block> {
    let compass = player.app.game.compass;
    compass.has_place.then(|| player.block(compass.place))
}

#[test]
fn a_new_adventure_points_to_a_tree() {
    let player = Stage::generated(1).play();
    assert_eq!((goal(&player), pointed_at(&player)), (Goal::Chop, Some(Block::Tree)));
}

#[test]
fn the_goals_lead_from_the_first_tree_through_a_night_to_the_well() {
    let mut player = Stage::island(".##.. #F@T. .##..").with(Item::Axe, 1).time(DUSK - 600).play();
    assert_eq!(goal(player.press(X)), Goal::Planks);
    assert_eq!(goal(craft(&mut player, Item::Plank)), Goal::Door);
    assert_eq!(goal(craft(&mut player, Item::Door)), Goal::Fences);
    assert_eq!(goal(player.hold_item(Item::Door).press(X)), Goal::Sword);
    assert_eq!(goal(player.wait(600)), Goal::Night);
    assert_eq!(goal(player.wait(DAY - DUSK)), Goal::Sleep);
    assert_eq!(goal(player.rest()), Goal::Sword);
    assert!(player.world().story.has(Goal::Night));
    craft(craft(&mut player, Item::Plank), Item::WoodSword);
    assert_eq!((goal(&player), pointed_at(&player)), (Goal::Well, Some(Block::Well)));

    assert_eq!(goal(player.approach(Block::Well).press(X)), Goal::Jump);
}

#[test]
fn steps_done_out_of_order_count_and_are_saved() {
    let mut player = Stage::generated(1).with(Item::Stone, 6).with(Item::WoodSword, 1).time(BEFORE_DAWN).play();
    assert!(player.take_happenings().contains(&Event::Reached.into()));
    let player = Player::continuing(see_dawn(&mut player).disk());
    let reached: Vec<_> = Goal::all().filter(|&goal| player.world().story.has(goal)).collect();
    assert_eq!((goal(&player), reached), (Goal::Chop, vec![Goal::Night, Goal::Sword, Goal::Stone]));
}

#[test]
fn a_shelter_counts_for_the_steps_that_lead_to_it() {
    assert_eq!(goal(&Stage::island(HUT).play()), Goal::Sword);
}

#[test]
fn far_from_home_at_night_the_way_back_is_on_screen() {
    let far = |time| Stage::generated(1).facing(Block::Stairs).time(time).play();
    assert_ne!(goal(&far(0)), Goal::Homeward);
    let mut player = far(DAY);
    assert_eq!((goal(&player), pointed_at(&player)), (Goal::Homeward, Some(Block::Campfire)));

    // Only the campfire differs, and it is out of sight in both.
    let mut stage = Stage::generated(1).facing(Block::Stairs).time(DAY);
    let world = &mut stage.world;
    let (hero, way) = (world.hero.actor.cell, world.hero.actor.cell.toward(world.campfire));
    world.grid.clear(world.campfire);
    let elsewhere = world
        .grid
        .nearest(hero, |grid, cell| grid.is_vacant(cell) && cell.box_distance(hero) > 11 && hero.toward(cell) != way);
    world.set_campfire(elsewhere.unwrap());
    assert_ne!(stage.play().wait(1).screen(), player.wait(1).screen());
}
