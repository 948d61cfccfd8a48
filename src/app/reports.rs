//! Answering what happened: with a sound, a look and words, and sometimes with a screen or a save.

use super::{App, Question, Screen};
use crate::assets::Text;
use crate::catalog::{Event, Item, Look};
use crate::console::Console;

impl App {
    pub(super) fn answer_reports(&mut self, console: &mut impl Console) {
        // Answering one can add another, so this is no iterator.
        let mut index = 0;
        while let Some(report) = self.game.reports.get(index) {
            let info = report.event.info();
            self.audio.effect(info.sound);
            if info.notice != Text::NONE {
                self.view.effects.notify(info.notice, report.item.info().name, report.number.into());
            }
            if info.look != Look::Nothing {
                self.view.effects.show(info.look, report.cell, report.item);
            }
            if info.look == Look::Jolt && self.options.shake() {
                self.view.effects.jolt();
            }
            match report.event {
                Event::Rested => self.save_or_ask(console),
                Event::Checkpoint => self.autosave(console),
                Event::Slept => self.view.effects.change_scene(),
                Event::Fainted => self.faint(),
                Event::Greeted => self.open_crafting(true, 0),
                Event::Descended => self.descend(None),
                Event::Entered => self.take_stairs(console),
                Event::Tempted => self.ask(Question::Bargain),
                Event::KeeperFell => self.ask(Question::Ember),
                Event::Victory => self.open_ending(console),
                Event::Treasure => self.ask(Question::Treasure),
                Event::Roped => self.ask(Question::LeaveWell),
                Event::Looted => self.ask(Question::Looted),
                Event::Read => self.read(report.item),
                _ => {}
            }
            index += 1;
        }
    }

    pub(super) fn read(&mut self, item: Item) {
        self.open(if item == Item::Map { Screen::Map } else { Screen::Guide }, 0);
    }
}
