//! Any text, as any of the three kinds of music file, compiles or is refused with a file's name.
#![no_main]

#[path = "../../../../build/song.rs"]
mod song;

use std::fs;

const FILES: [(&str, &[u8]); 3] = [
    ("instruments.txt", include_bytes!("../../../../assets/music/instruments.txt")),
    ("effects.txt", include_bytes!("../../../../assets/music/effects.txt")),
    ("title.song", include_bytes!("../../../../assets/music/title.song")),
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let dir = tempfile::tempdir().unwrap();
    for (name, sound) in FILES {
        fs::write(dir.path().join(name), bytes).unwrap();
        if let Err(error) = song::compile(dir.path()) {
            assert!(error.starts_with(dir.path().to_str().unwrap()), "{error}");
        }
        fs::write(dir.path().join(name), sound).unwrap();
    }
});
