//! The pad and the pointer each take, place, pull and catch, on the cart. A click arrives as a finger's does.

use super::{at_the_well, descend};
use campcraft::app::Screen;
use campcraft::catalog::{Block, Event, Goal, Item, Question, Species};
use campcraft::world::{Cell, Vitals};
use campcraft_tools::Player;
use campcraft_tools::input::{Buttons, DOWN, NONE, RIGHT, UP, X, Z};

/// Lashes toward a cell, which lies the way of the arrow.
type Lash = fn(&mut Player, Buttons, Cell);
const PAD_AND_POINTER: [Lash; 2] =
    [|player, arrow, _| _ = player.tap(arrow | X), |player, _, cell| _ = player.click_on(cell)];

#[test]
fn each_takes_a_block() {
    for lash in PAD_AND_POINTER {
        let mut player = descend(at_the_well());
        let floor = player.hero().cell.offset(0, 1);
        lash(&mut player, DOWN, floor);
        assert_eq!((player.block(floor), player.count(Item::Mud)), (Block::Cave, 1));
    }
}

#[test]
fn each_places_a_block_and_one_step_puts_it_away() {
    for lash in PAD_AND_POINTER {
        let mut player = descend(at_the_well().with(Item::Mud, 2));
        let above = player.hero().cell.offset(0, -1);
        lash(player.hold_item(Item::Mud), UP, above);
        assert_eq!((player.block(above), player.count(Item::Mud)), (Block::Mud, 1));
        assert_eq!(player.app.game.compass.goal, Goal::PutAway);
        assert_eq!(player.hold(Z, 1).hold(Z | UP, 1).wait(1).world().hero.held, Item::Pickaxe);
    }
}

#[test]
fn each_pulls_the_frog_up_the_rope() {
    for lash in PAD_AND_POINTER {
        let mut player = at_the_well().play();
        let (start, height) = (player.press(X).hero().cell, player.wait(20).world().frog.body.y());
        lash(&mut player, UP, start);
        assert!(player.saw(Event::Reeled));
        assert!(player.wait(8).world().frog.body.y() < height);
    }
}

#[test]
fn climbing_the_rope_leads_home() {
    let mut player = at_the_well().play();
    player.press(X).wait(1);
    player.hold_until(UP | X, |player| player.app.screen == Screen::Question);
    assert_eq!(player.question(), Question::LeaveWell);
}

#[test]
fn each_catches_the_fly_for_food() {
    for lash in PAD_AND_POINTER {
        let stage = at_the_well();
        let hungry = Vitals { food: 1, ..stage.world.hero.vitals };
        let mut player = descend(stage.vitals(hungry));
        let overhead = player.hero().cell.offset(0, -2);
        let arrived = |player: &Player| {
            player.world().creatures.living().any(|fly| fly.actor.cell == overhead && fly.actor.pixels_left < 4)
        };
        lash(player.hold_until(NONE, arrived), UP, overhead);
        assert!(player.saw(Event::Caught));
        assert_eq!(player.world().hero.vitals.food, 3);
        assert!(player.world().creatures.living().all(|left| left.species == Species::Bat));
    }
}

#[test]
fn the_goal_line_teaches_each_move_in_turn() {
    let goal = |player: &Player| player.app.game.compass.goal;
    let mut player = descend(at_the_well().with(Item::Bush, 6));
    assert_eq!(goal(&player), Goal::Jump);
    assert_eq!(goal(player.tap(UP).wait(30)), Goal::Lash);
    assert_eq!(goal(player.tap(DOWN | X)), Goal::LeafPick);
    assert_eq!(goal(player.open_recipe(Item::LeafPick).tap(X).tap(Z).wait(1)), Goal::Stone);
    player.hold_until(DOWN | X, |player| player.count(Item::Stone) > 0);
    assert_eq!(goal(player.hold_until(RIGHT | X, |player| player.count(Item::Stone) > 1)), Goal::Stone);
}
