//! Any text is a replay, or is refused with a line number.
#![no_main]

use campcraft_tools::script::Script;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Err(error) = String::from_utf8_lossy(bytes).parse::<Script>() {
        assert!(error.to_string().starts_with("line "), "{error}");
    }
});
