//! Turns `tone` calls into sound. It has WASM-4's pitches, envelopes and pan, but not its exact samples.

use crate::Tone;
use anyhow::Result;
use hound::{SampleFormat, WavSpec, WavWriter};
use std::path::Path;

const SAMPLE_RATE: u32 = 44_100;
const SAMPLES_A_FRAME: u32 = SAMPLE_RATE / 60;
const TRIANGLE: usize = 2;
const NOISE: usize = 3;
/// Each channel at volume 100. Together they can't clip.
const LOUDNESS: [f32; 4] = [0.15, 0.15, 0.25, 0.15];
const DUTY_CYCLES: [f32; 4] = [0.125, 0.25, 0.5, 0.75];
const NOTE_MODE: u32 = 0x40;
const PAN_LEFT: u32 = 1;
const PAN_RIGHT: u32 = 2;
/// Noise at a frequency changes level `frequency² / NOISE_DIVISOR` times a sample.
const NOISE_DIVISOR: f32 = 1e6;

#[derive(Default)]
struct Channel {
    tone: Option<Tone>,
    /// Samples since the tone began.
    age: u32,
    phase: f32,
    noise_high: bool,
}

/// Writes `frames` frames of 16-bit stereo. The tones are in the order played.
pub fn save_wav(tones: &[Tone], frames: u32, path: &Path) -> Result<()> {
    let spec = WavSpec { channels: 2, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut wav = WavWriter::create(path, spec)?;
    let mut channels: [Channel; 4] = Default::default();
    let mut tones = tones.iter().peekable();
    let mut random = fastrand::Rng::with_seed(0);
    for frame in 0..frames {
        while let Some(&tone) = tones.next_if(|tone| tone.frame <= frame) {
            let channel = &mut channels[channel_of(tone)];
            (channel.tone, channel.age) = (Some(tone), 0);
        }
        for _ in 0..SAMPLES_A_FRAME {
            let sounding = channels.iter_mut().filter_map(|channel| channel.sample(&mut random));
            for side in sounding.fold([0.0; 2], |sum, [left, right]| [sum[0] + left, sum[1] + right]) {
                wav.write_sample((side * f32::from(i16::MAX)) as i16)?;
            }
        }
    }
    Ok(wav.finalize()?)
}

impl Channel {
    /// The next left and right samples, or `None` in silence.
    fn sample(&mut self, random: &mut fastrand::Rng) -> Option<[f32; 2]> {
        let tone = self.tone?;
        let time = self.age as f32 / SAMPLES_A_FRAME as f32;
        let volume = volume(tone, time)?;
        self.age += 1;
        let (channel, hertz) = (channel_of(tone), pitch(tone, time));
        let phase =
            self.phase + if channel == NOISE { hertz * hertz / NOISE_DIVISOR } else { hertz / SAMPLE_RATE as f32 };
        self.phase = phase.fract();
        if channel == NOISE && phase >= 1.0 {
            self.noise_high = random.bool();
        }
        let square = |high| if high { 1.0 } else { -1.0 };
        let wave = match channel {
            TRIANGLE => 4.0 * (self.phase - 0.5).abs() - 1.0,
            NOISE => square(self.noise_high),
            _ => square(self.phase < DUTY_CYCLES[tone.flags as usize >> 2 & 3]),
        };
        let level = wave * volume * LOUDNESS[channel];
        Some([PAN_RIGHT, PAN_LEFT].map(|away| if tone.flags >> 4 & 3 == away { 0.0 } else { level }))
    }
}

fn channel_of(tone: Tone) -> usize {
    tone.flags as usize & 3
}

/// From 0 to 1, `time` frames into the tone, or `None` after its end.
fn volume(tone: Tone, mut time: f32) -> Option<f32> {
    let [sustain, release, decay, attack] = tone.duration.to_le_bytes().map(f32::from);
    let [held, peak, ..] = tone.volume.to_le_bytes().map(|percent| f32::from(percent.min(100)) / 100.0);
    let peak = if peak == 0.0 { 1.0 } else { peak };
    for (frames, from, to) in [(attack, 0.0, peak), (decay, peak, held), (sustain, held, held), (release, held, 0.0)] {
        if time < frames {
            return Some(from + (to - from) * time / frames);
        }
        time -= frames;
    }
    None
}

/// In hertz, `time` frames into the tone. A second frequency is slid to over the whole tone.
fn pitch(tone: Tone, time: f32) -> f32 {
    let hertz = |value: u32| {
        let [note, bend, ..] = value.to_le_bytes().map(f32::from);
        if tone.flags & NOTE_MODE == 0 { value as f32 } else { 440.0 * ((note + bend / 256.0 - 69.0) / 12.0).exp2() }
    };
    let frames: f32 = tone.duration.to_le_bytes().map(f32::from).iter().sum();
    match (hertz(tone.frequency & 0xffff), tone.frequency >> 16) {
        (from, 0) => from,
        (from, to) => from + (hertz(to) - from) * time / frames,
    }
}
