//! A bot that plays Adventure by pad. `docs/playthrough.md` says how to teach it more.

mod bolts;
mod building;
pub mod camp;
mod defence;
mod digging;
mod fighting;
mod frog;
mod gathering;
mod keeper;
mod menus;
mod pad;
mod quest;
mod raids;
mod resting;
mod rooms;
mod ruins;
mod search;
pub mod solver;
mod tactics;
mod walking;

pub use defence::Pace;
pub use pad::Bot;
pub use quest::{Leg, Quest, Skill};
pub use raids::KIT;
pub use tactics::Tactics;

use anyhow::{Context, Result, ensure};
use std::{fs, path::Path};

/// Plays a world, proves the result on the cart, and returns how each stage went. It writes `SEED.replay` and
/// `SEED.disk` in `out` even if the bot loses: that is when they are most wanted.
pub fn playthrough(quest: Quest, seed: u16, out: &Path) -> Result<Vec<Leg>> {
    let mut bot = Bot::power_on();
    let outcome = bot.start_adventure(seed).and_then(|()| quest.play(&mut bot));

    let (replay_path, disk_path) = (out.join(format!("{seed}.replay")), out.join(format!("{seed}.disk")));
    fs::create_dir_all(out).with_context(|| format!("can't make {}", out.display()))?;
    fs::write(&replay_path, bot.replay()).with_context(|| format!("can't write {}", replay_path.display()))?;
    let disk = crate::node::last_disk(&[], bot.replay());
    fs::write(&disk_path, disk.as_deref().unwrap_or_default())
        .with_context(|| format!("can't write {}", disk_path.display()))?;

    let stages = outcome.with_context(|| bot.whereabouts())?;
    let disk = disk?;
    let saved = crate::drive::saved_world(&disk)?;
    ensure!(saved.story.seed == u32::from(seed), "the cart saved the world of seed {}", saved.story.seed);
    quest.check(&saved)?;
    ensure!(disk == bot.disk(), "the cart and the host saved different disks");
    let frames: u32 = stages.iter().map(|stage| stage.frames).sum();
    ensure!(
        quest != Quest::Ending || 3 * bot.frames_gathering() <= frames,
        "more than a third of the game was gathering"
    );
    Ok(stages)
}
