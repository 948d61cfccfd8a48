//! What was seen and heard, as a GIF and a WAV file.

mod film;
mod synth;

pub use film::Film;
pub use synth::save_wav;
