//! Plays the game on the host, where overflow panics, and checks the rules after every frame.

use super::ledger::{Ledger, PILE_COINS, dropped_coins};
use crate::disk_properties::Drive;
use campcraft::app::{App, Question, Screen};
use campcraft::catalog::{Block, Event, Item, Realm, Species};
use campcraft::console::{Cart, DISK_BYTES, Devices, Framebuffer};
use campcraft::play::Report;
use campcraft::save::{Contents, Options};
use campcraft::world::{Cell, CreatureId, Creatures, FULL, MOST_FIXTURES, Reader, Vitals, World};
use campcraft_tools::Facts;

/// The screens, questions and events that came up, a bit each.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    pub screens: u128,
    pub questions: u128,
    pub events: u128,
    pub watched_frames: u32,
}

pub struct Referee {
    pub drive: Drive,
    pub app: Box<App>,
    /// The tiles as they were last counted.
    blocks: Vec<Block>,
    standing: Ledger,
    /// What stands on the island while the hero is below.
    island: Ledger,
    expected: Ledger,
    /// What the last save held.
    saved: Option<Ledger>,
    /// The world in play came from the disk, or has been saved to it.
    owns_disk: bool,
    /// A night has ended, or the hero has come up, since the last autosave.
    save_due: bool,
    powered: bool,
    /// The world and the options that wait while a descent is watched.
    waiting: Option<(Facts, Options, Before)>,
}

/// How things stood before a frame.
#[derive(Clone, Copy)]
struct Before {
    screen: Screen,
    question: Question,
    in_world: bool,
    below: bool,
    descents: u32,
    blank_disk: bool,
    creatures: Creatures,
    dropped_coins: i32,
}

impl Referee {
    pub fn new(drive: Drive) -> Self {
        let app: Box<App> = bytemuck::zeroed_box();
        let standing = Ledger::standing(&app.game.world);
        Self {
            drive,
            app,
            blocks: Vec::new(),
            standing,
            island: standing,
            expected: standing,
            saved: None,
            owns_disk: false,
            save_due: false,
            powered: false,
            waiting: None,
        }
    }

    pub fn frame(&mut self, devices: Devices, seen: &mut Seen) {
        let App { screen, question, in_world, .. } = *self.app;
        let (world, blank_disk) = (&self.app.game.world, self.drive.disk.iter().all(|&byte| byte == 0));
        let mut before = Before {
            screen,
            question,
            in_world,
            below: world.is_below(),
            descents: world.story.descents,
            blank_disk,
            creatures: world.creatures,
            dropped_coins: dropped_coins(world),
        };
        if !self.app.recorder.watching {
            self.waiting = (screen == Screen::Options).then(|| (Facts::of(world), self.app.options, before));
        }
        let was_watching = self.app.recorder.watching;
        (self.drive.reads, self.drive.writes) = (0, 0);
        self.app.update(&mut self.drive, devices);
        // Power-on reads the disk too, and a click can start a new world in that same frame.
        self.drive.reads -= u32::from(!std::mem::replace(&mut self.powered, true));

        if was_watching || self.app.recorder.watching {
            seen.watched_frames += 1;
            let Some(waited) = self.check_watching() else { return };
            before = waited;
        }
        if self.app.in_world {
            self.check_items(&before);
            check_bodies(&self.app.game.world);
        }
        self.check_disk(&before);

        seen.screens |= 1 << self.app.screen as u8;
        seen.questions |= u128::from(self.app.screen == Screen::Question) << self.app.question as u8;
        self.app.game.reports.iter().for_each(|report| seen.events |= 1 << report.event as u8);
    }

    /// If watching has ended in time for the island to play this frame, returns how things stood there.
    fn check_watching(&mut self) -> Option<Before> {
        let world = &self.app.game.world;
        check_bodies(world);
        if !self.app.recorder.watching {
            let (facts, options, before) = self.waiting.take().expect("watching starts from the options");
            assert_eq!(self.app.options, options, "watching changed the options");
            if world.clock == facts.clock() + 1 {
                return Some(before);
            }
            Facts::of(world).assert_matches(&facts.at_rest());
        }
        assert_eq!(self.drive.writes, 0, "watching wrote the disk");
        None
    }

    fn check_items(&mut self, before: &Before) {
        let changed = self.app.game.world.grid.take_changed(Reader::View) || !before.in_world;
        if changed {
            let world = &self.app.game.world;
            if before.in_world && (before.below, before.descents) != (world.is_below(), world.story.descents) {
                self.enter_journey(before);
            } else if before.in_world {
                self.enter_blocks();
            }
            let world = &self.app.game.world;
            (self.standing, self.blocks) =
                (Ledger::standing(world), Cell::all().map(|cell| world.grid.block(cell)).collect());
            assert!(self.blocks.iter().filter(|block| block.is_fixture()).count() <= MOST_FIXTURES);
        }
        let found = self.standing.with_loose(&self.app.game.world);
        if !before.in_world {
            self.owns_disk = self.drive.reads > 0 && self.app.contents == Contents::World;
            self.expected = self.saved.filter(|_| self.owns_disk).unwrap_or(found);
        } else if before.screen == Screen::CheatPrompt && self.app.screen == Screen::Play {
            self.expected.allow_cheat(found);
        }
        self.enter_dropped_coins(before);
        self.app.game.reports.iter().for_each(|report| self.expected.enter(report, &self.app.game, found));
        self.expected.assert_matches(found);
    }

