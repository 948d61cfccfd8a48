//! Leaves a value on the stack, where the code would put it in a local and fetch it again.
//!
//! This is safe when the fetch finds the stack as the store left it, in the same block, with nothing in between that
//! reaches below it or writes the local. It also works for the right operand of arithmetic that can be turned round.

use crate::wasm::{Flow, Function, Module, Op, code::*};

pub fn run(module: &mut Module) {
    for index in 0..module.functions.len() {
        loop {
            let function = &module.functions[index];
            let flow = Flow::of(module, function);
            let mut edits = dead_writes(function, &flow);
            if edits.is_empty() {
                edits = keep_values(function, &flow);
            }
            if edits.is_empty() {
                break;
            }
            module.functions[index].edit(edits);
        }
    }
}

fn dead_writes(function: &Function, flow: &Flow) -> Vec<(usize, Vec<Op>)> {
    let edit = |(at, op): (usize, &Op)| match *op {
        Op::Tee(local) if !flow[at + 1].live[local as usize] => Some((at, Vec::new())),
        Op::Set(local) if !flow[at + 1].live[local as usize] => Some((at, vec![Op::Drop])),
        _ => None,
    };
    function.ops().enumerate().filter_map(edit).collect()
}

/// Each edit changes the stack between its store and its fetch, so those stretches must not overlap.
fn keep_values(function: &Function, flow: &Flow) -> Vec<(usize, Vec<Op>)> {
    let (mut edits, mut free_from) = (Vec::new(), 0);
    for (store, op) in function.ops().enumerate() {
        if let Op::Set(local) = *op
            && store >= free_from
            && let Some((fetch, turned)) = find_fetch(function, flow, store, local)
        {
            edits.extend([(store, vec![Op::Tee(local)]), (fetch, Vec::new())]);
            edits.extend(turned.map(|opcode| (fetch + 1, vec![Op::Numeric(opcode)])));
            free_from = fetch + 1;
        }
    }
    edits
}

/// Also gives the opcode that must follow the fetch, if the operands change places.
fn find_fetch(function: &Function, flow: &Flow, store: usize, local: u32) -> Option<(usize, Option<u8>)> {
    let stored = &flow[store + 1];
    for (at, op) in function.ops().enumerate().skip(store + 1) {
        let is_level = flow[at].depth == stored.depth;
        let leaves_block = is_level && (op.leaves() || matches!(op, Op::Else | Op::End));
        if leaves_block || op.written() == Some(local) || flow[at].operands.iter().any(|&operand| operand < store) {
            break;
        }
        if is_level && *op == Op::Get(local) {
            let turned = function.code.get(at + 1).and_then(|next| turn_round(&next.op));
            match flow[at].height - stored.height {
                0 => return Some((at, None)),
                1 if turned.is_some() => return Some((at, turned)),
                _ => {}
            }
        }
    }
    None
}

fn turn_round(op: &Op) -> Option<u8> {
    const MIRRORS: [(u8, u8); 4] = [(LT_S, GT_S), (LT_U, GT_U), (LE_S, GE_S), (LE_U, GE_U)];
    match *op {
        Op::Numeric(opcode @ (EQ | NE | ADD | MUL | AND | OR | XOR)) => Some(opcode),
        Op::Numeric(opcode) => partner(opcode, &MIRRORS),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::testing::assert_rewrites;

    #[test]
    fn a_value_waits_on_the_stack() {
        assert_rewrites(
            run,
            "local.get 0 local.set 2 local.get 1 drop local.get 2 local.get 2 i32.mul",
            "local.get 0 local.tee 2 local.get 1 drop local.get 2 i32.mul",
        );
    }

    #[test]
    fn a_right_operand_changes_places() {
        assert_rewrites(
            run,
            "local.get 0 local.set 2 local.get 1 local.get 2 i32.lt_u",
            "local.get 0 local.get 1 i32.gt_u",
        );
        let code = "local.get 0 local.set 2 local.get 1 local.get 2 i32.sub";
        assert_rewrites(run, code, code);
    }

    #[test]
    fn a_value_that_may_be_replaced_stays_in_its_local() {
        let code = "local.get 0 local.set 2 local.get 1 if i32.const 5 local.set 2 end local.get 2";
        assert_rewrites(run, code, code);
    }
}
