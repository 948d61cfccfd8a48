//! The frog in a cavern, with its hop and its croak, and its tongue wherever it is.

use super::Field;
use crate::assets::Sprite;
use crate::catalog::{Block, Form, Item};
use crate::play::well::{HOP_FRAMES, treasure_distance};
use crate::view::paint::canvas::{Color, INK, LIGHT, Style};
use crate::world::{Cell, Dir, Frog, LASH_FRAMES, TILE, Tongue, World};

/// A croak's dots stand a pixel higher for this long.
const CROAK_RISE_FRAMES: i32 = 8;
const CROAK_SHOWN_FRAMES: i32 = 60;
/// The croak shows one dot less for each so many tiles to the chest.
const TILES_A_DOT: i32 = 6;
const MOST_DOTS: i32 = 8;
/// The tongue is drawn as this many dots, which is at least one a pixel.
const TONGUE_DOTS: i32 = 48;
/// Its height, in the first person.
const MOUTH: i32 = 32;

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
    draw_tongue(field, tongue, [x + facing.x() * 4, y + 1], LIGHT);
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

/// Nothing hides it from its player, and its tongue has an edge of ink, to show against any ground.
pub fn led_frog(field: &mut Field, frog: &Frog) {
    if field.eye.is_none() {
        field.following_frog(&frog.actor);
    }
    for color in [INK, LIGHT] {
        draw_tongue(field, &frog.tongue, [frog.actor.x(), frog.actor.y()], color);
    }
}

/// From a frog whose tile is at (`x`, `y`). It is out at once, and back in over the second half of the lash.
fn draw_tongue(field: &mut Field, tongue: &Tongue, [x, y]: [i32; 2], color: Color) {
    let out = (i32::from(tongue.frames) * 2 * TONGUE_DOTS / i32::from(LASH_FRAMES)).min(TONGUE_DOTS);
    let from = field.on_screen(x, y, MOUTH);
    let to = field.on_screen(tongue.tip[0] - TILE / 2, tongue.tip[1] - TILE / 2, MOUTH);
    for dot in 0..out {
        let radius = i32::from(color == INK) + i32::from(dot + 1 == out);
        let along = |from: i32, to: i32| from + (to - from) * dot / TONGUE_DOTS + TILE / 2 - radius;
        field.canvas.rect(along(from.x, to.x), along(from.y, to.y), 2 * radius + 1, 2 * radius + 1, color);
    }
}
