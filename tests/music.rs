//! Listens to the tones that the sequencer asks for, and feeds the song compiler mistakes.

#[path = "../build/song.rs"]
mod song;

use bytemuck::Zeroable;
use campcraft::assets::{Song, Sound, assets};
use campcraft::audio::Audio;
use campcraft::console::{Console, DISK_BYTES};
use quote::ToTokens;
use std::collections::HashMap;
use std::fs;
use std::path::Path;
use syn::{Expr, ImplItem, ImplItemConst, Item};

const MELODY: usize = 0;
const BASS: usize = 2;
const SECOND: usize = 60;
/// Long enough for any song to go round twice.
const SITTING: usize = 240 * SECOND;
const MUSIC: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/music");

/// The names and lines of the compiler's constants of one type, so that a new song or effect is tested unasked.
fn constants(handle: &str) -> Vec<(String, u8)> {
    let (score, source) = song::compile(Path::new(MUSIC)).unwrap();
    assert_eq!(score, assets().music, "the lines are numbered as in the cart");
    let constant = |item| {
        let Item::Impl(block) = item else { return None };
        let [ImplItem::Const(ImplItemConst { ident, expr: Expr::Call(call), .. })] = &block.items[..] else {
            return None;
        };
        let line = call.args.to_token_stream().to_string().parse().unwrap();
        (block.self_ty.to_token_stream().to_string() == handle).then(|| (ident.to_string().to_lowercase(), line))
    };
    let found: Vec<_> =
        syn::parse2::<syn::File>(source.clone()).unwrap().items.into_iter().filter_map(constant).collect();
    assert!(!found.is_empty(), "no {handle} in {source}");
    found
}

fn songs() -> Vec<(String, Song)> {
    constants("Song").into_iter().map(|(name, line)| (name, bytemuck::cast::<u8, Song>(line))).collect()
}

