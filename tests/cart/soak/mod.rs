//! Mashes pad and mouse: the host checks the rules, and Node plays the same frames on the cart.

mod caving;
mod delving;
mod ledger;
pub mod mash;
mod raiding;
pub mod referee;
pub mod sitting;
mod starts;

use bytemuck::Contiguous;
use campcraft::app::Screen;
use campcraft::catalog::{Question, Refusal};
use campcraft_tools::{Happening, node};
use referee::{Referee, Seen};
use sitting::Sitting;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;

/// Sittings for one Node process.
const BATCH: u32 = 20;

#[test]
fn mashing_for_400_000_frames_traps_nothing_and_loses_nothing() {
    soak(400_000);
}

#[test]
#[ignore = "`make soak` runs it"]
fn mashing_for_20_million_frames_traps_nothing_and_loses_nothing() {
    soak(20_000_000);
}

/// Plays the seeds that leave `share` when divided by `shares`.
fn play_share(frames: u32, share: u32, shares: usize) -> Seen {
    let (mut seen, seeds) = (Seen::default(), |count| (share..count).step_by(shares));
    for batch in seeds(frames.div_ceil(BATCH * sitting::FRAMES)) {
        play_batch(batch * BATCH, &mut seen);
    }
    let visits = [
        ("delve", delving::delve as fn(u32, &mut Seen), delving::FRAMES),
        ("raid", raiding::raid, raiding::FRAMES * raiding::RARER),
        ("cave", caving::cave, caving::FRAMES * raiding::RARER),
    ];
    for (name, visit, every) in visits {
        for seed in seeds(frames / every) {
            catch_unwind(AssertUnwindSafe(|| visit(seed, &mut seen))).unwrap_or_else(|_| panic!("in {name} {seed}"));
        }
    }
    seen
}

fn soak(frames: u32) {
    let shares = thread::available_parallelism().unwrap().get();
    let threads: Vec<_> =
        (0..shares as u32).map(|share| thread::spawn(move || play_share(frames, share, shares))).collect();
    let mut seen = threads.into_iter().map(|thread| thread.join().unwrap()).reduce(Seen::and).unwrap();
    for screen in (0..=Screen::MAX_VALUE).filter_map(Screen::from_integer) {
        assert!(seen.screens >> screen as u8 & 1 == 1, "{screen:?} was never shown");
    }
    // Only the page's disks lead to that one. A scenario has it.
    for question in Question::all().filter(|&question| question != Question::AnotherCavern) {
        assert!(seen.questions >> question as u8 & 1 == 1, "{question:?} was never asked");
    }
    assert!(seen.first_person_frames > 0, "the view was never switched");
    assert!(seen.cavern_saves > 0, "Frog never saved itself");
    assert!(seen.migrations > 0, "no format 1 Adventure was played and saved");
    // It is never reported, and only lends its words to Quit.
    seen.happenings.push(Refusal::Carrying.into());
    // No island has rocks all round a tile, and no camp is built full. Scenarios have these.
    seen.happenings.extend([Refusal::Unreachable, Refusal::NoRoom].map(Happening::from));
    let missed: Vec<_> = Happening::all().filter(|happening| !seen.happenings.contains(happening)).collect();
    assert!(missed.is_empty(), "{missed:?} never happened");
}

fn play_batch(first_seed: u32, seen: &mut Seen) {
    let sittings: Vec<_> = (first_seed..first_seed + BATCH).map(Sitting::new).collect();
    let cart = node::start(&sittings.iter().map(Sitting::for_node).collect::<Vec<_>>()).unwrap();
    let checkpoints: Vec<_> = sittings.iter().map(|sitting| referee(sitting, seen)).collect();
    let mut shown = cart.finish().unwrap().into_iter();
    for (Sitting { seed, .. }, checkpoints) in sittings.iter().zip(checkpoints) {
        for (index, host) in checkpoints.into_iter().enumerate() {
            assert!(shown.next() == Some(host), "the cart and the host differ at checkpoint {index} of seed {seed}");
        }
    }
}

/// Returns the host's checkpoints.
fn referee(sitting: &Sitting, seen: &mut Seen) -> Vec<(campcraft_tools::Screen, Vec<u8>)> {
    let (mut referee, mut frame) = (Referee::new(&sitting.disk, sitting.fails), 0);
    let play = |(swap, runs): (Option<&[u8]>, &[mash::Run])| {
        swap.into_iter().for_each(|disk| referee.swap_disk(disk));
        for run in runs {
            for _ in 0..run.frames {
                referee.frame(run.devices, seen);
                frame += 1;
            }
        }
        (referee.player.screen(), referee.player.disk().to_vec())
    };
    catch_unwind(AssertUnwindSafe(|| sitting.stretches().map(play).collect()))
        .unwrap_or_else(|_| panic!("in frame {frame} of seed {}", sitting.seed))
}
