//! The whole island on one screen.

use crate::assets::{Sprite, Text};
use crate::catalog::{Block, Raid, Realm, Species};
use crate::console::SCREEN;
use crate::play::raid;
use crate::view::hud::pointers;
use crate::view::paint::canvas::{Canvas, INK, LIGHT, MID};
use crate::world::{Cell, ISLAND, TILE, World};

/// Pixels a tile: enough for a square with a dot, which tells more blocks apart than four colours can.
const SCALE: i32 = 3;
const LEFT: i32 = (SCREEN - ISLAND * SCALE) / 2;
const RAIDS_X: i32 = 63;
/// From the fire to the forecast's arrows.
const ARROW_TILES: i32 = 7;
const BLINK_FRAMES: u32 = 32;

pub fn map(canvas: &mut Canvas, world: &World, frames: u32) {
    for cell in Cell::all().filter(|&cell| cell.is_on_island() && (!world.is_below() || world.seen.has(cell))) {
        let (info, x, y) = (world.grid.block(cell).info(), LEFT + cell.x() * SCALE, cell.y() * SCALE);
        canvas.rect(x, y, SCALE, SCALE, info.color);
        canvas.rect(x + 1, y + 1, 1, 1, info.map_dot);
    }
    // The marks blink, so that each is found and none hides a tile for good.
    let phase = frames / BLINK_FRAMES % 4;
    for cell in Cell::all() {
        match world.grid.block(cell) {
            Block::Campfire if phase < 3 => mark(canvas, cell, Sprite::FIRE_A),
            // These two stand side by side.
            Block::Trader => mark(canvas, cell.offset(2, 0), Sprite::TRADER),
            block @ (Block::Well | Block::Stairs) => mark(canvas, cell, block.info().sprite),
            _ => {}
        }
    }
    if world.is_adventure() && !world.is_below() {
        canvas.text(LEFT, ISLAND * SCALE + 2, Text::STATUS_SEED.counting(world.story.seed), MID);
        canvas.text(RAIDS_X, ISLAND * SCALE + 2, Text::STATUS_RAIDS.counting(world.story.raids), MID);
    }
    if world.realm == Realm::Island && world.story.floors > 0 {
        forecast(canvas, world);
    }
    if phase < 2 {
        mark(
            canvas,
            world.hero.actor.cell,
            if world.realm.info().is_side_on { Sprite::FROG_SIT } else { Sprite::CAMPER_DOWN_A },
        );
    }
    canvas.right_aligned(SCREEN - LEFT, ISLAND * SCALE + 2, Text::HINT_IN_MAP.into(), LIGHT);
}

/// The next raid's kinds along the top, and an arrow on each side that they will come from.
fn forecast(canvas: &mut Canvas, world: &World) {
    let raid = Raid::after(world.story.raids).info();
    canvas.rect(0, 0, SCREEN, TILE + 2, INK);
    let mut x = canvas.text(LEFT, 4, Text::STATUS_FORECAST.counting(world.story.raids + 1), LIGHT);
    for species in Species::all().filter(|species| raid.kinds.contains(species)) {
        canvas.rounded(x, 1, TILE, TILE, MID);
        canvas.sprite(x, 1, species.info().sprite);
        x += TILE + 2;
    }
    for nth in 0..raid.sides.into() {
        let side = raid::side(world, nth);
        let cell = world.campfire.offset(side.x() * ARROW_TILES, side.y() * ARROW_TILES);
        pointers::arrow(canvas, LEFT + (cell.x() - 1) * SCALE, (cell.y() - 1) * SCALE, cell.toward(world.campfire));
    }
}

fn mark(canvas: &mut Canvas, cell: Cell, sprite: Sprite) {
    let inset = (TILE - SCALE) / 2;
    canvas.sprite(LEFT + cell.x() * SCALE - inset, cell.y() * SCALE - inset, sprite);
}
