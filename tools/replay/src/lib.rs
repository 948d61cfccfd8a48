//! The replay format: lines of `FRAMES BUTTONS[/BUTTONS] [MOUSE_X MOUSE_Y MOUSE_BUTTONS]`, and `# shot NAME` comments.

pub mod input;
#[cfg(test)]
mod tests;

use anyhow::{Context, Error, Result, bail, ensure};
use input::{Buttons, Point};
use std::{fmt, str::FromStr};

/// Six hours and three quarters, which is all the sound that a WAV file holds.
const MOST_FRAMES: u64 = 1_460_000;
/// Their sheet is put together in memory.
const MOST_SHOTS: usize = 2_000;
/// File systems allow 255 bytes, and `.png` takes four.
const LONGEST_NAME: usize = 251;
const LONGEST_EXCERPT: usize = 32;
pub const NOT_UTF8: &str = "this is not UTF-8 text (UTF-16, perhaps): save it as UTF-8";

const BYTE_ORDER_MARK: char = '\u{feff}';
const LETTERS: [(char, Buttons); 6] =
    [('X', input::X), ('Z', input::Z), ('L', input::LEFT), ('R', input::RIGHT), ('U', input::UP), ('D', input::DOWN)];
const ALL_MOUSE_BUTTONS: u8 = input::MOUSE_LEFT.mouse | input::MOUSE_RIGHT.mouse | input::MOUSE_MIDDLE.mouse;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// Without a `pointer`, the pointer stays where it was.
    Hold {
        frames: u32,
        buttons: Buttons,
        pointer: Option<Point>,
    },
    Shot(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    pub steps: Vec<Step>,
}

impl Script {
    /// The names of the shots, in the order taken.
    pub fn shots(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().filter_map(|step| if let Step::Shot(name) = step { Some(name.as_str()) } else { None })
    }

    /// The input of each frame.
    pub fn frames(&self) -> impl Iterator<Item = (Buttons, Point)> {
        let mut at = (0, 0);
        self.steps.iter().flat_map(move |step| match *step {
            Step::Hold { frames, buttons, pointer } => {
                at = pointer.unwrap_or(at);
                std::iter::repeat_n((buttons, at), frames as usize)
            }
            Step::Shot(_) => std::iter::repeat_n((input::NONE, at), 0),
        })
    }
}

/// A line of a replay, with its end.
impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (frames, buttons, pointer) = match *self {
            Self::Hold { frames, buttons, pointer } => (frames, buttons, pointer),
            Self::Shot(ref name) => return writeln!(out, "# shot {name}"),
        };
        write!(out, "{frames} {}", pad_letters(buttons.pad))?;
        if buttons.second_pad != 0 {
            write!(out, "/{}", pad_letters(buttons.second_pad))?;
        }
        pointer.map_or(Ok(()), |(x, y)| write!(out, " {x} {y} {}", buttons.mouse))?;
        writeln!(out)
    }
}

impl FromStr for Script {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n");
        let mut parser = Parser::default();
        for (number, line) in (1..).zip(text.split(['\n', '\r'])).filter(|(_, line)| !line.is_empty()) {
            parser.line(line).with_context(|| format!("line {number}"))?;
        }
        Ok(Self { steps: parser.steps })
    }
}

#[derive(Default)]
struct Parser {
    steps: Vec<Step>,
    frames: u64,
    shots: usize,
}

impl Parser {
    fn line(&mut self, line: &str) -> Result<()> {
        let (code, comment) = line.split_once('#').unwrap_or((line, ""));
        for step in [hold(code)?, shot(comment)?].into_iter().flatten() {
            match step {
                Step::Hold { frames, .. } => self.frames += u64::from(frames),
                Step::Shot(_) => self.shots += 1,
            }
            self.steps.push(step);
        }
        ensure!(self.frames <= MOST_FRAMES, "a replay lasts at most {MOST_FRAMES} frames");
        ensure!(self.shots <= MOST_SHOTS, "a replay takes at most {MOST_SHOTS} shots");
        Ok(())
    }
}

