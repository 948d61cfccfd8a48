//! What a seed makes.

use super::redraw;
use campcraft::app::Screen;
use campcraft::catalog::{Block, Item, Traits};
use campcraft::view::panels::title::Start;
use campcraft::world::{Cell, Dir, World};
use campcraft_tools::{Player, Stage, input::X, reachable};
use crc::{CRC_32_ISO_HDLC, Crc};

const SEEDS: u32 = 1 << 16;

fn sample() -> impl Iterator<Item = u32> {
    (0..SEEDS).step_by(257)
}

/// The blocks that the hero can stand on or beside, without taking or placing any.
fn within_reach(world: &World) -> Vec<(Cell, Block)> {
    let trodden = reachable(world.hero.actor.cell, |cell| !world.grid.is_solid(cell));
    trodden.into_iter().flat_map(|cell| cell.neighbours()).map(|cell| (cell, world.grid.block(cell))).collect()
}

/// What is wrong with the island of `seed`.
fn flaws(seed: u32) -> Vec<String> {
    use Block::*;
    let world = Stage::generated(seed).world;
    let (grid, hero, reach) = (&world.grid, world.hero.actor, within_reach(&world));
    let places = [Campfire, Road, HouseDoor, Trader, Well, Stairs].map(|block| (block, false));
    let materials = [Tree, Sand, BerryBush].map(|block| (block, true));
    let mut flaws = Vec::new();
    for (wanted, to_take) in places.into_iter().chain(materials) {
        if !reach.iter().any(|&(cell, block)| block == wanted && (!to_take || grid.is_editable(cell))) {
            flaws.push(format!("seed {seed}: no way to {wanted:?}"));
        }
    }
    let path_is_clear = !grid.is_solid(hero.cell) && !grid.is_solid(hero.front());
    if hero.cell.offset(2, 0) != world.campfire || hero.facing != Dir::Right || !path_is_clear {
        flaws.push(format!("seed {seed}: the hero is not two clear steps left of the campfire"));
    }
    flaws
}

#[track_caller]
fn assert_flawless(seeds: impl Iterator<Item = u32>) {
    let flaws: Vec<_> = seeds.flat_map(flaws).collect();
    assert!(flaws.is_empty(), "{} flaws, starting with {:#?}", flaws.len(), &flaws[..flaws.len().min(20)]);
}

#[test]
fn every_place_and_material_can_be_reached_on_foot() {
    assert_flawless(sample());
}

#[test]
#[ignore = "make soak runs it"]
fn soak_every_place_and_material_can_be_reached_on_foot_for_every_seed() {
    assert_flawless(0..SEEDS);
}

/// Of all that a save leaves to the seed: the ground, and what stands where the player can't build.
fn fingerprint(seeds: impl IntoIterator<Item = u32>) -> u32 {
    let crc = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    let (mut digest, names) = (crc.digest(), Block::all().map(|block| format!("{block:?} ")).collect::<Vec<_>>());
    for seed in seeds {
        let grid = &Stage::generated(seed).world.grid;
        for cell in Cell::all().filter(|cell| cell.is_on_island()) {
            let fixed = if grid.is_editable(cell) { grid.ground(cell) } else { grid.block(cell) };
            digest.update(names[fixed as usize].as_bytes());
        }
    }
    digest.finalize()
}

#[test]
fn a_seed_always_gives_the_same_ground() {
    let why = "saved worlds would stand on other ground: this needs a new save format";
    let pinned = [4128837058, 522193308, 2528995401, 4095503901, 2257872619];
    let prints = [0, 1, 1234, 40_000, 65_535].map(|seed| fingerprint([seed]));
    assert_eq!((prints, fingerprint(sample())), (pinned, 721981654), "{why}");
}

#[test]
fn islands_have_every_kind_of_country_and_most_of_their_land_is_for_building() {
    let mut seen = Vec::new();
    for seed in sample().take(32) {
        let grid = &Stage::generated(seed).world.grid;
        let land: Vec<_> = Cell::all().map(|cell| grid.ground(cell)).filter(|&ground| ground != Block::Sea).collect();
        let soil = land.iter().filter(|ground| ground.is(Traits::SOIL)).count();
        assert!(soil * 2 > land.len(), "seed {seed} has {soil} tiles of soil in {}", land.len());
        seen.extend(land);
    }
    let elsewhere = [Block::Sea, Block::Cave, Block::Floor, Block::Plate];
    for ground in Block::all().filter(|block| block.is(Traits::GROUND) && !elsewhere.contains(block)) {
        assert!(seen.contains(&ground), "no island has {ground:?}");
    }
}

#[test]
fn the_seed_is_the_frame_in_which_adventure_is_chosen() {
    for wait in [0, 77] {
        let mut player = Player::boot(&[]);
        let frame = player.wait(wait).frames();
        player.start(Start::Adventure).expect(Screen::Play);
        assert_eq!((player.world().story.seed, player.world().hero.held), (frame, Item::Pickaxe));
        assert_eq!(player.island(), Stage::generated(frame).play().island());
        assert!(player.disk().is_empty());
    }
}

#[test]
fn the_map_shows_the_seed() {
    let mut player = Stage::generated(1234).holding(Item::Map, 1).play();
    let shown = player.press(X).expect(Screen::Map).screen();
    assert!(redraw(&player, |_| {}) == shown);
    assert!(redraw(&player, |world| world.story.seed += 1) != shown);
}
