//! What common jobs cost in presses, by pad. Every button or arrow that goes down is one. `--nocapture` prints them.

use campcraft::app::Screen;
use campcraft::catalog::{Block, Item};
use campcraft::world::{Cell, Dir, ISLAND};
use campcraft_tools::{Player, Stage, input::*};

#[track_caller]
fn assert_presses(job: &str, limit: u32, player: &mut Player, play: impl FnOnce(&mut Player) -> &mut Player) {
    player.presses = 0;
    let presses = play(player).presses;
    println!("{job}: {presses} presses, of at most {limit}");
    assert!(presses <= limit, "{job} took {presses} presses");
}

#[test]
fn the_title_leads_to_play_in_one_press() {
    let mut player = Player::boot(&Stage::classic("@").minicraft_disk());
    assert_presses("title to play", 1, &mut player, |player| player.tap(X).expect(Screen::Play));
}

#[test]
fn a_ten_tile_wall_takes_four_presses_or_fewer() {
    let mut player = Stage::classic(". @").with(Item::Wall, 20).play();
    player.hold_item(Item::Wall);
    assert_presses("10-tile wall", 4, &mut player, |player| player.face(Dir::Up).walk(Dir::Right, 9, X));
    player.assert_scene("##########. .........@.");
}

#[test]
fn twenty_walls_are_crafted_in_eight_presses_or_fewer() {
    let mut player = Stage::classic("@").with(Item::Sand, 40).play();
    assert_presses("20 walls", 8, &mut player, |player| player.craft_up_to(Item::Wall, 20).tap(Z).expect(Screen::Play));
    assert_eq!(player.count(Item::Wall), 20);
}

/// Mines from shore to shore, row after row, until the bag has enough and there is a clear site.
fn gather(player: &mut Player) {
    let mut rows = 0;
    while rows < 6 || player.count(Item::Sand) < 38 || player.count(Item::Log) < 8 {
        player.face(Dir::Down).walk(Dir::Down, 1, X);
        let x = player.hero().cell.x();
        let (dir, tiles) = if x == 0 { (Dir::Right, ISLAND - 1) } else { (Dir::Left, x) };
        player.face(dir).walk(dir, tiles, X);
        rows += 1;
    }
}

/// Builds a run of `item` rightward from `first`, standing below it.
fn build(player: &mut Player, item: Item, first: Cell, length: i32) {
    player.wait(1).hold_item(item).walk_to(first.step(Dir::Down)).face(Dir::Up);
    match length {
        1 => player.press(X),
        _ => player.walk(Dir::Right, length - 1, X),
    };
}

#[test]
fn a_house_of_30_mixed_blocks_takes_150_presses_or_fewer_from_an_empty_bag() {
    let mut player = Player::classic(0);
    let corner = Cell::new(38, player.hero().cell.y() + 2);
    assert_presses("30-block house", 150, &mut player, |player| {
        gather(player);
        for (item, count) in [(Item::Plank, 32), (Item::Fence, 6), (Item::Wall, 14), (Item::Roof, 8), (Item::Glass, 2)]
        {
            player.wait(1).craft_up_to(item, count);
        }
        player.tap(Z);
        build(player, Item::Roof, corner, 8);
        build(player, Item::Glass, corner.offset(2, 1), 1);
        build(player, Item::Glass, corner.offset(5, 1), 1);
        build(player, Item::Wall, corner.offset(0, 1), 8);
        build(player, Item::Wall, corner.offset(0, 2), 8);
        build(player, Item::Fence, corner.offset(1, 3), 6);
        player
    });
    let house: Vec<_> = (0..32).map(|at| player.block(corner.offset(at % 8, at / 8))).collect();
    let count = |kind| house.iter().filter(|&&block| block == kind).count();
    assert_eq!([Block::Roof, Block::Wall, Block::Glass, Block::Fence].map(count), [8, 14, 2, 6]);
}
