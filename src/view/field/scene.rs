//! The world in view, layer by layer.

use super::{Field, camera, frog, room, sky};
use crate::assets::Sprite;
use crate::catalog::Settler;
use crate::play::Game;
use crate::play::island::Plan;
use crate::view::View;
use crate::view::paint::canvas::{Canvas, INK, LIGHT, Style};
use crate::world::World;

/// The hero leans a pixel for each so many frames that are left of a swing.
const FRAMES_A_LEAN: u8 = 3;

impl View {
    pub fn scene(&mut self, canvas: &mut Canvas, game: &Game, shows_bracket: bool) {
        let (world, realm, shake) = (&game.world, game.world.realm.info(), self.effects.shake());
        let (x, y) = (camera::left(world) + shake, camera::top(world));
        self.tiles.draw(canvas, world, x, y, 0);
        let mut field = Field { canvas, x, y };
        sky::shade(&mut self.discs, &mut field, world);
        if realm.is_adventure && !realm.is_side_on {
            field.following_frog(&world.frog.actor);
        }
        // The frog follows the hero over both, and must hide neither.
        marks(&mut field, world, game.compass.plan);
        field.campfire(world);
        for settler in world.settlers().filter(|&settler| world.is_outdoors(settler)) {
            field.on_cell(world.homes[settler].stand, settler.info().sprite);
        }
        for creature in world.creatures.living().filter(|creature| world.is_awake(creature.actor.cell)) {
            field.creature(creature, world);
        }
        if realm.is_side_on {
            frog::played_frog(&mut field, world);
        } else {
            let hero = &world.hero;
            if shows_bracket {
                field.on_cell(hero.hand.target, Sprite::BRACKET);
            }
            field.hero(&hero.actor, hero.hand.pose.div_ceil(FRAMES_A_LEAN).into(), Style::FLASHING.when(shake != 0));
        }
        if realm.has_rooms {
            room::room(&mut field, world);
        }
        self.effects.bursts(&mut field, world.homes[Settler::Fletcher].stand);
    }
}

/// Where the shelter's walls or the beacon's lanterns could go.
fn marks(field: &mut Field, world: &World, plan: Plan) {
    for cell in plan.area(world).filter(|&cell| plan.marks(world, cell)) {
        // The dark line shows on snow and sand, and the light one at night.
        field.frame(cell, 2, INK);
        field.frame(cell, 3, LIGHT);
    }
}
