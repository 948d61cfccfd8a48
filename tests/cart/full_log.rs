//! A frame lists only so many events, and what matters must not hang on a place in that list.

use crate::raids::{camp_before, rout};
use campcraft::app::Screen;
use campcraft::catalog::{Block, Event, Goal, Item, Raid};
use campcraft::world::{Cell, DAY, NIGHT};
use campcraft_tools::input::{MOUSE_LEFT, Point};
use campcraft_tools::{Player, Stage};

const LAST_MOMENT: u32 = DAY + NIGHT - 1;
const TOP_LEFT: Point = (4, 28);
const BOTTOM_RIGHT: Point = (156, 126);

/// Drags a line of fences across the whole view in the very frame of dawn, and checks that it crowds `lost` out.
#[track_caller]
fn drag_at_dawn(stage: Stage, lost: Event) -> Player {
    let mut stage = stage.holding(Item::Fence, 99).time(LAST_MOMENT - 60);
    let grid = &mut stage.world.grid;
    let bare: Vec<_> = Cell::all().filter(|&cell| grid.is_editable(cell) && cell != stage.world.campfire).collect();
    bare.into_iter().filter(|cell| cell.box_distance(stage.world.campfire) > 1).for_each(|cell| grid.clear(cell));

    let mut player = stage.play();
    player.point(TOP_LEFT).hold_until(MOUSE_LEFT, |player| player.world().story.time == LAST_MOMENT);
    if lost == Event::Victory {
        rout(&mut player);
    }
    player.point(BOTTOM_RIGHT).hold(MOUSE_LEFT, 1);
    assert!(player.app.game.log.has(lost) && !player.saw(lost), "the list had room for {lost:?}");
    player
}

#[test]
fn dawn_saves_though_a_fast_drag_has_filled_the_list() {
    let player = drag_at_dawn(Stage::generated(1), Event::Dawn);
    let saved = Player::continuing(player.disk());
    assert_eq!((saved.world().story.nights, saved.count(Item::Fence)), (1, player.count(Item::Fence)));
}

#[test]
fn the_last_raid_is_won_and_saved_though_a_fast_drag_has_filled_the_list() {
    let mut player = drag_at_dawn(camp_before(Raid::Last, Block::Fence, &[3]), Event::Victory);
    assert!(Player::continuing(player.expect(Screen::Ending).disk()).world().story.has(Goal::Defend));
}
