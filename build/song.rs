//! Compiles `assets/music/` into the score that `src/audio/` plays. `docs/music.md` describes the text.

// The paths are spelled out so that the tests can include this file too.
#[path = "song/instrument.rs"]
mod instrument;
#[path = "song/lines.rs"]
mod lines;
#[path = "song/phrase.rs"]
mod phrase;
#[path = "../src/assets/score.rs"]
mod score;
#[path = "song/text.rs"]
mod text;

use lines::{Lines, Part};
use phrase::{Instruments, Scope};
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};
use score::{CALL_IN_KEY, TEMPO, TRACKS};
use std::collections::HashSet;
use std::path::Path;
use text::{File, Word};

/// In the order of the channels that they play on.
const TRACK_NAMES: [&str; TRACKS] = ["melody", "harmony", "bass", "drums"];

/// Returns the score, and Rust source for the `Song` and `Sound` constants.
pub fn compile(dir: &Path) -> Result<(Vec<u8>, TokenStream), String> {
    let mut lines = Lines::new();
    let file = File::read(dir.join("instruments.txt"))?;
    let instruments = instruments(&file, &mut lines)?;
    let mut source = effects(&File::read(dir.join("effects.txt"))?, &instruments, &mut lines)?;

    let paths = std::fs::read_dir(dir).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> = paths.map_err(|error| format!("{}: {error}", dir.display()))?;
    paths.sort();
    for path in paths.into_iter().filter(|path| path.extension().is_some_and(|extension| extension == "song")) {
        source.extend(song(&File::read(path)?, &instruments, &mut lines)?);
    }
    Ok((lines.into_bytes(), source))
}

fn instruments<'a>(file: &'a File, lines: &mut Lines) -> Result<Instruments<'a>, String> {
    let mut instruments = Instruments::new();
    for statement in file.statements()? {
        if statement.keyword.text != "instrument" {
            return Err(statement.keyword.error("expected `instrument`"));
        }
        let (name, words) = statement.named()?;
        let instrument = instrument::parse(name, words)?;
        let line = lines.push(name, bytemuck::bytes_of(&instrument).into())?;
        if instruments.insert(name.text, (line, instrument)).is_some() {
            return Err(taken(name));
        }
    }
    Ok(instruments)
}

fn effects(file: &File, instruments: &Instruments, lines: &mut Lines) -> Result<TokenStream, String> {
    let scope = Scope::new(instruments);
    let mut names = HashSet::from(["none"]);
    let (mut loud, mut quiet) = (Vec::new(), Vec::new());
    for statement in file.statements()? {
        let list = match statement.keyword.text {
            "effect" => &mut loud,
            "quiet" => &mut quiet,
            _ => return Err(statement.keyword.error("expected `effect` or `quiet`")),
        };
        let (name, words) = statement.named()?;
        if !names.insert(name.text) {
            return Err(taken(name));
        }
        // Any channel but the melody's.
        list.push((name, lines.encode(&scope.parse(words)?, &mut Part::new(1..TRACKS, 1), 0)?));
    }
    let first_quiet = Literal::usize_unsuffixed(lines.count() + loud.len());
    let mut source = quote!(const FIRST_QUIET_LINE: u8 = #first_quiet;);
    for (name, bytes) in loud.into_iter().chain(quiet) {
        source.extend(constant("Sound", name.text, lines.push(name, bytes)?.into()));
    }
    Ok(source)
}

fn song(file: &File, instruments: &Instruments, lines: &mut Lines) -> Result<TokenStream, String> {
    let song_name = file.path.file_stem().unwrap_or_default().to_string_lossy();
    file.start().check_name(&song_name)?;
    let mut scope = Scope::new(instruments);
    let mut tempo = None;
    let mut tracks = [const { None }; TRACKS];
    let mut song_steps = None;
    for statement in file.statements()? {
        let keyword = statement.keyword;
        match keyword.text {
            "tempo" if tempo.is_some() => return Err(taken(keyword)),
            "tempo" => tempo = Some(statement.only_number(1..=255)?),
            "bar" => scope.bar_steps = statement.only_number(1..=255)?,
            "pattern" => {
                let (name, words) = statement.named()?;
                if phrase::pitch(name.text).is_some() {
                    return Err(name.error("a pattern can't have a note's name"));
                }
                if scope.patterns.insert(name.text, scope.parse(words)?).is_some() {
                    return Err(taken(name));
                }
            }
            other => {
                let channel = TRACK_NAMES.iter().position(|&name| name == other);
                let channel = channel.ok_or_else(|| keyword.error("expected `tempo`, `bar`, `pattern` or a track"))?;
                let tempo = tempo.ok_or_else(|| keyword.error("`tempo` must come before the tracks"))?;
                let phrase = scope.parse(&statement.words)?;
                let steps = phrase::steps(&phrase);
                let first = *song_steps.get_or_insert(steps);
                if steps == 0 {
                    return Err(keyword.error("a track needs a note or a rest"));
                } else if steps != first {
                    return Err(keyword.error(format!("this track lasts {steps} steps, and the first {first}")));
                }
                let notes = lines.encode(&phrase, &mut Part::new(channel..channel + 1, tempo), 0)?;
                let bytes = [&[TEMPO, tempo as u8], &notes[..]].concat();
                if tracks[channel].replace((keyword, bytes)).is_some() {
                    return Err(taken(keyword));
                }
            }
        }
    }
    let source = constant("Song", &song_name, lines.count());
    for (track, name) in tracks.into_iter().zip(TRACK_NAMES) {
        let (keyword, mut bytes) = track.ok_or_else(|| file.start().error(format!("the `{name}` track is missing")))?;
        bytes.extend([CALL_IN_KEY, lines.count() as u8]);
        lines.push(keyword, bytes)?;
    }
    Ok(source)
}

fn taken(name: Word) -> String {
    name.error(format!("`{}` is defined already", name.text))
}

fn constant(handle: &str, name: &str, line: usize) -> TokenStream {
    let (handle, name) = (format_ident!("{handle}"), format_ident!("{}", name.to_uppercase()));
    let line = Literal::usize_unsuffixed(line);
    quote!(impl #handle { pub const #name: Self = Self(#line); })
}
