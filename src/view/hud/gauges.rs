//! Under the goal line's right end: what is left of the day or the night, or how near the well's chest is, and mana.

use super::goal::LINE_HEIGHT;
use crate::assets::Sprite;
use crate::console::SCREEN;
use crate::play::well;
use crate::view::paint::canvas::{Canvas, INK};
use crate::view::paint::widgets::lit;
use crate::world::{DAY, FULL, NIGHT, World};

const WIDTH: i32 = 28;
const HEIGHT: i32 = 9;
const X: i32 = SCREEN - WIDTH;
/// The chest's gauge loses a pip for each so many tiles.
const TILES_A_PIP: i32 = 9;

pub fn gauges(canvas: &mut Canvas, world: &World) {
    let (realm, time) = (world.realm.info(), world.story.time);
    if realm.is_side_on {
        let pips = well::treasure_distance(world).map_or(0, |tiles| FULL as i32 - tiles / TILES_A_PIP);
        return gauge(canvas, 0, Sprite::CHEST, pips);
    }
    if !realm.is_below {
        let (icon, gone) = if time < DAY {
            (Sprite::ICON_SUN, time * FULL / DAY)
        } else {
            (Sprite::ICON_MOON, (time - DAY) * FULL / NIGHT)
        };
        gauge(canvas, 0, icon, (FULL - gone) as i32);
    }
    gauge(canvas, (!realm.is_below).into(), Sprite::ICON_MEND, world.hero.vitals.mana as i32);
}

fn gauge(canvas: &mut Canvas, row: i32, icon: Sprite, pips: i32) {
    let y = LINE_HEIGHT + row * HEIGHT;
    canvas.rect(X, y, WIDTH, HEIGHT, INK);
    canvas.sprite(X - 1, y - 2, icon);
    for pip in 0..FULL as i32 {
        canvas.rect(X + 10 + 3 * pip, y + 1, 2, HEIGHT - 3, lit(pip < pips));
    }
}
