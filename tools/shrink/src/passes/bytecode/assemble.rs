//! From tokens to bits.
//!
//! A token is two numbers. The first is written in the code of a state, and gives the token's kind, the next state, and
//! the table of the second, its operand.

use super::callees::Callees;
use super::prefix::{BASES, Bits, Code, Counts, Span};
use super::states::{self, STATES, State};
use super::token::{Body, KIND_BITS, Line, Token};
use anyhow::{Result, ensure};
use std::collections::BTreeMap;

/// A jump's length depends on the codes, and they on it. So many rounds bring them close.
const ROUNDS: usize = 3;
const USUAL_TOKEN: Bits = Bits { length: 8, value: 0 };
const ANY_JUMP: Span = Span { base: BASES.start, width: (BASES.end - BASES.start).ilog2() };

pub struct Program {
    /// Where the table of each state is, as `u16`s, then the tables.
    pub tables: Vec<u8>,
    /// Each is read from its last byte down, so that one little-endian load gives the next bits in order.
    pub bodies: Vec<Vec<u8>>,
}

/// A state, a kind of token, and the next state.
type Context = (State, usize, State);

/// A label has none.
fn contexts(body: &Body) -> Vec<Option<Context>> {
    let lines = body.lines.iter().zip(states::of(body));
    lines.map(|(line, states)| states.zip(line.token.kind()).map(|([state, next], kind)| (state, kind, next))).collect()
}

pub fn run(bodies: &[Body], callees: &Callees) -> Result<Program> {
    let guess = |context: Option<Context>| [context.map_or(Bits::default(), |_| USUAL_TOKEN), Bits::default()];
    let mut written: Vec<Vec<_>> = bodies.iter().map(|body| contexts(body).into_iter().map(guess).collect()).collect();
    let mut round = || {
        let operands: Vec<_> = bodies.iter().zip(&written).map(|(body, bits)| operands(body, bits, callees)).collect();
        let codes = Codes::fitting(bodies, &operands)?;
        for ((body, operands), written) in bodies.iter().zip(operands).zip(&mut written) {
            *written = contexts(body)
                .into_iter()
                .zip(operands)
                .map(|(context, operand)| codes.write(context, operand))
                .collect();
        }
        anyhow::Ok(codes)
    };
    (1..ROUNDS).try_for_each(|_| round().map(drop))?;
    let codes = round()?;
    let bytes = |(body, mut written): (&Body, Vec<_>)| {
        settle_jumps(body, &mut written, &codes, callees);
        to_bytes(written.into_iter().flatten())
    };
    let bodies = bodies.iter().zip(written).map(bytes).collect();
    Ok(Program { tables: codes.tables, bodies })
}

/// Each token's operand. A jump's is the number of bits that it skips.
fn operands(body: &Body, written: &[[Bits; 2]], callees: &Callees) -> Vec<i32> {
    let (mut ends, mut labels, mut end) = (Vec::new(), BTreeMap::new(), 0);
    for (line, [kind, operand]) in body.lines.iter().zip(written) {
        end += (kind.length + operand.length) as i32;
        ends.push(end);
        if let Token::Label(label) = line.token {
            labels.insert(label, end);
        }
    }
    let operand = |(line, end): (&Line, i32)| match line.token {
        Token::Label(_) | Token::Return => 0,
        Token::Begin(slots) => slots as i32,
        Token::Const(value) => value,
        Token::Get(slot) | Token::Set(slot) | Token::Tee(slot) => slot as i32,
        Token::Jump(_, label) => labels[&label] - end,
        Token::Call(_, callee) => callees.numbers[&callee],
    };
    body.lines.iter().zip(ends).map(operand).collect()
}

/// Writes the jumps again until they are all right. None may get shorter, so this ends.
fn settle_jumps(body: &Body, written: &mut [[Bits; 2]], codes: &Codes, callees: &Callees) {
    let (mut has_grown, contexts) = (true, contexts(body));
    while std::mem::take(&mut has_grown) {
        for (at, bits) in operands(body, written, callees).into_iter().enumerate() {
            if let (Token::Jump(..), Some(context)) = (body.lines[at].token, contexts[at]) {
                let old = written[at][1].length;
                let ways = codes.operands[&(context.0, context.1)].ways(bits).filter(|way| way.length >= old);
                written[at][1] = ways.min().expect("the longest code holds any jump");
                has_grown |= written[at][1].length > old;
            }
        }
    }
}

