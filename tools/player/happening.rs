//! One list of facts and refusals, so that a test that expects nothing else to happen misses neither.

use campcraft::assets::Text;
use campcraft::catalog::{Event, Item, Refusal};
use campcraft::play::Log;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Event(Event),
    Refusal(Refusal),
}

impl Happening {
    pub fn all() -> impl Iterator<Item = Self> {
        Event::all().map(Self::Event).chain(Refusal::all().map(Self::Refusal))
    }

    /// What a frame's log shows, each with the item that it names.
    pub fn in_log(log: &Log) -> impl Iterator<Item = (Self, Item)> {
        let events = log.reports().iter().map(|report| (report.event.into(), report.item));
        events.chain(log.refusal().map(|refused| (refused.reason.into(), refused.item)))
    }

    pub fn words(self) -> Text {
        match self {
            Self::Event(event) => event.info().notice,
            Self::Refusal(refusal) => *refusal.info(),
        }
    }
}

impl From<Event> for Happening {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}

impl From<Refusal> for Happening {
    fn from(refusal: Refusal) -> Self {
        Self::Refusal(refusal)
    }
}

impl PartialEq<Event> for Happening {
    fn eq(&self, event: &Event) -> bool {
        *self == Self::Event(*event)
    }
}
