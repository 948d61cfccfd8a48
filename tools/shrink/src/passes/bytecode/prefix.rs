//! A prefix code for numbers. As in Deflate, a Huffman code names a range, and plain bits give the place in it.
//!
//! Its table has a row of four bytes for each range, the shortest codes first. Read as a fraction, the next bits lie
//! in one row's share of the whole, which is 2^-length. So the interpreter takes each row's share from them until they
//! go below zero. The likeliest rows come first, and so that is soon.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::Range;

pub const ROW_BYTES: usize = size_of::<i32>();
/// From its low end a row has the code's length, the range's width, and its base. Wasm's shifts heed six bits.
const FIELD_BITS: u32 = 6;
pub const BASES: Range<i32> = -(1 << 19)..1 << 19;
/// No range counts as rarer than one in so many. That keeps codes to 12 bits, and so a token to one load.
const RAREST: usize = 256;
/// A number that comes so often may have a code to itself, in the middle of another's range. Each is tried.
const OFTEN: [usize; 6] = [usize::MAX, 24, 12, 8, 6, 4];

/// How often each number comes.
pub type Counts = BTreeMap<i32, usize>;

/// The `2^width` numbers from `base` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub base: i32,
    pub width: u32,
}

impl Span {
    const ALL: Self = Self { base: 0, width: i32::BITS };

    fn between(least: i32, most: i32) -> Self {
        Self { base: least, width: u32::BITS - most.abs_diff(least).leading_zeros() }
    }

    fn place(self, number: i32) -> Option<u64> {
        Some(u64::from(number.wrapping_sub(self.base) as u32)).filter(|place| place >> self.width == 0)
    }
}

/// Bits in the order that they are read, from the highest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bits {
    pub length: u32,
    pub value: u64,
}

/// Each range with its code, the shortest first.
#[derive(Clone, Debug)]
pub struct Code(Vec<(Span, Bits)>);

impl Code {
    /// The code that makes these numbers and its own table shortest. It also has a code for all of `reserve`.
    pub fn fitting(counts: &Counts, reserve: Option<Span>) -> Self {
        let code = |&often: &usize| Self::new(spans(counts, often).into_iter().chain(reserve.map(|span| (span, 1))));
        OFTEN.iter().map(code).min_by_key(|code| code.total_bits(counts)).expect("there are tries")
    }

    /// Huffman's, with the codes counting up.
    pub fn new(spans: impl IntoIterator<Item = (Span, usize)>) -> Self {
        let (spans, counts): (Vec<_>, Vec<_>) = spans.into_iter().unzip();
        let (mut lengths, least) = (vec![0; spans.len()], counts.iter().sum::<usize>().div_ceil(RAREST));
        let mut trees: BinaryHeap<_> =
            counts.iter().enumerate().map(|(nth, &it)| (Reverse(it.max(least)), vec![nth])).collect();
        while let (Some((Reverse(a), left)), Some((Reverse(b), right))) = (trees.pop(), trees.pop()) {
            let leaves = [left, right].concat();
            leaves.iter().for_each(|&leaf| lengths[leaf] += 1);
            trees.push((Reverse(a + b), leaves));
        }
        let mut sorted: Vec<_> = lengths.into_iter().zip(spans).collect();
        sorted.sort_unstable();
        let mut next = Bits::default();
        let assign = |(length, span)| {
            let bits = Bits { length, value: next.value << (length - next.length) };
            next = Bits { length, value: bits.value + 1 };
            (span, bits)
        };
        Self(sorted.into_iter().map(assign).collect())
    }

    /// Every way to write `number`.
    pub fn ways(&self, number: i32) -> impl Iterator<Item = Bits> {
        self.0.iter().filter_map(move |&(span, code)| {
            Some(Bits { length: code.length + span.width, value: code.value << span.width | span.place(number)? })
        })
    }

    pub fn write(&self, number: i32) -> Bits {
        self.ways(number).min().expect("the code was made for this number")
    }

    /// Of these numbers and of the table.
    pub fn total_bits(&self, counts: &Counts) -> usize {
        let numbers: usize = counts.iter().map(|(&number, count)| count * self.write(number).length as usize).sum();
        numbers + 8 * ROW_BYTES * self.0.len()
    }

    pub fn table(&self) -> Vec<u8> {
        self.table_with(|span| span)
    }

    /// With other `fields` in each row than its range's.
    pub fn table_with(&self, fields: impl Fn(Span) -> Span) -> Vec<u8> {
        let row = |&(span, code): &(Span, Bits)| {
            let span = fields(span);
            (span.base << FIELD_BITS | span.width as i32) << FIELD_BITS | code.length as i32
        };
        self.0.iter().map(row).flat_map(i32::to_le_bytes).collect()
    }
}

/// Cuts the sorted numbers into the ranges that cost least, with how often each is used.
fn spans(counts: &Counts, often: usize) -> Vec<(Span, usize)> {
    let total: usize = counts.values().sum();
    let (near, far): (Vec<_>, Vec<_>) =
        counts.iter().map(|(&it, &count)| (it, count)).partition(|it| BASES.contains(&it.0));
    let (common, rare): (Vec<_>, Vec<_>) = near.into_iter().partition(|&(_, count)| count >= often);
    let mut spans: Vec<_> = common.into_iter().map(|(base, count)| (Span { base, width: 0 }, count)).collect();
    spans.extend(far.into_iter().map(|it| it.1).reduce(|a, b| a + b).map(|count| (Span::ALL, count)));

    // For each start, the least bits from there on, and where its first range then ends.
    let mut best = vec![(0, rare.len()); rare.len() + 1];
    for start in (0..rare.len()).rev() {
        let mut count = 0;
        let cut = |last: usize| {
            count += rare[last].1;
            let each = Span::between(rare[start].0, rare[last].0).width as f64 + (total as f64 / count as f64).log2();
            ((count as f64 * each).round() as usize + 8 * ROW_BYTES + best[last + 1].0, last + 1)
        };
        best[start] = (start..rare.len()).map(cut).min().expect("it has one number");
    }
    let mut start = 0;
    while let numbers @ [first, ..] = &rare[start..best[start].1] {
        spans.push((Span::between(first.0, numbers[numbers.len() - 1].0), numbers.iter().map(|it| it.1).sum()));
        start += numbers.len();
    }
    spans
}

#[cfg(test)]
mod tests {
    use super::{Code, Counts};

    #[test]
    fn a_common_number_is_short_and_rare_ones_share_a_range() {
        let counts: Counts = (7000..7064).map(|address| (address, 1)).chain([(1, 500), (i32::MIN, 1)]).collect();
        let code = Code::fitting(&counts, None);
        assert_eq!([1, 7000, 7063, i32::MIN].map(|number| code.write(number).length), [1, 8, 8, 34]);
        assert_eq!(code.table().len(), 3 * 4);
    }
}
