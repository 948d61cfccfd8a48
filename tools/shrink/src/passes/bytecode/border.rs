//! What passes between a stretch of bytecode and the wasm around it.

use crate::wasm::{Flow, Function, Op};
use fixedbitset::FixedBitSet;

/// Each number of arguments up to this takes a function that passes them.
const MOST_ARGUMENTS: usize = 7;

/// A block by the instruction that opens it. `None` is the function.
pub type Target = Option<usize>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// To the instruction after the stretch.
    Onward,
    To(Target),
}

/// What the bytecode returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Nothing,
    /// What the stretch leaves on the stack, or its one jump carries.
    Value,
    Local(u32),
    /// The index of the exit that it took.
    Exit,
}

#[derive(Clone, Debug)]
pub struct Border {
    /// The values that stay on wasm's stack, and those above them that are the first arguments.
    pub floor: usize,
    pub operands: usize,
    /// The locals that are the other arguments.
    pub inputs: Vec<u32>,
    /// The locals that are fetched from their slots afterwards.
    pub outputs: Vec<u32>,
    /// `Onward` comes first, and stands for any other exit that arrives at the same place.
    pub exits: Vec<Exit>,
    pub answer: Answer,
    /// For each exit, the depth of the jump that takes it.
    depths: Vec<u32>,
}

/// The functions and numbers that a stub refers to.
pub struct Links<'a> {
    pub address: i32,
    pub enter: u32,
    pub fetch: u32,
    pub slot: &'a dyn Fn(u32) -> u32,
}

impl Border {
    /// Of a function that only bytecode calls.
    pub fn of_function(function: &Function) -> Self {
        let inputs = (0..function.signature.params.len() as u32).collect();
        let answer = function.signature.result.map_or(Answer::Nothing, |_| Answer::Value);
        Self { floor: 0, operands: 0, inputs, outputs: vec![], exits: vec![Exit::Onward], answer, depths: vec![0] }
    }

    pub fn arguments(&self) -> usize {
        self.operands + self.inputs.len()
    }

    /// The wasm that takes the stretch's place.
    pub fn stub(&self, links: &Links) -> Vec<Op> {
        let mut ops: Vec<_> = self.inputs.iter().copied().map(Op::Get).collect();
        ops.extend([Op::I32(links.address), Op::Call(links.enter)]);
        match self.answer {
            Answer::Nothing => ops.push(Op::Drop),
            Answer::Local(local) => ops.push(Op::Set(local)),
            Answer::Value | Answer::Exit => {}
        }
        for &local in &self.outputs {
            ops.extend([Op::I32((links.slot)(local) as i32), Op::Call(links.fetch), Op::Set(local)]);
        }
        match self.exits[..] {
            [] => ops.push(Op::Unreachable),
            [Exit::Onward] => {}
            [Exit::To(None)] => ops.push(Op::Return),
            [_] => ops.push(Op::Br(self.depths[0])),
            [Exit::Onward, _] => ops.push(Op::BrIf(self.depths[1])),
            [Exit::Onward, ..] => {
                let depths = [0].into_iter().chain(self.depths[1..].iter().map(|depth| depth + 1));
                ops.insert(0, Op::Block(None));
                ops.extend([Op::BrTable(depths.collect()), Op::End]);
            }
            _ => ops.push(Op::BrTable(self.depths.as_slice().into())),
        }
        ops
    }
}

/// A stretch that grows by an instruction at a time.
pub struct Stretch<'a> {
    function: &'a Function,
    flow: &'a Flow,
    start: usize,
    end: usize,
    floor: usize,
    read: FixedBitSet,
    written: FixedBitSet,
    /// The blocks around it that it jumps to.
    targets: Vec<Target>,
}

impl<'a> Stretch<'a> {
    pub fn new(function: &'a Function, flow: &'a Flow, start: usize) -> Self {
        let none = FixedBitSet::with_capacity(flow[start].live.len());
        let floor = flow[start].height;
        Self { function, flow, start, end: start, floor, read: none.clone(), written: none, targets: Vec::new() }
    }

