//! What the time of day does to the picture: the palette, clouds and darkness.

use super::Field;
use super::effects::FADE_FRAMES;
use super::figures::FLICKER_FRAMES;
use crate::catalog::{CAVE_PALETTE, Colors, DUSK_PALETTE, Light, NIGHT_PALETTE, RUINS_PALETTES};
use crate::console::{Palette, SCREEN};
use crate::view::layout::VIEW_HEIGHT;
use crate::view::paint::light::{Discs, Shade};
use crate::view::scramble;
use crate::world::{DARKEST, TILE, World};

/// Dusk is half way to the darkest.
const WHOLE: u32 = DARKEST / 2;
/// The radius in which the hero can see at night.
const HERO_GLOW: i32 = 14;
/// The torch reaches as far as the hero sees at this stage of dusk.
const TORCH_GLOOM: u32 = 80;
const FROG_GLOW: i32 = 56;
/// The width of the band between the frog's glow and the deepest dark.
const TWILIGHT: i32 = 20;
const DAYLIGHT: i32 = 140;
/// The clouds repeat every so many pixels, across and down.
const SKY: i32 = 512;
const CLOUDS: u32 = 5;
const PUFFS: u32 = 3;
const FRAMES_A_DRIFT: u32 = 8;

/// `fade` is how many frames of darkness are left. Minicraft's palettes keep their colours at all hours.
pub fn tint(palette: &mut Palette, colors: Colors, world: &World, fade: u32) {
    blend(palette, &colors.info().palette, WHOLE);
    if colors == Colors::Campcraft && world.is_below() {
        let floor = &RUINS_PALETTES[world.floor.number as usize % RUINS_PALETTES.len()];
        blend(palette, if world.realm.info().has_rooms { floor } else { &CAVE_PALETTE }, WHOLE);
    } else if colors == Colors::Campcraft {
        let gloom = world.story.gloom();
        blend(palette, &DUSK_PALETTE, gloom.min(WHOLE));
        blend(palette, &NIGHT_PALETTE, gloom.saturating_sub(WHOLE));
    }
    blend(palette, &[palette[0]; 4], fade * (WHOLE / FADE_FRAMES));
}

/// Moves `palette` toward `target` by `part` of `WHOLE`.
fn blend(palette: &mut Palette, target: &Palette, part: u32) {
    let (channels, target): (&mut [u8; 16], &[u8; 16]) =
        (bytemuck::must_cast_mut(palette), bytemuck::must_cast_ref(target));
    for index in 0..channels.len() {
        channels[index] =
            ((u32::from(channels[index]) * (WHOLE - part) + u32::from(target[index]) * part) / WHOLE) as u8;
    }
}

/// In the first person, it only adds the lights to `discs`.
pub fn shade(discs: &mut Discs, field: &mut Field, world: &World) {
    let light = world.realm.info().light;
    if light == Light::Even || field.eye.is_some() && world.story.gloom() == 0 {
        return;
    }
    if light == Light::Shaft {
        // Daylight reaches the top of the well. Twice as dark hides what lies deep in the stone.
        let radius = (DAYLIGHT - world.player_y() / 2).max(FROG_GLOW);
        for layer in 0..2 {
            discs.add(SCREEN / 2, VIEW_HEIGHT / 2, radius + layer * TWILIGHT);
            discs.shade(field.canvas, [field.x, field.y], Shade::Dark);
        }
        return;
    }
    let gloom = if light == Light::Torch { TORCH_GLOOM } else { world.story.gloom() };
    if gloom == 0 {
        for puff in 0..CLOUDS * PUFFS {
            let (cloud, part) = (scramble(puff / PUFFS + 1) as i32, (puff % PUFFS) as i32);
            let x = (cloud + part * 16 + (world.clock / FRAMES_A_DRIFT) as i32 - field.x) & (SKY - 1);
            let y = ((puff / PUFFS) as i32 * 100 - part % 2 * 6 - field.y) & (SKY - 1);
            discs.add(x - SKY / 4, y - SKY / 4, 12 + part % 2 * 6);
        }
    } else {
        // Night closes in on the hero from beyond the screen's corners.
        let mut light = |x: i32, y: i32, radius: i32| discs.add(x + TILE / 2 - field.x, y + TILE / 2 - field.y, radius);
        light(world.hero.actor.x(), world.hero.actor.y(), HERO_GLOW + (DARKEST - gloom) as i32);
        for cell in world.fixtures.cells() {
            let (radius, flicker) = (world.grid.block(cell).info().light, world.clock / FLICKER_FRAMES % 2);
            if radius > 0 {
                light(cell.x() * TILE, cell.y() * TILE, i32::from(radius) + flicker as i32);
            }
        }
    }
    let shade = match light {
        Light::Torch => Shade::Dim,
        _ if gloom == 0 => Shade::Clouds,
        _ => Shade::Night,
    };
    if field.eye.is_none() {
        discs.shade(field.canvas, [field.x, field.y], shade);
    }
}
