//! Any disk is refused, or opens a world that can be stood in and saved.
#![no_main]

#[path = "../../../../tests/cart/disk_properties.rs"]
mod disk_properties;

use campcraft::console::DISK_BYTES;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let disk = &bytes[..bytes.len().min(DISK_BYTES)];
    disk_properties::check(disk);
    // Mutation alone would hardly ever get past the checksum.
    disk_properties::check(&disk_properties::sealed(disk));
});
