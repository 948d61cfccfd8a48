//! What the data holds where, as far as the cart says.
//!
//! A cart may export an address named `pieces`, and describe what lies there in a custom section of the same name. Each
//! line is `LENGTH RECORD CONTEXTS NAME`. All other data is taken to be tables.
//!
//! | Field      | Example             | Means                                                                       |
//! |------------|---------------------|-----------------------------------------------------------------------------|
//! | `RECORD`   | `3x12x2`            | The data repeats every 3 rows of 12 symbols of 2 bits                       |
//! | `CONTEXTS` | `-,1+12,2+row,word` | Eight sets of up to four clues: a distance back, `row`, `place` or `word`   |
//!
//! `-` is a context with no clues, and `1+1` is `1` with weights of its own. A context may come twice, and then
//! learns twice as fast.

use super::model::{self, FARTHEST, Kind, PLACE, ROW, WORD};
use crate::wasm::Module;
use anyhow::{Context, Result, ensure};
use std::ops::Range;

const PIECES: &str = "pieces";
/// The same field of the row before, for the usual widths of a row.
const TABLES: &str = "1x2x8 -,1+place,2+place+2,4+place+4,8+place+place,18+18,10,3+place+3";
/// A shorter piece does not pay for a section of its own.
const LEAST_SECTION: usize = 200;

#[derive(Clone, Debug)]
pub struct Piece {
    pub name: String,
    /// Counted from the start of the data.
    pub bytes: Range<usize>,
    pub kind: Kind,
}

/// Pieces that cover `data`, in order.
pub fn list(module: &Module, data: Range<usize>) -> Result<Vec<Piece>> {
    let tables = |bytes| Piece { name: "tables".into(), bytes, kind: kind(TABLES).expect("it is well formed") };
    let mut at = module.symbols.get(PIECES).map_or(0, |&address| (address as usize).saturating_sub(data.start));
    let mut pieces = vec![tables(0..at)];
    for line in module.notes.get(PIECES).map_or(Ok(""), |text| str::from_utf8(text))?.lines() {
        let piece =
            parse(line, at).with_context(|| format!("the piece `{line}` is not LENGTH RECORD CONTEXTS NAME"))?;
        at = piece.bytes.end;
        pieces.push(piece);
    }
    ensure!(at <= data.len(), "the pieces run past the end of the data");
    pieces.push(tables(at..data.len()));
    pieces.retain(|piece| !piece.bytes.is_empty());
    if let [.., before, last] = &mut pieces[..]
        && last.bytes.len() < LEAST_SECTION
        && before.kind.symbol_bits == last.kind.symbol_bits
    {
        last.kind = before.kind;
    }
    Ok(pieces)
}

fn parse(line: &str, at: usize) -> Option<Piece> {
    let [length, record, contexts, name] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else { return None };
    let length = usize::from(length.parse::<u16>().ok()?);
    let kind = kind(&format!("{record} {contexts}"))?;
    let has_whole_symbols = (length * u8::BITS as usize).is_multiple_of(kind.symbol_bits.into());
    has_whole_symbols.then(|| Piece { name: name.into(), bytes: at..at + length, kind })
}

/// From `RECORD CONTEXTS`.
pub fn kind(description: &str) -> Option<Kind> {
    let (record, contexts) = description.split_once(' ')?;
    let record: Vec<u8> = record.split('x').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let [rows, row_symbols, symbol_bits @ 1..=8] = record[..] else { return None };
    let contexts = contexts.split(',').map(context).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    Some(Kind { symbol_bits, row_symbols, record_symbols: rows.checked_mul(row_symbols)?, contexts })
}

fn context(clues: &str) -> Option<model::Context> {
    let mut context = model::Context::default();
    for (nth, clue) in clues.split('+').filter(|&clue| clue != "-").enumerate() {
        *context.get_mut(nth)? = match clue {
            "row" => ROW,
            "place" => PLACE,
            "word" => WORD,
            distance => distance.parse().ok().filter(|distance| (1..=FARTHEST).contains(distance))?,
        };
    }
    Some(context)
}
