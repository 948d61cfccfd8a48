//! What every cavern has.

use crate::common::for_any;
use campcraft::catalog::{Block, Realm};
use campcraft::generate;
use campcraft::world::{Cell, ISLAND, World};
use campcraft_tools::reachable;
use proptest::prelude::any;
use std::cell::RefCell;

/// What each pick costs.
const PICK: usize = 6;

fn for_any_cavern(check: impl Fn(&World)) {
    for_any(1000, any::<(u16, u8)>(), |(seed, descents)| {
        let mut world: Box<World> = bytemuck::zeroed_box();
        world.story.seed = seed.into();
        world.story.descents = descents.into();
        generate::cavern(&mut world, Realm::Well);
        check(&world);
    });
}

/// How many `wanted` blocks the frog can get at, if it can dig only `soft` ones.
fn within_reach(world: &World, soft: &[Block], wanted: Block) -> usize {
    let grid = &world.grid;
    let dug = reachable(world.hero.actor.cell, |cell| !grid.is_solid(cell) || soft.contains(&grid.block(cell)));
    assert!(dug.iter().all(|cell| cell.is_on_island()), "the rim has a hole");
    let mut is_touched = [false; Cell::COUNT];
    dug.into_iter().flat_map(|cell| cell.neighbours()).for_each(|cell| is_touched[cell.index()] = true);
    Cell::all().filter(|&cell| is_touched[cell.index()] && grid.block(cell) == wanted).count()
}

#[test]
fn every_cavern_has_leaves_and_stone_for_the_picks_and_one_chest_that_needs_both() {
    use Block::{Chest, Leaves, Mud, Ore, Stone};
    for_any_cavern(|world| {
        assert!(!world.frog.body.is_stuck(&world.grid));
        assert!(within_reach(world, &[], Leaves) >= 2 * PICK);
        assert!(within_reach(world, &[Leaves, Mud, Stone], Stone) >= 10 * PICK);
        assert_eq!(within_reach(world, &[Leaves, Mud, Stone], Chest), 0);
        assert_eq!(within_reach(world, &[Leaves, Mud, Stone, Ore], Chest), 1);
        assert_eq!(world.grid.block(world.treasure), Chest);
    });
}

#[test]
fn ore_gets_richer_with_depth() {
    let bands = RefCell::new([0; 5]);
    for_any_cavern(|world| {
        for cell in
            Cell::all().filter(|&cell| world.grid.block(cell) == Block::Ore && cell.box_distance(world.treasure) > 1)
        {
            bands.borrow_mut()[(cell.y() * 5 / ISLAND) as usize] += 1;
        }
    });
    assert!(bands.borrow().is_sorted_by(|upper, lower| upper < lower), "{bands:?}");
}
