//! What a test can read: the world, the disk, and what has happened.

use super::{Happening, Player};
use crate::Drive;
use crate::player::stage::legend;
use campcraft::app::Screen;
use campcraft::assets::{Text, Words};
use campcraft::catalog::{Block, Event, Item, Question};
use campcraft::play::Report;
use campcraft::world::{Actor, Cell, Creature, World};

impl Player {
    pub fn world(&self) -> &World {
        &self.app.game.world
    }

    pub fn hero(&self) -> Actor {
        self.world().hero.actor
    }

    pub fn hearts(&self) -> u32 {
        self.world().hero.vitals.health
    }

    pub fn count(&self, item: Item) -> u8 {
        self.world().hero.bag[item]
    }

    pub fn block(&self, cell: Cell) -> Block {
        self.world().grid.block(cell)
    }

    /// The island's blocks, row by row.
    pub fn island(&self) -> Vec<Block> {
        Cell::all().filter(|cell| cell.is_on_island()).map(|cell| self.block(cell)).collect()
    }

    pub fn monsters(&self) -> Vec<Creature> {
        self.world().creatures.monsters().copied().collect()
    }

    /// Whether a monster is at most so many tiles from the hero, across and down.
    pub fn has_monster_within(&self, tiles: i32) -> bool {
        self.world().creatures.monsters().any(|monster| monster.actor.cell.box_distance(self.hero().cell) <= tiles)
    }

    /// What is left of each monster.
    pub fn dots(&self) -> Vec<u8> {
        self.monsters().iter().map(|monster| monster.dots).collect()
    }

    /// A place in the stage's picture.
    pub fn at(&self, x: i32, y: i32) -> Cell {
        self.corner.offset(x, y)
    }

    /// The first `width` tiles of a row of the stage's picture, as they are now.
    pub fn row(&self, y: i32, width: usize) -> String {
        let letter = |cell| match cell == self.hero().cell {
            true => legend::HERO,
            false => legend::letter(self.world().realm, self.block(cell)),
        };
        (0..).take(width).map(|x| letter(self.at(x, y))).collect()
    }

    /// Panics unless the stage's picture has become `picture`.
    #[track_caller]
    pub fn assert_scene(&self, picture: &str) {
        let wanted: Vec<_> = picture.split_whitespace().collect();
        assert_eq!((0..).zip(&wanted).map(|(y, row)| self.row(y, row.len())).collect::<Vec<_>>(), wanted);
    }

    pub fn drive(&self) -> &Drive {
        &self.drive
    }

    pub fn disk(&self) -> &[u8] {
        &self.drive.disk
    }

    /// Since boot, failed ones too.
    pub fn disk_writes(&self) -> usize {
        self.drive.disk_writes
    }

    /// Since boot.
    pub fn frames(&self) -> u32 {
        self.drive.frame
    }

    /// What has happened since boot or the last call. The three methods below look no further back.
    pub fn take_happenings(&mut self) -> Vec<Happening> {
        self.happenings.drain(..).map(|(happening, _)| happening).collect()
    }

    pub fn saw(&self, happening: impl Into<Happening>) -> bool {
        self.named(happening).is_some()
    }

    pub fn times(&self, happening: impl Into<Happening>) -> usize {
        let wanted: Happening = happening.into();
        self.happenings.iter().filter(|entry| entry.0 == wanted).count()
    }

    /// The item that the latest such happening named.
    pub fn named(&self, happening: impl Into<Happening>) -> Option<Item> {
        let wanted: Happening = happening.into();
        self.happenings.iter().rfind(|entry| entry.0 == wanted).map(|entry| entry.1)
    }

    /// What the last frame reported.
    pub fn reports(&self) -> impl Iterator<Item = Report> {
        self.app.game.log.reports().iter().copied()
    }

    /// From the last frame alone.
    pub fn report(&self, event: Event) -> Option<Report> {
        self.reports().find(|report| report.event == event)
    }

    /// What the crafting list or the trader's holds, whichever was opened last.
    pub fn offers(&self) -> Vec<Item> {
        (0..)
            .map_while(|entry| self.app.screens.craft.offers.nth(self.world(), entry))
            .map(|recipe| recipe.makes.item)
            .collect()
    }

    /// The one that is up, or that last was.
    pub fn question(&self) -> Question {
        self.app.screens.question.question
    }

    /// The entry or the page that the cursor of this screen is on.
    #[track_caller]
    pub fn cursor(&self) -> i32 {
        self.any_cursor().expect("this screen has a cursor")
    }

    pub fn any_cursor(&self) -> Option<i32> {
        let screens = &self.app.screens;
        Some(match self.app.screen {
            Screen::Title => screens.title.cursor.0,
            Screen::Bag => screens.bag.cursor.0,
            Screen::Craft => screens.craft.cursor.0,
            Screen::Options => screens.options.cursor.0,
            Screen::Guide => screens.guide.page.0,
            Screen::Question => screens.question.cursor.0,
            Screen::Play | Screen::Map | Screen::CheatPrompt | Screen::Ending => return None,
        })
    }

    /// The words that wait to be read, if any do.
    pub fn tale(&self) -> Option<Words> {
        (self.app.screen == Screen::Question && self.question() == Question::Tale)
            .then_some(self.app.screens.question.words)
    }

    /// The notices on the screen, the latest last.
    pub fn notices(&self) -> Vec<Text> {
        let notices = &self.app.view.notices;
        let mut shown: Vec<_> = notices.news.iter().chain([&notices.reply]).filter(|notice| notice.is_up()).collect();
        shown.sort_by_key(|notice| notice.frames_left);
        shown.into_iter().map(|notice| notice.words.text).collect()
    }

    /// The latest notice on the screen.
    pub fn notice(&self) -> Option<Text> {
        self.notices().pop()
    }
}
