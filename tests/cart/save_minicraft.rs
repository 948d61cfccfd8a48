//! Saves move both ways between Minicraft and Campcraft. Minicraft itself wrote the numbered disks in `tests/saves/`.

use crate::save_layout::{MINICRAFT_BYTES, Saved, disk};
use campcraft::catalog::{Block, Item};
use campcraft::view::panels::title::Start;
use campcraft::world::Dir;
use campcraft_tools::Player;
use std::fs;

const HERO_IN_A_TREE: &str = "05-spawn-in-tree";

fn minicraft_saves() -> Vec<String> {
    let files = fs::read_dir("tests/saves").unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: Vec<_> = files.filter_map(|file| file.strip_suffix(".disk").map(str::to_owned)).collect();
    assert_eq!(names.len(), 11);
    names
}

#[test]
fn the_reference_decoder_reads_what_minicraft_reads() {
    for name in minicraft_saves() {
        assert_eq!(Saved::decode(&disk(&name)), Saved::described(&name), "{name}");
    }
}

#[test]
fn every_minicraft_save_opens_as_it_does_there_however_it_is_padded() {
    for name in minicraft_saves() {
        for length in [MINICRAFT_BYTES, 952, 1024] {
            let mut padded = disk(&name);
            padded.resize(length, 0);
            let player = Player::continuing(&padded);
            let mut expected = Saved::described(&name);
            if name == HERO_IN_A_TREE {
                assert_eq!(player.hero().cell.steps_to(expected.hero), 1);
                expected.hero = player.hero().cell;
            }
            assert_eq!(Saved::of(&player), expected, "{name} at {length} bytes");
            assert_eq!((player.hero().facing, player.world().hero.held), (Dir::Right, Item::Pickaxe));
            assert_eq!(player.disk_writes(), 0);
        }
    }
}

#[test]
fn a_hero_saved_inside_a_tree_is_moved_out_and_can_walk_to_the_campfire() {
    let mut player = Player::continuing(&disk(HERO_IN_A_TREE));
    assert_eq!(player.block(Saved::described(HERO_IN_A_TREE).hero), Block::Tree);
    assert!(!player.world().grid.is_solid(player.hero().cell));
    player.rest();
    assert_eq!(player.disk_writes(), 1);
}

#[test]
fn saving_an_untouched_minicraft_world_writes_minicrafts_own_bytes() {
    let at_the_campfire = |name: &String| Saved::described(name).hero == Saved::described(name).campfire;
    let names: Vec<_> = minicraft_saves().into_iter().filter(at_the_campfire).collect();
    assert!(!names.is_empty());
    for name in names {
        let mut player = Player::continuing(&disk(&name));
        player.rest();
        assert_eq!((player.disk_writes(), player.disk().len()), (1, 1024), "{name}");
        assert_eq!(player.disk()[..MINICRAFT_BYTES], disk(&name), "{name}");
    }
}

#[test]
fn minicraft_reads_our_own_worlds_up_to_the_two_tiles_that_it_loses() {
    for start in [Start::Classic, Start::Farm] {
        let mut player = Player::boot(&[]);
        player.start(start).cheat("RDUXZ").hold_item(Item::Glass);
        let hero = player.hero().cell;
        let site = (1..5).map(|y| hero.offset(0, y)).find(|&at| player.block(at) == Block::Grass).unwrap();
        player.click_on(site).rest();
        assert_eq!((player.block(site), player.count(Item::Glass)), (Block::Glass, 254));
        let [ours, theirs] = [Saved::of(&player), Saved::decode(player.disk())].map(|mut saved| {
            saved.rows[49].truncate(48);
            saved
        });
        assert_eq!(ours, theirs);
    }
}
