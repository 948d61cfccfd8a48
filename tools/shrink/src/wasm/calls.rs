//! Who calls whom, and what a call can do.

use super::{Module, Op};
use fixedbitset::FixedBitSet;

/// What code does to the memory, the globals and the world outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effects {
    None,
    Reads,
    Writes,
}

impl Effects {
    /// Of one instruction, given those of every function.
    pub fn of(op: &Op, functions: &[Self]) -> Self {
        match *op {
            Op::Load(..) | Op::GlobalGet(_) => Self::Reads,
            Op::Store(..) | Op::GlobalSet(_) | Op::Copy | Op::Fill | Op::CallIndirect(_) => Self::Writes,
            Op::Call(callee) => functions[callee as usize],
            _ => Self::None,
        }
    }
}

impl Module {
    /// The functions that the console calls.
    pub fn entries(&self) -> impl Iterator<Item = usize> {
        self.exports.iter().map(|export| export.1).chain(self.start).map(|index| index as usize)
    }

    pub fn export(&self, name: &str) -> Option<usize> {
        self.exports.iter().find(|export| export.0 == name).map(|export| export.1 as usize)
    }

    pub fn in_table(&self) -> impl Iterator<Item = usize> {
        self.elements.iter().flat_map(|segment| &segment.items).map(|&index| index as usize)
    }

    /// The functions that `op` may call. An indirect call may reach any in the table that has its signature.
    pub fn targets(&self, op: &Op) -> Vec<usize> {
        match *op {
            Op::Call(callee) => vec![callee as usize],
            Op::CallIndirect(signature) => {
                let signature = &self.indirect[signature as usize];
                self.in_table().filter(|&callee| self.functions[callee].signature == *signature).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn callees(&self, caller: usize) -> impl Iterator<Item = usize> {
        self.functions[caller].ops().flat_map(|op| self.targets(op))
    }

    /// `roots` and all that they can call, without ever entering `barred`.
    pub fn reachable(&self, roots: impl IntoIterator<Item = usize>, barred: Option<usize>) -> FixedBitSet {
        let mut reached = FixedBitSet::with_capacity(self.functions.len());
        let mut waiting: Vec<_> = roots.into_iter().collect();
        while let Some(function) = waiting.pop() {
            if Some(function) != barred && !reached.put(function) {
                waiting.extend(self.callees(function));
            }
        }
        reached
    }

    /// The effects of calling each function. An import may do anything.
    pub fn effects(&self) -> Vec<Effects> {
        let at_least = |import: bool| if import { Effects::Writes } else { Effects::None };
        let mut effects: Vec<_> = self.functions.iter().map(|it| at_least(it.import.is_some())).collect();
        loop {
            let before = effects.clone();
            for (index, function) in self.functions.iter().enumerate() {
                effects[index] = function.ops().map(|op| Effects::of(op, &effects)).fold(effects[index], Ord::max);
            }
            if effects == before {
                return effects;
            }
        }
    }

    /// How many direct calls each function has.
    pub fn call_counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.functions.len()];
        for instruction in self.instructions() {
            if let Op::Call(callee) = instruction.op {
                counts[callee as usize] += 1;
            }
        }
        counts
    }

    /// Keeps the functions in `order`, in that order. Nothing may refer to one that is left out.
    pub fn renumber(&mut self, order: &[usize]) {
        let mut numbers = vec![u32::MAX; self.functions.len()];
        for (new, &old) in (0..).zip(order) {
            numbers[old] = new;
        }
        self.functions = order.iter().map(|&old| std::mem::take(&mut self.functions[old])).collect();
        let calls = self.functions.iter_mut().flat_map(|function| &mut function.code);
        let calls = calls.filter_map(|it| if let Op::Call(callee) = &mut it.op { Some(callee) } else { None });
        let exports = self.exports.iter_mut().map(|export| &mut export.1);
        let elements = self.elements.iter_mut().flat_map(|segment| &mut segment.items);
        for index in calls.chain(exports).chain(elements).chain(&mut self.start) {
            *index = numbers[*index as usize];
        }
    }
}