    /// A new cavern brings its own blocks, and the island must come back with those that it had.
    fn enter_journey(&mut self, before: &Before) {
        let world = &self.app.game.world;
        // As in a save, dropped coins are cleared and a carried campfire is put down.
        self.expected[Item::Coin] -= before.dropped_coins;
        if !before.below {
            self.standing[Item::Campfire] = 1;
            self.island = self.standing;
        }
        self.expected.travel(self.standing, if world.is_below() { Ledger::standing(world) } else { self.island });
    }

    /// Goes by the tiles, since a fast drag takes more blocks than it reports.
    fn enter_blocks(&mut self) {
        let (world, dawned) = (&self.app.game.world, happened(&self.app, Event::Dawn));
        let is_taken =
            |report: Report, cell| matches!(report.event, Event::Chopped | Event::Dug) && report.cell == cell;
        for (cell, mut was) in Cell::all().zip(self.blocks.iter().copied()) {
            if world.realm == Realm::Ruins && world.grid.block(cell) != was {
                let gift =
                    self.app.game.reports.iter().find(|report| matches!(report.event, Event::Found | Event::GotBow));
                match (was, gift) {
                    (Block::Coins, _) => self.expected[Item::Coin] += PILE_COINS,
                    (Block::Chest, Some(Report { event: Event::Found, item, .. })) => self.expected.open_chest(item),
                    (Block::Chest, None) => panic!("a chest gave nothing"),
                    _ => {}
                }
            }
            // What is taken in the frame of dawn can be back at once.
            if world.grid.block(cell).info().yields != was.info().yields
                || dawned && self.app.game.reports.iter().any(|report| is_taken(report, cell))
            {
                self.expected.harvest(was, world);
                was = world.grid.ground(cell);
            }
            if dawned {
                self.expected.regrow(was, cell, world);
            }
        }
    }

    /// Loot that doesn't fit falls to the ground, and lies there until the next save.
    fn enter_dropped_coins(&mut self, before: &Before) {
        let coins = |creatures: &Creatures, id| {
            Some(*creatures.at(id)).filter(|pile| pile.species == Species::Coins).map_or(0, |pile| pile.level)
        };
        if self.app.game.reports.iter().any(|report| report.event == Event::StackFull && report.item == Item::Coin) {
            for id in CreatureId::all().filter(|&id| coins(&before.creatures, id) == 0) {
                self.expected[Item::Coin] += i32::from(coins(&self.app.game.world.creatures, id));
            }
        }
        if happened(&self.app, Event::Saved) && !before.below {
            self.expected[Item::Coin] -= before.dropped_coins;
        }
    }

    fn check_disk(&mut self, before: &Before) {
        let happened = |event| happened(&self.app, event);
        if happened(Event::Checkpoint) {
            assert!(std::mem::take(&mut self.save_due), "only a dawn or a return may ask for an autosave");
        }
        let below = self.app.game.world.is_below();
        let cleared_floor = before.below && happened(Event::Entered);
        assert!(!below || cleared_floor || self.drive.writes == 0, "the disk was written from below ground");
        self.save_due |= happened(Event::Dawn) || before.below && !below;
        let due = happened(Event::Rested) || happened(Event::Checkpoint) || happened(Event::Victory) || cleared_floor;
        let allowed = due && (self.owns_disk || before.blank_disk);
        let asked = before.screen == Screen::Question && before.question == Question::Replace;
        assert!(self.drive.writes <= u32::from(allowed || asked), "the disk was written unasked");
        assert!(self.drive.writes > 0 || !(due && self.owns_disk), "a save was skipped");
        let written = self.drive.writes > 0 && !self.drive.fails;
        assert_eq!(happened(Event::Saved), written, "\"Saved\" must mean saved");
        if written {
            let mut saved = self.expected;
            if below {
                saved.travel(self.standing, self.island);
            }
            (self.saved, self.owns_disk) = (Some(saved), true);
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

fn happened(app: &App, event: Event) -> bool {
    app.game.reports.has(event)
}

fn check_bodies(world: &World) {
    let Vitals { health, food, mana, .. } = world.vitals;
    assert!(health.max(food).max(mana) <= FULL, "{:?}", world.vitals);
    let hero = world.hero.cell;
    assert!(hero.is_on_island(), "the hero is at sea");
    assert!(world.realm != Realm::Well || !world.body.is_stuck(&world.grid), "the frog is inside a block");
    let in_doorway = matches!(world.grid.block(hero), Block::Door | Block::Gate);
    assert!(in_doorway || !world.grid.is_solid(hero), "the hero is inside a block");
    let monsters =
        || world.creatures.living().filter(|creature| creature.is_monster()).map(|monster| monster.actor.cell);
    for cell in monsters() {
        assert!(!world.grid.is_solid(cell), "a monster is inside {:?}", world.grid.block(cell));
        assert!(cell != hero, "a monster is on the hero");
        assert!(monsters().filter(|&other| other == cell).count() == 1, "two monsters share a tile");
    }
}
