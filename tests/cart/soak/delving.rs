//! Mashing solves no room, so here the host alone puts the hero beside one thing of the ruins after another.

use super::mash::{DOWN, Run, X, mash};
use super::referee::{Referee, Seen};
use super::starts::DELVING;
use campcraft::app::Screen;
use campcraft::catalog::{Block, Realm, Species, Traits};
use campcraft::console::Devices;
use campcraft::world::{Cell, CreatureId, Dir, World};
use campcraft_tools::arrow;
use fastrand::Rng;

const VISITS: u32 = 25;
const VISIT_FRAMES: u32 = 200;
pub const FRAMES: u32 = VISITS * VISIT_FRAMES;

pub fn delve(seed: u32, seen: &mut Seen) {
    let mut rng = Rng::with_seed(seed.into());
    let mut referee = Referee::new(&DELVING.disk(&mut rng), seed % 5 == 4);
    referee.play(&DELVING.opening(), seen);
    for _ in 0..VISITS {
        let app = &mut referee.player.app;
        let mut first = Vec::new();
        if app.screen == Screen::Play && app.game.world.realm == Realm::Ruins {
            let toward = arrow(put_beside_something(&mut app.game.world, &mut rng)).pad;
            let answer = if rng.bool() { DOWN } else { 0 };
            let pads = [(1, 0), (1, X), (8, 0), (1, answer), (1, 0), (1, answer.min(X)), (1, 0), (30, toward), (60, 0)];
            first = pads.map(|(frames, pad)| Run { frames, devices: Devices { pad, ..Devices::default() } }).to_vec();
        } else if app.screen != Screen::Play {
            // Mashing seldom finds the way out of the menus.
            first = [0, 2, 0, 2, 0]
                .map(|mouse| Run { frames: 1, devices: Devices { mouse, ..Devices::default() } })
                .to_vec();
            first.truncate(if app.screen == Screen::Question { 5 } else { 3 });
        }
        referee.play(&mash(&mut rng, first, VISIT_FRAMES), seen);
    }
}

/// Each kind of block is as likely, but for idols, which have many outcomes.
/// Some monsters are left one hit from their end, the keeper at the end of any stage, and there may be a key in hand.
fn put_beside_something(world: &mut World, rng: &mut Rng) -> Dir {
    let is_free = |cell: Cell| {
        world.grid.block(cell).is(Traits::GROUND)
            && !world.grid.is_solid(cell)
            && !world.is_occupied(cell)
            && world.floor.room_holding(cell).is_some()
    };
    let stands = Cell::all().filter(|&cell| is_free(cell)).flat_map(|cell| Dir::all().map(move |dir| (cell, dir)));
    let stands: Vec<_> = stands.map(|(cell, dir)| (world.grid.block(cell.step(dir)), cell, dir)).collect();
    let kinds: Vec<_> = Block::all().filter(|&kind| stands.iter().any(|stand| stand.0 == kind)).collect();
    let kind = if kinds.contains(&Block::Idol) && rng.bool() { Block::Idol } else { rng.choice(kinds).unwrap() };
    let stands: Vec<_> = stands.into_iter().filter(|stand| stand.0 == kind).collect();
    let (_, cell, dir) = rng.choice(stands).unwrap();
    (world.hero.actor.cell, world.hero.actor.facing, world.hero.actor.pixels_left) = (cell, dir, 0);
    (world.floor.room, world.floor.keys) = (*world.floor.room_holding(cell).unwrap(), rng.u32(..2));
    let beyond = cell.step(dir).step(dir);
    let is_clear_beyond = world.is_open(beyond);
    for id in CreatureId::all() {
        let creature = world.creatures.get(id);
        if creature.species == Species::Keeper && creature.is_alive() {
            creature.dots = rng.choice([1, 13, 25]).unwrap();
            if kind == Block::Boulder && is_clear_beyond {
                creature.actor.put(beyond);
            }
        } else if creature.is_monster() && rng.u8(..8) == 0 {
            creature.dots = 1;
        }
    }
    dir
}
