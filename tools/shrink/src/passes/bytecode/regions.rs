//! Chooses what becomes bytecode: the stretches of each function that save most, or all of a function that only
//! bytecode calls.

use super::border::{Border, Links, Stretch};
use super::callees::is_primitive;
use super::loops;
use super::token::MOST_PARAMETERS;
use super::worth::{self, BODY, Scales, Worth};
use crate::passes::outline::costs::{BYTE, FUNCTION, Price};
use crate::wasm::{Flow, Function, Heat, Module, Op, Type};
use fixedbitset::FixedBitSet;
use std::ops::Range;

/// A stretch that has lost this much is not grown any further.
const HOPELESS: Price = -100 * BYTE;
/// A stub's address and call.
const LEAST_STUB: Price = 5 * BYTE;

#[derive(Clone, Debug)]
pub struct Region {
    pub function: usize,
    pub code: Range<usize>,
    pub border: Border,
    /// It is the whole function, and no wasm is left of it.
    pub is_whole: bool,
    /// What the time that it takes is worth.
    pub price: f32,
}

/// What is known of a module whatever its instructions' prices.
pub struct Chooser {
    flows: Vec<Flow>,
    peaks: Vec<Vec<f32>>,
    scales: Scales,
    barred: FixedBitSet,
}

impl Chooser {
    pub fn of(module: &Module) -> Self {
        let flows: Vec<_> = module.functions.iter().map(|function| Flow::of(module, function)).collect();
        Self { peaks: loops::peaks(module, &flows), flows, scales: Scales::of(module), barred: barred(module) }
    }

    pub fn choose(&self, module: &Module) -> Vec<Region> {
        let mut parts = vec![Vec::new(); module.functions.len()];
        let mut wholes = FixedBitSet::with_capacity(module.functions.len());
        for index in self.barred.zeroes() {
            let (function, flow) = (&module.functions[index], &self.flows[index]);
            let worths = self.scales.weigh(function, flow, &self.peaks[index]);
            let saving;
            (saving, parts[index]) = best_stretches(function, flow, &worths);
            wholes.set(index, whole_saving(function, &worths).is_some_and(|whole| whole > saving));
        }
        keep_those_that_wasm_calls(module, &parts, &mut wholes);

        let mut regions = Vec::new();
        for (index, (function, mut parts)) in module.functions.iter().zip(parts).enumerate() {
            let is_whole = wholes[index];
            if is_whole {
                parts = vec![(0..function.code.len(), Border::of_function(function))];
            }
            for (code, border) in parts {
                let price = |at: usize| worth::price(Heat { peak: self.peaks[index][at], ..function.code[at].heat });
                regions.push(Region { function: index, price: code.clone().map(price).sum(), code, border, is_whole });
            }
        }
        regions
    }
}

/// The functions that the interpreter is made of, or that can call themselves.
fn barred(module: &Module) -> FixedBitSet {
    let mut barred = FixedBitSet::with_capacity(module.functions.len());
    for (index, function) in module.functions.iter().enumerate() {
        if function.import.is_some() || is_primitive(function) || module.reachable(module.callees(index), None)[index] {
            barred.insert(index);
        }
    }
    barred
}

type Part = (Range<usize>, Border);

/// Works back from the function's end, finding the most that can be saved from each instruction on.
fn best_stretches(function: &Function, flow: &Flow, worths: &[Option<Worth>]) -> (Price, Vec<Part>) {
    let mut best = vec![0; worths.len() + 1];
    let mut choices: Vec<Option<Part>> = vec![None; worths.len()];
    for start in (0..worths.len()).rev() {
        best[start] = best[start + 1];
        let mut stretch = Stretch::new(function, flow, start);
        let mut saving = -BODY - worths[start].map_or(0, |worth| worth.entry);
        for (end, worth) in (start + 1..).zip(worths[start..].iter().map_while(|&worth| worth)) {
            saving += worth.saving;
            if saving < HOPELESS || !stretch.grow() {
                break;
            }
            if saving - LEAST_STUB + best[end] > best[start]
                && let Some(border) = stretch.border()
                && let total = saving - price(&border) + best[end]
                && total > best[start]
            {
                best[start] = total;
                choices[start] = Some((start..end, border));
            }
        }
    }
    let (mut parts, mut at) = (Vec::new(), 0);
    while let Some(choice) = choices.get_mut(at).map(Option::take) {
        at = choice.as_ref().map_or(at + 1, |(code, _)| code.end);
        parts.extend(choice);
    }
    (best[0], parts)
}

/// The stub, and about a byte of bytecode for each operand and each exit but the first.
fn price(border: &Border) -> Price {
    let stub = border.stub(&Links { address: 1000, enter: 0, fetch: 0, slot: &|_| 0 });
    let tokens = border.operands + 2 * border.exits.len().saturating_sub(1);
    (stub.iter().map(Op::size).sum::<usize>() + tokens) as Price * BYTE
}

fn whole_saving(function: &Function, worths: &[Option<Worth>]) -> Option<Price> {
    let params = &function.signature.params;
    let is_possible = params.len() <= MOST_PARAMETERS && params.iter().all(|&kind| kind == Type::I32);
    let entry = worths.first().copied()??.entry;
    let saving = worths.iter().try_fold(0, |sum: Price, worth| Some(sum.saturating_add((*worth)?.saving)))?;
    is_possible.then_some(saving.saturating_add(FUNCTION - BODY - entry))
}

/// Each function that stays may keep more, by calling them.
fn keep_those_that_wasm_calls(module: &Module, parts: &[Vec<Part>], wholes: &mut FixedBitSet) {
    let mut waiting: Vec<_> = wholes.zeroes().chain(module.entries()).chain(module.in_table()).collect();
    while let Some(function) = waiting.pop() {
        wholes.remove(function);
        for (at, op) in module.functions[function].ops().enumerate() {
            if let Op::Call(callee) = *op
                && wholes[callee as usize]
                && !parts[function].iter().any(|(code, _)| code.contains(&at))
            {
                wholes.remove(callee as usize);
                waiting.push(callee as usize);
            }
        }
    }
}
