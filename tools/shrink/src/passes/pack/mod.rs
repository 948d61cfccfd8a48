//! Packs all of the cart's data, for its own `start` to unpack.
//!
//! The unpacker's plan goes at the stack's top, and its weights fill the memory from there to the state's end, or
//! else to the data. The packed bytes go as low as they can without the unpacked ones overtaking any that is unread.
//!
//! This is safe because the pass boots the cart before and after, and fails unless `start` leaves the same memory.

mod encode;
#[path = "../../../../../src/assets/model.rs"]
mod model;
mod pieces;
#[cfg(test)]
mod tests;
#[cfg(test)]
#[path = "../../../../../src/assets/unpack.rs"]
mod unpack;

use crate::console::{PAGE, memory_after_start};
use crate::memory::Map;
use crate::wasm::{Module, Segment};
use anyhow::{Context, Result, bail, ensure};
use bytemuck::Zeroable;
use model::{MOST_SECTIONS, Plan, Section, Window};
use pieces::Piece;
use std::ops::Range;

/// A piece of the data.
#[derive(Clone, Debug)]
pub struct Packed {
    pub name: String,
    /// Where it is unpacked to.
    pub memory: Range<usize>,
    /// What it takes in the cart.
    pub bytes: usize,
}

pub fn run(module: &mut Module, stack_top: u32, map: Option<&Map>) -> Result<Vec<Packed>> {
    let expected = memory_after_start(module)?;
    let start = module.data.iter().map(|segment| segment.at as usize).min().context("the cart has no data")?;
    let end = module.data.iter().map(|segment| segment.at as usize + segment.items.len()).fold(start, Ord::max);
    let mut bytes = vec![0; end - start];
    for segment in &module.data {
        bytes[segment.at as usize - start..][..segment.items.len()].copy_from_slice(&segment.items);
    }
    let pieces = pieces::list(module, start..end)?;

    let mut plan = Plan::zeroed();
    let sections: Vec<_> = pieces.chunk_by(|a, b| a.kind == b.kind).collect();
    ensure!(sections.len() <= MOST_SECTIONS, "the data has more than {MOST_SECTIONS} stretches of different kinds");
    for (section, pieces) in plan.sections.iter_mut().zip(sections) {
        let (bytes, kind) = (pieces.iter().map(|piece| piece.bytes.len() as u32).sum::<u32>(), pieces[0].kind);
        *section = Section { symbols: bytes * u8::BITS / u32::from(kind.symbol_bits), kind };
    }
    let scratch =
        map.map_or(start, |map| map.state.end as usize).saturating_sub(stack_top as usize + size_of::<Plan>());
    ensure!(scratch >= size_of::<Window>(), "the unpacker has no memory between the stack and the data");
    let (packed, progress) = encode::encode(&bytes, &plan.sections, scratch);

    // A byte is written to from its first bit on.
    let least_start = |(at, read): (usize, &usize)| (start + at + 1).saturating_sub(*read);
    let packed_at = progress[..bytes.len()].iter().enumerate().map(least_start).fold(start, Ord::max);
    let short = (packed_at + packed.len()).saturating_sub(PAGE);
    ensure!(short == 0, "unpacking would write over packed bytes before it reads them: it needs {short} more");
    plan.packed_at = (packed_at - start) as u32;
    let mut plan = bytemuck::bytes_of(&plan).to_vec();
    while plan.pop_if(|byte| *byte == 0).is_some() {}
    module.data = vec![Segment { at: stack_top, items: plan }, Segment { at: packed_at as u32, items: packed }];

    let found = memory_after_start(module)?;
    if let Some(address) = (stack_top as usize..end).find(|&address| expected[address] != found[address]) {
        bail!("`start` does not unpack the data: the byte at {address} is wrong");
    }
    let with_cost = |Piece { name, bytes, .. }| Packed {
        name,
        memory: start + bytes.start..start + bytes.end,
        bytes: progress[bytes.end] - progress[bytes.start],
    };
    Ok(pieces.into_iter().map(with_cost).collect())
}
