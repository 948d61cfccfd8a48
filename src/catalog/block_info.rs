//! What a row of the block table can say.

use super::{Action, Block, Color, Edge, Form, INK, Item};
use crate::assets::{Sprite, Text};

#[derive(Clone, Copy)]
pub struct Traits(u16);

bitflags::bitflags! {
    impl Traits: u16 {
        const SOLID = 1;
        /// Its sprite is two frames that take turns.
        const ANIMATED = 1 << 1;
        /// Part of a wall: it casts a shadow, and a wall behind it shows its top.
        const MASONRY = 1 << 2;
        const ROOFING = 1 << 3;
        /// A fence joins it, and while it is solid it encloses a shelter.
        const BUILT = 1 << 4;
        const WATER = 1 << 5;
        /// No grass shows on it, so sand beside it needs no verge.
        const BARE = 1 << 6;
        /// It lies under other blocks.
        const GROUND = 1 << 7;
        /// Ground that can be built on and cleared.
        const SOIL = 1 << 8;
        /// Its `local_form` block grows back at dawn.
        const SITE = 1 << 9;
        /// The hero passes, solid or not. Its sprites are shut and open, then the same in a north-south run.
        const OPENS = 1 << 10;
        const CONDUCTS = 1 << 11;
        /// One of `Block::SWITCHES`, which a signal turns on.
        const SWITCHED = 1 << 12;
        /// Its outline follows the mass that it is part of.
        const MASSIVE = 1 << 13;
        /// The frog's tongue pulls the frog to it.
        const GRIP = 1 << 14;
        /// Water comes right up to it, with no shore, so a pool of one tile is still plain to see.
        const PAVED = 1 << 15;
    }
}

pub struct BlockInfo {
    pub name: Text,
    pub sprite: Sprite,
    pub traits: Traits,
    pub yields: Option<Item>,
    pub edge: Option<Edge>,
    /// How it stands in the first-person view.
    pub form: Form,
    /// On the map it is a square of this colour with a dot of `map_dot`.
    pub color: Color,
    pub map_dot: Color,
    /// Of 8 tiles, how many are flat `color` in place of the sprite.
    pub plain: u8,
    /// Which of Minicraft's eight it is saved as, if it is not one of them or a fixture.
    pub saved_as: Block,
    /// For ground: the form that a tree, a bush or a fence takes on it.
    pub local_form: Block,
    /// The radius of its light, in pixels.
    pub light: u8,
    /// The grade of pick that it takes.
    pub hardness: u8,
    /// The seconds that a raider takes to break it, or zero if none can.
    pub toughness: u8,
    /// What X does at it, before the held item is asked.
    pub action: Action,
}

pub(super) const fn block(name: Text, sprite: Sprite) -> BlockInfo {
    BlockInfo {
        name,
        sprite,
        traits: Traits::empty(),
        yields: None,
        edge: None,
        form: Form::Flat,
        color: INK,
        map_dot: INK,
        plain: 0,
        saved_as: Block::Grass,
        local_form: Block::Tree,
        light: 0,
        hardness: 0,
        toughness: 0,
        action: Action::Nothing,
    }
}

impl BlockInfo {
    /// With no dot on the map.
    pub(super) const fn color(self, color: Color) -> Self {
        Self { color, map_dot: color, ..self }
    }

    pub(super) const fn map_dot(self, map_dot: Color) -> Self {
        Self { map_dot, ..self }
    }

    pub(super) const fn is(self, traits: Traits) -> Self {
        Self { traits: self.traits.union(traits), ..self }
    }

    pub(super) const fn yields(self, item: Item) -> Self {
        Self { yields: Some(item), ..self }
    }

    pub(super) const fn edge(self, edge: Edge) -> Self {
        Self { edge: Some(edge), ..self }
    }

    pub(super) const fn stands(self, form: Form) -> Self {
        Self { form, ..self }
    }

    pub(super) const fn plain_eighths(self, plain: u8) -> Self {
        Self { plain, ..self }
    }

    pub(super) const fn saved_as(self, saved_as: Block) -> Self {
        Self { saved_as, ..self }
    }

    pub(super) const fn local_form(self, local_form: Block) -> Self {
        Self { local_form, ..self }
    }

    pub(super) const fn light_radius(self, light: u8) -> Self {
        Self { light, ..self }
    }

    pub(super) const fn lasts(self, toughness: u8) -> Self {
        Self { toughness, ..self }
    }

    pub(super) const fn offers(self, action: Action) -> Self {
        Self { action, ..self }
    }
}
