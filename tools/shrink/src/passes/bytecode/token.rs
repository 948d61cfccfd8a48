//! The bytecode before it is written as bits: wasm's stack machine, with jumps for blocks and calls for arithmetic.

/// The interpreter keeps every value in four bytes.
pub const SLOT_BYTES: u32 = 4;
pub const MOST_PARAMETERS: usize = 7;

/// A place in a body.
pub type Label = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum When {
    Always,
    /// These two pop a value.
    NonZero,
    Zero,
    /// Pops a zero and jumps, or takes one from anything else. A row of these is a `br_table`.
    CountedDown,
}

/// How many values a call pops, and whether it pushes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Arity {
    pub params: usize,
    pub has_result: bool,
}

impl Arity {
    pub fn number(self) -> usize {
        self.params << 1 | usize::from(self.has_result)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Token {
    /// It takes no bits.
    Label(Label),
    /// With the value on top of the stack, which the caller may ignore.
    Return,
    /// The first token of every body, with its number of slots.
    Begin(usize),
    Const(i32),
    Get(u32),
    Set(u32),
    Tee(u32),
    Jump(When, Label),
    Call(Arity, usize),
}

/// The kind of a call is this plus the number of its arity.
pub const FIRST_CALL: usize = 10;
pub const KIND_BITS: u32 = 5;

impl Token {
    /// Its case in the `br_table` of `interpreter.wat`.
    pub fn kind(self) -> Option<usize> {
        Some(match self {
            Self::Label(_) => return None,
            Self::Return => 0,
            Self::Begin(_) => 1,
            Self::Const(_) => 2,
            Self::Get(_) => 3,
            Self::Set(_) => 4,
            Self::Tee(_) => 5,
            Self::Jump(when, _) => 6 + when as usize,
            Self::Call(arity, _) => FIRST_CALL + arity.number(),
        })
    }

    /// Whether the token after this one is never the next to run.
    pub fn leaves(self) -> bool {
        matches!(self, Self::Return | Self::Jump(When::Always, _))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    pub token: Token,
    /// The values on the stack before it. That is the same by every path, so it may choose the token's code.
    pub height: usize,
}

#[derive(Clone, Debug)]
pub struct Body {
    /// Its arguments, then its other locals.
    pub slots: usize,
    pub lines: Vec<Line>,
}
