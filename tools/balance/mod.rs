//! The judge of the raids: a search for camps that win with no skill, and trials of the forts that should.

mod camp;
mod designs;
mod heroes;
mod prices;
mod search;
pub mod trials;

pub use camp::Camp;
pub use heroes::Hero;
pub use prices::Prices;
pub use search::{FRESH_SEEDS, Found, Search};

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Does the jobs on all cores, and gives their results in order.
pub fn on_all_cores<Job: Sync, Done: Send>(jobs: &[Job], work: impl Fn(&Job) -> Done + Sync) -> Vec<Done> {
    let (next, done) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let place = next.fetch_add(1, Ordering::Relaxed)
                    && let Some(job) = jobs.get(place)
                {
                    let result = work(job);
                    done.lock().unwrap().push((place, result));
                }
            });
        }
    });
    let mut done = done.into_inner().unwrap();
    done.sort_by_key(|result| result.0);
    done.into_iter().map(|result| result.1).collect()
}
