//! The memory map. `build.rs` hands it to the linker, and the shrinker reads it back from the linked cart.
//!
//! | From          | Holds                                                 | While `start` unpacks              |
//! |---------------|-------------------------------------------------------|------------------------------------|
//! | 0             | WASM-4's registers                                    |                                    |
//! | 160           | The framebuffer, which the rules borrow as stack      |                                    |
//! | 6,560         | The stack, which grows down from `STATE`              |                                    |
//! | `STATE`       | The game's state                                      | The plan, then the model's weights |
//! | Its end       | Spare memory, which the shrinker fills with bytecode  |                                    |
//! | `statics(..)` | The assets and the constant tables, then room for more | The packed bytes, at the far end  |

pub const END: usize = 65_536;
const FRAMEBUFFER_END: usize = 6560;
/// For drawing. The build fails with the chain of calls if that needs more. A multiple of 16.
const STACK_BYTES: usize = 320;
/// For the constant tables. The link fails with "initial memory too small" if they need more.
const TABLE_BYTES: usize = 4384;

/// As low as can be, since an address below 8,192 is a byte shorter.
pub const STATE: usize = FRAMEBUFFER_END + STACK_BYTES;

/// Where the linker starts to place things.
pub const fn statics(asset_bytes: usize) -> usize {
    (END - TABLE_BYTES).saturating_sub(asset_bytes) / 16 * 16
}
