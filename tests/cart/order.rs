//! Presses happen in the order in which they were made, and a pointer works beside the pad.

use crate::common::{entry, fault, for_any};
use campcraft::app::Screen;
use campcraft::catalog::{Block, Event, Item, Refusal, Species};
use campcraft::view::layout::STEERING;
use campcraft::world::Dir;
use campcraft_tools::input::{Buttons, DOWN, LEFT, MOUSE_LEFT, NONE, RIGHT, UP, X, Z, second};
use campcraft_tools::{Player, Stage};
use proptest::{collection::vec, sample::select};

#[test]
fn x_waits_for_the_steps_before_it() {
    assert!(fault("x-jumps-the-queue").saw(Event::Chopped));
}

#[test]
fn quick_presses_do_what_slow_ones_do() {
    let stage = Stage::classic("T.T.T ..... T.@.T ..... T.T.T").with(Item::Wall, 9);
    let outcome = |presses: &[Buttons], gap| {
        let mut player = stage.play_on_host();
        for &press in presses {
            player.hurry().hold(if press == Z | RIGHT { Z } else { press }, 1).hold(press, 1).wait(gap);
        }
        player.wait(120).expect(Screen::Play);
        (player.island(), player.hero().cell, player.hero().facing, player.world().hero.held)
    };
    for_any(60, vec(select(vec![LEFT, RIGHT, RIGHT, UP, DOWN, X, X, Z | RIGHT]), 1..8), |presses| {
        // With the map in hand, X would leave play.
        if presses.iter().filter(|&&press| press == Z | RIGHT).count() < 2 {
            assert!(outcome(&presses, 3) == outcome(&presses, 30));
        }
    });
}

#[test]
fn a_turn_that_x_overlaps_is_no_step() {
    let mut player = Stage::classic(".T.. .... @...").play();
    player.hurry().hold(RIGHT, 1).hold(UP, 2).hold(UP | X, 1).hold(X, 1).wait(40);
    player.assert_scene(".T.. .... .@..");
    assert_eq!(player.hero().facing, Dir::Up);
}

#[test]
fn the_bag_waits_for_the_steps_too() {
    let mut player = Stage::classic("@..T").play();
    for press in [RIGHT, RIGHT, X, Z, Z] {
        player.hurry().hold(press, 2).wait(3);
    }
    assert_eq!(player.wait(40).expect(Screen::Craft).count(Item::Log), 1);
}

#[test]
fn a_click_counts_while_an_arrow_is_held_but_a_thumb_on_the_pad_does_not() {
    let stage = Stage::well("..l.... @......");
    let lashes = |play: &dyn Fn(&mut Player) -> &mut Player| play(stage.play().point((104, 60))).saw(Event::Lashed);
    assert!(lashes(&|player| player.hold(RIGHT, 2).hold(RIGHT | MOUSE_LEFT, 2)));
    assert!(!lashes(&|player| player.hold(RIGHT | MOUSE_LEFT, 20)));
    // Another thumb comes and goes, and the runtime lets the button go with it.
    assert!(!lashes(&|player| player.hold(RIGHT | MOUSE_LEFT, 2).hold(RIGHT, 2).hold(RIGHT | MOUSE_LEFT, 2)));
}

#[test]
fn a_walk_by_pointer_goes_round_a_monster() {
    let mut player = Stage::island("..... @.... .....").play_on_host();
    let goal = player.at(4, 1);
    player.spawn_dozing(Species::Gloom, 2, 1).click_on(goal).wait(90);
    assert_eq!((player.hero().cell, player.saw(Refusal::NoWay), player.monsters().len()), (goal, false, 1));
}

#[test]
fn a_mouse_alone_enters_the_first_person_moves_in_it_and_leaves() {
    let mut player = Stage::classic("... ... .@.").play();
    let [up, view, left, down, right] = [1, 2, 3, 4, 5].map(|index| entry(&STEERING, index));
    player.point((80, 40)).wait(1).assert_screen("steering-from-above");
    assert!(player.click(view).app.is_first_person());
    player.click(left).click(up).click(up).click(right).click(down).wait(20).assert_screen("steering");
    player.assert_scene("@.. ... ...");
    assert!(!player.click(view).expect(Screen::Play).app.is_first_person());
}

#[test]
fn the_second_pad_opens_no_menu_at_the_rope() {
    for (pad, screen) in [(second(UP | X), Screen::Play), (UP | X, Screen::Question)] {
        let mut player = Stage::frog(1).play();
        for _ in 0..8 {
            player.hold(pad, 20).hold(NONE, 1);
            if player.app.screen != Screen::Play {
                break;
            }
        }
        player.expect(screen);
    }
}

#[test]
fn a_doorway_can_be_cut_in_a_wall_of_leaves() {
    let mut player = Stage::well(".l .l @l").play();
    player.tap(X).wait(20);
    assert_eq!([0, 1, 2].map(|y| player.block(player.at(1, y))), [Block::Leaves, Block::Leaves, Block::Cave]);
}
