//! Mashing wins no raid, so here the host alone thins the raiders out after a while.

use super::mash::{Run, X, mash};
use super::referee::{Referee, Seen};
use super::starts::RAIDING;
use campcraft::app::Screen;
use campcraft::console::Devices;
use campcraft::world::{CreatureId, World};
use fastrand::Rng;

const ROUNDS: u32 = 25;
const ROUND_FRAMES: u32 = 200;
pub const FRAMES: u32 = ROUNDS * ROUND_FRAMES;
/// A frame of a raid costs more than most, so the soak plays this many times fewer.
pub const RARER: u32 = 4;

pub fn raid(seed: u32, seen: &mut Seen) {
    let mut rng = Rng::with_seed(seed.into());
    let mut referee = Referee::new(&RAIDING.disk(&mut rng), seed % 5 == 4);
    referee.play(&RAIDING.opening(), seen);
    let last_round = rng.u32(ROUNDS / 4..ROUNDS);
    for round in 0..ROUNDS {
        let app = &mut referee.player.app;
        if app.game.world.is_in_raid() && round >= last_round {
            thin_out(&mut app.game.world, &mut rng);
        }
        let run = |frames, pad, mouse| Run { frames, devices: Devices { pad, mouse, ..Devices::default() } };
        let first = match app.screen {
            // A panel would stop the raid's clock.
            Screen::Play if rng.bool() => vec![run(1, X, 0), run(ROUND_FRAMES - 1, 0, 0)],
            Screen::Play => Vec::new(),
            _ => vec![run(1, 0, 0), run(1, 0, 2), run(1, 0, 0), run(ROUND_FRAMES / 2, 0, 0)],
        };
        referee.play(&mash(&mut rng, first, ROUND_FRAMES), seen);
    }
}

/// No more come, and most of those who have are gone.
fn thin_out(world: &mut World, rng: &mut Rng) {
    world.raid.to_come = 0;
    for id in CreatureId::all().filter(|_| rng.u8(..8) > 0) {
        world.creatures.get(id).vanish();
    }
}
