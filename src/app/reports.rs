//! Answering what happened: with a sound, a look and words, and sometimes with a screen or a save.

use super::{App, Question, Screen};
use crate::assets::Text;
use crate::catalog::{Event, Item, Look};
use crate::console::Console;
use crate::play::Report;
use crate::view::notices::Notice;

impl App {
    pub(super) fn answer_reports(&mut self, console: &mut impl Console) {
        // Answering one can add another, so this is no iterator.
        let mut index = 0;
        loop {
            if let Some(report) = self.game.reports.get(index) {
                self.show_report(report);
                self.obey_report(report, console);
                index += 1;
            } else if core::mem::take(&mut self.game.now.checkpoint) {
                self.autosave(console);
            } else {
                return;
            }
        }
    }

    fn show_report(&mut self, report: Report) {
        let info = report.event.info();
        self.audio.effect(info.sound);
        let notice = Notice::new(info.notice, report.item.info_in(self.game.world.realm).name, report.number.into());
        if info.is_news {
            self.view.notices.announce(notice);
        } else if info.notice != Text::NONE {
            self.view.notices.remark = notice;
        } else if matches!(report.event, Event::Placed | Event::Switched) {
            // A count or a refusal would now be out of date.
            self.view.notices.dismiss_remark();
        }
        if info.look != Look::Nothing {
            self.view.effects.show(info.look, report.cell, report.item);
        }
        if info.look == Look::Jolt && self.options.shake() {
            self.view.effects.jolt();
        }
    }

    fn obey_report(&mut self, report: Report, console: &mut impl Console) {
        match report.event {
            Event::Rested => self.save_or_ask(console, Question::Replace),
            Event::Quitting => self.quit(console),
            Event::Switched => self.note_change(),
            Event::Slept => self.change_scene(),
            Event::Fainted => self.faint(),
            Event::Greeted => self.open_crafting(true, 0),
            Event::Descended => self.descend(None),
            Event::Entered => self.take_stairs(console),
            Event::Tempted => self.ask_about(Question::Bargain, self.game.bargain().info().offer),
            Event::KeeperFell => self.ask(if report.number > 0 { Question::Ember } else { Question::KeeperAgain }),
            Event::Victory => self.open_ending(),
            Event::Treasure => self.ask(Question::Treasure),
            Event::Roped => self.ask(Question::LeaveWell),
            Event::Looted => self.ask(Question::Looted),
            Event::Read => self.read(report.item),
            _ => {}
        }
    }

    pub(super) fn read(&mut self, item: Item) {
        self.open(if item == Item::Map { Screen::Map } else { Screen::Guide }, 0);
    }
}
