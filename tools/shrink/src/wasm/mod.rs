//! A cart as plain lists that a pass can rewrite.

mod calls;
mod flow;
mod op;
mod read;
mod write;

pub use calls::Effects;
pub use flow::Flow;
pub use op::{Op, Type, code};
use std::collections::BTreeMap;

/// An index below this takes one byte.
pub const SHORT_INDICES: usize = 128;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Signature {
    pub params: Vec<Type>,
    pub result: Option<Type>,
}

/// How often an instruction runs. All zero until a profile is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Heat {
    /// Its runs in a typical frame, as a share of that frame's budget, in the scene where that share is largest.
    pub share: f32,
    /// The bytes that it is worth to keep one token out of it, for the sake of the budgets.
    pub price: f32,
    /// The most times that it ran in one frame.
    pub peak: f32,
}

impl Heat {
    pub const HOTTEST: Self = Self { share: 1.0, price: f32::MAX, peak: f32::MAX };

    pub fn max(self, other: Self) -> Self {
        Self { share: self.share.max(other.share), price: self.price.max(other.price), peak: self.peak.max(other.peak) }
    }
}

impl std::ops::AddAssign for Heat {
    fn add_assign(&mut self, other: Self) {
        self.share += other.share;
        self.price += other.price;
        self.peak += other.peak;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Instruction {
    pub op: Op,
    pub heat: Heat,
}

impl From<Op> for Instruction {
    fn from(op: Op) -> Self {
        Self { op, heat: Heat::default() }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Function {
    /// For messages. Empty if the module does not say.
    pub name: String,
    /// The module and the name of an import, which has no code.
    pub import: Option<(String, String)>,
    pub signature: Signature,
    /// Those after the parameters.
    pub locals: Vec<Type>,
    /// Without the last `end`, and without anything between a jump and the end of its block.
    pub code: Vec<Instruction>,
}

impl Function {
    /// The type of each parameter and local.
    pub fn variables(&self) -> Vec<Type> {
        [&self.signature.params[..], &self.locals].concat()
    }

    pub fn ops(&self) -> impl Iterator<Item = &Op> {
        self.code.iter().map(|instruction| &instruction.op)
    }

    /// Replaces each instruction that has an edit. What replaces it is as hot as it was.
    pub fn edit(&mut self, edits: impl IntoIterator<Item = (usize, Vec<Op>)>) {
        let mut ops: Vec<_> = self.ops().map(|op| vec![op.clone()]).collect();
        for (at, replacement) in edits {
            ops[at] = replacement;
        }
        let heated = ops.into_iter().zip(&self.code);
        self.code =
            heated.flat_map(|(ops, old)| ops.into_iter().map(|op| Instruction { op, heat: old.heat })).collect();
    }
}

/// Drops what lies between a jump and the end of its block, where the stack follows no rules.
pub fn without_dead_code(mut code: Vec<Instruction>) -> Vec<Instruction> {
    // While in such code: how many blocks have been opened since the jump.
    let mut dead = None;
    code.retain(|Instruction { op, .. }| {
        let is_alive = matches!((dead, op), (None, _) | (Some(0), Op::Else | Op::End));
        dead = match dead {
            Some(depth) if !is_alive => Some(depth + usize::from(op.opens_block()) - usize::from(*op == Op::End)),
            _ => op.leaves().then_some(0),
        };
        is_alive
    });
    code
}

#[derive(Clone, Debug)]
pub struct Global {
    pub mutable: bool,
    /// A constant.
    pub initial: Op,
}

/// What is put into the memory or the table at power-on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Segment<T> {
    pub at: u32,
    pub items: Vec<T>,
}

#[derive(Clone, Debug, Default)]
pub struct Module {
    /// The imports come first.
    pub functions: Vec<Function>,
    /// What the index in a `call_indirect` means.
    pub indirect: Vec<Signature>,
    pub globals: Vec<Global>,
    /// Functions only: WASM-4 looks at no other export.
    pub exports: Vec<(String, u32)>,
    pub start: Option<u32>,
    /// The size of the imported memory.
    pub pages: u64,
    pub table_size: Option<u64>,
    pub elements: Vec<Segment<u32>>,
    pub data: Vec<Segment<u8>>,
    /// The exported addresses and the custom sections, by name. They are for the shrinker, and are never written.
    pub symbols: BTreeMap<String, u32>,
    pub notes: BTreeMap<String, Vec<u8>>,
}

impl Module {
    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        self.functions.iter().flat_map(|function| &function.code)
    }

    pub fn instructions_mut(&mut self) -> impl Iterator<Item = &mut Instruction> {
        self.functions.iter_mut().flat_map(|function| &mut function.code)
    }
}
