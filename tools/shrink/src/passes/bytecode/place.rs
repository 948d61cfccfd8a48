//! Where the interpreter's data goes.
//!
//! | In the spare memory | Holds                                                   |
//! |---------------------|---------------------------------------------------------|
//! | `stack`             | The slots and the values of the bodies that are running |
//! | `page`              | Which page of the ROM is in the window                  |
//! | `window`            | That page                                               |
//! | `image`             | Bytecode, the addresses of called bodies, and `tables`  |
//!
//! A body's address is that of its first bits. In the ROM it counts up from 0, and in memory down from `resident_end`.

use super::Interpreted;
use super::assemble::Program;
use super::callees::Callees;
use super::regions::Region;
use super::rom;
use super::token::{Body, SLOT_BYTES, Token};
use crate::wasm::Module;
use anyhow::{Context, Result, ensure};
use std::ops::Range;

pub struct Places {
    pub stack: u32,
    pub page: u32,
    pub window: u32,
    pub image_at: u32,
    pub resident_end: u32,
    pub tables: u32,
    pub image: Vec<u8>,
    pub rom: Vec<u8>,
    /// Of each region's body.
    pub addresses: Vec<i16>,
    pub summary: Interpreted,
}

impl Places {
    pub fn new(
        spare: Range<u32>,
        stack: u32,
        program: &Program,
        regions: &[Region],
        callees: &Callees,
    ) -> Result<Self> {
        let page = spare.start.next_multiple_of(SLOT_BYTES) + stack;
        let window = page + SLOT_BYTES;
        let image_at = window + rom::WINDOW_BYTES;
        let fixed = callees.bodies.len() * size_of::<i16>() + program.tables.len();
        let needed = (image_at - spare.start) as usize + fixed;
        let (left, short) = (spare.len(), needed.saturating_sub(spare.len()));
        ensure!(short == 0, "the memory is {short} bytes short: the interpreter needs {needed}, and {left} are left");
        let room = (spare.len() - needed).min(i16::MAX as usize);

        // Memory is cheaper than the ROM, and faster, so it goes to the bodies whose time is dearest for their size.
        let mut order: Vec<_> = (0..regions.len()).collect();
        let urgency = |body: usize| regions[body].price / program.bodies[body].len() as f32;
        order.sort_by(|&a, &b| urgency(b).total_cmp(&urgency(a)));
        let (mut resident, mut paged, mut addresses) = (Vec::new(), Vec::new(), vec![0; regions.len()]);
        for body in order {
            if resident.len() + program.bodies[body].len() <= room {
                addresses[body] = -1 - resident.len() as i16;
                resident.splice(0..0, program.bodies[body].iter().copied());
            } else {
                paged.push(body);
            }
        }
        // A low address is shorter in a stub, so many small bodies should have one.
        paged.sort_by_key(|&body| (regions[body].is_whole, program.bodies[body].len()));
        let mut rom = Vec::new();
        for body in paged {
            rom.extend(&program.bodies[body]);
            addresses[body] = (rom.len() - 1).try_into().context("the bytecode is too long")?;
        }

        let needed = spare.end as usize - needed..spare.end as usize;
        let summary = Interpreted { resident: resident.len(), paged: rom.len(), tables: fixed, needed };
        let resident_end = image_at + resident.len() as u32;
        let mut image = resident;
        image.extend(callees.bodies.iter().rev().flat_map(|&body| addresses[body].to_le_bytes()));
        let tables = image_at + image.len() as u32;
        image.extend(&program.tables);
        Ok(Self { stack: page - stack, page, window, image_at, resident_end, tables, image, rom, addresses, summary })
    }
}

/// The most that the interpreter's stack ever holds, by every chain of calls, taken or not.
pub fn stack_bytes(module: &Module, regions: &[Region], bodies: &[Body]) -> u32 {
    let callees: Vec<Vec<_>> = (0..module.functions.len()).map(|caller| module.callees(caller).collect()).collect();
    let mut needs = vec![0; module.functions.len()];
    loop {
        let before = needs.clone();
        for (caller, callees) in callees.iter().enumerate() {
            needs[caller] = callees.iter().map(|&callee| needs[callee]).fold(needs[caller], Ord::max);
        }
        for (region, body) in regions.iter().zip(bodies) {
            for line in &body.lines {
                let above = match line.token {
                    Token::Call(arity, callee) => needs[callee].max(arity.params).max(1) - arity.params,
                    _ => 1,
                };
                needs[region.function] = needs[region.function].max(body.slots + line.height + above);
            }
        }
        if needs == before {
            return needs.into_iter().max().unwrap_or(0) as u32 * SLOT_BYTES;
        }
    }
}
