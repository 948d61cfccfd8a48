//! Writes ten rooms as a player sees them, and what each of their cells is, to measure how well the ruins can be read.

use anyhow::{Context, Result};
use campcraft::catalog::{Block, Traits};
use campcraft::generate;
use campcraft::world::{Cell, LAIR, ROOM_RADIUS, World};
use campcraft_tools::Stage;
use std::{fs, path::Path};

const OUT: &str = "target/rooms";
const ROOMS: u32 = 10;
const SCALE: usize = 3;

/// Floor, wall, water or thing.
fn label(world: &World, cell: Cell) -> char {
    match world.grid.block(cell) {
        _ if world.is_occupied(cell) || world.frog.actor.cell == cell => 'T',
        Block::Sea => '~',
        Block::Plate | Block::Lock => 'T',
        block if block.is(Traits::MASONRY) => '#',
        block if block.is(Traits::GROUND) || block == Block::TallGrass => '.',
        _ => 'T',
    }
}

fn main() -> Result<()> {
    let out = Path::new(OUT);
    fs::create_dir_all(out)?;
    for nth in 0..ROOMS {
        let mut stage = Stage::generated(nth);
        let world = &mut stage.world;
        generate::ruins(world, nth % LAIR);
        let room = *world.floor.rooms().get(1 + nth as usize / 2).context("the floor has too few rooms")?;
        world.floor.room = room;
        world.hero.actor.cell = room.toward(room.heading, -ROOM_RADIUS);
        world.hero.actor.facing = room.heading;
        let mut player = stage.play_on_host();
        player.world_mut().frog.actor.cell = room.doorway();
        player.screen().picture(SCALE).save(&out.join(format!("{nth}.png")))?;
        let labels: Vec<_> = room.centre.square(ROOM_RADIUS).map(|cell| label(player.world(), cell)).collect();
        let rows = labels.chunks(2 * ROOM_RADIUS as usize + 1).map(|row| String::from_iter(row) + "\n");
        fs::write(out.join(format!("{nth}.txt")), String::from_iter(rows))?;
    }
    Ok(())
}
