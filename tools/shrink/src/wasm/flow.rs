//! Where each instruction of a function gets its operands, where it may go next, and which locals are live.

use super::{Function, Instruction, Module, Op, Type};
use fixedbitset::FixedBitSet;

/// What is known of one instruction. Instructions are named by their places in the function's code.
#[derive(Clone, Debug, Default)]
pub struct Step {
    /// The instructions whose results it pops, deepest first. A value that a jump or an `end` carries is one.
    pub operands: Vec<usize>,
    /// What it pushes. The result of a block is pushed by its `end`.
    pub result: Option<Type>,
    /// The instructions that open the blocks that it jumps to, or ends. `None` is the function itself.
    pub blocks: Vec<Option<usize>>,
    /// For one that opens a block, its `end`.
    pub end: usize,
    /// What may run next. The code's length stands for returning.
    pub next: Vec<usize>,
    /// The values on the stack before it, and the blocks that are open.
    pub height: usize,
    pub depth: usize,
    /// The locals that may be read, from here on, before they are written.
    pub live: FixedBitSet,
}

/// A step for each instruction, and a last one for the function's end.
pub struct Flow(Vec<Step>);

impl std::ops::Deref for Flow {
    type Target = [Step];

    fn deref(&self) -> &[Step] {
        &self.0
    }
}

impl Flow {
    pub fn of(module: &Module, function: &Function) -> Self {
        let mut steps = follow_stack(module, function);
        link(function, &mut steps);
        find_live(function, &mut steps);
        Self(steps)
    }
}

fn follow_stack(module: &Module, function: &Function) -> Vec<Step> {
    let variables = function.variables();
    let (mut steps, mut stack, mut open) = (Vec::<Step>::new(), Vec::<usize>::new(), Vec::<usize>::new());
    let result_of = |block: Option<usize>| match block.map(|at| &function.code[at].op) {
        Some(&(Op::Block(result) | Op::Loop(result) | Op::If(result))) => result,
        _ => function.signature.result,
    };
    for (at, op) in function.ops().chain([&Op::End]).enumerate() {
        let enclosing = |depth: u32| open.iter().rev().nth(depth as usize).copied();
        let blocks = match op {
            Op::Br(depth) | Op::BrIf(depth) => vec![enclosing(*depth)],
            Op::BrTable(depths) => depths.iter().copied().map(enclosing).collect(),
            Op::Else | Op::End => vec![enclosing(0)],
            Op::Return => vec![None],
            _ => Vec::new(),
        };
        let carried = blocks.first().and_then(|&block| {
            let repeats = *op != Op::End && block.is_some_and(|at| matches!(function.code[at].op, Op::Loop(_)));
            result_of(block).filter(|_| !repeats)
        });
        let values = usize::from(carried.is_some());
        // Nothing arrives at the end of an import, or at one that follows a jump.
        let after_jump = function.import.is_some() || at > 0 && function.code[at - 1].op.leaves();
        let (pops, result) = match *op {
            Op::Unreachable | Op::Block(_) | Op::Loop(_) => (0, None),
            Op::If(_) | Op::Drop | Op::Set(_) | Op::GlobalSet(_) => (1, None),
            Op::Else => (if after_jump { 0 } else { values }, None),
            Op::End => (if after_jump { 0 } else { values }, carried),
            Op::Br(_) | Op::Return => (values, None),
            Op::BrIf(_) => (values + 1, carried),
            Op::BrTable(_) => (values + 1, None),
            Op::Call(callee) => {
                let signature = &module.functions[callee as usize].signature;
                (signature.params.len(), signature.result)
            }
            Op::CallIndirect(signature) => {
                let signature = &module.indirect[signature as usize];
                (signature.params.len() + 1, signature.result)
            }
            Op::Select => (3, steps[stack[stack.len() - 2]].result),
            Op::Get(local) => (0, Some(variables[local as usize])),
            Op::Tee(local) => (1, Some(variables[local as usize])),
            Op::GlobalGet(global) => (0, module.globals[global as usize].initial.arithmetic().map(|it| it.1)),
            Op::Store(..) => (2, None),
            Op::Copy | Op::Fill => (3, None),
            _ => op.arithmetic().map(|(pops, result)| (pops, Some(result))).expect("all else is arithmetic"),
        };
        let (height, depth) = (stack.len(), open.len());
        let operands = stack.split_off(height - pops);
        if let (Op::Else | Op::End, Some(&block)) = (op, open.last()) {
            stack.truncate(steps[block].height - steps[block].operands.len());
        }
        if op.opens_block() {
            open.push(at);
        } else if let Some(block) = open.pop_if(|_| *op == Op::End) {
            steps[block].end = at;
        }
        stack.extend(result.map(|_| at));
        steps.push(Step { operands, result, blocks, height, depth, ..Step::default() });
    }
    steps
}

fn link(function: &Function, steps: &mut [Step]) {
    let exit = function.code.len();
    let mut elses = vec![None; exit];
    for (at, Instruction { op, .. }) in function.code.iter().enumerate().rev() {
        let label = |block: &Option<usize>| match *block {
            Some(block) if matches!(function.code[block].op, Op::Loop(_)) => block,
            Some(block) => steps[block].end,
            None => exit,
        };
        let mut next: Vec<_> = steps[at].blocks.iter().map(label).collect();
        match op {
            Op::If(_) => next = vec![at + 1, elses[at].unwrap_or(steps[at].end)],
            Op::Else => elses[steps[at].blocks[0].expect("an `else` has its `if`")] = Some(at + 1),
            Op::End => next = vec![at + 1],
            _ if !op.leaves() => next.push(at + 1),
            _ => {}
        }
        steps[at].next = next;
    }
}

fn find_live(function: &Function, steps: &mut [Step]) {
    let none = FixedBitSet::with_capacity(function.variables().len());
    steps.iter_mut().for_each(|step| step.live = none.clone());
    let (mut live, mut changed) = (none, true);
    while std::mem::take(&mut changed) {
        for (at, instruction) in function.code.iter().enumerate().rev() {
            live.clear();
            steps[at].next.iter().for_each(|&next| live.union_with(&steps[next].live));
            match instruction.op {
                Op::Get(local) => live.insert(local as usize),
                Op::Set(local) | Op::Tee(local) => live.remove(local as usize),
                _ => {}
            }
            if live != steps[at].live {
                steps[at].live.clone_from(&live);
                changed = true;
            }
        }
    }
}
