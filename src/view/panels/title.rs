//! The title: the Farm under a night sky, behind the menu.

use crate::assets::{LOGO_COLUMNS, LOGO_ROWS, Sprite, Text};
use crate::catalog::catalog;
use crate::console::SCREEN;
use crate::view::View;
use crate::view::field::{Field, tiles::Layer};
use crate::view::layout::TITLE;
use crate::view::layout::VIEW_HEIGHT;
use crate::view::paint::canvas::{Canvas, DIM, INK, LIGHT, Style};
use crate::view::scramble;
use crate::world::{TILE, World};

const SKY_HEIGHT: i32 = 48;
const STARS: u32 = 20;
/// Where the campfire is on the screen.
const FIRE_X: i32 = 60;
const FIRE_Y: i32 = 96;
const HOP_EVERY: u32 = 128;
const HOP_FRAMES: i32 = 16;

catalog! {
    Start: Text {
        Continue => Text::MENU_CONTINUE,
        Adventure => Text::MENU_ADVENTURE,
        Classic => Text::MENU_CLASSIC,
        Farm => Text::MENU_FARM,
        Frog => Text::MENU_FROG,
        Options => Text::TAB_OPTIONS,
    }
}

impl View {
    pub fn title_scene(&mut self, canvas: &mut Canvas, farm: &World) {
        let (x, y) = (farm.campfire.x() * TILE - FIRE_X, farm.campfire.y() * TILE - FIRE_Y);
        let top = SCREEN - VIEW_HEIGHT;
        self.tiles.compose_around(farm, x, y + top, Layer::Blocks);
        self.tiles.draw(canvas, x, y + top, top as usize);
        sky(canvas, farm.clock);

        let hop = (farm.clock % HOP_EVERY) as i32;
        let height = (hop * (HOP_FRAMES - hop) / 12).max(0);
        let frog = Sprite::FROG_SIT.plus((height > 0).into());
        canvas.styled(FIRE_X + TILE + 3, FIRE_Y - height, frog, Style::MIRRORED);
        canvas.sprite(FIRE_X - 4 * TILE, FIRE_Y, Sprite::TENT);
        for puff in 0..3 {
            let rise = ((farm.clock / 8 + puff * 6) % 18) as i32;
            canvas.rect(
                FIRE_X + 5 + (rise >> 2 & 1) + rise / 6,
                FIRE_Y - 2 - rise,
                2 - rise / 12,
                2 - rise / 12,
                LIGHT,
            );
        }
        let mut field = Field { canvas, x, y, eye: None };
        field.campfire(farm);
        field.hero(&farm.hero.actor, 0, Style::empty());
    }
}

fn sky(canvas: &mut Canvas, clock: u32) {
    canvas.rect(0, 0, SCREEN, SKY_HEIGHT, INK);
    canvas.rect(0, 30, SCREEN, 12, DIM);
    for star in 0..STARS {
        let luck = scramble(star + 1);
        let bright = (clock / 32 + luck) % 8 < 3;
        canvas.rect((star * 8 + luck % 7) as i32, (luck % 27) as i32, 1, 1, if bright { LIGHT } else { DIM });
        canvas.styled(star as i32 * 8 - 2, 30 + (luck % 5) as i32, Sprite::PINE, Style::SILHOUETTE);
    }
    for part in 0..LOGO_COLUMNS * LOGO_ROWS {
        let (column, row) = (i32::from(part % LOGO_COLUMNS), i32::from(part / LOGO_COLUMNS));
        canvas.sprite(24 + column * TILE, 3 + row * TILE, Sprite::LOGO.plus(part));
    }
}

pub fn menu(canvas: &mut Canvas, cursor: i32, can_continue: bool) {
    canvas.panel(95, 93, 62, 67);
    for start in Start::all() {
        let available = start != Start::Continue || can_continue;
        canvas.entry(&TITLE, start as i32, (*start.info()).into(), start as i32 == cursor, available);
    }
    canvas.label(2, 134, Text::HINT_SECOND_PAD.into());
    canvas.label(2, 146, Text::HINT_IN_TITLE.into());
}

/// Over the menu: choosing that mode in it would start another world.
pub fn saved_mode(canvas: &mut Canvas, mode: Text) {
    let words = Text::MENU_SAVED.about(mode);
    let width = canvas.width(words);
    canvas.label(151 - width, 81, words);
}
