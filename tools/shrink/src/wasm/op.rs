//! Instructions, and the bytes that they take.

use wasm_encoder::Encode;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Type {
    I32 = 0x7f,
    I64 = 0x7e,
    F32 = 0x7d,
    F64 = 0x7c,
}

/// An instruction. Loads, stores and arithmetic are told apart by their opcodes, which [`code`] names.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Op {
    Unreachable,
    Block(Option<Type>),
    Loop(Option<Type>),
    If(Option<Type>),
    Else,
    End,
    Br(u32),
    BrIf(u32),
    /// The default comes last.
    BrTable(Box<[u32]>),
    Return,
    Call(u32),
    /// With the index of its signature.
    CallIndirect(u32),
    Drop,
    Select,
    Get(u32),
    Set(u32),
    Tee(u32),
    GlobalGet(u32),
    GlobalSet(u32),
    /// An opcode and an offset. Alignment is only a hint, and is not kept.
    Load(u8, u32),
    Store(u8, u32),
    I32(i32),
    I64(i64),
    F32(u32),
    F64(u64),
    Numeric(u8),
    /// The second opcode of a saturating conversion from a float.
    Saturate(u8),
    Copy,
    Fill,
}

/// The opcodes that some pass knows by name. All work on `i32`, unless their names say otherwise.
pub mod code {
    pub const LOAD: u8 = 0x28;
    pub const LOAD8_U: u8 = 0x2d;
    pub const LOAD16_U: u8 = 0x2f;
    pub const STORE: u8 = 0x36;
    pub const STORE_F64: u8 = 0x39;
    pub const STORE8: u8 = 0x3a;
    pub const EQZ: u8 = 0x45;
    pub const EQ: u8 = 0x46;
    pub const NE: u8 = 0x47;
    pub const LT_S: u8 = 0x48;
    pub const LT_U: u8 = 0x49;
    pub const GT_S: u8 = 0x4a;
    pub const GT_U: u8 = 0x4b;
    pub const LE_S: u8 = 0x4c;
    pub const LE_U: u8 = 0x4d;
    pub const GE_S: u8 = 0x4e;
    pub const GE_U: u8 = 0x4f;
    /// Comparisons of every type run from `EQZ` to here.
    pub const LAST_COMPARISON: u8 = 0x66;
    pub const CLZ: u8 = 0x67;
    pub const POPCNT: u8 = 0x69;
    pub const ADD: u8 = 0x6a;
    pub const SUB: u8 = 0x6b;
    pub const MUL: u8 = 0x6c;
    pub const DIV_S: u8 = 0x6d;
    pub const DIV_U: u8 = 0x6e;
    pub const REM_S: u8 = 0x6f;
    pub const REM_U: u8 = 0x70;
    pub const AND: u8 = 0x71;
    pub const OR: u8 = 0x72;
    pub const XOR: u8 = 0x73;
    pub const SHL: u8 = 0x74;
    pub const SHR_S: u8 = 0x75;
    pub const SHR_U: u8 = 0x76;

    /// The opcode that is paired with this one.
    pub fn partner(opcode: u8, pairs: &[(u8, u8)]) -> Option<u8> {
        pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).find(|pair| pair.0 == opcode).map(|pair| pair.1)
    }
}

impl Op {
    pub fn opens_block(&self) -> bool {
        matches!(self, Self::Block(_) | Self::Loop(_) | Self::If(_))
    }

    /// Whether the instruction after this one is never the next to run.
    pub fn leaves(&self) -> bool {
        matches!(self, Self::Unreachable | Self::Br(_) | Self::BrTable(_) | Self::Return)
    }

    /// Whether a straight run of code ends here.
    pub fn is_control(&self) -> bool {
        self.leaves() || matches!(self, Self::Loop(_) | Self::If(_) | Self::Else | Self::End | Self::BrIf(_))
    }

    /// The local that this writes.
    pub fn written(&self) -> Option<u32> {
        if let Self::Set(local) | Self::Tee(local) = *self { Some(local) } else { None }
    }

