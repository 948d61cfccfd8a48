//! Frog's disk, and when it is written.

use super::frog_mode::{QUIT, SAVE_NOW, new_cavern};
use crate::common::for_any;
use crate::save_formats::format;
use campcraft::app::Screen;
use campcraft::catalog::{Block, Goal, Item, Question, Realm};
use campcraft::view::panels::Tab;
use campcraft::world::Cell;
use campcraft_tools::drive::saved_world;
use campcraft_tools::input::{DOWN, NONE, UP, X, Z};
use campcraft_tools::{Player, Stage};
use proptest::prelude::any;

const TEN_SECONDS: u32 = 600;
const KEPT: &[u8] = include_bytes!("../../saves/campcraft/format-2-frog.disk");

fn assert_saved(player: &Player) {
    let saved = Player::continuing(player.disk());
    assert!(saved.island() == player.island() && saved.world().hero.bag == player.world().hero.bag);
}

#[test]
fn it_saves_itself_within_ten_seconds_of_a_change_and_not_without_one() {
    let mut player = new_cavern(&[]);
    // The drop from the rope is the first change.
    assert_eq!(player.wait(2 * TEN_SECONDS).disk_writes(), 1);
    assert_saved(player.tap(DOWN | X).wait(TEN_SECONDS));
    assert_eq!(player.wait(TEN_SECONDS).disk_writes(), 2);
    assert_saved(player.tap(DOWN | X).tap(Z).wait(TEN_SECONDS).expect(Screen::Bag));
}

#[test]
fn it_waits_for_the_frog_to_land() {
    let mut player = new_cavern(&[]);
    player.hold_until(NONE, |player| player.disk_writes() == 1).tap(DOWN | X).wait(290).hold(UP, 30);
    assert_eq!(player.disk_writes(), 1);
    assert!(player.hold_until(NONE, |player| player.disk_writes() == 2).world().frog.is_still());
}

#[test]
fn it_never_takes_another_worlds_disk_without_the_held_yes() {
    let other = Stage::generated(1).disk();
    let mut player = new_cavern(&other);
    player.tap(DOWN | X).wait(2 * TEN_SECONDS).expect(Screen::Play).assert_screen("frog-not-saved");
    assert_eq!(player.open_tab(Tab::Quit).choose(QUIT).question(), Question::Quit);
    assert_eq!(player.choose(0).tap(Z).tap(Z).open_tab(Tab::Quit).choose(SAVE_NOW).question(), Question::Replace);
    assert_eq!(player.disk(), other);
    assert_saved(player.answer(true));
    assert_saved(player.tap(DOWN | X).wait(TEN_SECONDS));
}

#[test]
fn quitting_saves_first() {
    let mut player = new_cavern(&[]);
    let cavern = player.tap(DOWN | X).island();
    player.open_tab(Tab::Quit).choose(QUIT).expect(Screen::Title);
    assert_eq!(Player::continuing(player.disk()).island(), cavern);
}

#[test]
fn any_cavern_is_saved_block_for_block() {
    for_any(100, any::<u64>(), |seed| {
        let (mut rng, mut stage) = (fastrand::Rng::with_seed(seed), Stage::frog(seed as u16 as u32));
        let world = &mut stage.world;
        for cell in Cell::all().filter(|cell| cell.is_on_island()) {
            if !matches!(world.grid.block(cell), Block::Chest | Block::Rope) {
                world.grid.set(cell, Block::CAVERN.nth(rng.usize(..7)));
            }
        }
        for item in [Item::Bush, Item::Mud, Item::Stone, Item::Iron] {
            world.hero.bag[item] = rng.u8(..);
        }
        let (saved, world) = (saved_world(&stage.disk()).unwrap(), &stage.world);
        assert!(Cell::all().all(|cell| saved.grid.block(cell) == world.grid.block(cell)));
        assert_eq!((saved.hero.bag, saved.story, saved.treasure), (world.hero.bag, world.story, world.treasure));
    });
}

/// Never make this disk again. A cart that knows only format 1 calls any other number there newer.
#[test]
fn the_kept_cavern_opens_whole() {
    let player = Player::continuing(KEPT);
    let world = player.world();
    assert_eq!((format(KEPT), KEPT[952] >> 6, world.realm), (2, 0b01, Realm::Frog));
    let letters =
        |row: &[Block]| row.iter().map(|&block| ".mlsi#r|C".as_bytes()[Block::CAVERN.place(block)] as char).collect();
    let rows: Vec<String> = player.island().chunks(50).map(letters).collect();
    assert_eq!(rows.join("\n") + "\n", include_str!("../../saves/campcraft/format-2-frog.txt"));
    assert_eq!(
        [Item::Bush, Item::Mud, Item::Stone, Item::Iron, Item::StonePick].map(|item| player.count(item)),
        [9, 17, 7, 2, 1]
    );
    assert!(world.story.has(Goal::StonePick) && !world.story.has(Goal::Treasure));
}
