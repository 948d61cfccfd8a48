//! Plans of camps. The bot builds them block by block, and a stage has them at once.

use campcraft::catalog::{Block, Item, Raid, Settler, Traits, Use};
use campcraft::world::{Cell, World};

/// What goes where, in the order in which to build.
pub type Plan = Vec<(Item, Cell)>;

/// The wall stands this far from the fire, which leaves a path round the lanterns.
pub const RADIUS: i32 = 3;
/// With `F` for the fire. The hut is part of the wall, and its door faces the beacon.
const HUT: &str = ".^^^. .^^^. .#D#. ..... ..... ..F..";
const SMITHY: &str = "^^^^^ ^^^^^ #oDo#";
const KITCHEN: &str = "..L.. ^^^^^ ^^^^^ *#D#* .*.*.";
/// The reference fort of each raid. The first is what the goal line asks for, with room to walk round the lanterns.
pub const FORTS: [&str; Raid::COUNT] = [
    "..^^^..
     ..^^^..
     ++#D#++
     +.....+
     +.L.L.+
     +..F..+
     +.L.L.+
     +.....+
     +++D+++",
    "..^^^..
     ..^^^..
     ###D###
     #.....#
     #.L.L.#
     D..F..D
     #.L.L.#
     #.....#
     ###D###",
    ".....^^^.....
     ..B..^^^.....
     ...###D###...
     ...#.....#...
     ...#.L.L.#...
     .xxD..F..Dxx.
     ...#.L.L.#...
     ...#.....#...
     ...###D###...
     ......x...B..
     ......x......",
    ".....^^^.....
     ..B..^^^..B..
     ...###D###...
     ...#.....#...
     ..x#.L.L.#x..
     .xxD..F..Dxx.
     ..x#.L.L.#x..
     ...#.....#...
     ...###D###...
     ..B.xxxxx.B..
     ......x......",
];

/// `picture` with its fire on `origin` or, if it has none, its top left.
pub fn drawn(picture: &str, origin: Cell) -> Plan {
    let letters = || crate::player::stage::legend::letters(picture);
    let (left, top) = letters().find(|letter| letter.2 == 'F').map_or((0, 0), |(x, y, _)| (x, y));
    let item = |letter| match letter {
        '^' => Some(Item::Roof),
        '+' => Some(Item::Fence),
        '#' => Some(Item::Wall),
        'o' => Some(Item::Glass),
        'D' => Some(Item::Door),
        'L' => Some(Item::Lantern),
        '*' => Some(Item::Bush),
        'x' => Some(Item::Spikes),
        'B' => Some(Item::BoltTrap),
        _ => None,
    };
    letters().filter_map(|(x, y, letter)| Some((item(letter)?, origin.offset(x - left, y - top)))).collect()
}

pub fn beacon(fire: Cell) -> Plan {
    fire.square(1).filter(|cell| cell.is_diagonal_to(fire)).map(|cell| (Item::Lantern, cell)).collect()
}

/// A square of `material`, in turn round the fire, which saves walking.
pub fn square(fire: Cell, radius: i32, material: Item) -> Plan {
    let mut cells: Vec<_> = fire.square(radius).filter(|cell| cell.box_distance(fire) == radius).collect();
    cells.sort_by_key(|&cell| bearing(fire, cell));
    cells.into_iter().map(|cell| (material, cell)).collect()
}

/// The same with a door to the south, which comes first so that the hero is never shut in or out.
pub fn ring(fire: Cell, radius: i32, material: Item) -> Plan {
    over(square(fire, radius, material), vec![(Item::Door, fire.offset(0, radius))])
}

/// The doors come first, so that the hero is never shut in or out.
pub fn fort(raid: Raid, fire: Cell) -> Plan {
    let mut plan = drawn(FORTS[raid as usize], fire);
    plan.sort_by_key(|part| (part.0 != Item::Door, part.0 as u8, bearing(fire, part.1)));
    plan
}

fn bearing(fire: Cell, cell: Cell) -> i32 {
    f64::from(cell.y() - fire.y()).atan2(f64::from(cell.x() - fire.x())).to_degrees() as i32
}

pub fn house(world: &World, settler: Settler) -> Plan {
    let site = |taken: Option<Cell>| {
        let is_plain = |cell| world.grid.ground(cell).is(Traits::SOIL) && world.grid.ground(cell) != Block::Thicket;
        let is_clear = |cell: Cell| is_plain(cell) && cell.box_distance(world.campfire) > RADIUS + 2;
        let suits = |corner: Cell| {
            let mut plot = (0..25).map(|tile| corner.offset(tile % 5, tile / 5));
            plot.all(is_clear) && taken.is_none_or(|other| other.box_distance(corner) > 6)
        };
        world.grid.nearest(world.campfire.offset(-2, -2), |_, corner| suits(corner)).expect("the island has room")
    };
    match settler {
        Settler::Fletcher => drawn(HUT, world.campfire),
        Settler::Smith => drawn(SMITHY, site(None)),
        Settler::Cook => drawn(KITCHEN, site(Some(site(None)))),
    }
}

/// `top`, and then what it leaves of `under`.
pub fn over(under: Plan, mut top: Plan) -> Plan {
    let left: Plan = under.into_iter().filter(|part| top.iter().all(|other| other.1 != part.1)).collect();
    top.extend(left);
    top
}

/// What `item` is once it is placed at `cell`.
pub fn placed(world: &World, item: Item, cell: Cell) -> Block {
    let Use::Place(block) = item.info().usage else { panic!("{item:?} can't be placed") };
    block.on(world.grid.ground(cell))
}

/// Builds it at once, wherever there is soil.
pub fn raise(world: &mut World, plan: &Plan) {
    for &(item, cell) in plan {
        if world.grid.ground(cell).is(Traits::SOIL) {
            world.grid.set(cell, placed(world, item, cell));
        }
    }
}
