//! The Classic world's generator. The statistics run on the host, and the golden world ties that to the cart.

use crate::save_layout::Saved;
use campcraft::catalog::Block;
use campcraft::generate;
use campcraft::world::{Cell, World};
use campcraft_tools::Player;

const WORLDS: u32 = 400;

fn worlds() -> impl Iterator<Item = World> {
    (0..WORLDS).map(|seed| {
        let mut world = bytemuck::Zeroable::zeroed();
        generate::classic(&mut world, seed);
        world
    })
}

#[test]
fn worlds_hold_as_much_of_each_block_as_minicrafts() {
    // The mean and standard deviation over 400 of Minicraft's worlds.
    let minicraft =
        [(Block::Sand, 410.1, 9.9), (Block::Tree, 178.2, 8.7), (Block::Bush, 69.0, 0.9), (Block::Grass, 1842.7, 13.1)];
    let worlds: Vec<_> = worlds().collect();
    for (block, their_mean, their_deviation) in minicraft {
        let count = |world: &World| Cell::all().filter(|&cell| world.grid.block(cell) == block).count() as f64;
        let counts: Vec<_> = worlds.iter().map(count).collect();
        let mean = counts.iter().sum::<f64>() / f64::from(WORLDS);
        let deviation = (counts.iter().map(|count| (count - mean).powi(2)).sum::<f64>() / f64::from(WORLDS)).sqrt();
        // Two samples of this size differ by about 0.07 deviations in their means and 5% in their deviations.
        assert!((mean - their_mean).abs() < 0.25 * their_deviation, "{block:?} has a mean of {mean}");
        assert!((deviation / their_deviation - 1.0).abs() < 0.2, "{block:?} has a deviation of {deviation}");
    }
}

#[test]
fn every_world_has_a_clear_start_and_sand_in_its_corner() {
    for world in worlds() {
        assert_eq!((world.hero.actor.cell, world.campfire), (Cell::new(25, 25), Cell::new(27, 25)));
        let blocks = [(25, 25), (26, 25), (27, 25), (0, 0)].map(|(x, y)| world.grid.block(Cell::new(x, y)));
        assert_eq!(blocks, [Block::Grass, Block::Grass, Block::Campfire, Block::Sand]);
    }
}

#[test]
fn the_same_wait_on_the_title_gives_the_same_world_and_a_frame_more_gives_another() {
    let golden = Saved::described("campcraft/new-world");
    assert_eq!(Saved::of(&Player::classic(60)), golden);
    assert_ne!(Saved::of(&Player::classic(61)).rows, golden.rows);
}
