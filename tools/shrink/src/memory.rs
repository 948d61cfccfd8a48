//! The memory map: the stack, the cart's state, its data, and what is left for bytecode.
//!
//! Only the compiler knows the sizes of the stack and the state, and the linker must be told them. So a cart is linked
//! once to be measured, and again at the addresses that `Map::fitting` gives.

use crate::console::{FRAMEBUFFER, PAGE};
use crate::stack::Depths;
use crate::wasm::Module;
use anyhow::{Context, Result, ensure};
use std::ops::Range;

/// The custom section in which a cart gives the bytes of its state, as a `u32`. The state starts at the stack's top and
/// the data follows it. The cart must use no memory beyond its data.
const STATE: &str = "state";
/// The linker exports this address, which takes in the data that is all zeroes.
const DATA_END: &str = "__data_end";
/// Of the stack and of the data.
const ALIGNMENT: u32 = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub state: Range<u32>,
    pub data: Range<u32>,
}

impl Map {
    /// As the cart was linked, if it says how large its state is.
    pub fn of(module: &Module, stack_top: u32) -> Result<Option<Self>> {
        let Some(note) = module.notes.get(STATE) else { return Ok(None) };
        let bytes = u32::from_le_bytes(note[..].try_into().context("the section `state` is not one number")?);
        let end = *module.symbols.get(DATA_END).context("the cart does not export `__data_end`")?;
        let start = module.data.iter().map(|segment| segment.at).fold(end, Ord::min);
        Ok(Some(Self { state: stack_top..stack_top + bytes, data: start..end }))
    }

    /// The same parts with no gaps between them. Fails if the memory can't hold them.
    pub fn fitting(&self, depths: Depths) -> Result<Self> {
        let top =
            (FRAMEBUFFER.end + depths.drawing).max(FRAMEBUFFER.start + depths.borrowing).next_multiple_of(ALIGNMENT);
        let state = top..top + self.state.len() as u32;
        let start = state.end.next_multiple_of(ALIGNMENT);
        let map = Self { state, data: start..start + self.data.len() as u32 };
        let short = map.data.end.saturating_sub(PAGE as u32);
        ensure!(short == 0, "the memory is {short} bytes short, even for the plain cart: {}", map.shares());
        Ok(map)
    }

    pub fn shares(&self) -> String {
        let (stack, state, data) = (self.state.start - FRAMEBUFFER.end, self.state.len(), self.data.len());
        format!("the stack takes {stack} bytes, the state {state}, and the assets and tables {data}")
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{STACK, framed, linked};
    use crate::{Options, fit_memory, prove};

    fn cart(state: u16, data: u32) -> Vec<u8> {
        let ([low, high], update) = (state.to_le_bytes(), framed("update", 200, ""));
        linked(&format!(
            r#"{STACK} (global (export "__data_end") i32 (i32.const {})) (data (i32.const 9000) "x")
            (export "update" (func $update)) {update} (@custom "state" "\{low:02x}\{high:02x}\00\00")"#,
            9000 + data
        ))
    }

    #[test]
    fn the_state_follows_the_stack_and_the_data_the_state() {
        let map = fit_memory(&cart(1001, 500), &Options::default()).unwrap();
        assert_eq!((map.state, map.data), (6768..7769, 7776..8276));
    }

    #[test]
    fn what_does_not_fit_is_named_with_the_bytes_that_are_short() {
        assert!(fit_memory(&cart(30_000, 28_768), &Options::default()).is_ok());
        assert_eq!(
            fit_memory(&cart(30_000, 28_775), &Options::default()).unwrap_err().to_string(),
            "the memory is 7 bytes short, even for the plain cart: the stack takes 208 bytes, the state 30000, and the \
            assets and tables 28775"
        );
    }

    #[test]
    fn a_cart_that_was_only_measured_is_refused() {
        let message = prove(&cart(1001, 500), &Options::default()).unwrap_err().to_string();
        assert_eq!(message, "the cart was not linked at the addresses that --map gives");
    }
}
