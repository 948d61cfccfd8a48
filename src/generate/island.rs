//! Adventure's island. A save holds only the seed, so any change to what this makes is a new save format.

use super::{noise::Noise, stamp::stamp};
use crate::assets::Map;
use crate::catalog::{Block, Realm};
use crate::world::{Cell, ISLAND, Random, Vitals, World};

const MIDDLE: Cell = Cell::new(ISLAND / 2, ISLAND / 2);
/// The village and the ruins lie this far from the camp along one axis or both, so a road between any two crosses a
/// drawn map only along its middle lines, which are clear.
const SPACING: i32 = 13;
/// The ways from the camp, clockwise.
const COMPASS: [[i8; 2]; 8] = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

/// Heights.
const SEA_LEVEL: i32 = -70;
const SHORE: i32 = -45;
const LAWN: i32 = 0;
const CRAGS: i32 = 62;
/// Around the camp, the village and the ruins, the land eases to a mild lawn within this squared distance.
const CLEARING: i32 = 110;
/// Temperatures and humidities.
const FREEZING: i32 = -38;
const SCORCHING: i32 = 34;
const HUMID: i32 = 20;

pub fn island(world: &mut World, seed: u32) {
    world.reset();
    world.realm = Realm::Island;
    world.story.seed = seed;
    world.hero.vitals = Vitals::FRESH;
    world.random = Random::new(seed);
    let random = &mut world.random;
    let camp = MIDDLE.offset(random.below(7) - 3, random.below(7) - 3);
    let heading = random.below(8);
    let toward = |heading: i32| {
        let [x, y] = COMPASS[heading as usize % COMPASS.len()];
        camp.offset(i32::from(x) * SPACING, i32::from(y) * SPACING)
    };
    let (village, ruins) = (toward(heading), toward(heading + 3 + random.below(3)));

    raise_land(world, &[camp, village, ruins]);
    pave(world, village, camp);
    pave(world, ruins, camp);
    build_village(world, village);
    stamp(world, Map::ENTRANCE, 0, ruins, Block::Green);
    stamp(world, Map::CAMP, 0, camp, Block::Grass);
}

fn raise_land(world: &mut World, clearings: &[Cell; 3]) {
    let noise = Noise::new(&mut world.random);
    for cell in Cell::all().filter(|cell| cell.is_on_island()) {
        let field = |shift, layer| noise.at(cell.x(), cell.y(), shift, layer);
        let wildness = clearings.iter().fold(CLEARING, |least, &centre| least.min(cell.distance_squared(centre)));
        let eased = |value: i32| value * wildness * wildness / (CLEARING * CLEARING);
        let grain = field(2, 0) / 3;
        // The land falls away ever faster toward the edge, and the last two rings are always sea.
        let (out, rim) = (cell.distance_squared(MIDDLE), (cell.box_distance(MIDDLE) - 21).max(0));
        let height = LAWN + eased(field(3, 1) + grain + 20 - out * out / 2400) - rim * rim * 16;
        let temperature = eased(field(4, 2) + grain / 2);
        let humid = field(3, 3) > HUMID;

        let luck = world.random.below(32);
        let ground = match () {
            () if height < SEA_LEVEL => Block::Sea,
            () if height > CRAGS => Block::Rock,
            () if temperature < FREEZING => {
                if luck < 2 + 8 * i32::from(humid) {
                    Block::Drift
                } else {
                    Block::Snow
                }
            }
            () if temperature > SCORCHING => {
                if luck < 2 {
                    Block::Dune
                } else {
                    Block::Desert
                }
            }
            () if height < SHORE => Block::Grass,
            () if luck < 1 + 13 * i32::from(humid) => Block::Grove,
            () if luck == 31 => Block::Thicket,
            () => Block::Grass,
        };
        world.grid.lay_ground(cell, ground);
        if height < SHORE && matches!(ground, Block::Grass | Block::Desert) {
            world.grid.set(cell, Block::Sand);
        }
    }
}

/// Lays a road across, and then up or down.
fn pave(world: &mut World, mut cell: Cell, to: Cell) {
    loop {
        world.grid.lay_ground(cell, Block::Road);
        if cell == to {
            return;
        }
        cell = cell.step(cell.toward(if cell.x() == to.x() { to } else { Cell::new(to.x(), cell.y()) }));
    }
}

/// Four plots around a crossing. The first drawn plot is the square with the well and the trader.
fn build_village(world: &mut World, crossing: Cell) {
    const HOUSES: i32 = 4;
    let plot = i32::from(Map::PLOTS.width);
    pave(world, crossing.offset(-plot, 0), crossing.offset(plot, 0));
    pave(world, crossing.offset(0, -plot), crossing.offset(0, plot));
    let (square, first_house) = (world.random.below(4), world.random.below(HOUSES));
    for quarter in 0..4 {
        let away = |far: i32| (far * 2 - 1) * (plot / 2 + 1);
        let drawn = if quarter == square { 0 } else { 1 + (first_house + quarter) % HOUSES };
        stamp(world, Map::PLOTS, drawn, crossing.offset(away(quarter & 1), away(quarter >> 1)), Block::Green);
    }
}
