//! Finds a way through the room that the hero is in, as it stands now. Monsters and bolts are left to the caller.

use campcraft::catalog::{Action, Block, Item, Traits};
use campcraft::world::{Cell, Dir, ROOM_RADIUS, World};
use std::collections::{HashMap, VecDeque};

/// The room with its walls, and so with its doorways.
const RING: i32 = ROOM_RADIUS + 1;
const SIDE: i32 = 2 * RING + 1;
const QUIVER_ARROWS: u8 = 3;
/// No room needs more, and each one counted makes the search wider.
const MOST_ARROWS: u8 = 4;
/// A room of loose boulders can be arranged in millions of ways, so a hopeless search stops here.
const MOST_VISITS: usize = 400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// One press, which may push a boulder or end beyond a teleporter.
    Step(Dir),
    /// Face that way, loose an arrow, and stay until it lands.
    Shoot(Dir),
    /// Face the lever or the lock there, and press X.
    Use(Dir),
}

/// The moves that put the hero on `target`, or next to it if it is a chest, an idol, a lock or the stairs.
/// They change the room as few times as can be, and spend a key from elsewhere only if the room's own won't do.
pub fn solve(world: &World, target: Cell) -> Option<Vec<Move>> {
    let floor = &world.floor;
    let room = floor.room_holding(world.hero.actor.cell).or(floor.room_holding(target)).unwrap_or(&floor.room);
    let puzzle = Puzzle::new(world, room.centre);
    let (hero, goal) = (puzzle.spot(world.hero.actor.cell), puzzle.spot(target));
    if hero == 0 || goal == 0 {
        return None;
    }
    let goal = if goal & puzzle.usable == 0 { goal } else { around(goal) };
    let state = State {
        boulders: puzzle.all(|cell| world.grid.block(cell) == Block::Boulder),
        thrown: puzzle.all(|cell| world.grid.block(cell) == Block::LeverThrown),
        gone: 0,
        arrows: if world.hero.bag[Item::Bow] > 0 { world.hero.bag[Item::Arrow].min(MOST_ARROWS) } else { 0 },
        keys: 0,
    };
    let with_keys = || puzzle.search(State { keys: floor.keys, ..state }, hero, goal);
    puzzle.search(state, hero, goal).or_else(|| (floor.keys > 0).then(with_keys)?)
}

/// A set of the room's cells, a bit each and row by row.
type Spots = u128;

/// A shift wraps from one side's wall to the other's. Only a doorway could, and it would come to masonry.
fn shift(spots: Spots, dir: Dir) -> Spots {
    let by = dir.y() * SIDE + dir.x();
    (if by > 0 { spots << by } else { spots >> -by }) & ((1 << (SIDE * SIDE)) - 1)
}

fn around(spots: Spots) -> Spots {
    Dir::all().fold(0, |all, dir| all | shift(spots, dir))
}

/// All that moves can change, but for where the hero is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    boulders: Spots,
    thrown: Spots,
    /// Water filled, cracks broken, keys taken and locks opened.
    gone: Spots,
    arrows: u8,
    keys: u32,
}

struct Visit {
    state: State,
    hero: Spots,
    /// The visit before, and the move from there.
    from: Option<(usize, Move)>,
}

/// Where each kind of thing is when the search starts.
#[derive(Default)]
struct Puzzle {
    spots: Vec<Cell>,
    inside: Spots,
    /// Leaves out boulders and bars.
    solid: Spots,
    /// Where a boulder can go.
    bare: Spots,
    /// X does something there, and so can't shoot.
    usable: Spots,
    water: Spots,
    fences: Spots,
    plates: Spots,
    bars: Spots,
    levers: Spots,
    cracks: Spots,
    teleporters: Spots,
    quivers: Spots,
    keys: Spots,
    locks: Spots,
}

impl Puzzle {
    fn new(world: &World, centre: Cell) -> Self {
        let (grid, blank) = (&world.grid, Self { spots: centre.square(RING).collect(), ..Self::default() });
        let any = |blocks: &[Block]| blank.all(|cell| blocks.contains(&grid.block(cell)));
        let inside = blank.all(|cell| cell.box_distance(centre) < RING);
        Self {
            inside,
            solid: blank.all(|cell| grid.is_solid(cell)) & !any(&[Block::Boulder, Block::Bars]),
            bare: (blank.all(|cell| grid.block(cell).is(Traits::GROUND)) | any(&[Block::Boulder])) & inside,
            usable: blank.all(|cell| grid.block(cell).info().action != Action::Nothing),
            water: any(&[Block::Sea]),
            fences: any(&[Block::Fence]),
            plates: blank.all(|cell| grid.ground(cell) == Block::Plate),
            bars: any(&[Block::Bars, Block::BarsRaised]),
            levers: any(&[Block::Lever, Block::LeverThrown]),
            cracks: any(&[Block::Cracked]),
            teleporters: any(&[Block::Teleporter]),
            quivers: any(&[Block::Quiver]),
            keys: any(&[Block::Key]),
            locks: any(&[Block::Lock]) & inside,
            ..blank
        }
    }

