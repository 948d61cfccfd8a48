//! Monsters, missiles and flies.

use super::{Actor, Cell, Dir};
use crate::catalog::{KEEPER_DOTS, Species, Stage, count_to};
use bytemuck::Zeroable;
use core::num::NonZeroUsize;

pub const MOST_CREATURES: usize = 64;

#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Creature {
    pub actor: Actor,
    pub species: Species,
    /// Its health. With none it is gone, and its place in the list is free.
    pub dots: u8,
    /// Frames until it acts again.
    pub wait: u8,
    /// Frames for which it has been swelling.
    pub fuse: u8,
    /// How far it has got with a blow at what it faces. For a missile, the tiles that it has flown.
    pub effort: u8,
    /// The frog has knocked it over, for as long as it waits.
    pub is_dazed: bool,
    /// For a raider, the side of the camp by which it has come in.
    pub way_in: Dir,
}

impl Creature {
    pub fn is_alive(&self) -> bool {
        self.dots > 0
    }

    pub fn vanish(&mut self) {
        self.dots = 0;
    }

    pub fn is_monster(&self) -> bool {
        self.is_alive() && self.species.is_monster()
    }

    /// The first, for any but a living keeper.
    #[inline(never)]
    pub fn stage(&self) -> Stage {
        let lost = if self.species == Species::Keeper { KEEPER_DOTS.wrapping_sub(self.dots) } else { 0 };
        Stage::nth_or_first((lost / (KEEPER_DOTS / Stage::COUNT as u8)).into())
    }
}

/// A place in `Creatures`. It is never zero, so that an `Option` of it is one number too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CreatureId(NonZeroUsize);

impl CreatureId {
    fn new(place: usize) -> Self {
        Self(const { NonZeroUsize::new(MOST_CREATURES).unwrap() } | place)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        count_to(MOST_CREATURES, Self::new)
    }
}

#[derive(Clone, Copy, Zeroable)]
pub struct Creatures {
    /// How many places have ever been taken. Searches end there, so they cost nothing where nothing lives.
    used: usize,
    list: [Creature; MOST_CREATURES],
}

impl Creatures {
    pub fn get(&mut self, id: CreatureId) -> &mut Creature {
        &mut self.list[id.0.get() % MOST_CREATURES]
    }

    pub fn at(&self, id: CreatureId) -> &Creature {
        &self.list[id.0.get() % MOST_CREATURES]
    }

    #[inline(always)]
    fn in_use(&self) -> &[Creature] {
        self.list.get(..self.used).unwrap_or_default()
    }

    pub fn living(&self) -> impl Iterator<Item = &Creature> {
        self.in_use().iter().filter(|creature| creature.is_alive())
    }

    pub fn monsters(&self) -> impl Iterator<Item = &Creature> {
        self.in_use().iter().filter(|creature| creature.is_monster())
    }

    /// The places that may hold one.
    #[inline(always)]
    pub fn ids(&self) -> impl Iterator<Item = CreatureId> {
        count_to(self.used, CreatureId::new)
    }

    pub fn monster_on(&self, cell: Cell) -> Option<CreatureId> {
        self.ids().find(|&id| self.at(id).is_monster() && self.at(id).actor.cell == cell)
    }

    /// Adds one, unless the list is full.
    pub fn spawn(&mut self, species: Species, cell: Cell) -> Option<&mut Creature> {
        let id = CreatureId::all().find(|&id| !self.at(id).is_alive())?;
        self.used = self.used.max(id.0.get() % MOST_CREATURES + 1);
        let creature = self.get(id);
        *creature = Creature { species, dots: species.info().level, ..Zeroable::zeroed() };
        creature.actor.cell = cell;
        Some(creature)
    }

    pub fn dismiss_monsters(&mut self) {
        for creature in self.list.iter_mut().filter(|creature| creature.is_monster()) {
            creature.vanish();
        }
    }
}
