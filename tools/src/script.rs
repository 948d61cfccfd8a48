//! Input scripts: lines of `FRAMES BUTTONS [MOUSE_X MOUSE_Y MOUSE_BUTTONS]`, and `# shot NAME` comments.

use crate::input::{self, Buttons, Point};
use crate::{Console, Screen};
use anyhow::{Context, Error, Result, bail, ensure};
use std::str::FromStr;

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
    /// Plays the script and hands over each shot as it is taken. Stops at the first error or trap.
    pub fn play(&self, console: &mut Console, shoot: impl FnMut(&str, Screen) -> Result<()>) -> Result<()> {
        self.play_watched(console, |_| Ok(()), shoot)
    }

    /// As `play`, and shows the console to `watch` after each frame.
    pub fn play_watched(
        &self,
        console: &mut Console,
        mut watch: impl FnMut(&Console) -> Result<()>,
        mut shoot: impl FnMut(&str, Screen) -> Result<()>,
    ) -> Result<()> {
        for step in &self.steps {
            match *step {
                Step::Hold { frames, buttons, pointer } => {
                    if let Some(at) = pointer {
                        console.point(at);
                    }
                    (0..frames).try_for_each(|_| console.step(buttons).and_then(|()| watch(console)))?;
                }
                Step::Shot(ref name) => shoot(name, console.screen())?,
            }
        }
        Ok(())
    }
}

impl Console {
    /// Plays the text of a script, without its shots. Panics on a bad line.
    pub fn play(&mut self, script: &str) -> &mut Self {
        script.parse::<Script>().and_then(|script| script.play(self, |_, _| Ok(()))).unwrap();
        self
    }
}

impl FromStr for Script {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut steps = Vec::new();
        for (number, line) in (1..).zip(text.trim_start_matches(BYTE_ORDER_MARK).lines()) {
            let (code, comment) = line.split_once('#').unwrap_or((line, ""));
            for step in [hold(code), shot(comment)] {
                steps.extend(step.with_context(|| format!("line {number}"))?);
            }
        }
        Ok(Self { steps })
    }
}

fn hold(code: &str) -> Result<Option<Step>> {
    let (frames, pad, pointer, mouse) = match words(code)[..] {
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
    Ok(Some(Step::Hold { frames, buttons: pad_buttons(pad)? | input::mouse(mouse), pointer }))
}

pub fn pad_buttons(letters: &str) -> Result<Buttons> {
    if letters == "-" {
        return Ok(input::NONE);
    }
    letters.chars().try_fold(input::NONE, |buttons, letter| {
        let Some(&(_, button)) = LETTERS.iter().find(|&&(known, _)| known == letter) else {
            bail!("BUTTONS can't be `{letters}`: use any of XZLRUD, or - for none");
        };
        Ok(buttons | button)
    })
}

pub(crate) fn pad_letters(buttons: Buttons) -> String {
    let down = LETTERS.iter().filter(|(_, button)| buttons.pad & button.pad != 0);
    if buttons.pad == 0 { "-".to_owned() } else { down.map(|(letter, _)| letter).collect() }
}

fn shot(comment: &str) -> Result<Option<Step>> {
    let ["shot", name] = words(comment)[..] else { return Ok(None) };
    ensure!(!name.contains(std::path::is_separator), "a shot's name can't hold a folder: `{name}`");
    Ok(Some(Step::Shot(name.to_owned())))
}

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

fn number<T: FromStr>(word: &str, field: &str) -> Result<T> {
    word.parse().ok().with_context(|| format!("{field} can't be `{word}`"))
}
