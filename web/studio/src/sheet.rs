//! A world as Paint sees it, and the rules that keep a painted one playable.

use campcraft::assets::{LEGEND, Paint, Text, markup};
use campcraft::catalog::{Block, Realm, Run};
use campcraft::generate::{self, ROPE_END};
use campcraft::world::{Cell, Grid, ISLAND, World};
use serde_json::{Value, json};
use std::collections::VecDeque;

const TILES: usize = (ISLAND * ISLAND) as usize;
const MIDDLE: Cell = Cell::new(ISLAND / 2, ISLAND / 2);
/// For a hero or a campfire that has no place yet.
const NOWHERE: u16 = u16::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Classic,
    Frog,
}

impl Kind {
    pub fn of(is_frog: bool) -> Self {
        if is_frog { Self::Frog } else { Self::Classic }
    }

    pub fn is_paintable(world: &World) -> bool {
        matches!(world.realm, Realm::Classic | Realm::Frog)
    }

    /// In the order of their codes, and of the legend's first colours.
    fn blocks(self) -> Run<Block> {
        if self == Self::Frog { Block::CAVERN } else { Block::MINICRAFT }
    }

    /// What a picture can hold: the blocks, the campfire and the hero.
    pub fn describe(self) -> Value {
        let figures = if self == Self::Frog { ["Chest", "Frog"] } else { ["Campfire", "Hero"] };
        let names = self.blocks().all().map(|block| spell(block.info().name)).chain(figures.map(String::from));
        let colors = &LEGEND[..=Paint::Hero as usize];
        names.zip(colors).map(|(name, color)| json!({ "name": name, "color": color })).collect()
    }

    pub fn new_world(self, number: u32) -> Box<World> {
        let mut world: Box<World> = bytemuck::zeroed_box();
        world.reset();
        // Zero is left to worlds that were saved with no number.
        world.story.seed = number % u32::from(u16::MAX) + 1;
        if self == Self::Frog {
            generate::cavern(&mut world, Realm::Frog);
        } else {
            world.put_player(MIDDLE);
            world.set_campfire(MIDDLE.offset(2, 0));
        }
        world
    }
}

/// A name of the game's, which has no markup but its words.
pub fn spell(text: Text) -> String {
    let letters = text.bytes().iter().take_while(|&&byte| byte != markup::END);
    letters
        .map(|&byte| if byte < markup::FIRST_WORD { char::from(byte).into() } else { spell(Text::word(byte)) })
        .collect()
}

pub struct Sheet {
    /// Each tile's code, row by row.
    codes: [u8; TILES],
    /// In Frog, the chest.
    fire: Option<Cell>,
    hero: Option<Cell>,
}

fn cell_of(tile: usize) -> Cell {
    Cell::new(tile as i32 % ISLAND, tile as i32 / ISLAND)
}

impl Sheet {
    pub fn of(world: &World) -> Self {
        let blocks = Kind::of(world.realm == Realm::Frog).blocks();
        // Classic has no doors or traps, so their tiles are left open.
        let code = |block: Block| [block, block.info().saved_as].into_iter().find(|&it| blocks.holds(it));
        let codes =
            std::array::from_fn(|tile| code(world.grid.block(cell_of(tile))).map_or(0, |it| blocks.place(it) as u8));
        let fire = Some(world.campfire).filter(|&it| matches!(world.grid.block(it), Block::Campfire | Block::Chest));
        Self { codes, fire, hero: Some(world.hero.actor.cell) }
    }

    /// The codes, and then the campfire's tile and the hero's as two bytes each.
    pub fn to_bytes(&self) -> Vec<u8> {
        let tile = |cell: Option<Cell>| cell.map_or(NOWHERE, |it| (it.y() * ISLAND + it.x()) as u16).to_le_bytes();
        [&self.codes[..], &tile(self.fire), &tile(self.hero)].concat()
    }