fn hold(code: &str) -> Result<Option<Step>> {
    // Without a byte order mark, UTF-16 passes for UTF-8 with a zero beside each letter.
    ensure!(!code.contains('\0'), NOT_UTF8);
    // A sixth word is enough to refuse the line.
    let words: Vec<_> = code.split_whitespace().take(6).collect();
    let (frames, pad, pointer, mouse) = match words[..] {
        [] => return Ok(None),
        [frames, pad] => (frames, pad, None, "0"),
        [frames, pad, x, y] => (frames, pad, Some((x, y)), "0"),
        [frames, pad, x, y, mouse] => (frames, pad, Some((x, y)), mouse),
        _ => bail!("expected FRAMES BUTTONS [MOUSE_X MOUSE_Y MOUSE_BUTTONS]"),
    };
    let frames = number(frames, "FRAMES")?;
    let pointer = match pointer {
        Some((x, y)) => Some((number(x, "MOUSE_X")?, number(y, "MOUSE_Y")?)),
        None => None,
    };
    let mouse = number(mouse, "MOUSE_BUTTONS")?;
    ensure!(mouse <= ALL_MOUSE_BUTTONS, "MOUSE_BUTTONS can't be `{mouse}`: add 1 left, 2 right, 4 middle");
    let (first, second) = pad.split_once('/').unwrap_or((pad, "-"));
    Ok(Some(Step::Hold {
        frames,
        buttons: pad_buttons(first)? | input::second(pad_buttons(second)?) | input::mouse(mouse),
        pointer,
    }))
}

pub fn pad_buttons(letters: &str) -> Result<Buttons> {
    if letters == "-" {
        return Ok(input::NONE);
    }
    ensure!(!letters.is_empty(), "BUTTONS can't be empty on either side of a `/`: use - for none");
    letters.chars().try_fold(input::NONE, |buttons, letter| {
        let Some(&(_, button)) = LETTERS.iter().find(|&&(known, _)| known == letter) else {
            bail!("BUTTONS can't be `{}`: use any of XZLRUD, or - for none", excerpt(letters));
        };
        Ok(buttons | button)
    })
}

fn pad_letters(pad: u8) -> String {
    let down = LETTERS.iter().filter(|(_, button)| pad & button.pad != 0);
    if pad == 0 { "-".to_owned() } else { down.map(|(letter, _)| letter).collect() }
}

fn shot(comment: &str) -> Result<Option<Step>> {
    let comment = comment.trim();
    let ("shot", name) = comment.split_once(char::is_whitespace).unwrap_or((comment, "")) else { return Ok(None) };
    let name = name.trim_start();
    ensure!(
        may_be_prose(name) || is_file_name(name),
        "a shot can't be named `{}`: use a file's name of up to {LONGEST_NAME} bytes, with no folder",
        excerpt(name)
    );
    Ok(Some(Step::Shot(name.to_owned())))
}

/// Only one word is surely a name: `# shot the keeper` may be a remark, and a remark must spoil nothing.
pub fn may_be_prose(name: &str) -> bool {
    name.is_empty() || name.contains(char::is_whitespace)
}

pub fn is_file_name(name: &str) -> bool {
    (1..=LONGEST_NAME).contains(&name.len()) && !name.contains(std::path::is_separator) && !name.contains('\0')
}

/// As much of a script's text as a message should quote.
pub fn excerpt(text: &str) -> String {
    let mut characters = text.chars();
    let start: String = characters.by_ref().take(LONGEST_EXCERPT).collect();
    format!("{}{}", start.escape_debug(), if characters.next().is_some() { "..." } else { "" })
}

fn number<T: FromStr>(word: &str, field: &str) -> Result<T> {
    word.parse().ok().with_context(|| format!("{field} can't be `{}`", excerpt(word)))
}
