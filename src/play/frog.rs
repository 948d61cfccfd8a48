//! Hopping and jumping in the well, and the croak that leads to the treasure.

use super::Game;
use crate::catalog::{Block, Event, Species};
use crate::input::{Buttons, Input};
use crate::world::{Body, Cell, Dir};
use bytemuck::Zeroable;

/// Speeds are in sixteenths of a pixel a frame.
const RUN_SPEED: i32 = 20;
/// How fast the frog gains its running speed, and how fast friction takes it away.
const GRIP: i32 = 4;
const GRAVITY: i32 = 3;
/// A full jump clears two tiles.
const JUMP_SPEED: i32 = 55;
/// Letting go of up slows the rise to this.
const RELEASED_SPEED: i32 = 20;
/// A jump still works this long after leaving a ledge, and this long before landing.
const JUMP_GRACE_FRAMES: u8 = 6;
const JUMP_BUFFER_FRAMES: u8 = 6;
pub const HOP_FRAMES: u8 = 16;
/// Frames between croaks: the least, and more for each tile to the chest.
const QUICKEST_CROAK: i32 = 30;
const CROAK_FRAMES_A_TILE: i32 = 8;
const FLY_EVERY: u32 = 1024;
/// How far the frog sees, in tiles.
const SIGHT: i32 = 4;

#[derive(Clone, Copy, Zeroable)]
pub struct Frog {
    /// Frames left in which a jump is allowed, and in which one is wanted.
    pub footing: u8,
    buffered: u8,
    /// Frames into the hop of a step, or zero.
    pub hop: u8,
    /// Frames for which the tongue still pulls.
    pub pull: u8,
    /// Frames since the last croak.
    pub silence: i32,
}

/// -1, 0 or 1.
pub(super) fn axis(input: &Input, less: Buttons, more: Buttons) -> i32 {
    i32::from(input.holds(more)) - i32::from(input.holds(less))
}

impl Game {
    pub(super) fn leap(&mut self, input: &Input) {
        let (frog, body) = (&mut self.now.frog, &mut self.world.body);
        let across = axis(input, Buttons::LEFT, Buttons::RIGHT);
        if across != 0 {
            self.world.hero.facing = if across < 0 { Dir::Left } else { Dir::Right };
        }
        frog.buffered = if input.presses(Buttons::UP) { JUMP_BUFFER_FRAMES } else { frog.buffered.saturating_sub(1) };
        let jumps = frog.buffered > 0 && frog.footing > 0 && frog.pull == 0;
        if frog.pull > 0 {
            frog.pull -= 1;
        } else {
            let mut wanted = across * RUN_SPEED;
            if across == 0 && input.holds(Buttons::UP | Buttons::DOWN) {
                // Lining up with its column lets the frog into the shaft that it digs.
                wanted = (Body::resting_in(self.world.hero.cell).at[0] - body.at[0]) / 4;
            }
            body.speed[0] += (wanted - body.speed[0]).clamp(-GRIP, GRIP);
            let fastest_rise = if input.holds(Buttons::UP) { JUMP_SPEED } else { RELEASED_SPEED };
            body.speed[1] = (body.speed[1] + GRAVITY).max(-fastest_rise);
        }
        if jumps {
            (body.speed[1], frog.buffered, frog.footing) = (-JUMP_SPEED, 0, 0);
        }

        let landed = body.slide(&self.world.grid);
        frog.footing = if landed || frog.pull > 0 { JUMP_GRACE_FRAMES } else { frog.footing.saturating_sub(1) };
        frog.hop =
            if landed && (frog.hop > 0 || body.speed[0] * across != 0) { (frog.hop + 1) % HOP_FRAMES } else { 0 };
        self.world.hero.cell = Cell::at_pixel(body.x(), body.y());
        self.world.seen.reveal(self.world.hero.cell, SIGHT);
        if jumps || frog.hop == 1 {
            self.report(if jumps { Event::Jumped } else { Event::Hopped });
        }
    }

    /// How many tiles away the chest is, while there is one.
    pub fn treasure_distance(&self) -> Option<i32> {
        let chest = self.world.treasure;
        (self.world.grid.block(chest) == Block::Chest).then(|| chest.distance(self.world.hero.cell))
    }

    pub(super) fn stir_cavern(&mut self) {
        self.now.frog.silence += 1;
        if self
            .treasure_distance()
            .is_some_and(|tiles| self.now.frog.silence > QUICKEST_CROAK + tiles * CROAK_FRAMES_A_TILE)
        {
            self.now.frog.silence = 0;
            self.report(Event::Croaked);
        }
        let overhead = self.world.hero.cell.offset(0, -2);
        if self.world.clock.is_multiple_of(FLY_EVERY) && !self.world.grid.is_solid(overhead) {
            self.world.creatures.spawn(Species::Fly, overhead.offset(-7, 0));
        }
    }
}
