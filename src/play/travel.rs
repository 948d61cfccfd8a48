//! From one place to another: going below, coming home, and waking after a faint.

use super::island::ending;
use super::rules::leaving::{bring_island_back, put_island_away};
use super::{Game, Request, raid, well};
use crate::assets::Text;
use crate::catalog::{Event, Item, Raid, Realm};
use crate::generate;
use crate::world::{DAY, FULL, LAIR, refill};

const WAKING_FOOD: u32 = 2;

/// A place below the island.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Well,
    /// Counted from 0.
    Floor(u32),
}

impl Game {
    /// Makes the journeys that the frame has led to. They wait for its end, since they replace the world.
    pub(super) fn travel(&mut self) {
        if self.log.has(Event::Fainted) && self.world.realm == Realm::Well {
            well::faint(&mut self.world, &mut self.log);
        } else if self.log.has(Event::Fainted) {
            self.wake();
        } else if self.log.has(Event::Descended) {
            self.descend(Depth::Well);
        } else if self.log.has(Event::Entered) {
            self.take_stairs();
        }
        if self.log.has(Event::Victory) {
            ending::gather(&mut self.world);
            self.arrive();
            ending::seat_frog(&mut self.world);
            self.log.request(Request::ShowEnding);
        }
    }

    pub fn descend(&mut self, depth: Depth) {
        let world = &mut self.world;
        if !world.is_below() {
            if world.pitch_campfire() {
                self.log.tell(Event::Pitched);
            }
            put_island_away(world, &mut self.log);
        }
        world.story.descents = (world.story.descents as u8).wrapping_add(1).into();
        match depth {
            Depth::Well => generate::cavern(world, Realm::Well),
            Depth::Floor(number) => generate::ruins(world, number),
        }
        self.arrive();
    }

    /// Does nothing on the island. Whoever brings a prize comes up at nightfall.
    pub fn come_up(&mut self) {
        let world = &mut self.world;
        if !world.is_below() {
            return;
        }
        let belongings = world.belongings();
        bring_island_back(world);
        let prizes_before = world.story.prizes();
        world.set_belongings(&belongings);
        let has_prize = world.story.prizes() > prizes_before;
        let was_day = !world.story.is_after_dusk();
        if has_prize {
            world.story.time = world.story.time.max(DAY);
        }
        self.arrive();
        self.log.request(Request::Autosave);
        let story = &self.world.story;
        if has_prize && story.floors > 0 {
            self.log.narrate(Raid::after(story.raids).info().tale.into());
            self.log.request(Request::Startle);
        } else if has_prize && was_day {
            self.log.tell(Event::Dusk);
        }
    }

    fn arrive(&mut self) {
        self.begin();
        self.world.is_unsaved = true;
        self.log.leave_place();
        self.log.request(Request::ShowArrival);
    }

    fn take_stairs(&mut self) {
        let story = &mut self.world.story;
        if self.world.realm.info().is_below {
            story.floors = story.floors.max(self.world.floor.number + 1).min(LAIR);
            self.come_up();
        } else if story.floors > 0 {
            self.log.request(Request::ChooseFloor);
        } else {
            self.descend(Depth::Floor(0));
        }
    }

    /// Puts the hero beside the campfire, with half their coins unless the difficulty is kind.
    pub fn wake(&mut self) {
        let is_kind = self.world.difficulty.info().is_kind;
        self.come_up();
        let world = &mut self.world;
        if world.realm == Realm::Raid {
            raid::lose(world, &mut self.log, Text::DEFEAT_MESSAGE.about(Text::DEFEAT_FAINT));
        }
        let was_pitched = world.pitch_campfire();
        world.creatures.dismiss_monsters();
        world.hero.actor.put(world.beside_campfire(world.campfire));
        world.hero.vitals.health = FULL;
        refill(&mut world.hero.vitals.food, WAKING_FOOD);
        world.hero.bag[Item::Coin] >>= u8::from(!is_kind);
        self.arrive();
        self.log.request(Request::Startle);
        self.log.tell(if is_kind { Event::Rested } else { Event::Woke });
        if was_pitched {
            self.log.tell(Event::Pitched);
        }
    }
}
