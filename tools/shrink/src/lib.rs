//! Makes a linked WASM-4 cart smaller without changing a frame of it. `docs/shrinker.md` is its manual.

mod bits;
mod console;
mod memory;
mod passes;
mod profile;
mod scene;
mod stack;
#[cfg(test)]
mod testing;
mod wasm;

use anyhow::{Context, Result, ensure};
use console::PAGE;
pub use memory::Map;
pub use passes::Pass;
pub use passes::bytecode::Interpreted;
pub use passes::pack::Packed;
use passes::{binaryen, blocks, bytecode, constants, frames, masks, offsets, order, outline, pack, stacking};
use profile::Profile;
pub use scene::Scene;
pub use stack::Depths;
use stack::Stack;
use wasm::Module;

/// Binaryen undoes some passes and opens the way for others, so several run again. It also forgets the profile.
const PIPELINE: &[Pass] = {
    use Pass::*;
    &[
        Pack, Frames, Binaryen, Masks, Offsets, Binaryen, Profile, Outline, Binaryen, Blocks, Profile, Outline,
        Profile, Bytecode, Blocks, Stacking, Outline, Stacking, Order, Constants,
    ]
};

#[derive(Default)]
pub struct Options {
    /// The program, and any arguments before the shrinker's own.
    pub wasm_opt: Vec<String>,
    pub scenes: Vec<Scene>,
    /// The instructions that any frame may take.
    pub worst: u32,
    /// It is told of each long step.
    pub progress: Option<fn(&str)>,
    /// The name of the function that may use the framebuffer as stack.
    pub borrower: Option<String>,
}

pub struct Shrunk {
    pub cart: Vec<u8>,
    pub depths: Depths,
    pub data: Vec<Packed>,
    pub interpreted: Interpreted,
}

/// Where the parts of a cart that was linked anywhere belong.
pub fn fit_memory(linked: &[u8], options: &Options) -> Result<Map> {
    let module = Module::read(linked)?;
    let stack = Stack::of(&module, options.borrower.as_deref())?;
    Map::of(&module, stack.top)?.context("the cart has no section `state`")?.fitting(stack.measure(&module)?)
}

/// Fails unless the stack, the state and the data are sure to fit.
pub fn prove(linked: &[u8], options: &Options) -> Result<Depths> {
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
    /// Without one, no memory is known to be spare, and there is no bytecode.
    map: Option<Map>,
    profile: Profile,
    interpreted: Interpreted,
    /// How many steps it has taken.
    done: usize,
}

impl<'a> Job<'a> {
    fn new(linked: &[u8], options: &'a Options) -> Result<Self> {
        let module = Module::read(linked)?;
        let stack = Stack::of(&module, options.borrower.as_deref())?;
        let depths = stack.prove(&module)?;
        let map = Map::of(&module, stack.top)?;
        if let Some(map) = &map {
            ensure!(*map == map.fitting(depths)?, "the cart was not linked at the addresses that --map gives");
        }
        Ok(Self {
            options,
            module,
            stack,
            depths,
            data: Vec::new(),
            map,
            profile: Profile::default(),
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
        if let Some((tell, doing)) = self.options.progress.zip(pass.doing()) {
            tell(&format!("[{}/{}] {doing}", self.done, PIPELINE.len()));
        }
        let profile = std::mem::take(&mut self.profile);
        match pass {
            _ if Some(pass) == without => {}
            Pass::Pack => self.data = pack::run(module, self.stack.top, self.map.as_ref())?,
            Pass::Frames => frames::run(module, &self.stack)?,
            Pass::Binaryen => binaryen::run(module, &self.options.wasm_opt, binaryen::RUNS[runs_before])?,
            Pass::Masks => masks::run(module),
            Pass::Offsets => offsets::run(module),
            Pass::Profile => self.profile = profile::take(module, &self.options.scenes, self.options.worst)?,
            Pass::Outline => outline::run(module),
            Pass::Blocks => blocks::run(module),
            Pass::Stacking => stacking::run(module),
            Pass::Bytecode => {
                if let Some(map) = &self.map {
                    // Packed data may reach a little beyond where it is unpacked to.
                    let ends = module.data.iter().map(|segment| segment.at + segment.items.len() as u32);
                    let spare = ends.fold(map.data.end, Ord::max)..PAGE as u32;
                    self.interpreted = bytecode::run(module, spare, &profile).with_context(|| map.shares())?;
                }
            }
            Pass::Order => order::run(module),
            Pass::Constants => constants::run(module),
        }
        Module::read(&module.write()).map(drop).with_context(|| format!("the pass `{pass}` has broken the cart"))
    }
}
