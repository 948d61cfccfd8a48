//! Turns code that repeats into functions, except where the profile says that a call would cost too much time.
//!
//! Two stretches count as the same if they differ only in locals and constants, which then become parameters. Each
//! round sees the calls that the one before it made, so small functions nest inside larger ones.
//!
//! This is safe because a stretch is entered only at its top and left only at its bottom, and because all that it
//! reads is passed in and all that it leaves behind is returned: `sites` accepts nothing else.

pub mod costs;
mod sites;
mod template;

use crate::wasm::{Heat, Module};
use costs::{Costs, Price};
use sites::Site;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use template::Template;

/// The least that a function must save in each round, in bytes. Taking the best first leaves room for better nests.
const ROUNDS: [Price; 8] = [100, 50, 25, 12, 6, 3, 1, 1];

pub fn run(module: &mut Module) {
    for least in ROUNDS {
        round(module, least * costs::BYTE);
    }
}

fn round(module: &mut Module, least: Price) {
    let costs = Costs::of(module);
    let groups = sites::find(module, &costs);
    let templates: Vec<_> = groups.iter().flat_map(|group| Template::all(group, &costs)).collect();
    let savings = templates.iter().map(|template| template.saving(&template.fits));
    let mut queue: BinaryHeap<_> = savings.zip((0..).map(Reverse)).filter(|it| it.0 >= least).collect();

    let mut taken: Vec<_> = module.functions.iter().map(|function| vec![false; function.code.len()]).collect();
    let mut edits = vec![Vec::new(); module.functions.len()];
    // A saving only falls as other functions take its sites, so it is enough to count the best one again.
    while let Some((expected, index @ Reverse(best))) = queue.pop() {
        let template: &Template = &templates[best];
        // Two functions that each became a call of the other would never return.
        if template.existing.is_some_and(|function| !edits[function].is_empty()) {
            continue;
        }
        let fits: Vec<_> = template.fits.iter().copied().filter(|fit| take(&mut taken, fit.site)).collect();
        let saving = template.saving(&fits);
        if saving < expected {
            fits.iter().for_each(|fit| mark(&mut taken, fit.site, false));
            queue.extend((saving >= least).then_some((saving, index)));
            continue;
        }
        let callee = template.existing.inspect(|&function| taken[function].fill(true)).unwrap_or_else(|| {
            module.functions.push(template.function());
            module.functions.len() - 1
        });
        for site in fits.iter().map(|fit| fit.site) {
            edits[site.function].extend(site.places().map(|at| (at, Vec::new())));
            edits[site.function].push((site.run.end - 1, template.call(site, callee)));
            // A loop in the stretch is hotter than the way into it.
            let stretch = &module.functions[site.function].code[site.run.clone()];
            let hottest = stretch.iter().map(|instruction| instruction.heat).fold(Heat::default(), Heat::max);
            module.functions[callee].code.iter_mut().for_each(|instruction| instruction.heat += hottest);
        }
    }
    module.functions.iter_mut().zip(edits).for_each(|(function, edits)| function.edit(edits));
}

/// Takes the site's instructions, unless some other call has taken one.
fn take(taken: &mut [Vec<bool>], site: &Site) -> bool {
    let is_free = site.places().all(|at| !taken[site.function][at]);
    if is_free {
        mark(taken, site, true);
    }
    is_free
}

fn mark(taken: &mut [Vec<bool>], site: &Site, is_taken: bool) {
    site.places().for_each(|at| taken[site.function][at] = is_taken);
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::testing::{count, rewritten};
    use crate::wasm::{Module, Op, code};

    /// A function that runs `stretch` ten times, with `N` counting up.
    fn repeating(stretch: &str) -> String {
        let body: String = (0..10).map(|nth| stretch.replace('N', &nth.to_string())).collect();
        format!(r#"(func (export "f") (param i32 i32) (result i32) (local i32) {body} (local.get 0))"#)
    }

    /// The best cut may fall inside a stretch, and leave one piece over.
    const MOST_COPIES: usize = 2;
    const MIX: &str = "(i32.mul (i32.xor (i32.shl (local.get 0) (i32.const N)) (local.get 0)) (i32.const 70001))";

    fn products(module: &Module) -> usize {
        count(module, |op| *op == Op::Numeric(code::MUL))
    }

    #[test]
    fn stretches_that_differ_in_a_constant_share_a_function() {
        assert!(products(&rewritten(&repeating(&format!("(local.set 0 {MIX})")), run)) <= MOST_COPIES);
    }

    #[test]
    fn a_local_that_is_only_sometimes_written_is_passed_in_and_returned() {
        let stretch = format!("(if (i32.gt_u (local.get 1) (i32.const 100)) (then (local.set 0 {MIX})))");
        assert!(count(&rewritten(&repeating(&stretch), run), |op| matches!(op, Op::If(_))) <= MOST_COPIES);
    }

    #[test]
    fn a_return_stays_in_its_function() {
        let stretch = format!("(if (i32.eq (local.get 1) (i32.const N)) (then (return {MIX})))");
        assert_eq!(rewritten(&repeating(&stretch), run).functions[0].ops().filter(|op| **op == Op::Return).count(), 10);
    }

    #[test]
    fn a_load_is_not_moved_past_a_store() {
        let cell = "(i32.const 9000)";
        let stretch =
            format!("(i32.load {cell}) (i32.store offset=N {cell} (local.get 0)) {MIX} (local.set 0 (i32.sub))");
        assert_eq!(products(&rewritten(&repeating(&stretch), run)), 1);
    }

    #[test]
    fn hot_code_stays_in_line() {
        let module = rewritten(&repeating(&format!("(local.set 0 {MIX})")), |module| {
            module.instructions_mut().for_each(|instruction| instruction.heat.share = 0.1);
            run(module);
        });
        assert_eq!(module.functions.len(), 1);
    }
}
