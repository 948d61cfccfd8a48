//! Removes the blocks and the jumps that Binaryen needs only because its `if` has no label.
//!
//! A jump goes straight to where it would have ended up. A block that nothing jumps to disappears, one that is first
//! left by a `br_if` becomes an `if`, and a jump over the rest of a block becomes an `else`. Each is safe because the
//! same instructions run in the same order, and none is done where a value waits on the stack.

use crate::wasm::{Flow, Function, Instruction, Module, Op, code::*, without_dead_code};

pub fn run(module: &mut Module) {
    for index in 0..module.functions.len() {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for rewrite in [Blocks::unwrap, Blocks::make_ifs, Blocks::make_elses, Blocks::drop_jumps] {
                let function = &module.functions[index];
                let mut blocks = Blocks::new(function, Flow::of(module, function));
                rewrite(&mut blocks);
                let code = blocks.finish();
                changed |= code != function.code;
                module.functions[index].code = code;
            }
        }
    }
}

/// The instruction that opens a block, or `None` for the function.
type Label = Option<usize>;

/// A function whose jumps name their blocks, so that blocks can come and go.
struct Blocks {
    old: Function,
    flow: Flow,
    /// For each old instruction, where it jumps, or the block that it opens.
    labels: Vec<Vec<Label>>,
    /// What takes its place.
    new: Vec<Vec<Op>>,
}

impl Blocks {
    fn new(function: &Function, flow: Flow) -> Self {
        let new = function.ops().map(|op| vec![op.clone()]).collect();
        let mut blocks = Self { old: function.clone(), flow, labels: Vec::new(), new };
        let labels = function.ops().enumerate().map(|(at, op)| match op {
            Op::Br(_) | Op::BrIf(_) | Op::BrTable(_) => {
                blocks.flow[at].blocks.iter().map(|&it| blocks.thread(it)).collect()
            }
            _ if op.opens_block() => vec![Some(at)],
            _ => Vec::new(),
        });
        blocks.labels = labels.collect();
        blocks
    }

    fn op(&self, at: usize) -> &Op {
        self.old.code.get(at).map_or(&Op::End, |instruction| &instruction.op)
    }

    fn is_loop(&self, label: Label) -> bool {
        label.is_some_and(|at| matches!(self.op(at), Op::Loop(_)))
    }

    fn has_result(&self, label: Label) -> bool {
        self.flow[label.map_or(self.old.code.len(), |at| self.flow[at].end)].result.is_some()
    }

    /// The outermost label that leads to the same place.
    fn thread(&self, label: Label) -> Label {
        let Some(opener) = label.filter(|_| !self.is_loop(label)) else { return label };
        let end = self.flow[opener].end;
        let hands_on = |at: usize| self.flow[at].operands[..] == [end][..usize::from(self.has_result(label))];
        self.label_at(end + 1)
            .filter(|&next| hands_on(end + 1) && self.carries(next) == self.has_result(label))
            .unwrap_or(label)
    }

    fn carries(&self, label: Label) -> bool {
        self.has_result(label) && !self.is_loop(label)
    }

    /// The outermost label to which a jump is as good as arriving at the instruction `at`.
    fn label_at(&self, at: usize) -> Option<Label> {
        match (self.op(at), self.flow[at].blocks.first()) {
            (Op::End, Some(&label)) if self.is_loop(label) => {
                self.label_at(at + 1).filter(|&next| !self.has_result(label) && !self.carries(next))
            }
            (Op::End | Op::Else | Op::Br(_) | Op::Return, Some(&label)) => Some(self.thread(label)),
            _ => None,
        }
    }

    /// The jumps to the block that opens at `opener`.
    fn jumps_to(&self, opener: usize) -> impl Iterator<Item = usize> {
        (opener + 1..self.flow[opener].end).filter(move |&at| self.labels[at].contains(&Some(opener)))
    }

    /// Whether nothing is on the stack of the block that opens at `label`, just before `at` pushes or after it pops.
    fn is_bare(&self, label: Label, at: usize) -> bool {
        self.flow[at].height - self.flow[at].operands.len() == label.map_or(0, |opener| self.flow[opener + 1].height)
    }

    fn unwrap(&mut self) {
        for at in 0..self.new.len() {
            if matches!(self.op(at), Op::Block(_)) && self.jumps_to(at).next().is_none() {
                self.new[at].clear();
                self.new[self.flow[at].end].clear();
            }
        }
    }

    fn make_ifs(&mut self) {
        for at in 0..self.new.len() {
            let first = (*self.op(at) == Op::Block(None)).then(|| self.jumps_to(at).next()).flatten();
            if let Some(jump) = first
                && matches!(self.op(jump), Op::BrIf(_))
                && self.flow[jump].depth == self.flow[at].depth + 1
                && self.is_bare(Some(at), jump)
            {
                const OPPOSITES: [(u8, u8); 5] = [(EQ, NE), (LT_S, GE_S), (LT_U, GE_U), (GT_S, LE_S), (GT_U, LE_U)];
                let condition = self.flow[jump].operands[0];
                let opcode = if let Op::Numeric(opcode) = *self.op(condition) { opcode } else { 0 };
                self.new[at].clear();
                self.new[jump] = vec![Op::If(None)];
                match partner(opcode, &OPPOSITES) {
                    Some(opposite) => self.new[condition] = vec![Op::Numeric(opposite)],
                    None if opcode == EQZ => self.new[condition].clear(),
                    None => self.new[jump].insert(0, Op::Numeric(EQZ)),
                }
            }
        }
    }

