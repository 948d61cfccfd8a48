//! Plays the game on the host, where overflow panics, and checks the rules after every frame.

use super::ledger::{Ledger, PILE_COINS};
use crate::disk_properties::{Drive, read};
use campcraft::app::{App, Question, Screen};
use campcraft::catalog::{Block, Event, Item, Realm};
use campcraft::console::{Cart, DISK_BYTES, Devices, Framebuffer};
use campcraft::input::DELIBERATE_FRAMES;
use campcraft::play::Report;
use campcraft::save::{Contents, Options};
use campcraft::world::{Cell, FULL, MOST_FIXTURES, Random, Reader, Vitals, World};
use campcraft_tools::Facts;

/// The screens, questions and events that came up, a bit each.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    pub screens: u128,
    pub questions: u128,
    pub events: u128,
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
    /// The disk that the world in play came from, or was last saved to.
    own_disk: Option<Vec<u8>>,
    /// For how many frames of this question X or the left button has been down.
    held_frames: u32,
    powered: bool,
}

/// How things stood before a frame.
struct Before {
    screen: Screen,
    question: Question,
    in_world: bool,
    below: bool,
    descents: u32,
    options: Options,
    disk: Vec<u8>,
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
            own_disk: None,
            held_frames: 0,
            powered: false,
        }
    }

    pub fn frame(&mut self, devices: Devices, seen: &mut Seen) {
        let App { screen, question, in_world, options, .. } = *self.app;
        let world = &self.app.game.world;
        let is_down = screen == Screen::Question && (devices.pad | devices.mouse) & 1 != 0;
        self.held_frames = if is_down { self.held_frames + 1 } else { 0 };
        let before = Before {
            screen,
            question,
            in_world,
            below: world.is_below(),
            descents: world.story.descents,
            options,
            disk: self.drive.disk.clone(),
        };
        (self.drive.reads, self.drive.writes) = (0, 0);
        self.app.update(&mut self.drive, devices);
        // Power-on reads the disk too, and a click can start a new world in that same frame.
        self.drive.reads -= u32::from(!std::mem::replace(&mut self.powered, true));

        if self.app.in_world {
            self.check_items(&before);
            check_bodies(&self.app.game.world);
        }
        self.check_disk(&before);

        seen.screens |= 1 << self.app.screen as u8;
        seen.questions |= u128::from(self.app.screen == Screen::Question) << self.app.question as u8;
        self.app.game.reports.iter().for_each(|report| seen.events |= 1 << report.event as u8);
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
            let continued = self.drive.reads > 0 && self.app.contents == Contents::World;
            self.own_disk = continued.then(|| self.drive.disk.clone());
            self.expected = self.saved.filter(|_| continued).unwrap_or(found);
        } else if before.screen == Screen::CheatPrompt && self.app.screen == Screen::Play {
            self.expected.allow_cheat(found);
        }
        self.app.game.reports.iter().for_each(|report| self.expected.enter(report, &self.app.game, found));
        self.expected.assert_matches(found);
    }

    /// A new cavern brings its own blocks, and the island must come back with those that it had.
    fn enter_journey(&mut self, before: &Before) {
        let world = &self.app.game.world;
        if !before.below {
            // A carried campfire is put down first.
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
                if !self.app.game.reports.iter().any(|report| report.event == Event::Crumbled && report.cell == cell) {
                    self.expected.harvest(was, world);
                }
                was = world.grid.ground(cell);
            }
            if dawned {
                self.expected.regrow(was, cell, world);
            }
        }
    }

    /// Puts another disk in, as the runtime can during play.
    pub fn swap_disk(&mut self, disk: &[u8]) {
        (self.drive.disk, self.saved) = (disk.to_vec(), None);
    }

    fn check_disk(&mut self, before: &Before) {
        let happened = |event| happened(&self.app, event);
        let (below, wrote) = (self.app.game.world.is_below(), self.drive.writes > 0);
        let owned = self.own_disk.as_ref() == Some(&before.disk);
        if before.options != self.app.options {
            return self.check_options(before, owned);
        }
        let cleared_floor = before.below && happened(Event::Entered);
        assert!(!below || cleared_floor || !wrote, "the disk was written from below ground");
        let came_up = before.in_world && before.below && !below;
        let dawned = happened(Event::Dawn) && !below;
        let due = happened(Event::Rested) || dawned || came_up || cleared_floor;
        let asked = |question| before.screen == Screen::Question && before.question == question;
        let offered = asked(Question::Quit) || before.screen == Screen::Ending;
        let replacing = asked(Question::Replace) || asked(Question::ReplaceAndQuit);
        let is_free = || owned || read(&before.disk).0 == Contents::Blank;
        if wrote {
            let agreed = replacing && self.held_frames >= DELIBERATE_FRAMES;
            assert!(agreed || (due || offered) && is_free(), "the disk was written unasked");
        } else {
            assert!(!(due && is_free()), "a save was skipped");
        }
        let written = wrote && !self.drive.fails;
        assert_eq!(happened(Event::Saved), written, "\"Saved\" must mean saved");
        if due && !happened(Event::Rested) {
            assert_eq!(self.app.save_skipped, !written, "the HUD must say whether the world is saved");
            let about_saving = matches!(self.app.question, Question::Replace | Question::SaveFailed);
            assert!(self.app.screen != Screen::Question || !about_saving, "an autosave opened a question");
        }
        if written {
            let mut saved = self.expected;
            if below {
                saved.travel(self.standing, self.island);
            }
            (self.saved, self.own_disk) = (Some(saved), Some(self.drive.disk.clone()));
        }
    }

    fn check_options(&mut self, before: &Before, owned: bool) {
        let ((contents, _), (now, image)) = (read(&before.disk), read(&self.drive.disk));
        assert_eq!(now, contents, "an option changed what the disk holds");
        if contents.is_sound() && !self.drive.fails {
            assert_eq!(image.options(), self.app.options, "an option was not kept");
            assert!(
                contents == Contents::Blank || world_on(&before.disk).difference(&world_on(&self.drive.disk)).is_none()
            );
        } else {
            assert!(self.drive.disk == before.disk, "an option was written over a disk that is not sound");
        }
        if owned {
            self.own_disk = Some(self.drive.disk.clone());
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

/// But for its luck, which follows from the checksum.
fn world_on(disk: &[u8]) -> Facts {
    let mut world = bytemuck::zeroed_box::<World>();
    read(disk).1.load(&mut world);
    world.random = Random::new(0);
    Facts::of(&world)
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
