//! From a region's wasm to tokens.

use super::border::{Answer, Exit, Target, is_loop};
use super::callees::Primitives;
use super::regions::Region;
use super::token::{Arity, Body, Label, Line, Token, When};
use crate::wasm::{Flow, Function, Module, Op, code};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The slot of each local that a region uses: its inputs, then the rest, of which the commonest come first.
pub fn slots(function: &Function, region: &Region) -> BTreeMap<u32, u32> {
    let mut uses = BTreeMap::new();
    for instruction in &function.code[region.code.clone()] {
        if let Op::Get(local) | Op::Set(local) | Op::Tee(local) = instruction.op {
            *uses.entry(local).or_insert(0) += 1;
        }
    }
    let inputs = &region.border.inputs;
    let mut others: Vec<_> = uses.keys().copied().filter(|local| !inputs.contains(local)).collect();
    others.sort_by_key(|local| Reverse(uses[local]));
    inputs.iter().copied().chain(others).zip(region.border.operands as u32..).collect()
}

pub fn run(module: &Module, region: &Region, primitives: &mut Primitives) -> Body {
    let function = &module.functions[region.function];
    let (flow, slots) = (Flow::of(module, function), slots(function, region));
    let (lines, exits) = (Vec::new(), Vec::new());
    let mut lowering = Lowering { module, function, flow, region, slots, primitives, lines, height: 0, exits };
    lowering.begin();
    region.code.clone().for_each(|at| lowering.instruction(at));
    lowering.finish();
    Body { slots: region.border.operands + lowering.slots.len(), lines: lowering.lines }
}

/// A block's labels are the places of its first instruction, for a loop or an `else`, and of its `end`. Those of the
/// exits follow the function's last.
struct Lowering<'a> {
    module: &'a Module,
    function: &'a Function,
    flow: Flow,
    region: &'a Region,
    slots: BTreeMap<u32, u32>,
    primitives: &'a mut Primitives,
    lines: Vec<Line>,
    height: usize,
    /// The index of each exit that is taken, and the stack's height there.
    exits: Vec<(usize, usize)>,
}

