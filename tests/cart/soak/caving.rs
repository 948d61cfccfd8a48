//! Mashing crosses no gallery, so here the host alone puts the frog above the chest, among the bats and on the rope.

use super::mash::{DOWN, Run, UP, X, mash};
use super::referee::{Referee, Seen};
use super::starts::CAVING;
use campcraft::catalog::Realm;
use campcraft::console::Devices;
use campcraft::generate::ROPE_END;
use campcraft_tools::put_above_chest;
use fastrand::Rng;

const VISITS: u32 = 5;
const VISIT_FRAMES: u32 = 1000;
pub const FRAMES: u32 = VISITS * VISIT_FRAMES;

pub fn cave(seed: u32, seen: &mut Seen) {
    let mut rng = Rng::with_seed(seed.into());
    let mut referee = Referee::new(&CAVING.disk(&mut rng), seed % 5 == 4);
    referee.play(&CAVING.opening(), seen);
    for visit in 0..VISITS {
        let world = &mut referee.player.app.game.world;
        let roost = rng.choice(world.creatures.living().map(|bat| bat.actor.cell).collect::<Vec<_>>());
        match roost.filter(|&cell| visit > 0 && !world.grid.is_solid(cell)) {
            _ if world.realm != Realm::Well => {}
            _ if visit == VISITS - 1 => world.put_player(ROPE_END),
            Some(cell) => {
                world.put_player(cell);
                world.hero.vitals.health = 1;
            }
            None => put_above_chest(world),
        }
        let pad = [DOWN | X, 0, 0, 0, UP | X][visit as usize];
        let first = vec![Run { frames: VISIT_FRAMES / 2, devices: Devices { pad, ..Devices::default() } }];
        referee.play(&mash(&mut rng, first, VISIT_FRAMES), seen);
    }
}
