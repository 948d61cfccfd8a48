//! The world in view: tiles, then whoever stands on them, then the bracket.

use super::View;
use super::canvas::{Canvas, Style};
use crate::assets::Sprite;
use crate::catalog::Block;
use crate::play::Game;
use crate::world::{Actor, Cell, Dir, TILE, World};

const FLICKER_FRAMES: u32 = 16;
/// The hero's pictures for each `Dir`. The next sprite is the stride.
const CAMPER: [Sprite; Dir::COUNT] =
    [Sprite::CAMPER_SIDE_A, Sprite::CAMPER_SIDE_A, Sprite::CAMPER_UP_A, Sprite::CAMPER_DOWN_A];

/// A canvas that is told places in the world's pixels.
pub struct Field<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    /// The world's pixel at the screen's top left.
    pub x: i32,
    pub y: i32,
}

impl Field<'_, '_> {
    pub fn sprite(&mut self, x: i32, y: i32, sprite: Sprite, style: Style) {
        self.canvas.styled(x - self.x, y - self.y, sprite, style);
    }

    pub fn on_cell(&mut self, cell: Cell, sprite: Sprite) {
        self.sprite(cell.x() * TILE, cell.y() * TILE, sprite, Style::empty());
    }

    pub fn campfire(&mut self, world: &World) {
        if world.grid.block(world.campfire) == Block::Campfire {
            self.on_cell(world.campfire, Sprite::FIRE_A.plus((world.clock / FLICKER_FRAMES % 2) as u8));
        }
    }

    /// `lunge` is how many pixels forward the hero leans.
    pub fn hero(&mut self, hero: &Actor, lunge: i32) {
        let striding = (TILE / 4..TILE * 3 / 4).contains(&hero.lag) || lunge > 0;
        // Seen from the front or the back, the feet take turns.
        let other_foot = hero.facing.x() == 0 && (hero.cell.x() + hero.cell.y()) & 1 == 1 && striding;
        self.sprite(
            hero.x() + hero.facing.x() * lunge,
            hero.y() + hero.facing.y() * lunge,
            CAMPER[hero.facing as usize].plus(striding.into()),
            Style::MIRRORED.when(hero.facing == Dir::Left || other_foot),
        );
    }
}

impl View {
    pub fn field(&mut self, canvas: &mut Canvas, game: &Game) {
        let (world, x, y) = (&game.world, game.camera_x(), game.camera_y());
        self.tiles.draw(canvas, &world.grid, x, y, 0, world.clock);
        let mut field = Field { canvas, x, y };
        field.campfire(world);
        field.on_cell(game.hand.target, Sprite::BRACKET);
        field.hero(&world.hero, (i32::from(game.hand.pose) + 2) / 3);
        self.effects.chips(&mut field);
    }
}
