//! The world in view, layer by layer.

use super::canvas::{Canvas, LIGHT, Style};
use super::field::Field;
use super::{View, frog, goal, room, sky};
use crate::assets::Sprite;
use crate::catalog::{Block, Item, Realm};
use crate::play::Game;
use crate::world::TILE;

impl View {
    pub fn scene(&mut self, canvas: &mut Canvas, game: &Game) {
        let shake = self.effects.shake();
        let (world, x, y) = (&game.world, game.camera_x() + shake, game.camera_y());
        self.tiles.draw(canvas, world, x, y, 0);
        let mut field = Field { canvas, x, y };
        if world.is_adventure() {
            sky::shade(&mut self.discs, &mut field, game);
            if world.realm != Realm::Well {
                field.frog(&world.frog);
            }
        }
        // The frog follows the hero over both, and must hide neither.
        goal::plan(&mut field, game);
        field.campfire(world);
        for creature in world.creatures.living().filter(|creature| world.is_awake(creature.actor.cell)) {
            field.creature(creature, world);
        }
        if world.realm == Realm::Well {
            let target = game.now.hand.target;
            // Ink brackets would be lost in a tunnel.
            if world.grid.block(target) != Block::Cave || world.held != Item::Pickaxe {
                field.canvas.frame(target.x() * TILE - x, target.y() * TILE - y, TILE, TILE, LIGHT);
            }
            frog::frog(&mut field, game);
        } else {
            field.on_cell(game.now.hand.target, Sprite::BRACKET);
            field.hero(&world.hero, (i32::from(game.now.hand.pose) + 2) / 3, Style::FLASHING.when(shake != 0));
        }
        if world.realm == Realm::Ruins {
            room::room(&mut field, world);
        }
        self.effects.bursts(&mut field);
    }
}
