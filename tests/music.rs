//! Listens to the tones that the sequencer asks for, and feeds the song compiler mistakes.

#[path = "../build/song.rs"]
mod song;

use bytemuck::Zeroable;
use campcraft::assets::{Song, Sound};
use campcraft::audio::Audio;
use campcraft::console::{Console, DISK_BYTES};
use std::fs;

const MELODY: usize = 0;
const SECOND: usize = 60;
/// 44 bars of 8 steps of 17 frames: 99.7 seconds.
const THEME_FRAMES: usize = 44 * 8 * 17;
const EFFECTS: [Sound; 11] = [
    Sound::CURSOR,
    Sound::CHOOSE,
    Sound::BACK,
    Sound::SWING,
    Sound::CHOP,
    Sound::DIG,
    Sound::PLACE,
    Sound::CRAFT,
    Sound::SAVE,
    Sound::REFUSE,
    Sound::CHEAT,
];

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

/// Asks for the theme, and calls `act`, on every frame.
fn listen(frames: usize, music: bool, sounds: bool, act: impl Fn(&mut Audio, usize)) -> Vec<Tone> {
    let (mut audio, mut ear) = (Audio::zeroed(), Ear::default());
    for frame in 0..frames {
        ear.frame = frame;
        audio.play(Song::TITLE);
        act(&mut audio, frame);
        audio.tick(&mut ear, music, sounds);
    }
    ear.tones
}

fn theme(frames: usize) -> Vec<Tone> {
    listen(frames, true, true, |_, _| {})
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
fn the_theme_loops_in_time_and_no_sooner_than_95_seconds() {
    let tones = theme(2 * THEME_FRAMES);
    let repeats_after = |period: usize| {
        let again = tones.iter().filter(|tone| tone.frame >= period);
        again.zip(&tones).all(|(again, first)| *again == Tone { frame: first.frame + period, ..*first })
    };
    assert_eq!((1..=THEME_FRAMES).find(|&period| repeats_after(period)), Some(THEME_FRAMES));
    assert_eq!(tones.len(), 2 * theme(THEME_FRAMES).len());
    const { assert!(THEME_FRAMES >= 95 * SECOND) };
}

#[test]
fn the_theme_has_four_parts_and_no_two_in_unison() {
    let tones = theme(THEME_FRAMES);
    for channel in 0..4 {
        assert!(tones.iter().filter(|tone| tone.channel == channel).count() > 100, "channel {channel}");
    }
    let pitched = || tones.iter().filter(|tone| tone.channel < 3);
    for tone in pitched() {
        let mut others = pitched().filter(|other| other.channel != tone.channel && other.sounds_at(tone.frame));
        assert!(others.all(|other| other.pitch != tone.pitch), "{tone:?}");
    }
}

#[test]
fn an_effect_is_heard_whole_above_the_melody_and_gives_its_channel_back() {
    let plain = theme(8 * SECOND);
    let melody_peak = plain.iter().filter(|tone| tone.channel == MELODY).map(|tone| tone.peak).max().unwrap();
    for sound in EFFECTS {
        for at in 5 * SECOND..6 * SECOND {
            let alone = listen(8 * SECOND, false, true, once(sound, at));
            assert_eq!(alone[0].frame, at, "{sound:?} answers at once");
            assert!(alone.iter().all(|tone| tone.channel != MELODY && tone.peak > melody_peak), "{sound:?}");

            let mut expected = alone.clone();
            expected.extend(plain.iter().filter(|tone| !alone.iter().any(|effect| tone.cuts_off(effect))));
            expected.sort_by_key(|tone| tone.frame);
            assert_eq!(listen(8 * SECOND, true, true, once(sound, at)), expected, "{sound:?} at {at}");
        }
    }
}

#[test]
fn footsteps_cut_off_neither_the_music_nor_an_effect() {
    let dig = once(Sound::DIG, 100);
    let still = listen(THEME_FRAMES, true, true, &dig);
    let walking = listen(THEME_FRAMES, true, true, |audio, frame| {
        dig(audio, frame);
        once(Sound::STEP, frame / 3 * 3)(audio, frame);
    });
    let (others, steps): (Vec<_>, Vec<_>) = walking.into_iter().partition(|tone| still.contains(tone));
    assert_eq!(others, still);
    assert!(steps.len() > THEME_FRAMES / 3 * 3 / 4, "most footsteps are heard");
    assert!(steps.iter().all(|step| !still.iter().any(|tone| step.cuts_off(tone))));
}

#[test]
fn music_and_sounds_have_separate_switches() {
    let hear = |music, sounds| listen(SECOND, music, sounds, once(Sound::CHOOSE, 0));
    assert_eq!(hear(true, false), theme(SECOND));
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
    song::compile(dir.path()).map_err(|error| error[dir.path().as_os_str().len() + 1..].into())
}

#[test]
fn crlf_and_a_bom_change_nothing() {
    let clean = compile(str::to_owned).unwrap();
    assert_eq!(compile(|text| format!("\u{feff}{}", text.replace('\n', "\r\n"))), Ok(clean));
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
