//! Where the tongue reaches, and what it may take and place.

use super::pit::{Pit, at};
use campcraft::catalog::{Block, Event, Item};
use campcraft::world::{PARTS, TILE};
use campcraft_tools::input::{DOWN, LEFT, RIGHT, UP, X};

const RING: &str = "mmmmm m...m m.@.m m...m mmmmm";

#[test]
fn the_pad_lashes_in_eight_directions() {
    for (across, sideways) in [(-1, LEFT), (0, X), (1, RIGHT)] {
        for (down, upright) in [(-1, UP), (0, X), (1, DOWN)] {
            let mut pit = Pit::new(RING);
            assert_eq!(pit.hold(X | sideways | upright, 1).count(Item::Mud), 1);
            let taken = pit.reports.iter().find(|report| report.event == Event::Chopped).unwrap().cell;
            let wanted = if (across, down) == (0, 0) { (1, 0) } else { (across, down) };
            assert_eq!(((taken.x() - at(2, 2).x()).signum(), (taken.y() - at(2, 2).y()).signum()), wanted);
        }
    }
}

#[test]
fn a_click_lashes_straight_up_and_straight_down() {
    assert_eq!(Pit::new(RING).click(0, -40).block(2, 0), Block::Cave);
    assert_eq!(Pit::new(RING).click(0, 40).block(2, 4), Block::Cave);
}

#[test]
fn it_takes_only_the_first_block_and_none_out_of_reach() {
    let mut pit = Pit::settled("@.lm");
    assert_eq!((pit.hold(X, 1).block(2, 0), pit.block(3, 0)), (Block::Cave, Block::Mud));
    assert_eq!(Pit::settled("@....m").hold(X, 1).click(70, 0).block(5, 0), Block::Mud);
}

#[test]
fn a_lash_of_no_length_changes_nothing() {
    let mut pit = Pit::settled("mmm m@m mmm");
    assert_eq!((pit.click(0, 0).times(Event::Lashed), pit.count(Item::Mud)), (1, 0));
    let mut pit = Pit::settled("... .@.").holding(Item::Mud, 1);
    assert_eq!((pit.click(0, 0).times(Event::HeroInTheWay), pit.count(Item::Mud)), (1, 1));
}

#[test]
fn a_pointer_off_the_screen_takes_nothing_and_leaves_the_aim_to_the_pad() {
    for (across, down) in [(-200, 0), (200, 0), (0, -200), (0, 200), (30_000, -30_000)] {
        let mut pit = Pit::settled("mmm m@m mmm");
        assert_eq!(pit.click(across, down).times(Event::Lashed), 0);
        pit.frame(campcraft::console::Devices { x: across as i16, y: down as i16, ..X.into() });
        assert_eq!((pit.block(2, 1), pit.count(Item::Mud)), (Block::Cave, 1));
    }
}

#[test]
fn it_never_slips_between_two_blocks_that_touch_at_a_corner() {
    let mut pit = Pit::new("lllll l.s.l ls@sl l.s.l lllll");
    let middle = pit.body();
    let aims = || (-30..=30).step_by(3).flat_map(|along| [(along, -30), (along, 30), (-30, along), (30, along)]);
    for (x, y) in (-2..=2).flat_map(|x| (-2..=2).map(move |y| (x, y))) {
        for (across, down) in aims() {
            pit.wait(1).game.world.body.at = [middle.at[0] + x * PARTS, middle.at[1] + y * PARTS];
            pit.reports.clear();
            assert_eq!(pit.click(across, down).times(Event::TooHard), 1, "from {x}, {y} to {across}, {down}");
        }
    }
}

#[test]
fn a_block_is_never_placed_on_any_part_of_the_frog() {
    let mut pit = Pit::settled(".@.s").holding(Item::Mud, 1);
    // Its middle is in one tile, and its nose in the next.
    pit.game.world.body.at[0] += 4 * PARTS;
    assert_eq!((pit.hold(X, 1).times(Event::HeroInTheWay), pit.block(2, 0)), (1, Block::Cave));
    assert_eq!((pit.wait(1).hold(X | DOWN, 1).times(Event::HeroInTheWay), pit.count(Item::Mud)), (2, 1));
}

#[test]
fn a_placed_block_is_solid_at_once() {
    for (item, block) in [(Item::Mud, Block::Mud), (Item::Bush, Block::Leaves), (Item::Stone, Block::Stone)] {
        let mut pit = Pit::new("@ . . .").holding(item, 1);
        pit.game.world.body.speed[1] = 2 * PARTS - 4;
        assert_eq!((pit.click(0, TILE).block(0, 1), pit.count(item)), (block, 0));
        assert_eq!(pit.wait(30).cell(), at(0, 0));
    }
}

#[test]
fn stone_and_iron_each_need_their_pick_and_the_refusal_names_it() {
    let lash = |picture, picks: &[Item]| {
        let mut pit = picks.iter().fold(Pit::settled(picture), |pit, &pick| pit.with(pick, 1));
        pit.hold(X, 1);
        (pit.named(Event::TooHard), pit.named(Event::Chopped), pit.block(1, 0))
    };
    assert_eq!(lash("@s", &[]), (Some(Item::LeafPick), None, Block::Stone));
    assert_eq!(lash("@s", &[Item::LeafPick]), (None, Some(Item::Stone), Block::Cave));
    assert_eq!(lash("@i", &[Item::LeafPick]), (Some(Item::StonePick), None, Block::Ore));
    assert_eq!(lash("@i", &[Item::LeafPick, Item::StonePick]), (None, Some(Item::Iron), Block::Cave));
}

#[test]
fn mud_and_leaves_crumble_when_their_stack_is_full() {
    for (picture, item) in [("@m", Item::Mud), ("@l", Item::Bush)] {
        let mut pit = Pit::settled(picture).with(item, u8::MAX);
        assert_eq!((pit.hold(X, 1).named(Event::Crumbled), pit.block(1, 0)), (Some(item), Block::Cave));
        assert_eq!(pit.count(item), u8::MAX);
    }
}

#[test]
fn roots_and_the_rim_stay_and_pull_the_frog_to_them() {
    for (picture, block) in [("@..r.", Block::Root), ("@..#.", Block::Bedrock)] {
        let mut pit = Pit::settled(picture);
        assert!(pit.hold(X, 1).wait(20).cell().x() >= at(2, 0).x());
        assert_eq!((pit.times(Event::Pulled), pit.block(3, 0)), (1, block));
    }
}

#[test]
fn a_plant_that_is_cut_at_its_foot_sinks() {
    let mut pit = Pit::settled(".l .l @l");
    assert_eq!(pit.hold(X, 1).count(Item::Bush), 1);
    assert_eq!([0, 1, 2].map(|y| pit.block(1, y)), [Block::Cave, Block::Leaves, Block::Leaves]);
}
