//! The map and the guide.

use crate::common::*;
use campcraft::app::Screen;
use campcraft::catalog::Item;
use campcraft::view::{layout::PAGER, panels::menus::GUIDE_PAGES};
use campcraft::world::{Cell, ISLAND};
use campcraft_tools::{Player, Stage, at, input::*};
use std::collections::HashSet;

const UNTIL_MARKS_ARE_OFF: u32 = 100;

/// The map's pixels for a tile.
fn patch(screen: &campcraft_tools::Screen, cell: Cell) -> [u8; 9] {
    std::array::from_fn(|at| screen.pixel(5 + cell.x() as usize * 3 + at % 3, cell.y() as usize * 3 + at / 3))
}

/// The map while its marks have blinked off.
fn bare_map(player: &mut Player) -> campcraft_tools::Screen {
    player.take_out(Item::Map).expect(Screen::Map).wait(UNTIL_MARKS_ARE_OFF).screen()
}

#[test]
fn the_map_tells_every_block_apart() {
    let map = bare_map(&mut Stage::classic(".+T^#os*F @").play());
    assert_eq!((0..9).map(|x| patch(&map, at(x, 0))).collect::<HashSet<_>>().len(), 9);
}

#[test]
fn the_map_shows_the_last_row_and_column() {
    let mut player = Stage::classic_at(Cell::new(47, 47), "#.# .@. #..").with(Item::Wall, 1).play();
    let map = bare_map(player.hold_item(Item::Wall).click_on(Cell::new(49, 49)));
    let wall = patch(&map, Cell::new(47, 47));
    let walls = Cell::all().filter(|&cell| cell.is_on_island() && patch(&map, cell) == wall);
    let last = ISLAND - 1;
    assert_eq!(
        walls.map(|cell| (cell.x(), cell.y())).collect::<Vec<_>>(),
        [(47, 47), (last, 47), (47, last), (last, last)]
    );
}

#[test]
fn the_map_marks_the_hero_and_the_campfire() {
    let mut player = Stage::classic("@.......F").play();
    let marked = player.take_out(Item::Map).screen();
    let bare = player.wait(UNTIL_MARKS_ARE_OFF).screen();
    assert_eq!([0, 4, 8].map(|x| patch(&marked, at(x, 0)) != patch(&bare, at(x, 0))), [true, false, true]);
}

#[test]
fn any_button_closes_the_map_for_good() {
    let mut player = Stage::classic("@").play();
    player.hold_item(Item::Map);
    for button in [X, Z, MOUSE_LEFT, MOUSE_RIGHT] {
        player.press(X).expect(Screen::Map).hold(button, 10).wait(5).expect(Screen::Play);
    }
}

#[test]
fn the_guide_turns_both_ways_and_closes_after_its_last_page() {
    let mut player = Stage::classic("@").play();
    player.hold_item(Item::Guide);
    for next in [RIGHT, X, MOUSE_LEFT] {
        assert_eq!(player.point((80, 80)).press(X).tap(LEFT).tap(next).tap(next).tap(LEFT).cursor(), 1);
        assert_eq!(player.click(entry(&PAGER, 0)).point((80, 80)).cursor(), 0);
        for _ in 0..GUIDE_PAGES {
            player.expect(Screen::Guide).tap(next);
        }
        player.wait(5).expect(Screen::Play);
    }
}

#[test]
fn z_or_a_right_click_closes_the_guide() {
    let mut player = Stage::classic("@").play();
    player.hold_item(Item::Guide);
    for button in [Z, MOUSE_RIGHT] {
        player.press(X).expect(Screen::Guide).tap(button).wait(5).expect(Screen::Play);
    }
}
