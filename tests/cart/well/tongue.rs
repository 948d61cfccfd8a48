//! Where the tongue reaches, and what it may take and place.

use super::settled;
use campcraft::catalog::{Block, Event, Item, Refusal};
use campcraft::world::{PARTS, TILE};
use campcraft_tools::input::{DOWN, LEFT, RIGHT, UP, X};
use campcraft_tools::{Stage, at};

const RING: &str = "mmmmm m...m m.@.m m...m mmmmm";

#[test]
fn the_pad_lashes_in_eight_directions() {
    for (across, sideways) in [(-1, LEFT), (0, X), (1, RIGHT)] {
        for (down, upright) in [(-1, UP), (0, X), (1, DOWN)] {
            let mut player = Stage::well(RING).play();
            assert_eq!(player.hold(X | sideways | upright, 1).count(Item::Mud), 1);
            let taken = player.report(Event::Chopped).unwrap().cell;
            let wanted = if (across, down) == (0, 0) { (1, 0) } else { (across, down) };
            assert_eq!(((taken.x() - at(2, 2).x()).signum(), (taken.y() - at(2, 2).y()).signum()), wanted);
        }
    }
}

#[test]
fn a_click_lashes_straight_up_and_straight_down() {
    assert_eq!(Stage::well(RING).play().lash_at(0, -40).block(at(2, 0)), Block::Cave);
    assert_eq!(Stage::well(RING).play().lash_at(0, 40).block(at(2, 4)), Block::Cave);
}

#[test]
fn it_takes_only_the_first_block_and_none_out_of_reach() {
    let mut player = settled(Stage::well("@.lm"));
    assert_eq!((player.hold(X, 1).block(at(2, 0)), player.block(at(3, 0))), (Block::Cave, Block::Mud));
    assert_eq!(settled(Stage::well("@....m")).hold(X, 1).lash_at(70, 0).block(at(5, 0)), Block::Mud);
}

#[test]
fn a_lash_of_no_length_changes_nothing() {
    let mut player = settled(Stage::well("mmm m@m mmm"));
    assert_eq!((player.lash_at(0, 0).times(Event::Lashed), player.count(Item::Mud)), (1, 0));
    let mut player = settled(Stage::well("... .@.").holding(Item::Mud, 1));
    assert_eq!((player.lash_at(0, 0).times(Refusal::HeroInTheWay), player.count(Item::Mud)), (1, 1));
}

#[test]
fn a_pointer_off_the_screen_takes_nothing_and_leaves_the_aim_to_the_pad() {
    for (across, down) in [(-200, 0), (200, 0), (0, -200), (0, 200), (30_000, -30_000)] {
        let mut player = settled(Stage::well("mmm m@m mmm"));
        assert_eq!(player.lash_at(across, down).times(Event::Lashed), 0);
        player.hold(X, 1);
        assert_eq!((player.block(at(2, 1)), player.count(Item::Mud)), (Block::Cave, 1));
    }
}

#[test]
fn it_never_slips_between_two_blocks_that_touch_at_a_corner() {
    let mut player = Stage::well("lllll l.s.l ls@sl l.s.l lllll").play();
    let middle = player.world().frog.body;
    let aims = || (-30..=30).step_by(3).flat_map(|along| [(along, -30), (along, 30), (-30, along), (30, along)]);
    for (x, y) in (-2..=2).flat_map(|x| (-2..=2).map(move |y| (x, y))) {
        for (across, down) in aims() {
            player.wait(1).world_mut().frog.body.at = [middle.at[0] + x * PARTS, middle.at[1] + y * PARTS];
            player.take_happenings();
            assert_eq!(player.lash_at(across, down).times(Refusal::TooHard), 1, "from {x}, {y} to {across}, {down}");
        }
    }
}

#[test]
fn a_block_is_never_placed_on_any_part_of_the_frog() {
    let mut player = settled(Stage::well(".@.s").holding(Item::Mud, 1));
    // Its middle is in one tile, and its nose in the next.
    player.world_mut().frog.body.at[0] += 4 * PARTS;
    assert_eq!((player.hold(X, 1).times(Refusal::HeroInTheWay), player.block(at(2, 0))), (1, Block::Cave));
    assert_eq!((player.wait(1).hold(X | DOWN, 1).times(Refusal::HeroInTheWay), player.count(Item::Mud)), (2, 1));
}

#[test]
fn a_placed_block_is_solid_at_once() {
    for (item, block) in [(Item::Mud, Block::Mud), (Item::Bush, Block::Leaves), (Item::Stone, Block::Stone)] {
        let mut player = Stage::well("@ . . .").holding(item, 1).play();
        player.world_mut().frog.body.speed[1] = 2 * PARTS - 4;
        assert_eq!((player.lash_at(0, TILE).block(at(0, 1)), player.count(item)), (block, 0));
        assert_eq!(player.wait(30).hero().cell, at(0, 0));
    }
}

#[test]
fn stone_and_iron_each_need_their_pick_and_the_refusal_names_it() {
    let lash = |picture, picks: &[Item]| {
        let mut player = settled(picks.iter().fold(Stage::well(picture), |stage, &pick| stage.with(pick, 1)));
        player.hold(X, 1);
        (player.named(Refusal::TooHard), player.named(Event::Chopped), player.block(at(1, 0)))
    };
    assert_eq!(lash("@s", &[]), (Some(Item::LeafPick), None, Block::Stone));
    assert_eq!(lash("@s", &[Item::LeafPick]), (None, Some(Item::Stone), Block::Cave));
    assert_eq!(lash("@i", &[Item::LeafPick]), (Some(Item::StonePick), None, Block::Ore));
    assert_eq!(lash("@i", &[Item::LeafPick, Item::StonePick]), (None, Some(Item::Iron), Block::Cave));
}

#[test]
fn mud_and_leaves_crumble_when_their_stack_is_full() {
    for (picture, item) in [("@m", Item::Mud), ("@l", Item::Bush)] {
        let mut player = settled(Stage::well(picture).with(item, u8::MAX));
        assert_eq!((player.hold(X, 1).named(Event::Crumbled), player.block(at(1, 0))), (Some(item), Block::Cave));
        assert_eq!(player.count(item), u8::MAX);
    }
}

#[test]
fn a_root_stays_and_pulls_the_frog_to_it() {
    let mut player = settled(Stage::well("@..r."));
    assert!(player.hold(X, 1).wait(20).hero().cell.x() >= at(2, 0).x());
    assert_eq!((player.times(Event::Reeled), player.block(at(3, 0))), (1, Block::Root));
}

#[test]
fn bedrock_gives_no_hold() {
    let mut player = settled(Stage::well("@..#."));
    assert!(player.hold(X, 1).wait(20).saw(Refusal::Protected));
    assert_eq!((player.hero().cell, player.block(at(3, 0))), (at(0, 0), Block::Bedrock));
}