    fn make_elses(&mut self) {
        for jump in 0..self.new.len() {
            if let Some(last) = self.end_of_else(jump) {
                self.new[jump].clear();
                self.new[jump + 1] = vec![Op::Else];
                self.new[last].insert(0, Op::End);
            }
        }
    }

    /// If `jump` ends a plain `if` and skips the rest of the block around that, where that block ends.
    fn end_of_else(&self, jump: usize) -> Option<usize> {
        let end = jump + 1;
        if !matches!(self.op(jump), Op::Br(_)) || self.new.get(end)? != &[Op::End] {
            return None;
        }
        let opener = self.flow[end].blocks[0]?;
        let is_plain_if = *self.op(opener) == Op::If(None) && self.flow[opener].next[1] == end;
        let is_level = |at: usize| self.flow[at].depth == self.flow[opener].depth;
        let last = (end + 1..self.new.len()).find(|&at| is_level(at) && matches!(self.op(at), Op::End | Op::Else))?;
        let outer = self.flow[last].blocks[0];
        let is_skip = self.label_at(last) == Some(self.labels[jump][0]) && self.jumps_to(opener).next().is_none();
        let has_no_values = !self.has_result(outer) && self.flow[jump].operands.is_empty();
        let is_bare = self.is_bare(Some(opener), jump) && self.is_bare(outer, opener);
        (is_plain_if && is_skip && has_no_values && is_bare).then_some(last)
    }

    /// Those to where the code would go anyway, and the `unreachable` after an endless loop.
    fn drop_jumps(&mut self) {
        for at in 0..self.new.len() {
            let (Op::End | Op::Else, &[block]) = (self.op(at + 1), &self.flow[at + 1].blocks[..]) else { continue };
            let is_needless = match self.op(at) {
                Op::Br(_) => self.flow[at].operands.is_empty() && self.label_at(at + 1) == Some(self.labels[at][0]),
                Op::Unreachable => {
                    at > 1
                        && self.op(at - 2).leaves()
                        && *self.op(at - 1) == Op::End
                        && self.is_loop(self.flow[at - 1].blocks[0])
                }
                _ => false,
            };
            if is_needless && !self.has_result(block) && self.is_bare(block, at) {
                self.new[at].clear();
            }
        }
    }

    fn finish(self) -> Vec<Instruction> {
        let (mut code, mut open) = (Vec::new(), vec![None]);
        for ((ops, labels), old) in self.new.into_iter().zip(self.labels).zip(&self.old.code) {
            for op in ops {
                let depth =
                    |label: &Label| open.iter().rev().position(|it| it == label).expect("its block is open") as u32;
                let op = match op {
                    Op::Br(_) if labels[0].is_none() => Op::Return,
                    Op::Br(_) => Op::Br(depth(&labels[0])),
                    Op::BrIf(_) => Op::BrIf(depth(&labels[0])),
                    Op::BrTable(_) => Op::BrTable(labels.iter().map(depth).collect()),
                    op => op,
                };
                if op.opens_block() {
                    open.push(labels[0]);
                } else if op == Op::End {
                    open.pop();
                }
                code.push(Instruction { op, heat: old.heat });
            }
        }
        without_dead_code(code)
    }
}

#[cfg(test)]
mod tests {
    use super::run;
    use crate::testing::assert_rewrites;

    #[test]
    fn a_block_at_the_end_of_an_if_takes_its_label() {
        assert_rewrites(
            run,
            "local.get 0 if block local.get 1 if local.get 0 br_if 1 unreachable end end end local.get 1",
            "local.get 0 if local.get 1 if local.get 0 br_if 1 unreachable end end local.get 1",
        );
    }

    #[test]
    fn a_block_that_is_left_early_becomes_an_if() {
        assert_rewrites(
            run,
            "block local.get 0 local.get 1 i32.lt_s br_if 0 local.get 0 local.set 2 end local.get 2",
            "local.get 0 local.get 1 i32.ge_s if local.get 0 local.set 2 end local.get 2",
        );
    }

    #[test]
    fn a_jump_over_the_rest_becomes_an_else() {
        assert_rewrites(
            run,
            "block local.get 0 if local.get 0 local.set 2 br 1 end local.get 1 local.set 2 end local.get 2",
            "local.get 0 if local.get 0 local.set 2 else local.get 1 local.set 2 end local.get 2",
        );
    }

    #[test]
    fn a_block_with_a_value_waiting_stays() {
        let code = "block local.get 0 local.get 1 br_if 0 local.set 2 end local.get 2";
        assert_rewrites(run, code, code);
    }
}
