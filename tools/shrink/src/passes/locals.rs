//! Lets locals share a place with each other and with parameters, so that a small function declares none.
//!
//! This is safe because two share only if neither is written while the other is live.

use crate::wasm::{Flow, Module};
use fixedbitset::FixedBitSet;

pub fn run(module: &mut Module) {
    for index in 0..module.functions.len() {
        let flow = Flow::of(module, &module.functions[index]);
        let function = &mut module.functions[index];
        let (old, params) = (function.variables(), function.signature.params.len());
        // A call writes every parameter, and clears every local.
        let mut clashes = vec![flow[0].live.clone(); old.len()];
        clashes[params..].iter_mut().enumerate().for_each(|(nth, clash)| {
            if !flow[0].live[params + nth] {
                clash.clear()
            }
        });
        for (at, op) in function.ops().enumerate() {
            if let Some(local) = op.written() {
                clashes[local as usize].union_with(&flow[at + 1].live);
            }
        }

        let mut used = FixedBitSet::with_capacity(old.len());
        used.extend(function.code.iter_mut().filter_map(|it| it.op.local_mut()).map(|&mut local| local as usize));
        let mut locals: Vec<_> = used.ones().filter(|&local| local >= params).collect();
        // Locals of one type are declared together.
        locals.sort_by_key(|&local| old[local]);
        let mut places: Vec<Vec<usize>> = (0..params).map(|param| vec![param]).collect();
        for local in locals {
            let suits = |&other: &usize| old[other] == old[local] && !clashes[local][other] && !clashes[other][local];
            match places.iter_mut().find(|place| place.iter().all(suits)) {
                Some(place) => place.push(local),
                None => places.push(vec![local]),
            }
        }

        function.locals = places[params..].iter().map(|place| old[place[0]]).collect();
        for local in function.code.iter_mut().filter_map(|it| it.op.local_mut()) {
            *local =
                places.iter().position(|place| place.contains(&(*local as usize))).expect("each has a place") as u32;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::testing::assert_rewrites;

    #[test]
    fn a_local_takes_the_place_of_a_dead_parameter() {
        assert_rewrites(
            run,
            "local.get 0 local.tee 2 local.get 2 i32.mul local.get 1 i32.add",
            "local.get 0 local.tee 0 local.get 0 i32.mul local.get 1 i32.add",
        );
    }

    #[test]
    fn a_local_that_counts_on_being_zero_keeps_its_place() {
        let code = "local.get 0 if i32.const 5 local.set 2 end local.get 2";
        assert_rewrites(run, code, code);
    }
}
