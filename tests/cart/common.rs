//! Set-ups that the topics share.

use campcraft::catalog::{Block, Event, Item};
use campcraft::console::Devices;
use campcraft::input::Input;
use campcraft::play::Game;
use campcraft::view::layout::Menu;
use campcraft::world::Cell;
use campcraft_tools::{Player, input::Point, minicraft_disk};

const CORNER: Cell = Cell::new(20, 20);

/// In a world of grass with `picture` near its middle, facing right with the pickaxe.
pub fn scene(picture: &str, counts: &[(Item, u8)]) -> Player {
    Player::continuing(&minicraft_disk(CORNER, picture, counts))
}

/// A place in a scene's picture.
pub fn at(x: i32, y: i32) -> Cell {
    CORNER.offset(x, y)
}

/// Panics unless the world is `picture`, in a scene's letters.
#[track_caller]
pub fn assert_scene(player: &Player, picture: &str) {
    let letter = |cell| match cell == player.hero().cell {
        true => '@',
        false => match player.block(cell) {
            Block::Campfire => 'F',
            Block::Sea => '~',
            block => char::from(b".+T^#os*"[block as usize]),
        },
    };
    let wanted: Vec<_> = picture.split_whitespace().collect();
    let row = |(y, row): (i32, &&str)| (0..row.len() as i32).map(|x| letter(at(x, y))).collect::<String>();
    assert_eq!((0..).zip(&wanted).map(row).collect::<Vec<_>>(), wanted);
}

/// A pixel inside an entry of a menu.
pub fn entry(menu: &Menu, entry: i32) -> Point {
    ((menu.left(entry) + menu.width() / 2) as i16, menu.top(entry) as i16 + 9)
}

/// One frame of the rules alone. `game.reports` then holds what happened in it.
pub fn tick(game: &mut Game, input: &mut Input, devices: Devices) {
    input.read(devices);
    game.reports.clear();
    game.tick(input);
}

/// Panics unless `event` has happened since the last look, with its words on the screen.
#[track_caller]
pub fn assert_told(player: &mut Player, event: Event) {
    let events = player.take_events();
    assert!(events.contains(&event), "no {event:?} in {events:?}");
    assert!(player.notices().contains(&event.info().notice), "the words for {event:?} are not shown");
}

/// Plays `tests/replays/faults/NAME.replay` from its disk. Each once showed the fault that its first line tells of.
pub fn fault(name: &str) -> Player {
    Player::replay(&fault_disk(name), &std::fs::read_to_string(format!("tests/replays/faults/{name}.replay")).unwrap())
}

pub fn fault_disk(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/replays/faults/{name}.disk")).unwrap()
}
