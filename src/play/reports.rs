//! What happened in this frame, for the sound and the picture to answer.

use super::Game;
use crate::catalog::{Event, Item, Proof};
use crate::world::Cell;
use bytemuck::Zeroable;

/// Only a fast drag makes more, and then the last ones go without their chips.
const MOST_REPORTS: usize = 16;

#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Report {
    pub event: Event,
    /// What it is about.
    pub item: Item,
    pub number: u8,
    pub cell: Cell,
}

#[derive(Clone, Zeroable)]
pub struct Reports {
    count: usize,
    list: [Report; MOST_REPORTS],
}

impl Reports {
    pub fn get(&self, index: usize) -> Option<Report> {
        self.list.get(index).filter(|_| index < self.count).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = Report> {
        self.list.iter().take(self.count).copied()
    }

    pub fn has(&self, event: Event) -> bool {
        self.iter().any(|report| report.event == event)
    }

    pub fn clear(&mut self) {
        self.count = 0;
    }
}

impl Game {
    pub(super) fn report_number(&mut self, event: Event, item: Item, number: u8, cell: Cell) {
        if let Some(slot) = self.reports.list.get_mut(self.reports.count) {
            *slot = Report { event, item, number, cell };
            self.reports.count += 1;
        }
        self.prove(Proof::After(event));
    }

    pub fn report_at(&mut self, event: Event, item: Item, cell: Cell) {
        self.report_number(event, item, self.world.bag[item], cell);
    }

    /// Reports something that happened away from the hero.
    pub(super) fn report_on(&mut self, event: Event, cell: Cell) {
        self.report_at(event, self.world.held, cell);
    }

    /// Reports something that happened to the hero about `item`.
    pub fn report_about(&mut self, event: Event, item: Item) {
        self.report_at(event, item, self.world.hero.cell);
    }

    /// Reports something that happened to the hero or what they hold.
    pub fn report(&mut self, event: Event) {
        self.report_about(event, self.world.held);
    }
}