fn to_bytes(written: impl Iterator<Item = Bits>) -> Vec<u8> {
    let mut bits: Vec<_> =
        written.flat_map(|bits| (0..bits.length).rev().map(move |nth| bits.value >> nth & 1)).collect();
    // Even a body whose every token is certain needs an address.
    bits.resize(bits.len().max(1), 0);
    bits.chunks(8).map(|byte| (0..8).rev().zip(byte).map(|(place, &bit)| (bit as u8) << place).sum()).rev().collect()
}

struct Codes {
    kinds: BTreeMap<Context, Bits>,
    operands: BTreeMap<(State, usize), Code>,
    tables: Vec<u8>,
}

impl Codes {
    fn fitting(bodies: &[Body], operands: &[Vec<i32>]) -> Result<Self> {
        let mut kinds = BTreeMap::<Context, usize>::new();
        // By the kind, and whether that is a jump, then by the state.
        let mut counts = BTreeMap::<(usize, bool), [Counts; STATES]>::new();
        for (body, operands) in bodies.iter().zip(operands) {
            for ((line, context), &operand) in body.lines.iter().zip(contexts(body)).zip(operands) {
                let Some(context @ (state, kind, _)) = context else { continue };
                *kinds.entry(context).or_default() += 1;
                let is_jump = matches!(line.token, Token::Jump(..));
                *counts.entry((kind, is_jump)).or_default()[state].entry(operand).or_default() += 1;
            }
        }

        let tables = vec![0; STATES * size_of::<u16>()];
        let mut codes = Self { kinds: BTreeMap::new(), operands: BTreeMap::new(), tables };
        let mut places = BTreeMap::new();
        for ((kind, is_jump), counts) in counts {
            for (states, code) in share_codes(&counts, is_jump.then_some(ANY_JUMP)) {
                for state in states {
                    places.insert((state, kind), codes.tables.len());
                    codes.operands.insert((state, kind), code.clone());
                }
                codes.tables.extend(code.table());
            }
        }
        ensure!(BASES.contains(&((codes.tables.len() as i32) << KIND_BITS)), "the bytecode's tables are too long");

        for state in 0..STATES {
            let kinds: Vec<_> = kinds.iter().filter(|(context, _)| context.0 == state).collect();
            let code = Code::new((0..).zip(&kinds).map(|(base, kind)| (Span { base, width: 0 }, *kind.1)));
            codes.kinds.extend((0..).zip(&kinds).map(|(nth, kind)| (*kind.0, code.write(nth))));
            let place = codes.tables.len() as u16;
            codes.tables.as_chunks_mut().0[state] = place.to_le_bytes();
            // A kind has no range, so the field for its width holds where the next state's table is listed.
            codes.tables.extend(code.table_with(|span| {
                let &(_, kind, next) = kinds[span.base as usize].0;
                Span {
                    base: (places[&(state, kind)] << KIND_BITS | kind) as i32,
                    width: (next * size_of::<u16>()) as u32,
                }
            }));
        }
        Ok(codes)
    }

    fn write(&self, context: Option<Context>, operand: i32) -> [Bits; 2] {
        let Some(context) = context else { return Default::default() };
        [self.kinds[&context], self.operands[&(context.0, context.1)].write(operand)]
    }
}

/// The codes for the operands of one kind, with the states that use each. A state gets its own if that pays.
fn share_codes(counts: &[Counts; STATES], reserve: Option<Span>) -> Vec<(std::ops::Range<usize>, Code)> {
    let fit = |states: std::ops::Range<usize>| {
        let mut sum = Counts::new();
        counts[states].iter().flatten().for_each(|(&number, count)| *sum.entry(number).or_default() += count);
        let code = Code::fitting(&sum, reserve.filter(|_| !sum.is_empty()));
        (code.total_bits(&sum), code)
    };
    // The least bits for the states below each, and the codes that give them.
    let mut best = vec![(0, Vec::new())];
    for end in 1..=STATES {
        let with_last_from = |start: usize| {
            let (bits, code) = fit(start..end);
            (best[start].0 + bits, [&best[start].1[..], &[(start..end, code)]].concat())
        };
        best.push((0..end).map(with_last_from).min_by_key(|it| it.0).expect("there is a state"));
    }
    best.swap_remove(STATES).1
}