    /// Takes in the next instruction, unless that ends the block in which the stretch began.
    pub fn grow(&mut self) -> bool {
        let (op, step) = (&self.function.code[self.end].op, &self.flow[self.end]);
        if matches!(op, Op::Else | Op::End) && step.depth == self.flow[self.start].depth {
            return false;
        }
        for &block in step.blocks.iter().filter(|block| block.is_none_or(|at| at < self.start)) {
            if !self.targets.contains(&block) {
                self.targets.push(block);
            }
        }
        if let Op::Get(local) = *op {
            self.read.insert(local as usize);
        }
        self.written.extend(op.written().map(|local| local as usize));
        self.floor = self.floor.min(step.height - step.operands.len());
        self.end += 1;
        true
    }

    /// Its border, if the stretch can end here.
    pub fn border(&self) -> Option<Border> {
        let (first, after) = (&self.flow[self.start], &self.flow[self.end]);
        if after.depth != first.depth {
            return None;
        }
        let left = (!self.function.code[self.end - 1].op.leaves()).then(|| after.height - self.floor);
        let mut exits: Vec<_> = left.map(|values| (Exit::Onward, values)).into_iter().collect();
        let jumps = self.targets.iter().map(|&target| (target, usize::from(carries_value(self.function, target))));
        let jumps = jumps.filter(|&(target, values)| !(left == Some(values) && self.ends_with(target)));
        exits.extend(jumps.map(|(target, values)| (Exit::To(target), values)));

        let mut outputs = FixedBitSet::with_capacity(self.written.len());
        exits.iter().for_each(|&(exit, _)| outputs.union_with(&self.flow[self.arrival(exit)].live));
        outputs.intersect_with(&self.written);
        // An output that is live at the start may be left as it was.
        let inputs = first.live.ones().filter(|&local| self.read[local] || outputs[local]);
        let inputs: Vec<_> = inputs.map(|local| local as u32).collect();
        let mut outputs: Vec<_> = outputs.ones().map(|local| local as u32).collect();

        let operands = first.height - self.floor;
        let answer = match exits[..] {
            [] | [(_, 0)] => outputs.pop().map_or(Answer::Nothing, Answer::Local),
            [(_, 1)] => Answer::Value,
            // The stub would need a block, which can't reach the operands.
            [(Exit::Onward, _), _, _, ..] if operands > 0 => return None,
            _ if exits.iter().all(|&(_, values)| values == 0) => Answer::Exit,
            _ => return None,
        };
        let exits: Vec<_> = exits.into_iter().map(|(exit, _)| exit).collect();
        let depth = |exit: &Exit| match *exit {
            Exit::To(Some(block)) => (first.depth - 1 - self.flow[block].depth) as u32,
            _ => first.depth as u32,
        };
        let depths = exits.iter().map(depth).collect();
        let border = Border { floor: self.floor, operands, inputs, outputs, exits, answer, depths };
        (border.arguments() <= MOST_ARGUMENTS).then_some(border)
    }

    /// Whether a jump to `target` arrives where the stretch would anyway.
    fn ends_with(&self, target: Target) -> bool {
        let is_last = self.function.code.get(self.end).is_none_or(|next| matches!(next.op, Op::Else | Op::End));
        is_last && self.flow[self.end].blocks == [target] && !is_loop(self.function, target)
    }

    fn arrival(&self, exit: Exit) -> usize {
        match exit {
            Exit::Onward => self.end,
            Exit::To(None) => self.function.code.len(),
            Exit::To(Some(block)) if is_loop(self.function, Some(block)) => block,
            Exit::To(Some(block)) => self.flow[block].end,
        }
    }
}

pub fn is_loop(function: &Function, target: Target) -> bool {
    target.is_some_and(|at| matches!(function.code[at].op, Op::Loop(_)))
}

pub fn carries_value(function: &Function, target: Target) -> bool {
    match target {
        Some(at) => matches!(function.code[at].op, Op::Block(Some(_)) | Op::If(Some(_))),
        None => function.signature.result.is_some(),
    }
}
