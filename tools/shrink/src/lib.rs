//! Makes a linked WASM-4 cart smaller without changing a frame of it. `docs/shrinker.md` is its manual.

mod bits;
mod console;
mod passes;
mod profile;
mod scene;
mod stack;
#[cfg(test)]
mod testing;
mod wasm;

use anyhow::{Context, Result};
pub use passes::Pass;
pub use passes::bytecode::Interpreted;
pub use passes::pack::Packed;
use passes::{
    addresses, binaryen, blocks, bytecode, constants, frames, locals, masks, narrow, offsets, order, outline, pack,
    stacking,
};
pub use scene::Scene;
pub use stack::Depths;
use stack::Stack;
use std::ops::Range;
use wasm::Module;

/// Binaryen undoes some passes and opens the way for others, so several run again. It also forgets the profile.
const PIPELINE: &[Pass] = {
    use Pass::*;
    &[
        Pack, Frames, Binaryen, Masks, Offsets, Binaryen, Narrow, Profile, Outline, Binaryen, Narrow, Blocks, Profile,
        Outline, Bytecode, Blocks, Stacking, Outline, Stacking, Locals, Order, Addresses, Constants,
    ]
};
/// For each run of Binaryen. The last must not inline what has been outlined.
const BINARYEN_FLAGS: [&str; 3] = [
    "-Oz --flatten --rereloop -Oz -Oz",
    "--generate-global-effects -Oz --generate-global-effects -Oz",
    "--always-inline-max-function-size=0 --generate-global-effects -Oz",
];

#[derive(Default)]
pub struct Options {
    /// The program, and any arguments before the shrinker's own.
    pub wasm_opt: Vec<String>,
    pub scenes: Vec<Scene>,
    /// The name of the function that may use the framebuffer as stack.
    pub borrower: Option<String>,
}

pub struct Shrunk {
    pub cart: Vec<u8>,
    pub depths: Depths,
    pub data: Vec<Packed>,
    pub interpreted: Interpreted,
}

/// Fails unless the stack is sure to fit.
pub fn prove_stack(linked: &[u8], options: &Options) -> Result<Depths> {
    Ok(Job::new(linked, options)?.depths)
}

/// Proves that the stack fits, and runs every pass but `without`.
pub fn shrink(linked: &[u8], options: &Options, without: Option<Pass>) -> Result<Shrunk> {
    Job::new(linked, options)?.finish(without)
}

/// The cart's size without a pass, or why there is then no cart.
pub type SizeWithout = (Pass, Result<usize>);

/// The cart's size with every pass, and then without each.
pub fn sizes(linked: &[u8], options: &Options) -> Result<(usize, Vec<SizeWithout>)> {
    let (mut job, mut sizes) = (Job::new(linked, options)?, Vec::new());
    for &pass in PIPELINE {
        if sizes.iter().all(|(known, _)| *known != pass) {
            sizes.push((pass, job.clone().finish(Some(pass)).map(|shrunk| shrunk.cart.len())));
        }
        job.step(None)?;
    }
    Ok((job.module.write().len(), sizes))
}

/// A cart on its way through the pipeline.
#[derive(Clone)]
struct Job<'a> {
    options: &'a Options,
    module: Module,
    stack: Stack,
    depths: Depths,
    data: Vec<Packed>,
    /// The memory that the cart says it never uses. Without any, there is no bytecode.
    spare: Option<Range<u32>>,
    interpreted: Interpreted,
    /// How many steps it has taken.
    done: usize,
}

impl<'a> Job<'a> {
    fn new(linked: &[u8], options: &'a Options) -> Result<Self> {
        let module = Module::read(linked)?;
        let stack = Stack::of(&module, options.borrower.as_deref())?;
        let depths = stack.prove(&module)?;
        let spare = bytecode::spare_memory(&module)?;
        Ok(Self {
            options,
            module,
            stack,
            depths,
            data: Vec::new(),
            spare,
            interpreted: Interpreted::default(),
            done: 0,
        })
    }

    fn finish(mut self, without: Option<Pass>) -> Result<Shrunk> {
        (self.done..PIPELINE.len()).try_for_each(|_| self.step(without))?;
        Ok(Shrunk { cart: self.module.write(), depths: self.depths, data: self.data, interpreted: self.interpreted })
    }

    fn step(&mut self, without: Option<Pass>) -> Result<()> {
        let (pass, module) = (PIPELINE[self.done], &mut self.module);
        let runs_before = PIPELINE[..self.done].iter().filter(|&&earlier| earlier == pass).count();
        self.done += 1;
        match pass {
            _ if Some(pass) == without => {}
            Pass::Pack => self.data = pack::run(module, self.stack.top, self.spare.as_ref().map(|it| it.start))?,
            Pass::Frames => frames::run(module, &self.stack)?,
            Pass::Binaryen => binaryen::run(module, &self.options.wasm_opt, BINARYEN_FLAGS[runs_before])?,
            Pass::Masks => masks::run(module),
            Pass::Offsets => offsets::run(module),
            Pass::Narrow => narrow::run(module),
            Pass::Profile => profile::take(module, &self.options.scenes)?,
            Pass::Outline => outline::run(module),
            Pass::Blocks => blocks::run(module),
            Pass::Stacking => stacking::run(module),
            Pass::Locals => locals::run(module),
            Pass::Bytecode => {
                if let Some(spare) = self.spare.clone() {
                    self.interpreted = bytecode::run(module, spare)?;
                }
            }
            Pass::Order => order::run(module),
            Pass::Addresses => addresses::run(module),
            Pass::Constants => constants::run(module),
        }
        Module::read(&module.write()).map(drop).with_context(|| format!("the pass `{pass}` has broken the cart"))
    }
}
