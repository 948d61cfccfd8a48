//! The memory map. Nothing in it is set by hand: `make` links the cart once for the shrinker to measure, and again at
//! the addresses that it gives, which reach the linker and this file through `build.rs`.
//!
//! | From            | Holds                                                | While `start` unpacks              |
//! |-----------------|------------------------------------------------------|------------------------------------|
//! | 0               | WASM-4's registers                                   |                                    |
//! | 160             | The framebuffer, which the rules borrow as stack     |                                    |
//! | 6,560           | The stack, which grows down from `STATE`             |                                    |
//! | `STATE`         | The game's state                                     | The plan, then the model's weights |
//! | `statics(..)`   | The assets and the constant tables                   | The packed bytes, at the far end   |
//! | Their end       | Spare memory, which the shrinker fills with bytecode |                                    |

pub const END: usize = 65_536;

/// As low as can be, since an address below 8,192 is a byte shorter.
pub const STATE: usize = include!(concat!(env!("OUT_DIR"), "/stack_top.rs"));

/// Where the linker starts to place things.
pub const fn statics(state_bytes: usize) -> usize {
    (STATE + state_bytes).next_multiple_of(16)
}
