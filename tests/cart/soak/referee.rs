//! Plays the game on the host, where overflow panics, and checks the rules after every frame.

use super::ledger::Ledger;
use crate::disk_properties::Drive;
use campcraft::app::{App, Question, Screen};
use campcraft::catalog::Event;
use campcraft::console::{Cart, DISK_BYTES, Devices, Framebuffer};
use campcraft::play::Report;
use campcraft::save::Contents;
use campcraft::world::Reader;

/// The screens, questions and events that came up, a bit each.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    pub screens: u128,
    pub questions: u128,
    pub events: u128,
}

pub struct Referee {
    pub drive: Drive,
    app: Box<App>,
    standing: Ledger,
    expected: Ledger,
    /// What the last save held.
    saved: Option<Ledger>,
    /// The world in play came from the disk, or has been saved to it.
    owns_disk: bool,
}

/// How things stood before a frame.
struct Before {
    screen: Screen,
    question: Question,
    in_world: bool,
    blank_disk: bool,
}

impl Referee {
    pub fn new(drive: Drive) -> Self {
        let app: Box<App> = bytemuck::zeroed_box();
        let standing = Ledger::standing(&app.game.world);
        Self { drive, app, standing, expected: standing, saved: None, owns_disk: false }
    }

    pub fn frame(&mut self, devices: Devices, seen: &mut Seen) {
        let App { screen, question, in_world, .. } = *self.app;
        let before = Before { screen, question, in_world, blank_disk: self.drive.disk.iter().all(|&byte| byte == 0) };
        (self.drive.reads, self.drive.writes) = (0, 0);
        self.app.update(&mut self.drive, devices);

        if self.app.in_world {
            self.check_items(&before);
            let world = &self.app.game.world;
            assert!(world.hero.cell.is_on_island(), "the hero is at sea");
            assert!(!world.grid.is_solid(world.hero.cell), "the hero is inside a block");
        }
        self.check_disk(&before);

        seen.screens |= 1 << self.app.screen as u8;
        seen.questions |= u128::from(self.app.screen == Screen::Question) << self.app.question as u8;
        reports(&self.app).for_each(|report| seen.events |= 1 << report.event as u8);
    }

    fn check_items(&mut self, before: &Before) {
        let world = &mut self.app.game.world;
        if world.grid.take_changed(Reader::View) || !before.in_world {
            self.standing = Ledger::standing(world);
        }
        let found = self.standing.with_bag(world);
        if !before.in_world {
            self.owns_disk = self.drive.reads > 0 && self.app.contents == Contents::World;
            self.expected = self.saved.filter(|_| self.owns_disk).unwrap_or(found);
        } else if before.screen == Screen::CheatPrompt && self.app.screen == Screen::Play {
            self.expected.allow_cheat(found);
        }
        reports(&self.app).for_each(|report| self.expected.enter(report));
        assert_eq!(found, self.expected, "items were made or lost");
    }

    fn check_disk(&mut self, before: &Before) {
        let happened = |event| reports(&self.app).any(|report| report.event == event);
        let rested = happened(Event::Rested) && (self.owns_disk || before.blank_disk);
        let asked = before.screen == Screen::Question && before.question == Question::Replace;
        assert!(self.drive.writes <= u32::from(rested || asked), "the disk was written unasked");
        let written = self.drive.writes > 0 && !self.drive.fails;
        assert_eq!(happened(Event::Saved), written, "\"Saved\" must mean saved");
        if written {
            (self.saved, self.owns_disk) = (Some(self.expected), true);
        }
    }

    /// The palette, the screen and the padded disk, as `cart.mjs` writes them.
    pub fn checkpoint(&mut self) -> Vec<u8> {
        let (mut framebuffer, mut palette) = ([0; size_of::<Framebuffer>()], [0; 4]);
        let mut disk = self.drive.disk.clone();
        disk.resize(DISK_BYTES, 0);
        // Drawn afresh, so a match also shows that the cart's cached tiles are not stale.
        self.app.view.tiles.forget();
        self.app.draw(&mut framebuffer, &mut palette);
        [palette.map(u32::to_le_bytes).as_flattened(), &framebuffer, &disk].concat()
    }
}

fn reports(app: &App) -> impl Iterator<Item = Report> {
    (0..).map_while(|index| app.game.reports.get(index))
}
