//! What every cavern has.

use campcraft::catalog::Block;
use campcraft::generate;
use campcraft::world::{Cell, ISLAND, World};

/// What each pick costs.
const PICK: usize = 6;

fn for_each_cavern(mut check: impl FnMut(&World)) {
    let mut world: Box<World> = bytemuck::zeroed_box();
    for index in 0..1000 {
        (world.story.seed, world.story.descents) = (index * 65, index % 256);
        generate::cavern(&mut world);
        check(&world);
    }
}

/// How many `wanted` blocks the frog can get at, if it can dig only `soft` ones.
fn within_reach(world: &World, soft: &[Block], wanted: Block) -> usize {
    let (mut seen, mut open, mut count) = (vec![false; Cell::COUNT], vec![world.hero.cell], 0);
    while let Some(cell) = open.pop() {
        if !std::mem::replace(&mut seen[cell.index()], true) {
            count += usize::from(world.grid.block(cell) == wanted);
            if !world.grid.is_solid(cell) || soft.contains(&world.grid.block(cell)) {
                assert!(cell.is_on_island(), "the rim has a hole: {:?}", world.story);
                open.extend(cell.neighbours());
            }
        }
    }
    count
}

#[test]
fn every_cavern_has_leaves_and_stone_for_the_picks_and_one_chest_that_needs_both() {
    use Block::{Chest, Leaves, Mud, Ore, Stone};
    for_each_cavern(|world| {
        let story = world.story;
        assert!(!world.body.is_stuck(&world.grid), "{story:?}");
        assert!(within_reach(world, &[], Leaves) >= 2 * PICK, "{story:?}");
        assert!(within_reach(world, &[Leaves, Mud, Stone], Stone) >= 10 * PICK, "{story:?}");
        assert_eq!(within_reach(world, &[Leaves, Mud, Stone], Chest), 0, "{story:?}");
        assert_eq!(within_reach(world, &[Leaves, Mud, Stone, Ore], Chest), 1, "{story:?}");
        assert_eq!(world.grid.block(world.treasure), Chest, "{story:?}");
    });
}

#[test]
fn ore_gets_richer_with_depth() {
    let mut bands = [0; 5];
    for_each_cavern(|world| {
        for cell in Cell::all().filter(|&cell| world.grid.block(cell) == Block::Ore && cell.ring(world.treasure) > 1) {
            bands[(cell.y() * 5 / ISLAND) as usize] += 1;
        }
    });
    assert!(bands.is_sorted_by(|upper, lower| upper < lower), "{bands:?}");
}
