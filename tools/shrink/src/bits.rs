//! Works out which bits of each `i32` can ever be set, across the whole program.
//!
//! Every value starts with no bits and only gains them, until nothing changes. Memory is not followed: a load may
//! give anything that fits its width.

use crate::wasm::{Flow, Function, Module, Op, code::*};

const ANY: u32 = u32::MAX;

/// For each instruction of one function, the bits that its result may have.
pub struct Bits {
    pub flow: Flow,
    /// The last is the function's own result.
    pub results: Vec<u32>,
    /// The locals, where a jump has brought them. Those at the first instruction come from the callers.
    arrivals: Vec<Option<Vec<u32>>>,
}

pub fn analyse(module: &Module) -> Vec<Bits> {
    let start = |function: &Function| {
        let steps = function.code.len() + 1;
        let results = vec![if function.import.is_some() { ANY } else { 0 }; steps];
        Bits { flow: Flow::of(module, function), results, arrivals: vec![None; steps] }
    };
    let mut analysis = Analysis { module, functions: module.functions.iter().map(start).collect(), changed: true };
    for entry in module.entries().chain(module.in_table()) {
        analysis.call(entry, std::iter::repeat(ANY));
    }
    while std::mem::take(&mut analysis.changed) {
        (0..module.functions.len()).for_each(|function| analysis.walk(function));
    }
    analysis.functions
}

struct Analysis<'a> {
    module: &'a Module,
    functions: Vec<Bits>,
    changed: bool,
}

impl Analysis<'_> {
    fn call(&mut self, callee: usize, arguments: impl Iterator<Item = u32>) {
        let function = &self.module.functions[callee];
        let locals = arguments.take(function.signature.params.len()).chain(function.locals.iter().map(|_| 0));
        self.arrive(callee, 0, &locals.collect::<Vec<_>>());
    }

    fn arrive(&mut self, function: usize, at: usize, locals: &[u32]) {
        let arrival = &mut self.functions[function].arrivals[at];
        self.changed |= arrival.is_none();
        for (known, bits) in arrival.get_or_insert_with(|| locals.to_vec()).iter_mut().zip(locals) {
            self.changed |= bits & !*known != 0;
            *known |= bits;
        }
    }

    fn widen(&mut self, function: usize, at: usize, bits: u32) {
        let known = &mut self.functions[function].results[at];
        self.changed |= bits & !*known != 0;
        *known |= bits;
    }

    fn walk(&mut self, index: usize) {
        let code = &self.module.functions[index].code;
        let mut state: Option<Vec<u32>> = None;
        for at in 0..=code.len() {
            if self.functions[index].arrivals[at].is_some() {
                if let Some(locals) = &state {
                    self.arrive(index, at, locals);
                }
                state.clone_from(&self.functions[index].arrivals[at]);
            }
            let Some(locals) = &mut state else { continue };
            let op = code.get(at).map_or(&Op::End, |instruction| &instruction.op);
            let Bits { flow, results, .. } = &self.functions[index];
            let operands: Vec<_> = flow[at].operands.iter().map(|&operand| results[operand]).collect();
            let constant = flow[at].operands.last().and_then(|&last| match code[last].op {
                Op::I32(value) => Some(value as u32),
                _ => None,
            });
            // A jump or an `end` hands its first operand to the block, unless that is only its condition.
            let carries = operands.len() > usize::from(matches!(op, Op::BrIf(_) | Op::BrTable(_)));
            let ends = flow[at].blocks.iter().map(|block| block.map_or(code.len(), |block| flow[block].end));
            let ends: Vec<_> = ends.filter(|_| carries).collect();
            let jumps = if op.is_control() { flow[at].next.clone() } else { Vec::new() };

            let result = match *op {
                Op::I32(value) => value as u32,
                Op::Get(local) => locals[local as usize],
                Op::Set(local) | Op::Tee(local) => {
                    locals[local as usize] = operands[0];
                    operands[0]
                }
                Op::End => 0,
                Op::BrIf(_) => operands[0],
                Op::Select => operands[0] | operands[1],
                Op::Load(LOAD8_U, _) => u8::MAX.into(),
                Op::Load(LOAD16_U, _) => u16::MAX.into(),
                Op::Numeric(opcode) => numeric(opcode, operands[0], operands[operands.len() - 1], constant),
                Op::Call(callee) => {
                    self.call(callee as usize, operands.iter().copied());
                    *self.functions[callee as usize].results.last().expect("a function has an end")
                }
                _ => ANY,
            };
            self.widen(index, at, result);
            ends.into_iter().for_each(|end| self.widen(index, end, operands[0]));
            jumps.into_iter().for_each(|next| self.arrive(index, next, locals));
            if op.is_control() {
                state = None;
            }
        }
    }
}

/// `constant` is the right operand, if that is one.
fn numeric(opcode: u8, left: u32, right: u32, constant: Option<u32>) -> u32 {
    let is_signed = ((left | right) as i32) < 0;
    match (opcode, constant) {
        (EQZ..=LAST_COMPARISON, _) => 1,
        (CLZ..=POPCNT, _) => up_to(u32::BITS),
        (AND, _) => left & right,
        (OR | XOR, _) => left | right,
        (ADD, _) if left & right == 0 => left | right,
        (ADD, _) => up_to(left.saturating_add(right)) & from_bit((left | right).trailing_zeros()),
        (MUL, _) => up_to(left.saturating_mul(right)) & from_bit(left.trailing_zeros() + right.trailing_zeros()),
        (SHL, Some(places)) => left.wrapping_shl(places),
        (SHR_U, Some(places)) => left.wrapping_shr(places),
        (SHR_S, Some(places)) => (left as i32).wrapping_shr(places) as u32,
        (DIV_S | REM_S | SHR_S, _) if is_signed => ANY,
        (DIV_U | DIV_S, Some(divisor @ 1..)) => up_to(left / divisor),
        (DIV_U | DIV_S | SHR_U | SHR_S, _) => up_to(left),
        (REM_U | REM_S, _) => up_to(left.min(right.saturating_sub(1))),
        _ => ANY,
    }
}

/// The bits of all numbers up to `most`.
fn up_to(most: u32) -> u32 {
    ANY.checked_shr(most.leading_zeros()).unwrap_or(0)
}

fn from_bit(lowest: u32) -> u32 {
    ANY.checked_shl(lowest).unwrap_or(0)
}
