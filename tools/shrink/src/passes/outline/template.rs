//! Which of a shape's leaves a new function fixes, and which it takes as parameters.

use super::costs::{BYTE, CALLS_FOR_SHORT_INDEX, Costs, LEAST_SAVING, Price, SHORT_OP};
use super::sites::{Group, Part, Shape, Site};
use crate::wasm::{Function, Instruction, Op, Signature, Type};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// So many of a shape's commonest variants are tried in pairs.
const MOST_PAIRED: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Slot {
    Fixed(Op),
    /// The parameter that is passed for the leaf with this index, which is this one or an earlier one.
    Passed(usize),
}

/// A site that can call a template, and what it saves.
#[derive(Clone, Copy)]
pub struct Fit<'a> {
    pub site: &'a Site,
    saving: Price,
}

pub struct Template<'a> {
    shape: &'a Shape,
    slots: Vec<Slot>,
    /// A function that is this one already.
    pub existing: Option<usize>,
    /// Of adding the function.
    price: Price,
    pub fits: Vec<Fit<'a>>,
}

impl<'a> Template<'a> {
    /// The narrowest template for each site, for pairs of sites, and for all of them.
    pub fn all(group: &'a Group, costs: &Costs) -> Vec<Self> {
        let mut counts = BTreeMap::new();
        for site in &group.sites {
            *counts.entry(narrowest(site)).or_insert(0) += 1;
        }
        let mut variants: Vec<_> = counts.into_iter().collect();
        variants.sort_by_key(|&(_, count)| Reverse(count));
        let mut tried: BTreeSet<_> = variants.iter().filter(|it| it.1 > 1).map(|it| it.0.clone()).collect();
        for (nth, (first, _)) in variants.iter().enumerate() {
            tried.extend(variants[..nth].iter().take(MOST_PAIRED).map(|(second, _)| widen(first, second)));
        }
        tried.extend(variants.into_iter().map(|it| it.0).reduce(|all, next| widen(&all, &next)));
        let leaf_prices: Vec<Vec<_>> =
            group.sites.iter().map(|site| site.leaves.iter().map(|leaf| costs.op(leaf)).collect()).collect();
        let templates = tried.into_iter().map(|slots| Self::new(slots, group, &leaf_prices, costs));
        templates.filter(|template| template.saving(&template.fits) > 0).collect()
    }

    fn new(slots: Vec<Slot>, group: &'a Group, leaf_prices: &[Vec<Price>], costs: &Costs) -> Self {
        let mut template = Self { shape: &group.shape, slots, existing: None, price: 0, fits: Vec::new() };
        let function = template.function();
        template.existing = costs.existing(&function);
        template.price = costs.function(&function);
        let longer_index = template.existing.map_or(0, |callee| costs.op(&Op::Call(callee as u32)) - SHORT_OP);
        for (site, prices) in group.sites.iter().zip(leaf_prices) {
            let agrees = |(slot, leaf): (&Slot, &Op)| match slot {
                Slot::Fixed(op) => op == leaf,
                Slot::Passed(first) => site.leaves[*first] == *leaf,
            };
            if template.slots.iter().zip(&site.leaves).all(agrees) && template.existing != Some(site.function) {
                let saving = site.saving - longer_index - template.parameters().map(|leaf| prices[leaf]).sum::<Price>();
                template.fits.extend((saving > LEAST_SAVING).then_some(Fit { site, saving }));
            }
        }
        template
    }

    /// What the cart saves if these sites call the function.
    pub fn saving(&self, fits: &[Fit]) -> Price {
        let index = fits.len().min(CALLS_FOR_SHORT_INDEX) as Price * BYTE;
        fits.iter().map(|fit| fit.saving).sum::<Price>() - if self.existing.is_some() { 0 } else { self.price + index }
    }

    /// The leaves that are passed.
    fn parameters(&self) -> impl Iterator<Item = usize> {
        (0..self.slots.len()).filter(|&leaf| self.slots[leaf] == Slot::Passed(leaf))
    }

    /// What takes the place of a site. The inputs are on the stack already.
    pub fn call(&self, site: &Site, callee: usize) -> Vec<Op> {
        let call = Op::Call(callee as u32);
        let leaves = self.parameters().map(|leaf| site.leaves[leaf].clone());
        leaves.chain(site.passed.iter().copied().map(Op::Get)).chain([call]).chain(site.returned.map(Op::Set)).collect()
    }

    /// Its parameters are the inputs, then the leaves, then the variables.
    pub fn function(&self) -> Function {
        let shape = self.shape;
        let mut types: Vec<Type> = shape
            .parts
            .iter()
            .filter_map(|part| if let Part::Input(kind) = *part { Some(kind) } else { None })
            .collect();
        let mut declare = |kind: Type| {
            types.push(kind);
            types.len() as u32 - 1
        };
        let mut leaves: Vec<Op> = Vec::new();
        for part in &shape.parts {
            let Part::Leaf(kind) = *part else { continue };
            leaves.push(match self.slots[leaves.len()] {
                Slot::Fixed(ref op) => op.clone(),
                Slot::Passed(first) => leaves.get(first).cloned().unwrap_or_else(|| Op::Get(declare(kind))),
            });
        }
        let mut numbers = vec![0; shape.variables.len()];
        for is_passed in [true, false] {
            for (number, variable) in numbers.iter_mut().zip(&shape.variables).filter(|it| it.1.is_passed == is_passed)
            {
                *number = declare(variable.kind);
            }
        }

        let (mut inputs, mut leaves) = ((0..).map(Op::Get), leaves.into_iter());
        let code = shape.parts.iter().filter_map(|part| match part {
            Part::Input(_) => inputs.next(),
            Part::Leaf(_) => leaves.next(),
            Part::Op(op) => {
                let mut op = op.clone();
                if let Some(local) = op.local_mut() {
                    *local = numbers[*local as usize];
                }
                Some(op)
            }
        });
        let code = code.map(Instruction::from).collect();
        let locals = types.split_off(types.len() - shape.variables.iter().filter(|it| !it.is_passed).count());
        Function { signature: Signature { params: types, result: shape.result }, locals, code, ..Function::default() }
    }
}

fn narrowest(site: &Site) -> Vec<Slot> {
    let slot = |leaf: &Op| match leaf {
        Op::Get(_) => Slot::Passed(site.leaves.iter().take_while(|&earlier| earlier != leaf).count()),
        _ => Slot::Fixed(leaf.clone()),
    };
    site.leaves.iter().map(slot).collect()
}

/// The narrowest slots that fit all that either does.
fn widen(first: &[Slot], second: &[Slot]) -> Vec<Slot> {
    let pairs = || first.iter().zip(second);
    let slot = |pair| match pair {
        (fixed @ &Slot::Fixed(_), other) if fixed == other => fixed.clone(),
        _ => Slot::Passed(pairs().take_while(|&earlier| earlier != pair).count()),
    };
    pairs().map(slot).collect()
}