/// All but the quiet ones.
fn effects() -> Vec<(String, Sound)> {
    let all = constants("Sound").into_iter().map(|(name, line)| (name, bytemuck::cast::<u8, Sound>(line)));
    all.filter(|(_, sound)| !sound.is_quiet()).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Tone {
    frame: usize,
    channel: usize,
    pitch: u8,
    frames: usize,
    peak: u8,
}

impl Tone {
    fn sounds_at(&self, frame: usize) -> bool {
        (self.frame..self.frame + self.frames).contains(&frame)
    }

    fn cuts_off(&self, other: &Tone) -> bool {
        self.channel == other.channel && other.sounds_at(self.frame)
    }
}

#[derive(Default)]
struct Ear {
    frame: usize,
    tones: Vec<Tone>,
}

impl Console for Ear {
    fn read_disk(&mut self, _: &mut [u8; DISK_BYTES]) -> usize {
        unreachable!("audio leaves the disk alone")
    }

    fn write_disk(&mut self, _: &[u8; DISK_BYTES]) -> bool {
        unreachable!("audio leaves the disk alone")
    }

    fn tone(&mut self, frequency: u32, duration: u32, volume: u32, flags: u32) {
        self.tones.push(Tone {
            frame: self.frame,
            channel: flags as usize % 4,
            pitch: frequency as u8,
            frames: duration.to_le_bytes().map(usize::from).iter().sum(),
            peak: (volume >> 8) as u8,
        });
    }
}

/// Asks for the song, and calls `act`, on every frame.
fn listen(song: Song, frames: usize, music: bool, sounds: bool, act: impl Fn(&mut Audio, usize)) -> Vec<Tone> {
    let (mut audio, mut ear) = (Audio::zeroed(), Ear::default());
    for frame in 0..frames {
        ear.frame = frame;
        audio.play(song);
        act(&mut audio, frame);
        audio.tick(&mut ear, music, sounds);
    }
    ear.tones
}

fn theme(song: Song, frames: usize) -> Vec<Tone> {
    listen(song, frames, true, true, |_, _| {})
}

/// The frames after which everything is heard again.
fn loop_frames(song: Song) -> usize {
    let tones = theme(song, SITTING);
    let repeats_after = |&period: &usize| {
        let again = &tones[tones.partition_point(|tone| tone.frame < period)..];
        let first = tones.iter().take_while(|tone| tone.frame + period < SITTING);
        first.map(|tone| Tone { frame: tone.frame + period, ..*tone }).eq(again.iter().copied())
    };
    (1..=SITTING / 2).find(repeats_after).expect("the song loops in time")
}

fn once(sound: Sound, at: usize) -> impl Fn(&mut Audio, usize) {
    move |audio, frame| audio.effect(if frame == at { sound } else { Sound::NONE })
}

#[test]
fn nothing_is_heard_until_something_is_played() {
    let (mut audio, mut ear) = (Audio::zeroed(), Ear::default());
    (0..SECOND).for_each(|_| audio.tick(&mut ear, true, true));
    assert_eq!(ear.tones, []);
}

#[test]
fn every_song_lasts_45_seconds_or_more_and_a_minute_on_average() {
    let songs = songs();
    let mut total = 0;
    for (name, song) in &songs {
        let seconds = match name.as_str() {
            "title" => 95,
            "day" => 65,
            "night" => 50,
            _ => 45,
        };
        let frames = loop_frames(*song);
        assert!(frames >= seconds * SECOND, "{name} lasts {frames} frames");
        total += frames;
    }
    assert!(total >= songs.len() * 60 * SECOND, "{total} frames in all");
}

#[test]
fn no_song_falls_silent_for_two_seconds_even_where_it_loops() {
    for (name, song) in songs() {
        let mut silent_from = 0;
        for tone in theme(song, SITTING) {
            assert!(tone.frame < silent_from + 2 * SECOND, "{name} before {tone:?}");
            silent_from = silent_from.max(tone.frame + tone.frames);
        }
        assert!(SITTING < silent_from + 2 * SECOND, "{name} stops");
    }
}

#[test]
fn every_song_has_four_parts_and_no_two_in_unison() {
    for (name, song) in songs() {
        let frames = loop_frames(song);
        let mut latest: [Option<Tone>; 3] = [None; 3];
        let mut notes = [0; 4];
        // Twice round, for the notes that ring on over the loop.
        for tone in theme(song, 2 * frames) {
            notes[tone.channel] += 1;
            let Some(slot) = latest.get_mut(tone.channel) else { continue };
            *slot = Some(tone);
            let mut others = latest.iter().flatten().filter(|other| other.channel != tone.channel);
            assert!(others.all(|other| other.pitch != tone.pitch || !other.sounds_at(tone.frame)), "{name}: {tone:?}");
        }
        assert!(notes.iter().all(|&count| count >= 2 * 30), "{name} has {notes:?} notes in two loops");
    }
}

#[test]
fn every_song_has_its_own_tempo_and_tune() {
    let (mut tempos, mut tunes) = (HashMap::new(), HashMap::new());
    for (name, song) in songs() {
        let tones = theme(song, SITTING);
        let step = (1..=255).rfind(|&step| tones.iter().all(|tone| tone.frame.is_multiple_of(step)));
        assert_eq!(tempos.insert(step, name.clone()), None, "{name} has the same tempo");

        // Intervals, because a tune is the same in any key.
        let melody: Vec<_> = tones.iter().filter(|tone| tone.channel == MELODY).take(8).collect();
        let opening: Vec<_> = melody.windows(2).map(|pair| pair[1].pitch.wrapping_sub(pair[0].pitch)).collect();
        assert_eq!(tunes.insert(opening, name.clone()), None, "{name} opens with the same tune");
    }
}

#[test]
fn every_note_of_an_effect_peaks_at_twice_the_music_or_more() {
    let notes =
        effects().into_iter().flat_map(|(_, sound)| listen(Song::TITLE, 4 * SECOND, false, true, once(sound, 0)));
    let softest = notes.map(|tone| tone.peak).min().unwrap();
    for (name, song) in songs() {
        for tone in theme(song, SITTING) {
            // The triangle sounds quieter than its volume says.
            let most = if tone.channel == BASS { softest * 2 / 3 } else { softest / 2 };
            assert!((1..=most).contains(&tone.peak), "{name}: {tone:?} against effects at {softest}");
        }
    }
}

#[test]
fn an_effect_is_heard_whole_beside_the_melody_and_gives_its_channel_back() {
    let effects = effects();
    for (song_name, song) in songs() {
        let plain = theme(song, 9 * SECOND);
        for (name, sound) in &effects {
            for at in 5 * SECOND..5 * SECOND + 24 {
                let alone = listen(song, 9 * SECOND, false, true, once(*sound, at));
                assert_eq!(alone[0].frame, at, "{name} answers at once");
                assert!(alone.iter().all(|tone| tone.channel != MELODY), "{name}");

                let mut expected = alone.clone();
                expected.extend(plain.iter().filter(|tone| !alone.iter().any(|effect| tone.cuts_off(effect))));
                expected.sort_by_key(|tone| tone.frame);
                let heard = listen(song, 9 * SECOND, true, true, once(*sound, at));
                assert_eq!(heard, expected, "{name} at {at} in {song_name}");
            }
        }
    }
}

#[test]
fn footsteps_cut_off_neither_the_music_nor_an_effect() {
    let frames = loop_frames(Song::TITLE);
    let dig = once(Sound::DIG, 100);
    let still = listen(Song::TITLE, frames, true, true, &dig);
    let walking = listen(Song::TITLE, frames, true, true, |audio, frame| {
        dig(audio, frame);
        once(Sound::STEP, frame / 3 * 3)(audio, frame);
    });
    let (others, steps): (Vec<_>, Vec<_>) = walking.into_iter().partition(|tone| still.contains(tone));
    assert_eq!(others, still);
    assert!(steps.len() > frames / 3 * 3 / 4, "most footsteps are heard");
    assert!(steps.iter().all(|step| !still.iter().any(|tone| step.cuts_off(tone))));
}

#[test]
fn music_and_sounds_have_separate_switches() {
    let hear = |music, sounds| listen(Song::TITLE, SECOND, music, sounds, once(Sound::CHOOSE, 0));
    assert_eq!(hear(true, false), theme(Song::TITLE, SECOND));
    assert_eq!(hear(false, true).iter().map(|tone| tone.pitch).collect::<Vec<_>>(), [74, 79]);
    assert_eq!(hear(false, false), []);
}

const FILES: [(&str, &str); 3] = [
    (
        "instruments.txt",
        "instrument one pulse1 peak=9\ninstrument two pulse2 duty=25 peak=9\ninstrument low triangle peak=9\n\
         instrument hiss noise peak=9\n",
    ),
    ("effects.txt", "effect ping @two c5:4\nquiet tick @hiss c4:1\n"),
    (
        "tune.song",
        "tempo 10 # frames\nbar 4\npattern up c4:2 f#4 |\n  g4:4 |\nmelody @one up+2\nharmony @two up\n\
         bass @low up-12\ndrums @hiss d5:8\n",
    ),
];

/// Compiles `FILES` after an edit. An error's path is cut down to the file's name.
fn compile(edit: impl Fn(&str) -> String) -> Result<(Vec<u8>, String), String> {
    let dir = tempfile::tempdir().unwrap();
    for (name, text) in FILES {
        fs::write(dir.path().join(name), edit(text)).unwrap();
    }
    let compiled = song::compile(dir.path()).map(|(score, source)| (score, source.to_string()));
    compiled.map_err(|error| error[dir.path().as_os_str().len() + 1..].into())
}

#[test]
fn line_ends_and_a_bom_change_nothing() {
    let clean = compile(str::to_owned).unwrap();
    for end in ["\r\n", "\r"] {
        assert_eq!(compile(|text| format!("\u{feff}{}", text.replace('\n', end))).as_ref(), Ok(&clean));
        let error = compile(|text| text.replace("f#4", "h4").replace('\n', end)).unwrap_err();
        assert!(error.starts_with("tune.song:3:17: "), "{error}");
    }
}

#[test]
fn a_mistake_is_reported_with_its_file_line_and_column() {
    let too_many_notes = format!("c5:4{}", " c5".repeat(255));
    for (right, wrong, expected) in [
        ("f#4", "h4", "tune.song:3:17: `h4` is neither a note nor"),
        ("f#4", "c9", "tune.song:3:17: this note, as written or transposed"),
        ("c4:2", "c1:2", "tune.song:3:12: this note, as written or transposed"),
        ("c4:2", "c4", "tune.song:3:12: the first note needs a length"),
        ("g4:4", "g4:0", "tune.song:4:3: length `0`"),
        ("g4:4", "g4:3", "tune.song:4:8: this bar line is 3 steps into"),
        ("tempo 10", "tempo 70", "tune.song:4:3: at this tempo"),
        ("tempo 10", "tempo", "tune.song:1:1: one number"),
        ("tempo 10", " tempo 10", "tune.song:1:2: an indented line"),
        ("tempo 10", "", "tune.song:5:1: `tempo` must come before"),
        ("bar 4", "bra 4", "tune.song:2:1: expected `tempo`"),
        ("bar 4", "pattern up", "tune.song:3:9: `up` is defined already"),
        ("pattern up", "pattern a1", "tune.song:3:9: a pattern can't have a note's name"),
        ("up+2", "down", "tune.song:5:13: `down` is neither"),
        ("up+2", "up+99", "tune.song:5:13: transposition `+99`"),
        ("up+2", "up*0", "tune.song:5:13: repeat count `0`"),
        ("up+2", "up\npattern p up*64\npattern q p*64", "tune.song:7:11: this repeats too much"),
        ("up+2", "", "tune.song:5:1: a track needs a note"),
        ("@one", "@won", "tune.song:5:8: no instrument is called `won`"),
        ("@one", "@two", "tune.song:5:8: this needs an instrument on pulse1"),
        ("@one", "", "tune.song:3:12: an instrument, as in"),
        ("d5:8", "d5:7", "tune.song:8:1: this track lasts 7 steps, and the first 8"),
        ("drums @hiss d5:8", "", "tune.song:1:1: the `drums` track is missing"),
        ("drums @hiss", "bass @low", "tune.song:8:1: `bass` is defined already"),
        ("ping @two", "ping @one", "effects.txt:1:13: this needs an instrument on pulse2 or"),
        ("ping", "Ping!", "effects.txt:1:8: `Ping!` is not a name"),
        ("tick", "ping", "effects.txt:2:7: `ping` is defined already"),
        ("c5:4", &too_many_notes, "effects.txt:1:8: this takes 259 bytes"),
        ("pulse1", "sine", "instruments.txt:1:16: `sine` is not one of"),
        ("pulse1 peak=9", "pulse1 peak=101", "instruments.txt:1:23: peak `101`"),
        ("pulse1 peak=9", "pulse1", "instruments.txt:1:12: an instrument needs a `peak`"),
        ("duty=25", "duty=30", "instruments.txt:2:23: `30` is not one of"),
        ("duty=25", "echo=1", "instruments.txt:2:23: no setting is called `echo`"),
    ] {
        let error = compile(|text| text.replace(right, wrong)).expect_err(expected);
        assert!(error.starts_with(expected), "got {error}\nnot {expected}");
    }
}
