//! Finds every stretch of code that could become a call, and groups those that have the same shape.

use super::costs::{Costs, LEAST_SAVING, Price, SHORT_OP};
use crate::wasm::{Effects, Flow, Function, Module, Op, Type};
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

const LONGEST_RUN: usize = 100;
/// The most instructions that are moved down to join a run, for one operand.
const LONGEST_MOVE: usize = 5;
/// The most ways of taking in operands that are tried for one run.
const MOST_CHOICES: usize = 16;

/// One instruction of a shape.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    /// A value that the site has on its stack.
    Input(Type),
    /// A constant or a local that is only read. Sites may differ in these.
    Leaf(Type),
    /// Any local in it is an index into `Shape::variables`.
    Op(Op),
}

/// A local that a stretch writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variable {
    pub kind: Type,
    /// The value that it had before matters.
    pub is_passed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    pub parts: Vec<Part>,
    pub variables: Vec<Variable>,
    pub result: Option<Type>,
}

pub struct Site {
    pub function: usize,
    pub run: Range<usize>,
    /// Earlier instructions that make operands for the run, and go with it.
    moved: Vec<usize>,
    pub leaves: Vec<Op>,
    /// The locals behind the variables that are passed.
    pub passed: Vec<u32>,
    /// The one local whose new value is needed afterwards.
    pub returned: Option<u32>,
    /// What a call saves here if it passes no leaf.
    pub saving: Price,
}

impl Site {
    pub fn places(&self) -> impl Iterator<Item = usize> {
        self.moved.iter().copied().chain(self.run.clone())
    }
}

pub struct Group {
    pub shape: Shape,
    pub sites: Vec<Site>,
}

pub fn find(module: &Module, costs: &Costs) -> Vec<Group> {
    let repeats = repeats(module);
    let effects = module.effects();
    let mut groups = HashMap::<Shape, Vec<Site>>::new();
    for (index, function) in module.functions.iter().enumerate() {
        let (flow, types) = (Flow::of(module, function), function.variables());
        let prices = function.ops().map(|op| costs.op(op)).collect();
        let finder = Finder { index, function, flow, types, prices, effects: &effects, costs };
        for (from, &length) in repeats[index].iter().enumerate() {
            finder.runs(from..from + length, |shape, site| groups.entry(shape).or_default().push(site));
        }
    }
    let groups = groups.into_iter().filter(|(_, sites)| sites.len() > 1);
    let mut groups: Vec<_> = groups.map(|(shape, sites)| Group { shape, sites }).collect();
    // The map's order is random, and the cart must not be.
    groups.sort_unstable_by(|a, b| a.shape.cmp(&b.shape));
    groups
}

/// For each instruction, the length of the longest run from it that also occurs elsewhere, locals and constants aside.
fn repeats(module: &Module) -> Vec<Vec<usize>> {
    let mark = |op: &Op| {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(match op {
            Op::Get(_) | Op::I32(_) | Op::I64(_) => &Op::Get(0),
            Op::Set(_) => &Op::Set(0),
            Op::Tee(_) => &Op::Tee(0),
            op => op,
        })
    };
    let marks: Vec<Vec<_>> = module.functions.iter().map(|function| function.ops().map(mark).collect()).collect();
    let mut suffixes = Vec::new();
    for (function, marks) in marks.iter().enumerate() {
        suffixes.extend((0..marks.len()).map(|at| (&marks[at..marks.len().min(at + LONGEST_RUN)], function, at)));
    }
    suffixes.sort_unstable();
    let mut lengths: Vec<_> = marks.iter().map(|marks| vec![0; marks.len()]).collect();
    for pair in suffixes.windows(2) {
        let common = pair[0].0.iter().zip(pair[1].0).take_while(|(a, b)| a == b).count();
        pair.iter().for_each(|&(_, function, at)| lengths[function][at] = common.max(lengths[function][at]));
    }
    lengths
}

/// A piece of a stretch: an instruction of it, or one whose result stays on the site's stack.
#[derive(Clone, Copy)]
enum Piece {
    Taken(usize),
    Left(usize),
}

struct Finder<'a> {
    index: usize,
    function: &'a Function,
    flow: Flow,
    types: Vec<Type>,
    prices: Vec<Price>,
    effects: &'a [Effects],
    costs: &'a Costs,
}

