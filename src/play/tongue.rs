//! The frog's tongue: it takes, places, pulls and catches.

use super::{Game, VIEW_HEIGHT, frog::axis};
use crate::catalog::{Block, Event, Traits, Use};
use crate::input::{Aim, Buttons, Input};
use crate::world::{Cell, CreatureId, Dir, PARTS, TILE, refill};
use bytemuck::Zeroable;

/// In pixels, along the longer axis.
const REACH: i32 = 44;
/// With a block and no pointer: just far enough to clear the frog.
const PLACING_REACH: i32 = 16;
/// A fly is caught within this many pixels of its middle.
const FLY_SIZE: i32 = 9;
const FLY_FOOD: u32 = 2;
/// A held button lashes again after this.
pub const LASH_FRAMES: u8 = 14;
/// For each grade of a block's hardness, the tongue stays out this much longer.
const HAUL_FRAMES: u8 = 20;
/// Pixels a frame.
const PULL_SPEED: i32 = 3;

#[derive(Clone, Copy, Zeroable)]
pub struct Tongue {
    /// Where the last lash ended, in pixels of the world.
    pub tip: [i32; 2],
    /// Frames until it is back in.
    pub frames: u8,
}

/// Where a lash would end.
struct Line {
    tip: [i32; 2],
    /// The last cell that it crossed.
    before: Cell,
    /// The cell that stopped it, or else `before`.
    end: Cell,
    fly: Option<CreatureId>,
}

impl Game {
    pub(super) fn use_tongue(&mut self, input: &Input) {
        let usage = self.usage(self.world.held);
        let line = self.trace(input, usage != Use::Mine);
        self.now.hand.set_target(if usage == Use::Mine { line.end } else { line.before });
        self.now.hand.count_hold(input.reaches(VIEW_HEIGHT));
        self.now.tongue.frames = self.now.tongue.frames.saturating_sub(1);
        let again = self.now.tongue.frames == 0 && self.now.frog.pull == 0;
        let hauling = self.now.tongue.frames > LASH_FRAMES;
        if hauling || !(input.reaches(VIEW_HEIGHT) && (input.presses(Buttons::ACT) || again)) {
            return;
        }
        let (body, cell) = (self.world.body, self.now.hand.target);
        let (across, down) = (line.tip[0] - body.x(), line.tip[1] - body.y());
        if across != 0 {
            self.world.hero.facing = if across < 0 { Dir::Left } else { Dir::Right };
        }
        self.now.tongue = Tongue { tip: line.tip, frames: LASH_FRAMES };
        self.report(Event::Lashed);

        let block = self.world.grid.block(cell);
        let (event, item) = match (line.fly, usage) {
            (Some(fly), _) => {
                self.world.creatures.get(fly).level = 0;
                refill(&mut self.world.vitals.food, FLY_FOOD);
                (Event::Caught, self.world.held)
            }
            (_, Use::Place(_)) if body.overlaps(cell) => (Event::HeroInTheWay, self.world.held),
            (_, Use::Place(placed)) => (self.place(cell, placed), self.world.held),
            _ if block == Block::Chest => return self.open_treasure(cell),
            _ if block == Block::Rope && cell.y() == 0 => (Event::Roped, self.world.held),
            _ if block == Block::Cave || cell == self.world.hero.cell => return,
            _ if block.is(Traits::GRIP) => {
                let frames = (across.abs().max(down.abs()) / PULL_SPEED).max(1);
                self.world.body.speed = [across * PARTS / frames, down * PARTS / frames];
                self.now.frog.pull = frames as u8;
                (Event::Pulled, self.world.held)
            }
            _ => self.mine_by_hand(cell),
        };
        if event == Event::Chopped {
            self.now.tongue.frames += block.info().hardness * HAUL_FRAMES;
        }
        self.report_at(event, item, cell);
    }

    /// Follows the aim a pixel at a time, across and down in turn, so that it can't slip between two corners.
    fn trace(&self, input: &Input, placing: bool) -> Line {
        let (body, start) = (&self.world.body, self.world.hero.cell);
        let from = [body.x(), body.y()];
        let Aim { pointed, at } = input.aim;
        let mut aim = [self.camera_x() + at.x - from[0], self.camera_y() + at.y - from[1]];
        if !pointed || at.y >= VIEW_HEIGHT {
            let (across, down) = (axis(input, Buttons::LEFT, Buttons::RIGHT), axis(input, Buttons::UP, Buttons::DOWN));
            let reach = if placing { PLACING_REACH } else { REACH };
            aim = [if across == 0 && down == 0 { self.world.hero.facing.x() } else { across } * reach, down * reach];
        }
        let length = aim[0].abs().max(aim[1].abs()).max(1);
        let mut line = Line { tip: from, before: start, end: start, fly: None };
        for step in 2..2 * length.min(REACH) + 2 {
            let axis = step as usize % 2;
            line.tip[axis] = from[axis] + aim[axis] * (step / 2) / length;
            line.end = Cell::at_pixel(line.tip[0], line.tip[1]);
            if line.end != start && self.world.grid.block(line.end) != Block::Cave {
                break;
            }
            line.before = line.end;
            line.fly = self.fly_at(line.tip);
            if line.fly.is_some() {
                break;
            }
        }
        line
    }

    fn fly_at(&self, [x, y]: [i32; 2]) -> Option<CreatureId> {
        // A fly is the cavern's only creature, and the last has gone before the next comes.
        CreatureId::all().next().filter(|&id| {
            let fly = self.world.creatures.at(id);
            fly.level > 0 && (fly.actor.x() + TILE / 2 - x).abs().max((fly.actor.y() + TILE / 2 - y).abs()) < FLY_SIZE
        })
    }
}
