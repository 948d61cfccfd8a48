//! Breeds camps for one raid and one hero, from the bare beacon or an earlier search's finds. The same seed gives the same search.

use super::{Camp, Hero, Prices, designs::Design};
use campcraft::catalog::Raid;
use fastrand::Rng;
use std::ops::Range;

/// Islands that no search has seen.
pub const FRESH_SEEDS: Range<u32> = 60_000..60_020;
const POPULATION: usize = 8;
/// A design is scored on so many islands, and one that wins most of those is tried on `SECOND_LOOK` others.
const FIRST_LOOK: u32 = 3;
const SECOND_LOOK: u32 = 7;
/// One whose first raid is this much worse than its parent's score gets no second.
const HOPELESS: f64 = 0.12;
/// What a win adds to the share of raiders beaten, and what a camp at the ceiling loses for its price.
const WIN_BONUS: f64 = 0.1;
const PRICE_WEIGHT: f64 = 0.12;

pub struct Search<'a> {
    pub raid: Raid,
    pub hero: Hero,
    pub prices: &'a Prices,
    /// No dearer camp is tried.
    pub ceiling: f64,
    /// How many frames it may play.
    pub frames: u64,
    pub seed: u64,
    /// What other searches have found, since a trick often carries over.
    pub earlier: &'a [Found],
}

/// A camp, and how many of `FRESH_SEEDS` it wins.
pub struct Found {
    pub camp: Camp,
    pub wins: usize,
    design: Design,
}

impl Found {
    pub fn wins_most(&self) -> bool {
        2 * self.wins > FRESH_SEEDS.len()
    }
}

impl Search<'_> {
    /// The cheapest camp that wins more than half of its tries on fresh seeds, or else the one that came nearest.
    /// `spent` is told of the frames as they are played.
    pub fn run(&self, spent: impl Fn(u64)) -> Found {
        let (mut random, mut frames) = (Rng::with_seed(self.seed), 0);
        let mut population = vec![(0.0, Design::bare())];
        let mut untried: Vec<_> = self.earlier.iter().map(|found| found.design.clone()).collect();
        let mut winners: Vec<(f64, Design)> = Vec::new();
        while frames < self.frames {
            let (parents_score, parent) =
                &population[random.usize(..population.len()).min(random.usize(..population.len()))];
            let design = untried.pop().unwrap_or_else(|| {
                // An earlier find may need only a change or two, and so is never forgotten.
                let earlier = random.choice(self.earlier).filter(|_| random.u8(..4) == 0);
                let mut design = earlier.map_or(parent, |found| &found.design).clone();
                (0..random.u8(1..=3)).for_each(|_| design.change(self.raid, &mut random));
                design
            });
            let Some(camp) = design.camp().filter(|camp| Some(camp) != parent.camp().as_ref()) else { continue };
            let price = self.prices.of_camp(&camp);
            if price > self.ceiling {
                continue;
            }
            let mut play = || {
                let outcome = self.hero.play(&camp, self.raid, random.u32(..FRESH_SEEDS.start));
                // Even a raid that can't be lit takes a moment to stage.
                let cost = u64::from(outcome.frames) + 100;
                frames += cost;
                spent(cost);
                (
                    outcome.progress + if outcome.is_won { WIN_BONUS } else { 0.0 }
                        - PRICE_WEIGHT * price / self.ceiling,
                    outcome.is_won,
                )
            };
            let mut looks = vec![play()];
            if looks[0].0 < parents_score - HOPELESS {
                continue;
            }
            looks.extend((1..FIRST_LOOK).map(|_| play()));
            let wins_most = |looks: &[(f64, bool)]| 2 * looks.iter().filter(|look| look.1).count() > looks.len();
            if wins_most(&looks) && winners.last().is_none_or(|best| price < best.0) {
                looks.extend((0..SECOND_LOOK).map(|_| play()));
                winners.extend(wins_most(&looks[FIRST_LOOK as usize..]).then(|| (price, design.clone())));
            }
            // Scores fade, so that a lucky one doesn't rule for ever.
            population.iter_mut().for_each(|member| member.0 -= 0.001);
            population.push((looks.iter().map(|look| look.0).sum::<f64>() / looks.len() as f64, design));
            population.sort_by(|one, other| other.0.total_cmp(&one.0));
            population.truncate(POPULATION);
        }
        let nearest = || self.judge(population.swap_remove(0).1);
        winners.into_iter().rev().map(|winner| self.judge(winner.1)).find(Found::wins_most).unwrap_or_else(nearest)
    }

    fn judge(&self, design: Design) -> Found {
        let camp = design.camp().expect("only camps that fit are kept");
        Found { wins: FRESH_SEEDS.filter(|&seed| self.hero.play(&camp, self.raid, seed).is_won).count(), camp, design }
    }
}
