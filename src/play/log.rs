//! What came of a frame: facts to show and sound, a refusal to explain, and requests for the app to carry out.

use crate::assets::Words;
use crate::catalog::{Event, Item, Refused, run};
use crate::world::Cell;
use bytemuck::{Contiguous, Zeroable};

/// What a rule gives back if it can say no.
pub type Outcome = Result<(), Refused>;

/// Only a fast drag makes more, and then the last ones go without their chips.
const MOST_REPORTS: usize = 16;

/// A fact, with what its words and its look need.
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct Report {
    pub event: Event,
    pub item: Item,
    pub number: u8,
    pub cell: Cell,
}

/// What only the app can do. Of those made in one frame, it carries out the earlier first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Contiguous, Zeroable)]
#[repr(u8)]
pub enum Request {
    /// Fade in, since the hero has slept.
    FadeIn,
    /// Fade in and go back to play, since the hero is somewhere else.
    ShowArrival,
    /// Ignore the buttons for a moment, since nobody asked for the last arrival.
    Startle,
    ShowEnding,
    Save,
    Autosave,
    /// Show `Log::tale`.
    Narrate,

    Read,
    Trade,
    ChooseFloor,
    OfferBargain,
    OfferWayHome,
    ShowTreasure,
    ShowLoot,
    OfferNewCavern,
    ShowEmber,
    ShowKeeperAgain,
}

run! {
    /// The screens that are about the place where they were asked for.
    LOCAL: Request = [Read, Trade, ChooseFloor, OfferBargain, OfferWayHome, ShowTreasure, ShowLoot, OfferNewCavern, ShowEmber, ShowKeeperAgain]
}

#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Log {
    /// A bit for each `Request`, so there is always room.
    requests: u32,
    pub tale: Words,
    is_refused: bool,
    refused: Refused,
    count: usize,
    /// Whether each event has happened, even if the list had no room for it.
    happened: [bool; Event::COUNT],
    reports: [Report; MOST_REPORTS],
}

impl Log {
    pub fn clear(&mut self) {
        *self = Self::zeroed();
    }

    /// A fact whose words name an item or give a number.
    pub fn report(&mut self, event: Event, item: Item, number: u8, cell: Cell) {
        self.happened[event as usize] = true;
        if let Some(slot) = self.reports.get_mut(self.count) {
            *slot = Report { event, item, number, cell };
            self.count += 1;
        }
    }

    /// A fact that is seen at `cell`.
    pub fn show(&mut self, event: Event, cell: Cell) {
        self.report(event, Item::Pickaxe, 0, cell);
    }

    /// A fact with no look.
    pub fn tell(&mut self, event: Event) {
        self.show(event, Cell::zeroed());
    }

    pub fn has(&self, event: Event) -> bool {
        self.happened[event as usize]
    }

    pub fn reports(&self) -> &[Report] {
        self.reports.get(..self.count).unwrap_or_default()
    }

    pub fn refuse(&mut self, refused: impl Into<Refused>) {
        self.note(Err(refused.into()));
    }

    /// Keeps the refusal, if it is one.
    #[inline(never)]
    pub fn note(&mut self, outcome: Outcome) {
        if let Err(refused) = outcome {
            self.refused = refused;
            self.is_refused = true;
        }
    }

    /// The frame's last.
    pub fn refusal(&self) -> Option<Refused> {
        self.is_refused.then_some(self.refused)
    }

    #[inline(never)]
    pub(super) fn request(&mut self, request: Request) {
        self.requests |= 1 << request as u32;
    }

    /// Asks for words that wait until they are read.
    pub(super) fn narrate(&mut self, tale: Words) {
        self.tale = tale;
        self.request(Request::Narrate);
    }

    /// Drops what was about the place that the hero has just left.
    pub(super) fn leave_place(&mut self) {
        self.is_refused = false;
        self.requests &= !(((1 << LOCAL.count) - 1) << LOCAL.first_row);
    }

    pub fn take_request(&mut self) -> Option<Request> {
        let request = Request::from_integer(self.requests.trailing_zeros() as u8)?;
        self.requests &= !(1 << request as u32);
        Some(request)
    }
}
