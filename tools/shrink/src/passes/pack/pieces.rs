//! What the data holds where, as far as the cart says.
//!
//! A cart may export an address named `pieces`, and describe what lies there in a custom section of the same name. Each
//! line is `LENGTH CONTEXTS NAME`, as in `9075 -,1,1+2,1+2+3,2,3 text`. All other data is taken to be tables.

use super::model::{self, CONTEXTS};
use crate::wasm::Module;
use anyhow::{Context, Result, ensure};
use std::ops::Range;

const PIECES: &str = "pieces";
/// The same field of the row before, for the usual widths of a row.
const TABLE_CONTEXTS: [model::Context; CONTEXTS] = [1, 4, 6, 8, 16, 24];

#[derive(Clone, Debug)]
pub struct Piece {
    pub name: String,
    /// Counted from the start of the data.
    pub bytes: Range<usize>,
    pub contexts: [model::Context; CONTEXTS],
}

/// Pieces that cover `data`, in order.
pub fn list(module: &Module, data: Range<usize>) -> Result<Vec<Piece>> {
    let tables = |bytes| Piece { name: "tables".into(), bytes, contexts: TABLE_CONTEXTS };
    let mut at = module.symbols.get(PIECES).map_or(0, |&address| (address as usize).saturating_sub(data.start));
    let mut pieces = vec![tables(0..at)];
    for line in module.notes.get(PIECES).map_or(Ok(""), |text| str::from_utf8(text))?.lines() {
        let piece = parse(line, at).with_context(|| format!("the piece `{line}` is not LENGTH CONTEXTS NAME"))?;
        at = piece.bytes.end;
        pieces.push(piece);
    }
    ensure!(at <= data.len(), "the pieces run past the end of the data");
    pieces.push(tables(at..data.len()));
    pieces.retain(|piece| !piece.bytes.is_empty());
    Ok(pieces)
}

fn parse(line: &str, at: usize) -> Option<Piece> {
    let [length, contexts, name] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { return None };
    let contexts: Vec<_> = contexts.split(',').map(context).collect::<Option<_>>()?;
    let length = usize::from(length.parse::<u16>().ok()?);
    Some(Piece { name: name.into(), bytes: at..at + length, contexts: contexts.try_into().ok()? })
}

/// A distance of zero would be the very byte that is being predicted.
fn context(distances: &str) -> Option<model::Context> {
    distances.rsplit('+').filter(|&distance| distance != "-").try_fold(0, |farther: model::Context, distance| {
        Some(farther.checked_mul(256)? | u32::from(distance.parse::<std::num::NonZeroU8>().ok()?.get()))
    })
}