    fn all(&self, wanted: impl Fn(Cell) -> bool) -> Spots {
        self.spots.iter().enumerate().map(|(bit, &cell)| Spots::from(wanted(cell)) << bit).sum()
    }

    fn spot(&self, cell: Cell) -> Spots {
        self.all(|other| other == cell)
    }

    /// Breadth first over the changes to the room, and within each over the hero's walks.
    fn search(&self, state: State, hero: Spots, goal: Spots) -> Option<Vec<Move>> {
        let mut visits = vec![Visit { state, hero, from: None }];
        let mut walked = HashMap::<State, Spots>::new();
        let mut changes = VecDeque::from([0]);
        while let Some(first) = changes.pop_front().filter(|_| visits.len() < MOST_VISITS) {
            let Visit { state, hero, .. } = visits[first];
            let walked = walked.entry(state).or_default();
            if *walked & hero != 0 {
                continue;
            }
            *walked |= hero;
            let mut walks = VecDeque::from([first]);
            while let Some(index) = walks.pop_front() {
                let hero = visits[index].hero;
                if hero & goal != 0 {
                    let back = std::iter::successors(visits[index].from, |&(before, _)| visits[before].from);
                    let mut moves: Vec<_> = back.map(|(_, made)| made).collect();
                    moves.reverse();
                    return Some(moves);
                }
                for (made, next, hero) in self.moves(state, hero) {
                    if next != state {
                        changes.push_back(visits.len());
                    } else if *walked & hero == 0 {
                        *walked |= hero;
                        walks.push_back(visits.len());
                    } else {
                        continue;
                    }
                    visits.push(Visit { state: next, hero, from: Some((index, made)) });
                }
            }
        }
        None
    }

    fn moves(&self, state: State, hero: Spots) -> impl Iterator<Item = (Move, State, Spots)> {
        let solid = self.solid & !state.gone | state.boulders | self.bars & !self.signalled(state, hero) & !hero;
        Dir::all().flat_map(move |dir| {
            let step = self.step(state, hero, dir, solid).map(|(next, to)| (Move::Step(dir), next, to));
            let act = self.act(state, hero, dir, solid).map(|(made, next)| (made, next, hero));
            step.into_iter().chain(act)
        })
    }

    fn signalled(&self, state: State, hero: Spots) -> Spots {
        let mut live = state.thrown | self.plates & (state.boulders | hero);
        while live != 0 && around(live) & self.fences & !live != 0 {
            live |= around(live) & self.fences;
        }
        if live == 0 { 0 } else { around(live) }
    }

    fn step(&self, mut state: State, hero: Spots, dir: Dir, solid: Spots) -> Option<(State, Spots)> {
        let mut to = shift(hero, dir);
        if to & state.boulders != 0 {
            let beyond = shift(to, dir) & (self.bare | self.cracks & state.gone) & !state.boulders;
            // From a doorway, the room may not be awake yet.
            if beyond == 0 || hero & self.inside == 0 {
                return None;
            }
            let filled = beyond & self.water & !state.gone;
            (state.boulders, state.gone) = (state.boulders ^ to ^ beyond ^ filled, state.gone | filled);
        } else if to & !solid == 0 {
            return None;
        } else if to & self.teleporters != 0 {
            let exit = shift(self.first(to, dir, self.teleporters), dir) & self.inside & !solid;
            to = if exit == 0 { to } else { exit };
        }
        if to & self.quivers != 0 {
            state.arrows = state.arrows.max(QUIVER_ARROWS);
        } else if to & self.keys & !state.gone != 0 {
            (state.keys, state.gone) = (state.keys + 1, state.gone | to);
        }
        Some((state, to))
    }

    /// What X would usefully do, facing `dir` with the bow in hand.
    fn act(&self, mut state: State, hero: Spots, dir: Dir, solid: Spots) -> Option<(Move, State)> {
        let front = shift(hero, dir);
        let (made, struck) = if front & self.usable & !state.gone != 0 {
            (Move::Use(dir), front & (self.levers | self.locks))
        } else {
            state.arrows = state.arrows.checked_sub(1).filter(|_| hero & self.inside != 0)?;
            (Move::Shoot(dir), self.first(hero, dir, solid & !self.water & !self.fences) & (self.levers | self.cracks))
        };
        state.keys = state.keys.checked_sub(u32::from(struck & self.locks != 0))?;
        state.thrown ^= struck & self.levers;
        state.gone |= struck & !self.levers;
        (struck != 0).then_some((made, state))
    }

    /// The first of `wanted` on the line from `from` to the wall, or none.
    fn first(&self, from: Spots, dir: Dir, wanted: Spots) -> Spots {
        let mut spot = shift(from, dir) & self.inside;
        while spot != 0 && spot & wanted == 0 {
            spot = shift(spot, dir) & self.inside;
        }
        spot
    }
}
