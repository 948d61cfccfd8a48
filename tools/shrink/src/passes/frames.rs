//! Gives every stack frame a fixed address, so that no function has to move the stack pointer.
//!
//! This is safe because two frames share bytes only if neither function can be running while the other is, and
//! because the stack's proof has shown that no function with a frame can call itself. A function that can run while
//! the picture is drawn gets a place above the framebuffer, even if the borrower calls it too.

use crate::console::FRAMEBUFFER;
use crate::stack::{POINTER, PROLOGUE, Stack};
use crate::wasm::{Module, Op};
use anyhow::{Context, Result};
use std::ops::Range;

pub fn run(module: &mut Module, stack: &Stack) -> Result<()> {
    let drawing = module.reachable(module.entries(), stack.borrower);
    let reached = module.reachable(module.entries(), None);
    let mut waiting: Vec<_> =
        reached.ones().filter(|&it| stack.frames[it] > 0).map(|it| (it, module.reachable([it], None))).collect();
    // A caller reaches more than its callees, so it comes first, as it would on a stack.
    waiting.sort_by_key(|(function, reach)| (!drawing.contains(*function), usize::MAX - reach.count_ones(..)));

    let mut places: Vec<Range<u32>> = Vec::new();
    for (function, reach) in &waiting {
        let rivals =
            waiting.iter().zip(&places).filter(|((it, its), _)| reach.contains(*it) || its.contains(*function));
        let floor = if drawing.contains(*function) { FRAMEBUFFER.end } else { FRAMEBUFFER.start };
        let (size, function) = (stack.frames[*function], &mut module.functions[*function]);
        let place = highest_gap(floor..stack.top, size, &rivals.map(|(_, place)| place).collect::<Vec<_>>())
            .with_context(|| format!("the stack has no gap for the {size} bytes of `{}`", function.name))?;

        let mut edits = Vec::new();
        for (at, op) in function.ops().enumerate() {
            if *op == Op::GlobalGet(POINTER) {
                edits.push((at, vec![Op::I32(place.start as i32)]));
                edits.extend((at + 1..at + PROLOGUE).map(|at| (at, Vec::new())));
            } else if *op == Op::GlobalSet(POINTER) {
                edits.push((at, vec![Op::Drop]));
            }
        }
        function.edit(edits);
        places.push(place);
    }
    Ok(())
}

fn highest_gap(room: Range<u32>, size: u32, taken: &[&Range<u32>]) -> Option<Range<u32>> {
    let ends = taken.iter().map(|place| place.start).chain([room.end]);
    ends.filter_map(|end| Some(end.checked_sub(size)?..end))
        .filter(|gap| gap.start >= room.start && taken.iter().all(|it| it.end <= gap.start || gap.end <= it.start))
        .max_by_key(|gap| gap.start)
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::stack::Stack;
    use crate::testing::{STACK, count, framed, module};
    use crate::wasm::Op;

    #[test]
    fn frames_overlap_only_if_they_never_meet_and_drawing_keeps_off_the_framebuffer() {
        let functions = [
            framed("update", 16, "(call $play) (call $draw)"),
            framed("play", 5120, "(call $shared)"),
            framed("draw", 48, "(call $shared) (call $sibling)"),
            framed("shared", 64, ""),
            framed("sibling", 32, ""),
        ];
        let mut module = module(&format!(r#"{STACK} (export "update" (func $update)) {}"#, functions.concat()));
        let stack = Stack::of(&module, Some("play")).unwrap();
        run(&mut module, &stack).unwrap();
        let addresses: Vec<_> = module.functions.iter().map(|function| function.code[0].op.clone()).collect();
        assert_eq!(addresses, [7056, 1824, 7008, 6944, 6976].map(Op::I32));
        assert_eq!(count(&module, |op| matches!(op, Op::GlobalGet(_) | Op::GlobalSet(_))), 0);
    }
}
