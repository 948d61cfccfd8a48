//! Arrows over the world: to the goal's place and, in the first person, to monsters and a led frog that are out of view.

use super::goal::{ARROWS, LINE_HEIGHT};
use crate::assets::Sprite;
use crate::console::SCREEN;
use crate::play::Game;
use crate::view::field::{Field, first_person::WAIST};
use crate::view::layout::VIEW_HEIGHT;
use crate::view::paint::canvas::{Canvas, DIM, INK, LIGHT};
use crate::world::{Cell, Dir, TILE, World};

const BOB_FRAMES: u32 = 32;
/// A monster within this many steps is pointed out.
const THREAT_STEPS: i32 = 4;

pub fn pointers(field: &mut Field, game: &Game) {
    let (world, compass, hero) = (&game.world, &game.compass, game.world.hero.cell());
    let place = compass.place;
    // A raider needs no pointing out while it is in view.
    let near = if world.is_in_raid() && field.eye.is_none() { VIEW_HEIGHT / TILE / 2 } else { 1 };
    // One mark among many needs pointing out from beside it too.
    if compass.has_place && (place.box_distance(hero) > near || game.plan.marks(world, place)) {
        // It bobs over the place, or at the edge of the view on the way to it.
        let at = field.on_screen(place.x() * TILE, place.y() * TILE, WAIST);
        let (x, y) = (at.x + 1, at.y - TILE);
        let (left, top) = (x.clamp(1, SCREEN - 10), y.clamp(LINE_HEIGHT + 2, VIEW_HEIGHT - 26));
        let way = match () {
            () if field.eye.is_none() && (left, top) != (x, y) => hero.toward(compass.via),
            // It says which way to turn, so that down only ever means "here".
            () if x < left => Dir::Left,
            () if x > left => Dir::Right,
            () => Dir::Down,
        };
        arrow(field.canvas, left, top + (world.clock / BOB_FRAMES % 2) as i32, way);
    }
    if field.eye.is_some() {
        unseen(field.canvas, world);
    }
}

fn unseen(canvas: &mut Canvas, world: &World) {
    if world.frog.is_led {
        at_the_edge(canvas, world, world.frog.actor.cell, Sprite::FROG_SIT);
    }
    for monster in world.creatures.monsters() {
        if monster.actor.cell.steps_to(world.hero.cell()) <= THREAT_STEPS {
            let sprite = if monster.effort > 0 { Sprite::ALARM } else { monster.species.info().sprite };
            at_the_edge(canvas, world, monster.actor.cell, sprite);
        }
    }
}

/// Shows which way `cell` is, unless that is ahead.
fn at_the_edge(canvas: &mut Canvas, world: &World, cell: Cell, sprite: Sprite) {
    let way = world.hero.cell().toward(cell).seen_facing(world.hero.actor.facing);
    if way != Dir::Up {
        let (x, y) = (76 + way.x() * 73, 84 + way.y() * 34);
        canvas.rounded(x - 2, y - TILE - 1, TILE + 1, 2 * TILE - 1, DIM);
        canvas.sprite(x - 2, y - TILE, sprite);
        arrow(canvas, x, y, way);
    }
}

pub fn arrow(canvas: &mut Canvas, x: i32, y: i32, way: Dir) {
    canvas.rounded(x, y, 9, 10, INK);
    canvas.glyph(x + 2, y + 2, ARROWS[way as usize], LIGHT);
}
