//! What bytecode calls. It has no arithmetic of its own: `i32.add` is a call of a function that adds.

use super::regions::Region;
use super::token::{Arity, Body, Token};
use crate::wasm::{Function, Instruction, Module, Op, Signature, Type};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Whether a function only hands its parameters to one instruction.
pub fn is_primitive(function: &Function) -> bool {
    let params = function.signature.params.len();
    function.code.len() <= params + 1 && function.ops().take(params).cloned().eq((0..params as u32).map(Op::Get))
}

/// The functions that stand for instructions.
pub struct Primitives {
    known: BTreeMap<(Signature, Vec<Op>), usize>,
    /// They are numbered from the module's last function on.
    pub added: Vec<Function>,
    first: usize,
}

impl Primitives {
    pub fn of(module: &Module) -> Self {
        let known = module.functions.iter().enumerate().filter(|(_, it)| it.import.is_none() && is_primitive(it));
        let known = known.map(|(index, it)| ((it.signature.clone(), it.ops().cloned().collect()), index)).collect();
        Self { known, added: Vec::new(), first: module.functions.len() }
    }

    /// A call of the function with this code.
    pub fn call(&mut self, arity: Arity, ops: Vec<Op>) -> Token {
        let index = self.known.entry((signature(arity), ops)).or_insert_with_key(|(_, ops)| {
            self.added.push(function(arity, ops.iter().cloned()));
            self.first + self.added.len() - 1
        });
        Token::Call(arity, *index)
    }
}

pub fn signature(arity: Arity) -> Signature {
    Signature { params: vec![Type::I32; arity.params], result: arity.has_result.then_some(Type::I32) }
}

pub fn function(arity: Arity, ops: impl IntoIterator<Item = Op>) -> Function {
    Function {
        signature: signature(arity),
        code: ops.into_iter().map(Instruction::from).collect(),
        ..Function::default()
    }
}

/// The number by which a token names each function.
pub struct Callees {
    pub numbers: BTreeMap<usize, i32>,
    /// Those in wasm, which follow the module's own in its table. A number is a place there.
    pub natives: Vec<(Arity, usize)>,
    /// The regions that are called, numbered from -1 down.
    pub bodies: Vec<usize>,
}

impl Callees {
    /// Functions that are called about as often get numbers side by side, and so can share a code.
    pub fn number(module: &Module, regions: &[Region], bodies: &[Body]) -> Self {
        let mut counts = BTreeMap::new();
        for line in bodies.iter().flat_map(|body| &body.lines) {
            if let Token::Call(arity, callee) = line.token {
                *counts.entry((arity, callee)).or_insert(0) += 1;
            }
        }
        let mut order: Vec<_> = counts.into_iter().collect();
        order.sort_by_key(|&((arity, _), count)| (arity, Reverse(count)));

        let mut callees = Self { numbers: BTreeMap::new(), natives: Vec::new(), bodies: Vec::new() };
        for ((arity, callee), _) in order {
            let number = match regions.iter().position(|region| region.is_whole && region.function == callee) {
                Some(region) => {
                    callees.bodies.push(region);
                    -(callees.bodies.len() as i32)
                }
                None => {
                    callees.natives.push((arity, callee));
                    module.table_size.unwrap_or(0) as i32 + callees.natives.len() as i32 - 1
                }
            };
            callees.numbers.insert(callee, number);
        }
        callees
    }
}
