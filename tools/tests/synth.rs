//! What a listener hears in a replay's WAV.

use campcraft_tools::{Tone, save_wav};
use std::path::Path;

const FRAME: usize = 735;
const BEEP: Tone = Tone { frame: 0, frequency: 440, duration: 60, volume: 100, flags: 0 };

/// A second of the left and the right speaker.
fn hear(test: &str, tones: &[Tone]) -> [Vec<i16>; 2] {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{test}.wav"));
    save_wav(tones, 60, &path).unwrap();
    let samples: Vec<i16> = hound::WavReader::open(path).unwrap().into_samples().map(Result::unwrap).collect();
    [0, 1].map(|side| samples.iter().copied().skip(side).step_by(2).collect())
}

#[test]
fn a_tone_has_its_pitch_in_hertz_as_a_note_and_through_a_slide() {
    for (frequency, flags, hertz) in [(440, 0, 440), (300, 2, 300), (57, 0x41, 220), (200 | 400 << 16, 0, 300)] {
        let [left, _] = hear("pitch", &[Tone { frequency, flags, ..BEEP }]);
        let cycles = left.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
        assert!(cycles.abs_diff(hertz) <= 1, "{cycles} cycles for {hertz} Hz");
    }
}

#[test]
fn a_tone_rises_falls_holds_and_fades() {
    let [left, _] = hear("envelope", &[Tone { frame: 10, duration: 0x0a0a_0a0a, volume: 50, ..BEEP }]);
    let percent =
        |frame: usize| (f32::from(left[frame * FRAME].abs()) / f32::from(left[20 * FRAME].abs()) * 100.0).round();
    assert_eq!([9, 15, 25, 35, 45, 50].map(percent), [0.0, 50.0, 75.0, 50.0, 25.0, 0.0]);
}

#[test]
fn a_tone_cuts_off_only_its_own_channel_and_keeps_to_its_side() {
    let (left_pulse, right_noise) = (Tone { flags: 0x10, ..BEEP }, Tone { flags: 0x23, ..BEEP });
    let [left, right] = hear("pan", &[left_pulse, right_noise, Tone { frame: 30, duration: 0, ..BEEP }]);
    assert_eq!(left.iter().position(|&sample| sample == 0), Some(30 * FRAME));
    assert!(!right.contains(&0) && right.iter().min() < right.iter().max());
}