    /// With the bytes that follow it.
    pub fn from_bytes(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let (&codes, bytes) = bytes.split_first_chunk()?;
        let (&fire, bytes) = bytes.split_first_chunk()?;
        let (&hero, bytes) = bytes.split_first_chunk()?;
        let cell = |tile| Some(usize::from(u16::from_le_bytes(tile))).filter(|&it| it < TILES).map(cell_of);
        Some((Self { codes, fire: cell(fire), hero: cell(hero) }, bytes))
    }

    /// The bag and the story stay as they are.
    pub fn paint(&self, world: &mut World) {
        let kind = Kind::of(world.realm == Realm::Frog);
        for (tile, &code) in self.codes.iter().enumerate() {
            world.grid.set(cell_of(tile), kind.blocks().nth_or_first(code.into()));
        }
        let hero = if kind == Kind::Frog { self.furnish_cavern(world) } else { self.pitch_camp(world) };
        world.put_player(hero);
    }

    /// Returns the hero's place.
    fn pitch_camp(&self, world: &mut World) -> Cell {
        let wanted = self.hero.unwrap_or(MIDDLE).offset(2, 0);
        let free = |grid: &Grid, cell| grid.is_vacant(cell) && Some(cell) != self.hero;
        let fire = self.fire.or_else(|| world.grid.nearest(wanted, free)).unwrap_or(MIDDLE);
        world.set_campfire(fire);
        // X on the campfire only saves, so a hero who is walled in there could never get out.
        let has_way_out = fire.neighbours().any(|cell| world.grid.is_passable(cell));
        let is_free =
            |grid: &Grid, cell| grid.is_passable(cell) && (cell != fire || has_way_out && self.hero == Some(fire));
        world.grid.nearest(self.hero.unwrap_or(fire.offset(-2, 0)), is_free).unwrap_or_else(|| {
            let beside = fire.offset(if fire.x() > 0 { -1 } else { 1 }, 0);
            world.grid.clear(beside);
            beside
        })
    }

    /// Returns the frog's place. Nothing digs bedrock, so that gives way between the rope and the chest.
    fn furnish_cavern(&self, world: &mut World) -> Cell {
        let is_clear_of_rope =
            |cell: Cell| cell.is_on_island() && (cell.x() != ROPE_END.x() || cell.y() > ROPE_END.y());
        let wanted = self.fire.unwrap_or(world.treasure);
        world.treasure = world.grid.nearest(wanted, |_, cell| is_clear_of_rope(cell)).unwrap_or(world.treasure);
        generate::furnish(world);
        if world.grid.block(world.treasure) == Block::Chest {
            let (ways, mut cell) = (ways_from_rope(&world.grid), world.treasure);
            while let Some((before, 1..)) = ways[cell.index()] {
                if world.grid.block(cell) == Block::Bedrock {
                    world.grid.set(cell, Block::Mud);
                }
                cell = before;
            }
        }
        let ways = ways_from_rope(&world.grid);
        let is_free = |grid: &Grid, cell: Cell| grid.is_passable(cell) && matches!(ways[cell.index()], Some((_, 0)));
        world.grid.nearest(self.hero.unwrap_or(ROPE_END), is_free).unwrap_or(ROPE_END)
    }
}

/// For each cell, the one before it on the way that crosses the least bedrock, and how much that is.
fn ways_from_rope(grid: &Grid) -> Vec<Option<(Cell, u32)>> {
    let mut ways = vec![None; Cell::COUNT];
    ways[ROPE_END.index()] = Some((ROPE_END, 0));
    let mut queue = VecDeque::from([(ROPE_END, 0)]);
    while let Some((cell, crossed)) = queue.pop_front() {
        for next in cell.neighbours().filter(|next| next.is_on_island()) {
            if ways[next.index()].is_some() {
                continue;
            }
            let is_bedrock = !grid.can_burrow(next);
            ways[next.index()] = Some((cell, crossed + u32::from(is_bedrock)));
            if is_bedrock { queue.push_back((next, crossed + 1)) } else { queue.push_front((next, crossed)) }
        }
    }
    ways
}
