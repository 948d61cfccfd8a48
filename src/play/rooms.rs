//! What stands in the ruins' rooms: boulders, teleporters, traps and shrines.

use super::Game;
use crate::catalog::{Block, Event, Species, Traits};
use crate::generate::paint_room;
use crate::world::{Cell, CreatureId, Dir, ROOM_RING};

/// Nothing attacks for this long after the hero enters a room.
const ENTRY_GRACE_FRAMES: u8 = 90;
/// In frames.
pub const TRAP_BEAT: u32 = 128;
const SHRINE_BEAT: u32 = 256;
/// A shrine rests while its room holds this many monsters.
const SHRINE_CROWD: usize = 3;
/// The levels that a boulder takes off the keeper. It crushes anything else.
const BOULDER_DAMAGE: u8 = 2;

impl Game {
    /// The hero is about to step to `cell`. A room wakes before what stands inside its door is met.
    pub(super) fn enter_room(&mut self, cell: Cell) {
        let world = &mut self.world;
        if let Some(room) = world.floor.room_holding(cell)
            && room.centre != world.floor.room.centre
        {
            (world.floor.room, self.now.grace) = (room, ENTRY_GRACE_FRAMES);
            world.seen.reveal(room.centre, ROOM_RING + 1);
        }
    }

    pub(super) fn stir_room(&mut self) {
        if !self.world.clock.is_multiple_of(TRAP_BEAT) {
            return;
        }
        for cell in self.world.floor.room.centre.square(ROOM_RING) {
            match self.world.grid.block(cell) {
                Block::Trap => {
                    Dir::all().for_each(|dir| _ = self.launch(Species::Bolt, cell, dir));
                    self.report(Event::Fired);
                }
                Block::Shrine
                    if self.world.clock.is_multiple_of(SHRINE_BEAT)
                        && self.monsters_within(i32::MAX) < SHRINE_CROWD =>
                {
                    if let Some(side) = cell.neighbours().find(|&side| self.is_open(side)) {
                        self.world.creatures.spawn(Species::Imp, side);
                        self.report_on(Event::Summoned, side);
                    }
                }
                _ => {}
            }
        }
    }

    /// Moves the boulder at `cell` one tile on, if it can go.
    pub(super) fn push(&mut self, cell: Cell, dir: Dir) {
        let to = cell.step(dir);
        let (grid, monster) = (&mut self.world.grid, self.world.creatures.monster_on(to));
        let (beyond, floor) = (grid.block(to), Block::CryptFloor.plus(self.world.floor.room.theme));
        if !beyond.is(Traits::GROUND) || !self.world.floor.room.holds(to) {
            let is_home = grid.ground(cell) == Block::Plate;
            return self.report(if is_home { Event::NoNeed } else { Event::Stuck });
        }
        grid.clear(cell);
        let event = if monster.is_some_and(|id| self.world.creatures.at(id).species == Species::Keeper) {
            Event::Shattered
        } else if beyond == Block::Sea {
            grid.lay_ground(to, floor);
            Event::Splashed
        } else {
            grid.set(to, Block::Boulder);
            Event::Pushed
        };
        self.report_on(event, to);
        if let Some(id) = monster {
            self.wound(id, if event == Event::Shattered { BOULDER_DAMAGE } else { u8::MAX });
        }
    }

    /// Sends a hero who has stepped onto a teleporter along their way to the next one, and out beyond it.
    pub(super) fn teleport(&mut self) {
        let (mut cell, dir) = (self.world.hero.cell, self.world.hero.heading);
        loop {
            cell = cell.step(dir);
            if !self.world.is_awake(cell) {
                return;
            } else if self.world.grid.block(cell) == Block::Teleporter {
                break;
            }
        }
        if self.is_open(cell.step(dir)) {
            self.report(Event::Warped);
            (self.world.hero.cell, self.world.frog.cell) = (cell, cell);
            self.world.hero.step(dir);
        }
    }

    /// Puts the room's puzzle back as it was drawn, and the hero at its way in.
    pub fn reset_room(&mut self) {
        let room = self.world.floor.room;
        paint_room(&mut self.world, &room, None);
        (self.world.hero.cell, self.world.hero.lag) = (room.toward(room.heading, -ROOM_RING), 0);
        for id in CreatureId::all() {
            let creature = self.world.creatures.get(id);
            let (cell, is_monster) = (creature.actor.cell, creature.is_monster());
            creature.fuse = 0;
            if is_monster && (cell == self.world.hero.cell || self.world.grid.is_solid(cell)) {
                let aside = self.world.grid.nearest(cell, &|_, cell| self.is_open(cell));
                self.world.creatures.get(id).actor.cell = aside.unwrap_or(cell);
            }
        }
        self.world.frog = self.world.hero;
        self.now.grace = ENTRY_GRACE_FRAMES;
        self.report(Event::Warped);
    }
}
