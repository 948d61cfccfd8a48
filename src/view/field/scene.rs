//! The world in view, layer by layer.

use super::tiles::Layer;
use super::{Field, first_person, frog, room, sky};
use crate::assets::Sprite;
use crate::catalog::{Form, Settler};
use crate::play::Game;
use crate::view::View;
use crate::view::paint::canvas::{Canvas, Style};
use crate::world::{SIGHT, TILE};

/// The hero leans a pixel for each so many frames that are left of a swing.
const FRAMES_A_LEAN: u8 = 3;

impl View {
    pub fn scene(&mut self, canvas: &mut Canvas, game: &Game, is_first_person: bool, shows_bracket: bool) {
        let (world, realm, shake) = (&game.world, game.world.realm.info(), self.effects.shake());
        if is_first_person {
            self.eye.look(&world.hero.actor, shake);
        }
        let mut field = Field::new(canvas, world, is_first_person.then_some(&mut self.eye));
        field.x += shake;
        self.tiles.compose_around(world, field.x, field.y, if is_first_person { Layer::Floor } else { Layer::Blocks });
        if !is_first_person {
            self.tiles.draw(field.canvas, field.x, field.y, 0);
        }
        sky::shade(&mut self.discs, &mut field, world);
        figures(&mut field, game);
        let hero = &world.hero;
        if shows_bracket && !realm.is_side_on {
            field.on_cell(
                hero.hand.target,
                if is_first_person { Sprite::THIN_BRACKET } else { Sprite::BRACKET },
                Form::Flat,
            );
        }
        if let Some(eye) = &mut field.eye {
            first_person::draw(field.canvas, eye, world, &mut self.tiles, &mut self.discs);
        } else if realm.is_side_on {
            frog::played_frog(&mut field, world);
        } else {
            field.hero(&hero.actor, hero.hand.pose.div_ceil(FRAMES_A_LEAN).into(), Style::FLASHING.when(shake != 0));
        }
        if world.frog.is_led && !realm.is_side_on {
            frog::led_frog(&mut field, &world.frog);
        }
        if realm.has_rooms {
            room::room(&mut field, world);
        }
        // They show through walls too, so that a raid can be followed from inside them.
        for monster in world.creatures.monsters() {
            let actor = &monster.actor;
            if world.is_awake(actor.cell) && (realm.has_rooms || actor.cell.box_distance(hero.cell()) <= SIGHT) {
                field.dots(
                    actor.x(),
                    actor.y() - TILE * i32::from(monster.species.info().is_giant),
                    monster.dots.into(),
                );
            }
        }
        self.effects.bursts(&mut field, world.homes[Settler::Fletcher].stand);
    }
}

fn figures(field: &mut Field, game: &Game) {
    let (world, realm, plan) = (&game.world, game.world.realm.info(), game.plan);
    let is_frog_about = (realm.is_adventure || world.frog.is_led) && !realm.is_side_on;
    if is_frog_about {
        field.following_frog(&world.frog.actor);
    }
    if is_frog_about && world.frog.is_led {
        field.on_cell(world.frog.actor.front(), Sprite::THIN_BRACKET, Form::Flat);
    }
    // The frog follows the hero over the marks and the fire, and must hide neither.
    for cell in plan.area(world).filter(|&cell| plan.marks(world, cell)) {
        field.on_cell(cell, Sprite::MARK, Form::Flat);
    }
    field.campfire(world);
    for settler in world.settlers().filter(|&settler| world.is_outdoors(settler)) {
        field.on_cell(world.homes[settler].stand, settler.info().sprite, Form::Person);
    }
    for creature in world.creatures.living().filter(|creature| world.is_awake(creature.actor.cell)) {
        if creature.fuse > 0 {
            field.warning(creature.actor.cell, world);
        }
        field.creature(creature, world);
    }
}
