//! The game on the host. Its fields are private to this file, so a skill can only look and press buttons.

use crate::input::{self, Buttons, DOWN, LEFT, NONE, RIGHT, UP, Z};
use crate::script::Step;
use crate::{Player, Stage, arrow};
use anyhow::{Result, bail, ensure};
use campcraft::app::{App, Screen};
use campcraft::catalog::{Event, Item, Realm};
use campcraft::world::{Cell, Dir, World};
use std::fmt;

/// Two hours, with the title. A skill that goes round in circles fails here.
const MOST_FRAMES: u32 = 2 * 60 * 60 * 60;
/// How many frames `hold_until` waits.
const PATIENCE: u32 = 600;
/// In the first person, it takes this long over each turn.
const TURN_FRAMES: u32 = 6;

/// The error that stops whatever skill is playing when the hero faints in the ruins, and so wakes on the island.
#[derive(Debug)]
pub struct Fainted;

impl fmt::Display for Fainted {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("fainted in the ruins")
    }
}

pub struct Bot {
    player: Player,
    /// What was down in each frame since power-on.
    pressed: Vec<Buttons>,
    /// How many of them went on gathering.
    gathering: u32,
}

impl Bot {
    /// With a blank disk, before the first frame.
    pub fn power_on() -> Self {
        Self { player: Player::power_on_host(&[]), pressed: Vec::new(), gathering: 0 }
    }

    /// In the world that `disk` holds.
    pub fn continuing(disk: &[u8]) -> Result<Self> {
        let mut bot = Self { player: Player::power_on_host(disk), ..Self::power_on() };
        bot.step(NONE)?;
        bot.tap(crate::input::X)?;
        bot.expect(Screen::Play)?;
        Ok(bot)
    }

    /// In a world that need not fit on a disk. No replay leads there.
    pub fn on_stage(stage: &Stage) -> Self {
        Self { player: stage.play_on_host(), pressed: Vec::new(), gathering: 0 }
    }

    /// Plays one frame with exactly `buttons` down, and reads any tale that comes up.
    pub fn step(&mut self, buttons: Buttons) -> Result<()> {
        let buttons = self.steer(buttons)?;
        self.frame(buttons)?;
        while self.player.tale().is_some() {
            self.frame(NONE)?;
            if self.player.app.input.startled == 0 {
                self.frame(crate::input::X)?;
                self.frame(NONE)?;
            }
        }
        Ok(())
    }

    /// Skills press arrows as on a map. In the first person this turns to face that way, and gives what to press then.
    fn steer(&mut self, buttons: Buttons) -> Result<Buttons> {
        let is_steering = self.app().is_first_person() && !self.is_paused();
        let Some(dir) = Dir::all().find(|&dir| arrow(dir) == buttons && is_steering) else { return Ok(buttons) };
        let mut next = UP;
        while let way = dir.seen_facing(self.world().hero.coming_facing())
            && way != Dir::Up
            && !self.is_paused()
        {
            self.frame(if way == Dir::Left { LEFT } else { RIGHT })?;
            (0..TURN_FRAMES).try_for_each(|_| self.frame(NONE))?;
            next = NONE;
        }
        Ok(next)
    }

    pub fn switch_view(&mut self) -> Result<()> {
        self.step(Z)?;
        self.tap(Z | DOWN)
    }

    /// It pauses first if the game would take `buttons` for a mistimed press.
    fn frame(&mut self, buttons: Buttons) -> Result<()> {
        while self.player.would_be_mistimed(buttons) {
            self.frame(NONE)?;
        }
        ensure!(self.frames() < MOST_FRAMES, "ran out of time");
        ensure!(buttons.mouse == 0, "the bot has no mouse");
        self.pressed.push(buttons);
        let was_in_ruins = self.world().realm == Realm::Ruins;
        self.player.frame(input::devices(buttons, (0, 0)));
        ensure!(self.player.app.screen != Screen::CheatPrompt, "opened the cheat prompt");
        ensure!(!(was_in_ruins && self.player.app.game.log.has(Event::Fainted)), Fainted);
        Ok(())
    }

    pub fn tap(&mut self, buttons: Buttons) -> Result<()> {
        self.step(buttons)?;
        self.step(NONE)
    }

    /// No release follows, so that holds can be chained. `aim` completes "failed to".
    pub fn hold_until(&mut self, buttons: Buttons, aim: &str, done: impl Fn(&Self) -> bool) -> Result<()> {
        for _ in 0..PATIENCE {
            if done(self) {
                return Ok(());
            }
            self.step(buttons)?;
        }
        bail!("failed to {aim} {}", self.whereabouts())
    }

    pub fn app(&self) -> &App {
        &self.player.app
    }

    pub fn cursor(&self) -> i32 {
        self.player.cursor()
    }

    pub fn world(&self) -> &World {
        &self.player.app.game.world
    }

    /// The hero's cell, or in the well the frog's.
    pub fn here(&self) -> Cell {
        self.world().hero.actor.cell
    }

    pub fn count(&self, item: Item) -> u8 {
        self.world().hero.bag[item]
    }

    /// Since power-on.
    pub fn times(&self, event: Event) -> usize {
        self.player.times(event)
    }

    pub fn is_paused(&self) -> bool {
        self.player.app.screen != Screen::Play
    }

    pub fn disk(&self) -> &[u8] {
        self.player.disk()
    }

    pub fn frames(&self) -> u32 {
        self.pressed.len() as u32
    }

    /// Plays `errand`, and counts its frames as gathering.
    pub(super) fn gathers(&mut self, errand: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let (start, before) = (self.frames(), self.gathering);
        let outcome = errand(self);
        self.gathering = before + self.frames() - start;
        outcome
    }

    pub fn frames_gathering(&self) -> u32 {
        self.gathering
    }

    /// For an error.
    pub fn whereabouts(&self) -> String {
        let (here, realm, goal) = (self.here(), self.world().realm, self.player.app.game.compass.goal);
        format!("in frame {}, at {realm:?} {},{} with the goal {goal:?}", self.frames(), here.x(), here.y())
    }

    /// All that it has pressed, as a script.
    pub fn replay(&self) -> String {
        let line =
            |run: &[Buttons]| Step::Hold { frames: run.len() as u32, buttons: run[0], pointer: None }.to_string();
        self.pressed.chunk_by(Buttons::eq).map(line).collect()
    }
}
