//! Whoever stands on the tiles: the hero, the frog, creatures and flames.

use super::{Field, first_person::HEAD};
use crate::assets::Sprite;
use crate::catalog::{Form, Species};
use crate::play::raid::EFFORT_A_SECOND;
use crate::play::rules::blasts::BLAST_STEPS;
use crate::view::paint::canvas::{INK, LIGHT, Style};
use crate::world::{Actor, Cell, Creature, Dir, TILE, World};

pub const FLICKER_FRAMES: u32 = 16;
const LUNGE_FRAMES: u32 = 8;
/// The hero's pictures for each `Dir`. The next sprite is the stride.
const CAMPER: [Sprite; Dir::COUNT] =
    [Sprite::CAMPER_SIDE_A, Sprite::CAMPER_SIDE_A, Sprite::CAMPER_UP_A, Sprite::CAMPER_DOWN_A];

impl Field<'_, '_> {
    pub fn campfire(&mut self, world: &World) {
        if world.is_campfire_lit() {
            let fire = world.campfire;
            for cell in fire.square(1) {
                // A burning beacon has a flame on each of its lanterns.
                let corner = (world.is_in_raid() || world.story.is_won())
                    && cell.is_diagonal_to(fire)
                    && world.grid.block(cell).is_lantern();
                if corner || cell == fire {
                    let frame = (world.clock / FLICKER_FRAMES + u32::from(corner)) as u8 % 2;
                    self.on_cell(cell, Sprite::FIRE_A.plus(frame), if corner { Form::Flame } else { Form::Thing });
                }
            }
        }
    }

    pub fn following_frog(&mut self, frog: &Actor) {
        let height = frog.pixels_left * (TILE - frog.pixels_left) / 10;
        let sprite = Sprite::FROG_SIT.plus((height > 0).into());
        self.sprite(frog.x(), frog.y() - height, sprite, Form::Small, Style::MIRRORED.when(frog.facing == Dir::Left));
    }

    /// The tiles that a monster is about to blast.
    pub fn warning(&mut self, centre: Cell, world: &World) {
        for cell in centre.square(BLAST_STEPS.into()) {
            if cell.steps_to(centre) <= BLAST_STEPS.into() && !world.grid.is_solid(cell) {
                self.on_cell(cell, Sprite::WARNING, Form::Flat);
            }
        }
    }

    pub fn creature(&mut self, creature: &Creature, world: &World) {
        let (actor, info, clock) = (&creature.actor, creature.species.info(), world.clock);
        let (mut x, mut y, mut frame) = (actor.x(), actor.y(), 0);
        let mut style = Style::MIRRORED.when(actor.facing == Dir::Left) | Style::UPSIDE_DOWN.when(creature.is_dazed);
        if creature.species == Species::Arrow {
            frame = u8::from(actor.facing.x() == 0);
            style |= Style::UPSIDE_DOWN.when(actor.facing == Dir::Down);
        } else if matches!(creature.species, Species::Fly | Species::Bat) {
            frame = (clock / 4 % 2) as u8;
        } else if creature.is_monster() {
            frame = u8::from(creature.fuse > 0);
            x += i32::from(creature.fuse / 2 % 2);
            y -= (clock / FLICKER_FRAMES % 2) as i32;
            if creature.effort > 0 {
                self.blow(creature, world);
                let lunge = (clock / LUNGE_FRAMES % 2 * 3) as i32;
                x += actor.facing.x() * lunge;
                y += actor.facing.y() * lunge;
            }
            if info.is_giant {
                return self.giant(x, y, info.sprite, frame);
            }
        }
        let form = if creature.is_monster() { Form::Person } else { Form::Missile };
        self.sprite(x, y, info.sprite.plus(frame), form, style);
    }

    /// Cracks in the block that a monster works at, or else an alarm over it, since it is about to strike the hero.
    fn blow(&mut self, monster: &Creature, world: &World) {
        let actor = &monster.actor;
        match world.grid.toughness(actor.front()) {
            0 => self.sprite(actor.x(), actor.y(), Sprite::ALARM, Form::Alarm, Style::empty()),
            seconds => {
                let is_half_done = monster.effort > seconds * (EFFORT_A_SECOND / 2);
                self.on_cell(actor.front(), Sprite::CRACKS.plus(is_half_done.into()), Form::Cracks);
            }
        }
    }

    /// It is two tiles each way, from a left half and its mirror image.
    fn giant(&mut self, x: i32, y: i32, head: Sprite, frame: u8) {
        for quarter in 0..4 {
            let (right, low) = (quarter % 2, quarter / 2);
            let sprite = head.plus(if low == 1 { 1 } else { 2 * frame });
            self.sprite(
                x - TILE / 2 + right * TILE,
                y + (low - 1) * TILE,
                sprite,
                Form::Person,
                Style::MIRRORED.when(right == 1),
            );
        }
    }

    /// A row of dots over the tile at (`x`, `y`).
    pub fn dots(&mut self, x: i32, y: i32, count: i32) {
        let at = self.on_screen(x, y, HEAD);
        let (x, y) = (at.x + (TILE - 3 * count) / 2, at.y - 4);
        self.canvas.rect(x, y, 3 * count + 1, 4, INK);
        for dot in 0..count {
            self.canvas.rect(x + 3 * dot + 1, y + 1, 2, 2, LIGHT);
        }
    }

    /// `lunge` is how many pixels forward the hero leans.
    pub fn hero(&mut self, hero: &Actor, lunge: i32, style: Style) {
        let striding = (TILE / 4..TILE * 3 / 4).contains(&hero.pixels_left) || lunge > 0;
        // Seen from the front or the back, the feet take turns.
        let other_foot = hero.facing.x() == 0 && (hero.cell.x() + hero.cell.y()) & 1 == 1 && striding;
        self.sprite(
            hero.x() + hero.facing.x() * lunge,
            hero.y() + hero.facing.y() * lunge,
            CAMPER[hero.facing as usize].plus(striding.into()),
            Form::Person,
            style | Style::MIRRORED.when(hero.facing == Dir::Left || other_foot),
        );
    }
}
