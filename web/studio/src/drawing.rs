//! A whole world in the game's art: its own renderer, a screenful at a time.

use campcraft::assets::Sprite;
use campcraft::catalog::{Block, Colors, Form, Realm};
use campcraft::console::{Framebuffer, SCREEN};
use campcraft::view::Canvas;
use campcraft::view::field::tiles::{Layer, Tiles};
use campcraft::view::field::{Field, sky};
use campcraft::view::paint::canvas::{ROW_BYTES, Style};
use campcraft::world::{Cell, ISLAND, TILE, World};

const SIDE: usize = (ISLAND * TILE) as usize;
/// They divide the side, and fit the game's view.
const WINDOW_WIDTH: usize = 120;
const WINDOW_HEIGHT: usize = 120;
const PIXELS_A_BYTE: usize = 4;

/// As RGBA, by day. A cavern that `keeps_secrets` shows its chest and its iron as stone.
pub fn draw(world: &mut World, colors: Colors, keeps_secrets: bool) -> Vec<u8> {
    for cell in Cell::all() {
        if keeps_secrets && matches!(world.grid.block(cell), Block::Chest | Block::Ore) {
            world.grid.set(cell, Block::Stone);
        }
    }
    (world.story.time, world.clock) = (0, 0);
    let mut palette = [0; 4];
    sky::tint(&mut palette, colors, world, 0);
    let rgba = palette.map(|color| (color << 8 | 0xff).to_be_bytes());
    let runs: Vec<[[u8; 4]; PIXELS_A_BYTE]> =
        (0..256).map(|byte| [0, 2, 4, 6].map(|at| rgba[byte >> at & 3])).collect();

    let mut picture = vec![runs[0]; SIDE * SIDE / PIXELS_A_BYTE];
    let mut tiles = bytemuck::zeroed_box();
    for top in (0..SIDE).step_by(WINDOW_HEIGHT) {
        for left in (0..SIDE).step_by(WINDOW_WIDTH) {
            let screen = window(world, &mut tiles, left as i32, top as i32);
            for (line, bytes) in screen.chunks(ROW_BYTES).take(WINDOW_HEIGHT).enumerate() {
                let row = &mut picture[((top + line) * SIDE + left) / PIXELS_A_BYTE..][..WINDOW_WIDTH / PIXELS_A_BYTE];
                for (run, &byte) in row.iter_mut().zip(bytes) {
                    *run = runs[usize::from(byte)];
                }
            }
        }
    }
    picture.into_flattened().into_flattened()
}

fn window(world: &World, tiles: &mut Tiles, x: i32, y: i32) -> Framebuffer {
    let mut screen = [0; ROW_BYTES * SCREEN as usize];
    let canvas = &mut Canvas::new(&mut screen);
    tiles.compose_around(world, x, y, Layer::Blocks);
    tiles.draw(canvas, x, y, 0);
    let mut field = Field { canvas, x, y, eye: None };
    field.campfire(world);
    if world.realm == Realm::Frog {
        field.on_cell(world.hero.actor.cell, Sprite::FROG_SIT, Form::Small);
    } else {
        field.hero(&world.hero.actor, 0, Style::empty());
    }
    screen
}