impl Finder<'_> {
    fn op(&self, at: usize) -> &Op {
        &self.function.code[at].op
    }

    /// Reports the sites whose runs start where `within` does.
    fn runs(&self, within: Range<usize>, mut found: impl FnMut(Shape, Site)) {
        let (flow, from) = (&self.flow, within.start);
        let (mut inputs, mut written) = (Vec::new(), Vec::new());
        for last in within {
            let op = self.op(last);
            if *op == Op::Unreachable || flow[last].blocks.iter().any(|block| block.is_none_or(|at| at < from)) {
                return;
            }
            inputs.splice(0..0, flow[last].operands.iter().copied().filter(|&operand| operand < from));
            written.extend(op.written().filter(|local| !written.contains(local)));

            let after = &flow[last + 1];
            let needed: Vec<_> = written.iter().copied().filter(|&local| after.live[local as usize]).collect();
            if after.depth != flow[from].depth || is_leaf(op) {
                continue;
            }
            let outputs = after.height + inputs.len() - flow[from].height;
            if outputs + needed.len() > 1 || outputs == 1 && flow[last].result.is_none() {
                continue;
            }
            for pieces in self.choices(&inputs, from) {
                if let Some((shape, site)) = self.site(pieces, from..last + 1, &written, needed.first().copied()) {
                    found(shape, site);
                }
            }
        }
    }

    /// The ways to make `operands` at `to`: each is left where it is, or made again from its own operands.
    fn choices(&self, operands: &[usize], to: usize) -> Vec<Vec<Piece>> {
        let mut choices = vec![Vec::new()];
        for (nth, &operand) in operands.iter().enumerate() {
            let mut ways = vec![vec![Piece::Left(operand)]];
            // With only that one taken in, it would be the same as a longer run.
            let is_adjacent = operand + 1 == to && nth == 0;
            if !is_adjacent && self.can_move(operand, to) {
                ways.extend(self.remake(operand, to).into_iter().filter(|way| way.len() <= LONGEST_MOVE));
            }
            choices = choices.iter().flat_map(|start| ways.iter().map(|way| [&start[..], way].concat())).collect();
            choices.truncate(MOST_CHOICES);
        }
        choices
    }

    /// The ways to run the instruction `at` later. Only its first operand may be left behind.
    fn remake(&self, at: usize, to: usize) -> Vec<Vec<Piece>> {
        let Some((&first, others)) = self.flow[at].operands.split_first() else { return vec![vec![Piece::Taken(at)]] };
        if !others.iter().all(|&other| is_leaf(self.op(other)) && self.can_move(other, to)) {
            return Vec::new();
        }
        let mut ways = vec![vec![Piece::Left(first)]];
        if self.can_move(first, to) {
            ways.extend(self.remake(first, to).into_iter().filter(|way| way.len() < LONGEST_MOVE));
        }
        ways.iter_mut().for_each(|way| way.extend(others.iter().chain([&at]).copied().map(Piece::Taken)));
        ways
    }

    /// Whether the instruction `at` does nothing but give a value, and would give the same one at `to`.
    fn can_move(&self, at: usize, to: usize) -> bool {
        let mut between = (at..to).map(|at| self.op(at));
        match (self.op(at), Effects::of(self.op(at), self.effects)) {
            (&Op::Get(local), _) => between.all(|op| op.written() != Some(local)),
            (Op::Tee(_) | Op::End | Op::BrIf(_), _) | (_, Effects::Writes) => false,
            (_, Effects::Reads) => between.all(|op| Effects::of(op, self.effects) != Effects::Writes),
            (_, Effects::None) => true,
        }
    }

    fn site(
        &self,
        before: Vec<Piece>,
        run: Range<usize>,
        written: &[u32],
        returned: Option<u32>,
    ) -> Option<(Shape, Site)> {
        let moved: Vec<_> =
            before.iter().filter_map(|&it| if let Piece::Taken(at) = it { Some(at) } else { None }).collect();
        let is_passed = |&local: &u32| {
            self.flow[run.start].live[local as usize] || moved.iter().any(|&at| *self.op(at) == Op::Get(local))
        };
        let passed: Vec<_> = written.iter().copied().filter(is_passed).collect();
        let heat = self.function.code[run.start].heat;
        let removed: Price = moved.iter().copied().chain(run.clone()).map(|at| self.prices[at]).sum();
        let added = SHORT_OP * (1 + passed.len() + usize::from(returned.is_some())) as Price;
        let saving = removed - added - self.costs.time(heat);
        if saving <= LEAST_SAVING {
            return None;
        }

        let kind = |at: usize| self.flow[at].result.expect("an operand has a type");
        let variable = |local: u32| written.iter().position(|&it| it == local).map(|index| index as u32);
        let (mut parts, mut leaves) = (Vec::new(), Vec::new());
        for piece in before.into_iter().chain(run.clone().map(Piece::Taken)) {
            parts.push(match piece {
                Piece::Left(at) => Part::Input(kind(at)),
                Piece::Taken(at) => {
                    let mut op = self.op(at).clone();
                    if let Some(local) = op.local_mut()
                        && let Some(index) = variable(*local)
                    {
                        *local = index;
                        Part::Op(op)
                    } else if is_leaf(&op) {
                        leaves.push(op);
                        Part::Leaf(kind(at))
                    } else {
                        Part::Op(op)
                    }
                }
            });
        }
        parts.extend(returned.and_then(variable).map(|index| Part::Op(Op::Get(index))));
        let describe = |local: &u32| Variable { kind: self.types[*local as usize], is_passed: passed.contains(local) };
        let result = returned.map(|local| self.types[local as usize]).or(self.flow[run.end - 1].result);
        let shape = Shape { parts, variables: written.iter().map(describe).collect(), result };
        Some((shape, Site { function: self.index, run, moved, leaves, passed, returned, saving }))
    }
}

fn is_leaf(op: &Op) -> bool {
    matches!(op, Op::Get(_) | Op::I32(_) | Op::I64(_))
}
