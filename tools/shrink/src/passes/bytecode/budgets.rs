//! Sets the price of time, so that each frame of the profile spends its budget on bytecode and no more.
//!
//! Each frame has a rate: the bytes that one token in it is worth. An instruction's price is the sum of the rates of
//! all its runs. After each choice of regions, the rate rises for a frame that is over its budget, and falls for the rest.

use super::regions::{Chooser, Region};
use super::worth::{ENTRY_TOKENS, tokens};
use crate::profile::{Load, Profile};
use crate::wasm::Module;

/// The instructions that a token takes, on average and with its share of the paging.
const TOKEN: f32 = 200.0;
/// The first guess: a frame's whole slack is worth this many bytes.
const SLACK_BYTES: f32 = 10.0;
/// In each round a rate changes by at most a factor, which starts at this and dwindles.
const LARGEST_STEP: f32 = 4.0;
const STEP_KEPT: f32 = 0.88;
/// The rates circle round their balance. After so many rounds none falls, so that the last frames come within budget.
const FREE_ROUNDS: i32 = 24;
const MOST_ROUNDS: i32 = 60;
/// A price is off by up to this factor, which changes slowly over about so many runs.
const BIAS: f32 = 1.4;
const NEIGHBOURS: f32 = 40.0;
const LEAST_RISE: f32 = 1.05;
/// A frame that is over its budget as wasm counts as having this share of itself to spare.
const LEAST_SLACK: f32 = 0.02;

pub fn choose(module: &mut Module, profile: &Profile) -> Vec<Region> {
    let chooser = Chooser::of(module);
    let slack = |load: &Load| (load.budget - load.instructions).max(load.instructions * LEAST_SLACK) / TOKEN;
    let mut rates: Vec<_> = profile.loads.iter().map(|load| SLACK_BYTES / slack(load)).collect();
    let mut round = 0;
    loop {
        set_prices(module, profile, &rates);
        let regions = chooser.choose(module);
        let tokens = tokens_by_run(module, profile, &regions);
        let spent =
            |load: &Load| load.counts.iter().map(|&(run, count)| count * tokens[run]).sum::<f32>() / slack(load);
        let shares: Vec<_> = profile.loads.iter().map(spent).collect();
        let is_settling = round >= FREE_ROUNDS || rates.is_empty();
        if is_settling && shares.iter().all(|&share| share <= 1.0) || round == MOST_ROUNDS {
            return regions;
        }
        let step = LARGEST_STEP.powf(STEP_KEPT.powi(round / 2));
        for (rate, share) in rates.iter_mut().zip(shares) {
            *rate *= match () {
                () if !is_settling => share.clamp(1.0 / step, step),
                () if share > 1.0 => share.clamp(LEAST_RISE, step.max(LEAST_RISE)),
                () => 1.0,
            };
        }
        round += 1;
    }
}

fn set_prices(module: &mut Module, profile: &Profile, rates: &[f32]) {
    let mut prices = vec![0.0; profile.runs.len()];
    for (load, rate) in profile.loads.iter().zip(rates) {
        load.counts.iter().for_each(|&(run, count)| prices[run] += count * rate);
    }
    for (nth, (run, price)) in profile.runs.iter().zip(prices).enumerate() {
        // All code that runs once a frame has one price. Without a bias, all of it would fit or none.
        let bias = BIAS.powf((nth as f32 / NEIGHBOURS).sin());
        module.functions[run.function].code[run.code.clone()].iter_mut().for_each(|it| it.heat.price = price * bias);
    }
}

/// The tokens that each of the profile's runs would take.
fn tokens_by_run(module: &Module, profile: &Profile, regions: &[Region]) -> Vec<f32> {
    let mut taken: Vec<_> = module.functions.iter().map(|function| vec![0; function.code.len()]).collect();
    for Region { function, code, .. } in regions {
        code.clone().for_each(|at| taken[*function][at] = tokens(&module.functions[*function].code[at].op));
        taken[*function][code.start] += ENTRY_TOKENS;
    }
    profile.runs.iter().map(|run| taken[run.function][run.code.clone()].iter().sum::<i32>() as f32).collect()
}
