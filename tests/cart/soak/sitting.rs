//! One seed's play, from power-on.

use super::mash::{Run, UP, X, mash};
use super::starts::STARTS;
use crate::save_formats::FORMAT_1;
use campcraft::console::{DISK_BYTES, Devices};
use campcraft_tools::node;
use fastrand::Rng;
use std::{fs, path::Path};

pub const FRAMES: u32 = 5_000;
const RUNS_A_CHECKPOINT: usize = 25;
const SAVES: [&[u8]; 6] = [
    include_bytes!("../../saves/06-house.disk"),
    include_bytes!("../../saves/07-full-stacks.disk"),
    include_bytes!("../../saves/09-campfire-0-0.disk"),
    include_bytes!("../../saves/10-campfire-49-49.disk"),
    include_bytes!("../../saves/16-dense.disk"),
    include_bytes!("../../saves/campcraft/format-1.disk"),
];

pub struct Sitting {
    pub seed: u32,
    pub disk: Vec<u8>,
    pub fails: bool,
    pub runs: Vec<Run>,
    /// Before which stretch the runtime puts another disk in, and that disk.
    swap: Option<(usize, Vec<u8>)>,
}

impl Sitting {
    /// Odd seeds continue an Adventure, from each of the starts in turn.
    pub fn new(seed: u32) -> Self {
        let (mut rng, turn) = (Rng::with_seed(seed.into()), seed / 2);
        let (disk, opening) = if seed % 2 == 1 {
            let start = &STARTS[turn as usize % STARTS.len()];
            (start.disk(&mut rng), start.opening())
        } else {
            // Mashing seldom asks for the dimmed Continue.
            let pads = if turn % 16 < 2 { &[0, UP, X][..] } else { &[] };
            let taps = pads.iter().map(|&pad| Run { frames: 1, devices: Devices { pad, ..Devices::default() } });
            (Self::other_disk(&mut rng, turn), taps.collect())
        };
        // Shifted each round, so that no start always has the failing disk.
        let fails = (turn + turn / STARTS.len() as u32) % 5 == 4;
        let runs = mash(&mut rng, opening, FRAMES);
        let stretches = runs.len().div_ceil(RUNS_A_CHECKPOINT);
        let swap = (rng.u8(..3) == 0).then(|| (rng.usize(1..=stretches), rng.u32(..8)));
        let swap = swap.map(|(stretch, kind)| (stretch, Self::other_disk(&mut rng, kind)));
        Self { seed, disk, fails, runs, swap }
    }

    fn other_disk(rng: &mut Rng, turn: u32) -> Vec<u8> {
        let mut disk = rng.choice(SAVES).unwrap().to_vec();
        match turn % 8 {
            0 => disk.clear(),
            1 => disk.truncate(rng.usize(..disk.len())),
            // A tail with a wrong checksum.
            2 => disk.resize_with(DISK_BYTES, || rng.u8(..)),
            3 | 4 => disk = crate::save_layout::disk(&format!("campcraft/{}", rng.choice(FORMAT_1).unwrap().0)),
            _ => {}
        }
        disk
    }

    /// The runs between checkpoints, each after the disk that is put in before it, if any is.
    pub fn stretches(&self) -> impl Iterator<Item = (Option<&[u8]>, &[Run])> {
        let swap = |stretch| self.swap.as_ref().filter(|swap| swap.0 == stretch).map(|swap| &swap.1[..]);
        self.runs.chunks(RUNS_A_CHECKPOINT).enumerate().map(move |(stretch, runs)| (swap(stretch), runs))
    }

    pub fn for_node(&self) -> node::Sitting<'_> {
        let stretch =
            |(disk, runs): (_, &[Run])| node::Stretch { disk, replay: runs.iter().map(Run::to_string).collect() };
        let mut stretches: Vec<_> = self.stretches().map(stretch).collect();
        stretches[0].disk = Some(&self.disk);
        node::Sitting { name: format!("seed {}", self.seed), writes_fail: self.fails, stretches }
    }
}

/// A sitting that fails leaves what is needed to watch it.
impl Drop for Sitting {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let stem = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("soak-{}", self.seed));
            fs::write(stem.with_extension("txt"), self.runs.iter().map(Run::to_string).collect::<String>()).unwrap();
            fs::write(stem.with_extension("disk"), &self.disk).unwrap();
            if let Some((stretch, disk)) = &self.swap {
                let line = stretch * RUNS_A_CHECKPOINT + 1;
                fs::write(stem.with_extension(format!("before-line-{line}.disk")), disk).unwrap();
            }
        }
    }
}
