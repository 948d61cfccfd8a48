//! Turns code that repeats into functions, except where the profile says that a call would cost too much time.
//!
//! Two stretches count as the same if they differ only in locals and constants, which then become parameters. Each
//! round sees the calls that the one before it made, so small functions nest inside larger ones.
//!
//! This is safe because a stretch is entered only at its top and left only at its bottom, and because all that it
//! reads is passed in and all that it leaves behind is returned: `sites` accepts nothing else.

mod costs;
mod sites;
mod template;

use crate::wasm::{Heat, Instruction, Module, Op};
use costs::{Costs, Price};
use sites::{Group, Site};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use template::Template;

/// The least that a function must save in each round, in bytes. Taking the best first leaves room for better nests.
const ROUNDS: [Price; 9] = [100, 50, 25, 12, 6, 3, 1, 1, 1];

pub fn run(module: &mut Module) {
    for least in ROUNDS {
        round(module, least * costs::BYTE);
    }
}

fn round(module: &mut Module, least: Price) {
    let costs = Costs::of(module);
    let groups = sites::find(module, &costs);
    let mut claims = Claims(module.functions.iter().map(|function| vec![false; function.code.len()]).collect());
    let candidates: Vec<_> = groups
        .iter()
        .flat_map(|group| Template::all(group, &costs).into_iter().map(move |template| (group, template)))
        .collect();
    let most = candidates.iter().map(|(_, template)| template.saving(&template.fits));
    let mut queue: BinaryHeap<_> = most.zip((0..).map(Reverse)).filter(|it| it.0 >= least).collect();

    let mut edits = vec![Vec::new(); module.functions.len()];
    // A saving only falls as other functions take its sites, so it is enough to count the best one again.
    while let Some((expected, index @ Reverse(candidate))) = queue.pop() {
        let (group, template): &(&Group, Template) = &candidates[candidate];
        let free: Vec<_> = template.fits.iter().copied().filter(|fit| claims.take(&group.sites[fit.site])).collect();
        let sites: Vec<_> = free.iter().map(|fit| &group.sites[fit.site]).collect();
        let saving = template.saving(&free);
        if saving < expected {
            sites.iter().for_each(|site| claims.mark(site, false));
            queue.extend((saving >= least).then_some((saving, index)));
            continue;
        }
        let call = Op::Call(module.functions.len() as u32);
        let mut heat = Heat::default();
        for site in sites {
            heat = Heat { share: heat.share + site.heat.share, peak: heat.peak + site.heat.peak };
            edits[site.function].extend(site.places().map(|at| (at, Vec::new())));
            edits[site.function].push((site.run.end - 1, template.call(site, call.clone())));
        }
        let mut function = template.function(&group.shape);
        // A loop in it is hotter than its calls are.
        let inner = free.iter().map(|fit| &group.sites[fit.site]).flat_map(|site| {
            module.functions[site.function].code[site.run.clone()].iter().map(|instruction| instruction.heat)
        });
        heat = inner.fold(heat, |most, it| Heat { share: most.share.max(it.share), peak: most.peak.max(it.peak) });
        function.code.iter_mut().for_each(|instruction: &mut Instruction| instruction.heat = heat);
        module.functions.push(function);
    }
    module.functions.iter_mut().zip(edits).for_each(|(function, edits)| function.edit(edits));
}

/// The instructions that some new function has taken.
struct Claims(Vec<Vec<bool>>);

impl Claims {
    fn take(&mut self, site: &Site) -> bool {
        let is_free = site.places().all(|at| !self.0[site.function][at]);
        if is_free {
            self.mark(site, true);
        }
        is_free
    }

    fn mark(&mut self, site: &Site, taken: bool) {
        site.places().for_each(|at| self.0[site.function][at] = taken);
    }
}