impl Lowering<'_> {
    fn put(&mut self, token: Token) {
        self.lines.push(Line { token, height: self.height });
        match token {
            Token::Const(_) | Token::Get(_) => self.height += 1,
            Token::Set(_) | Token::Jump(When::NonZero | When::Zero, _) => self.height -= 1,
            Token::Call(arity, _) => self.height = self.height + usize::from(arity.has_result) - arity.params,
            _ => {}
        }
    }

    fn begin(&mut self) {
        self.put(Token::Begin(self.region.border.operands + self.slots.len()));
        if self.region.is_whole {
            // Wasm's locals start as zero, and slots don't.
            let params = self.function.signature.params.len();
            for local in self.flow[0].live.clone().ones().filter(|&local| local >= params) {
                self.put(Token::Const(0));
                self.put(Token::Set(self.slots[&(local as u32)]));
            }
        }
        (0..self.region.border.operands as u32).for_each(|slot| self.put(Token::Get(slot)));
    }

    fn instruction(&mut self, at: usize) {
        let step = self.flow[at].clone();
        self.height = step.height - self.region.border.floor;
        let arity = Arity { params: step.operands.len(), has_result: step.result.is_some() };
        match self.function.code[at].op {
            Op::Block(_) => {}
            Op::Loop(_) => self.put(Token::Label(at)),
            Op::If(_) => {
                let otherwise = if step.next[1] == step.end { step.end } else { at };
                self.put(Token::Jump(if self.is_negated(at) { When::NonZero } else { When::Zero }, otherwise));
            }
            Op::Else => {
                let block = step.blocks[0].expect("an `else` has its `if`");
                self.put(Token::Jump(When::Always, self.flow[block].end));
                self.put(Token::Label(block));
            }
            Op::End => self.put(Token::Label(at)),
            // The cart never traps, so nothing comes here.
            Op::Unreachable => self.put(Token::Return),
            Op::Br(_) | Op::Return => self.jump(When::Always, step.blocks[0]),
            Op::BrIf(_) if self.is_negated(at) => self.jump(When::Zero, step.blocks[0]),
            Op::BrIf(_) => self.jump(When::NonZero, step.blocks[0]),
            Op::Numeric(_) if self.is_negated(at + 1) => {}
            Op::BrTable(_) => {
                let (&default, cases) = step.blocks.split_last().expect("it has a default");
                cases.iter().for_each(|&case| self.jump(When::CountedDown, case));
                self.primitive(Arity { params: 1, has_result: false }, Op::Drop);
                self.jump(When::Always, default);
            }
            Op::Get(local) => self.put(Token::Get(self.slots[&local])),
            Op::Set(local) => self.put(Token::Set(self.slots[&local])),
            Op::Tee(local) => self.put(Token::Tee(self.slots[&local])),
            Op::I32(value) => self.put(Token::Const(value.wrapping_add_unsigned(self.offset_added_to(at)))),
            Op::Call(callee) if self.module.functions[callee as usize].import.is_none() => {
                self.put(Token::Call(arity, callee as usize));
            }
            Op::Load(opcode, offset) => self.access(arity, Op::Load(opcode, 0), offset, step.operands[0]),
            Op::Store(opcode, offset) => self.access(arity, Op::Store(opcode, 0), offset, step.operands[0]),
            ref op => self.primitive(arity, op.clone()),
        }
    }

    /// Whether the instruction at `at` is a test of an `i32.eqz`, which the opposite jump does without.
    fn is_negated(&self, at: usize) -> bool {
        let op = |at: usize| &self.function.code[at].op;
        (self.region.code.start + 1..self.region.code.end).contains(&at)
            && matches!((op(at - 1), op(at)), (Op::Numeric(code::EQZ), Op::If(_) | Op::BrIf(_)))
    }

    fn primitive(&mut self, arity: Arity, op: Op) {
        let call = self.primitives.call(arity, (0..arity.params as u32).map(Op::Get).chain([op]).collect());
        self.put(call);
    }

    /// The offset of the load or store that takes the constant at `at` as its address.
    fn offset_added_to(&self, at: usize) -> u32 {
        let user = (at..self.region.code.end).find(|&user| self.flow[user].operands.first() == Some(&at));
        match user.map(|user| &self.function.code[user].op) {
            Some(&(Op::Load(_, offset) | Op::Store(_, offset))) => offset,
            _ => 0,
        }
    }

    /// An offset is one more argument, so that all loads of a width share a function.
    fn access(&mut self, arity: Arity, op: Op, offset: u32, address: usize) {
        if offset == 0 || self.region.code.contains(&address) && matches!(self.function.code[address].op, Op::I32(_)) {
            return self.primitive(arity, op);
        }
        self.put(Token::Const(offset as i32));
        let sum = [Op::Get(0), Op::Get(arity.params as u32), Op::Numeric(code::ADD)];
        let ops = sum.into_iter().chain((1..arity.params as u32).map(Op::Get)).chain([op]).collect();
        let call = self.primitives.call(Arity { params: arity.params + 1, ..arity }, ops);
        self.put(call);
    }

    fn jump(&mut self, when: When, target: Target) {
        let label = match target.filter(|block| self.region.code.contains(block)) {
            Some(block) if is_loop(self.function, target) => block,
            Some(block) => self.flow[block].end,
            None => {
                let exit = self.region.border.exits.iter().position(|&exit| exit == Exit::To(target));
                self.exit(exit.unwrap_or(0), self.height - usize::from(when != When::Always))
            }
        };
        self.put(Token::Jump(when, label));
    }

    fn exit(&mut self, index: usize, height: usize) -> Label {
        let nth = self.exits.iter().position(|&known| known == (index, height)).unwrap_or_else(|| {
            self.exits.push((index, height));
            self.exits.len() - 1
        });
        self.function.code.len() + nth
    }

    fn finish(&mut self) {
        let border = &self.region.border;
        if !self.function.code[self.region.code.end - 1].op.leaves() {
            self.height = self.flow[self.region.code.end].height - border.floor;
            let onward = self.exit(0, self.height);
            self.put(Token::Jump(When::Always, onward));
        }
        // The way onward is likeliest to have come last, and so needs no jump if it comes first.
        for (nth, (index, height)) in self.exits.clone().into_iter().enumerate().rev() {
            self.height = height;
            self.put(Token::Label(self.function.code.len() + nth));
            match border.answer {
                Answer::Nothing | Answer::Value => {}
                Answer::Local(local) => self.put(Token::Get(self.slots[&local])),
                Answer::Exit => self.put(Token::Const(index as i32)),
            }
            self.put(Token::Return);
        }
    }
}