    /// The local that this reads or writes.
    pub fn local_mut(&mut self) -> Option<&mut u32> {
        if let Self::Get(local) | Self::Set(local) | Self::Tee(local) = self { Some(local) } else { None }
    }

    /// How many operands a load, a constant or arithmetic takes, and the type of its result.
    pub fn arithmetic(&self) -> Option<(usize, Type)> {
        use Type::{F32, F64, I32, I64};
        Some(match *self {
            Self::I32(_) => (0, I32),
            Self::I64(_) => (0, I64),
            Self::F32(_) => (0, F32),
            Self::F64(_) => (0, F64),
            Self::Load(0x29 | 0x30..=0x35, _) | Self::Saturate(4..) => (1, I64),
            Self::Load(0x2a, _) => (1, F32),
            Self::Load(0x2b, _) => (1, F64),
            Self::Load(..) | Self::Saturate(_) => (1, I32),
            Self::Numeric(opcode) => match opcode {
                0x45 | 0x50 | 0x67..=0x69 | 0xa7..=0xab | 0xbc | 0xc0 | 0xc1 => (1, I32),
                0x79..=0x7b | 0xac..=0xb1 | 0xbd | 0xc2.. => (1, I64),
                0x8b..=0x91 | 0xb2..=0xb6 | 0xbe => (1, F32),
                0x99..=0x9f | 0xb7..=0xbb | 0xbf => (1, F64),
                0x7c..=0x8a => (2, I64),
                0x92..=0x98 => (2, F32),
                0xa0..=0xa6 => (2, F64),
                ..=0x78 => (2, I32),
            },
            _ => return None,
        })
    }

    pub fn size(&self) -> usize {
        let mut bytes = Vec::new();
        self.encode(&mut bytes);
        bytes.len()
    }
}

impl Encode for Op {
    fn encode(&self, sink: &mut Vec<u8>) {
        const NO_RESULT: u8 = 0x40;
        const PREFIX: u8 = 0xfc;
        let block = |opcode, result: Option<Type>| [opcode, result.map_or(NO_RESULT, |it| it as u8)];
        let mut put = |opcode: &[u8], immediate: &dyn Encode| {
            sink.extend(opcode);
            immediate.encode(sink);
        };
        match *self {
            Self::Br(depth) => put(&[0x0c], &depth),
            Self::BrIf(depth) => put(&[0x0d], &depth),
            Self::BrTable(ref depths) => {
                put(&[0x0e], &(depths.len() - 1));
                depths.iter().for_each(|depth| put(&[], depth));
            }
            Self::Call(function) => put(&[0x10], &function),
            Self::CallIndirect(signature) => {
                put(&[0x11], &signature);
                sink.push(0);
            }
            Self::Get(local) => put(&[0x20], &local),
            Self::Set(local) => put(&[0x21], &local),
            Self::Tee(local) => put(&[0x22], &local),
            Self::GlobalGet(global) => put(&[0x23], &global),
            Self::GlobalSet(global) => put(&[0x24], &global),
            Self::Load(opcode, offset) | Self::Store(opcode, offset) => put(&[opcode, 0], &offset),
            Self::I32(value) => put(&[0x41], &value),
            Self::I64(value) => put(&[0x42], &value),
            Self::F32(bits) => sink.extend([0x43].into_iter().chain(bits.to_le_bytes())),
            Self::F64(bits) => sink.extend([0x44].into_iter().chain(bits.to_le_bytes())),
            Self::Unreachable => sink.push(0x00),
            Self::Block(result) => sink.extend(block(0x02, result)),
            Self::Loop(result) => sink.extend(block(0x03, result)),
            Self::If(result) => sink.extend(block(0x04, result)),
            Self::Else => sink.push(0x05),
            Self::End => sink.push(0x0b),
            Self::Return => sink.push(0x0f),
            Self::Drop => sink.push(0x1a),
            Self::Select => sink.push(0x1b),
            Self::Numeric(opcode) => sink.push(opcode),
            Self::Saturate(opcode) => sink.extend([PREFIX, opcode]),
            Self::Copy => sink.extend([PREFIX, 10, 0, 0]),
            Self::Fill => sink.extend([PREFIX, 11, 0]),
        }
    }
}
