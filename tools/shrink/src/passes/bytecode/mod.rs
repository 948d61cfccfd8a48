//! Turns code that seldom runs into a bytecode of half its size, and adds the interpreter that runs it.
//!
//! | Step       | What it does                                                          |
//! |------------|-----------------------------------------------------------------------|
//! | `worth`    | Weighs each instruction's bytes against its time                      |
//! | `regions`  | Chooses the functions, and the stretches of the others, that pay      |
//! | `budgets`  | Has that done again at other prices, until each frame just fits       |
//! | `lower`    | Turns each into tokens, which `tidy` shortens                         |
//! | `assemble` | Writes the tokens as bits, in the `prefix` codes that suit them       |
//! | `place`    | Shares out the spare memory. What doesn't fit there goes into a `rom` |
//! | `link`     | Adds `interpreter.wat`, and leaves a call where each stretch was      |
//!
//! This is safe because a stretch is entered only at its top, and its `border` hands over all that it reads, all that
//! it leaves behind, and where it goes next. The interpreter writes only to memory that the cart says is spare, and
//! its stack has a bound because no function that can call itself is touched.

mod assemble;
mod border;
mod budgets;
mod callees;
mod link;
mod loops;
mod lower;
mod place;
mod prefix;
mod regions;
mod rom;
mod states;
#[cfg(test)]
mod tests;
mod tidy;
mod token;
mod worth;

use crate::profile::Profile;
use crate::wasm::Module;
use anyhow::Result;
use callees::{Callees, Primitives};
use place::Places;
use std::ops::Range;

/// What the pass has made, in bytes.
#[derive(Clone, Debug, Default)]
pub struct Interpreted {
    /// The bytecode in memory and in the ROM.
    pub resident: usize,
    pub paged: usize,
    /// The codes' tables and the addresses of called bodies.
    pub tables: usize,
    /// As much of the spare memory's end as the interpreter can't do without.
    pub needed: Range<usize>,
}

pub fn run(module: &mut Module, spare: Range<u32>, profile: &Profile) -> Result<Interpreted> {
    let regions = budgets::choose(module, profile);
    if regions.is_empty() {
        return Ok(Interpreted::default());
    }
    let mut primitives = Primitives::of(module);
    let bodies: Vec<_> = regions.iter().map(|region| tidy::run(lower::run(module, region, &mut primitives))).collect();
    primitives.added.into_iter().for_each(|function| _ = link::add(module, function));

    let callees = Callees::number(module, &regions, &bodies);
    let program = assemble::run(&bodies, &callees)?;
    let stack = place::stack_bytes(module, &regions, &bodies);
    let places = Places::new(spare, stack, &program, &regions, &callees)?;
    link::run(module, &regions, &callees, &places)?;
    Ok(places.summary)
}
