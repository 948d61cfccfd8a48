//! Resetting the rooms that the game makes, whatever their drawings.

use super::{at_the_stairs, floor};
use campcraft::app::Screen;
use campcraft::catalog::{Block, Event, Species};
use campcraft::play::ruins::rooms;
use campcraft::view::panels::Tab;
use campcraft::world::{Cell, CreatureId, Dir, FULL, LAIR, ROOM_RADIUS, World};
use campcraft_tools::input::{NONE, X};

const LOOT: [Block; 7] =
    [Block::Key, Block::Chest, Block::Coins, Block::Drink, Block::Idol, Block::Lock, Block::TallGrass];

fn blocks(world: &World) -> Vec<Block> {
    Cell::all().map(|cell| world.grid.block(cell)).collect()
}

#[test]
fn a_reset_brings_back_the_puzzle_but_no_loot_and_no_monsters() {
    for (seed, number) in (0..40).zip((0..=LAIR).cycle()) {
        let mut player = floor(seed, number);
        let (game, plan) = (&mut player.app.game, floor(seed, number).world().floor);
        for loot_is_taken in [false, true] {
            if loot_is_taken {
                game.world.creatures.dismiss_monsters();
                let loot: Vec<_> = Cell::all().filter(|&cell| LOOT.contains(&game.world.grid.block(cell))).collect();
                loot.into_iter().for_each(|cell| game.world.grid.clear(cell));
            }
            let (before, monsters) = (blocks(&game.world), game.world.creatures.living().count());
            for &room in plan.rooms() {
                for cell in room.centre.square(ROOM_RADIUS) {
                    match game.world.grid.block(cell) {
                        Block::Sea => game.world.grid.lay_ground(cell, Block::Floor),
                        Block::Boulder | Block::Cracked => game.world.grid.clear(cell),
                        Block::Floor | Block::Plate => game.world.grid.set(cell, Block::Boulder),
                        Block::Lever => game.world.grid.set(cell, Block::LeverThrown),
                        _ => {}
                    }
                }
                game.world.floor.room = room;
                rooms::reset(&mut game.world, &mut game.log);
                assert_eq!(game.world.hero.actor.cell, room.doorway().step(room.heading));
            }
            // Bars follow their signals only in the next frame.
            let lowered = |blocks: Vec<Block>| blocks.into_iter().map(|block| block.switched(false));
            assert!(lowered(blocks(&game.world)).eq(lowered(before)), "seed {seed}");
            assert_eq!(game.world.creatures.living().count(), monsters, "seed {seed}");
        }
    }
}

#[test]
fn wherever_the_keeper_stands_a_reset_neither_ends_it_nor_lands_its_blow() {
    for cell in floor(1, LAIR).world().floor.room.centre.square(ROOM_RADIUS) {
        let mut player = floor(1, LAIR);
        let world = player.world_mut();
        let id = CreatureId::all().find(|&id| world.creatures.at(id).species == Species::Keeper).unwrap();
        if world.creatures.monster_on(cell).is_none() {
            let keeper = world.creatures.get(id);
            (keeper.actor.cell, keeper.dots, keeper.fuse) = (cell, 4, 89);
        }
        let level = world.creatures.at(id).dots;
        rooms::reset(&mut player.app.game.world, &mut player.app.game.log);
        let world = player.wait(60).world();
        let keeper = world.creatures.at(id);
        assert_eq!((keeper.dots, world.hero.vitals.health), (level, FULL));
        assert!(!world.grid.is_solid(keeper.actor.cell) && keeper.actor.cell != world.hero.actor.cell);
    }
}

#[test]
fn a_reset_from_the_bag_goes_back_to_play_at_the_way_in() {
    let mut player = at_the_stairs(1, 0).play();
    let way_in = player.press(X).hero().cell;
    player.walk(Dir::Up, 1, NONE).open_tab(Tab::Quit).cursor_to(2).tap(X).expect(Screen::Play);
    assert!(player.saw(Event::Warped));
    assert_eq!(player.hero().cell, way_in);
}
