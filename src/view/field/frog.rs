//! The frog in the well: its hop, its tongue and its croak.

use super::Field;
use crate::assets::Sprite;
use crate::catalog::{Block, Form, Item};
use crate::play::well::{HOP_FRAMES, LASH_FRAMES, treasure_distance};
use crate::view::paint::canvas::{LIGHT, Style};
use crate::world::{Cell, Dir, TILE, World};

/// A croak's dots stand a pixel higher for this long.
const CROAK_RISE_FRAMES: i32 = 8;
const CROAK_SHOWN_FRAMES: i32 = 60;
/// The croak shows one dot less for each so many tiles to the chest.
const TILES_A_DOT: i32 = 6;
const MOST_DOTS: i32 = 8;
/// The tongue is drawn as this many dots, which is at least one a pixel.
const TONGUE_DOTS: i32 = 48;

pub fn played_frog(field: &mut Field, world: &World) {
    let (hops, tongue, target) = (&world.frog.hops, &world.frog.tongue, world.hero.hand.target);
    // Ink brackets would be lost in a tunnel.
    if world.grid.block(target) != Block::Cave || world.hero.held != Item::Pickaxe {
        field.canvas.frame(target.x() * TILE - field.x, target.y() * TILE - field.y, TILE, TILE, LIGHT);
    }
    let hop = i32::from(hops.hop) * i32::from(HOP_FRAMES - hops.hop) / 20;
    let (x, y, facing) = (world.player_x(), world.player_y() - hop, world.hero.actor.facing);
    let airborne = hop > 0 || world.frog.body.speed[1] != 0;
    field.sprite(x, y, Sprite::FROG_SIT.plus(airborne.into()), Form::Small, Style::MIRRORED.when(facing == Dir::Left));

    // It is out at once, and back in over the second half of the lash.
    let out = (i32::from(tongue.frames) * 2 * TONGUE_DOTS / i32::from(LASH_FRAMES)).min(TONGUE_DOTS);
    if tongue.frames > LASH_FRAMES {
        // What it hauls on trembles until it comes free.
        let cell = Cell::at_pixel(tongue.tip[0], tongue.tip[1]);
        field.sprite(
            cell.x() * TILE + i32::from(tongue.frames / 2 % 2),
            cell.y() * TILE,
            Sprite::ICON_STONE,
            Form::Small,
            Style::empty(),
        );
    }
    let (mouth_x, mouth_y) = (x + TILE / 2 + facing.x() * 4, y + 7);
    for dot in 0..out {
        let along = |from: i32, to: i32| from + (to - from) * dot / TONGUE_DOTS;
        let size = if dot + 1 == out { 3 } else { 1 };
        let (x, y) = (along(mouth_x, tongue.tip[0]) - field.x, along(mouth_y, tongue.tip[1]) - field.y);
        field.canvas.rect(x - size / 2, y - size / 2, size, size, LIGHT);
    }

    // The chest glints through the dark.
    if treasure_distance(world).is_some_and(|tiles| tiles <= TILES_A_DOT) {
        field.on_cell(world.treasure, Sprite::CHEST, Form::Thing);
    }
    if let Some(tiles) = treasure_distance(world)
        && hops.silence < CROAK_SHOWN_FRAMES
    {
        field.dots(x, y - 1 - i32::from(hops.silence < CROAK_RISE_FRAMES), (MOST_DOTS - tiles / TILES_A_DOT).max(1));
    }
}
