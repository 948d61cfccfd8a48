//! What the search changes: a camp as a few strokes, each drawn over those before it.

use super::camp::{Camp, SUPPLIES, Spot};
use campcraft::catalog::{Item, RECIPES, Raid, Use};
use campcraft::world::{Dir, MOST_FIXTURES};
use fastrand::Rng;
use std::collections::BTreeMap;

/// How far from the fire anything is built.
const REACH: i32 = 8;
const BEACON_LANTERNS: usize = 4;
/// The most of each of `SUPPLIES` that one change adds or takes away.
const SUPPLY_STEPS: [i32; SUPPLIES.len()] = [255, 4, 2, 32];

#[derive(Clone, Copy)]
enum Shape {
    Tile,
    Row,
    Column,
    /// Round the fire.
    Ring,
    /// Round its own place.
    Box,
    /// The same tile, turned about the fire to all four sides.
    Four,
    /// The fletcher's, by its door.
    Hut,
}

const SHAPES: [Shape; 9] = [
    Shape::Tile,
    Shape::Tile,
    Shape::Row,
    Shape::Column,
    Shape::Ring,
    Shape::Ring,
    Shape::Box,
    Shape::Four,
    Shape::Hut,
];

#[derive(Clone, Copy)]
struct Stroke {
    shape: Shape,
    /// With none, it rubs out.
    item: Option<Item>,
    at: Spot,
    size: i32,
}

#[derive(Clone)]
pub struct Design {
    strokes: Vec<Stroke>,
    /// Its blocks are left empty.
    rest: Camp,
}

/// Whatever can be placed by the morning of `raid`, when a settler is free for each floor.
fn materials(raid: Raid) -> Vec<Item> {
    let is_taught = |item| {
        let teachers = RECIPES.iter().filter(|recipe| recipe.makes.item == item).filter_map(|recipe| recipe.teacher);
        teachers.into_iter().all(|teacher| teacher as u8 <= raid as u8)
    };
    let is_block = |item: Item| matches!(item.info().usage, Use::Place(_)) && item != Item::Campfire;
    Item::all().filter(|&item| is_block(item) && is_taught(item)).collect()
}

/// Nearer the fire is likelier.
fn any_spot(random: &mut Rng) -> Spot {
    let reach = random.i32(2..=REACH - 2);
    (random.i32(-reach..=reach), random.i32(-reach..=reach))
}

fn nudged((down, across): Spot, random: &mut Rng) -> Spot {
    (down + random.i32(-1..=1), across + random.i32(-1..=1))
}

fn any_item(raid: Raid, random: &mut Rng) -> Option<Item> {
    random.choice(materials(raid)).filter(|_| random.u8(..5) > 0)
}

impl Stroke {
    fn any(raid: Raid, random: &mut Rng) -> Self {
        let shape = SHAPES[random.usize(..SHAPES.len())];
        Self { shape, item: any_item(raid, random), at: any_spot(random), size: random.i32(1..=4) }
    }

    fn tiles(self) -> Vec<(Spot, Option<Item>)> {
        let ((down, across), size) = (self.at, self.size);
        let outline = |(down, across): Spot| {
            let square = (-size..=size).flat_map(|y| (-size..=size).map(move |x| (y, x)));
            square.filter(|(y, x)| y.abs().max(x.abs()) == size).map(|(y, x)| (down + y, across + x)).collect()
        };
        let spots: Vec<Spot> = match self.shape {
            Shape::Tile => vec![self.at],
            Shape::Row => (-size..=size).map(|along| (down, across + along)).collect(),
            Shape::Column => (-size..=size).map(|along| (down + along, across)).collect(),
            Shape::Ring => outline((0, 0)),
            Shape::Box => outline(self.at),
            Shape::Four => vec![self.at, (across, -down), (-down, -across), (-across, down)],
            Shape::Hut => {
                let back = if size % 2 == 0 { 1 } else { -1 };
                let part =
                    |row, side| [[Item::Wall, Item::Door, Item::Wall], [Item::Roof; 3]][usize::from(row > 0)][side];
                let tile =
                    |(row, side): (i32, usize)| ((down + row * back, across + side as i32 - 1), Some(part(row, side)));
                return (0..3).flat_map(|row| (0..3).map(move |side| (row, side))).map(tile).collect();
            }
        };
        spots.into_iter().map(|spot| (spot, self.item)).collect()
    }
}

impl Design {
    /// The bare beacon, and an empty bag.
    pub fn bare() -> Self {
        let rest = Camp { blocks: BTreeMap::new(), supplies: [0; _], post: (0, 0), facing: Dir::Down };
        Self { strokes: Vec::new(), rest }
    }

    pub fn change(&mut self, raid: Raid, random: &mut Rng) {
        let chosen = random.usize(..self.strokes.len().max(1));
        match (random.u8(..16), self.strokes.get_mut(chosen)) {
            (0, Some(stroke)) => stroke.item = any_item(raid, random),
            (1, Some(stroke)) => stroke.at = nudged(stroke.at, random),
            (2, Some(stroke)) => stroke.size = (stroke.size + random.i32(-1..=1)).max(1),
            (3 | 4, Some(_)) => _ = self.strokes.remove(chosen),
            // A gap or a change in something that is there.
            (5 | 6, Some(stroke)) => {
                let at = random.choice(stroke.tiles()).map_or(stroke.at, |tile| tile.0);
                let item = any_item(raid, random).filter(|_| random.bool());
                self.strokes.push(Stroke { shape: Shape::Tile, item, at, size: 1 });
            }
            (7, _) => self.rest.post = nudged(self.rest.post, random),
            (8, _) => self.rest.facing = Dir::nth(random.usize(..Dir::COUNT)),
            (9 | 10, _) => {
                let supply = random.usize(..SUPPLIES.len());
                let (count, step) = (&mut self.rest.supplies[supply], SUPPLY_STEPS[supply]);
                *count = (i32::from(*count) + random.i32(-step..=step)).clamp(0, u8::MAX.into()) as u8;
            }
            _ => self.strokes.push(Stroke::any(raid, random)),
        }
    }

    /// None, if an island can't hold it.
    pub fn camp(&self) -> Option<Camp> {
        let mut camp = self.rest.clone();
        for (spot, item) in self.strokes.iter().flat_map(|stroke| stroke.tiles()) {
            let is_free = !Camp::is_beacon(spot) && spot != camp.post && spot.0.abs().max(spot.1.abs()) <= REACH;
            match item.filter(|_| is_free) {
                Some(item) => camp.blocks.insert(spot, item),
                None => camp.blocks.remove(&spot),
            };
        }
        let is_fixture = |item: &&Item| matches!(item.info().usage, Use::Place(block) if block.is_fixture());
        let fits = camp.blocks.values().filter(is_fixture).count() + BEACON_LANTERNS <= MOST_FIXTURES;
        (fits && (camp.post == (0, 0) || !Camp::is_beacon(camp.post))).then_some(camp)
    }
}
