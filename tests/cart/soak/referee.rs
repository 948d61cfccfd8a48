//! Plays the game on the host, where overflow panics, and checks the rules after every frame.

use super::ledger::{Ledger, PILE_COINS};
use super::mash::Run;
use crate::save_formats::format;
use campcraft::app::{App, Disk, Screen, Session};
use campcraft::catalog::{Action, Block, Event, Gait, Item, Question, Realm};
use campcraft::console::Devices;
use campcraft::input::{Buttons, DELIBERATE_FRAMES};
use campcraft::play::{Report, actions};
use campcraft::save::{Contents, Options};
use campcraft::world::{Cell, FULL, MOST_FIXTURES, Random, Version, Vitals, World};
use campcraft_tools::drive::{read, saved_world};
use campcraft_tools::{Facts, Happening, Player};

/// As many as a frame's log lists.
const MOST_REPORTS: usize = 16;

/// The screens, questions, events and refusals that came up. The first two have a bit each.
#[derive(Default)]
pub struct Seen {
    pub screens: u128,
    pub questions: u128,
    pub happenings: Vec<Happening>,
    /// How many format 1 Adventures were played and then saved in format 2.
    pub migrations: u32,
    pub first_person_frames: u32,
    /// How often Frog saved itself.
    pub cavern_saves: u32,
}

impl Seen {
    pub fn and(self, other: Self) -> Self {
        Self {
            screens: self.screens | other.screens,
            questions: self.questions | other.questions,
            happenings: [self.happenings, other.happenings].concat(),
            migrations: self.migrations + other.migrations,
            first_person_frames: self.first_person_frames + other.first_person_frames,
            cavern_saves: self.cavern_saves + other.cavern_saves,
        }
    }
}

pub struct Referee {
    pub player: Player,
    /// The tiles as they were last counted.
    blocks: Vec<Block>,
    standing: Ledger,
    /// What stands on the island while the hero is below.
    island: Ledger,
    expected: Ledger,
    /// All that there was as the hero went below.
    before_journey: Ledger,
    /// What the last save held.
    saved: Option<Ledger>,
    /// The disk that the world in play came from, or was last saved to.
    own_disk: Option<Vec<u8>>,
    /// For how many frames of this question X or the left button has been down.
    held_frames: u32,
    /// For how many frames Frog has had a change that it could have saved.
    overdue: u32,
}

/// How things stood before a frame.
struct Before {
    screen: Screen,
    question: Question,
    in_world: bool,
    below: bool,
    descents: u32,
    realm: Realm,
    seed: u32,
    tiles: Version,
    /// How many blocks the raid had broken, if one was on.
    broken: Option<usize>,
    /// The hero is swinging on the campfire, and so may rest.
    may_rest: bool,
    /// The swing lands in this frame, and nothing can come between.
    will_rest: bool,
    options: Options,
    disk: Vec<u8>,
    disk_reads: usize,
    disk_writes: usize,
}

impl Referee {
    pub fn new(disk: &[u8], writes_fail: bool) -> Self {
        let mut player = Player::power_on_host(disk);
        let standing = Ledger::standing(player.fail_disk_writes(writes_fail).world());
        Self {
            player,
            blocks: Vec::new(),
            standing,
            island: standing,
            expected: standing,
            before_journey: standing,
            saved: None,
            own_disk: None,
            held_frames: 0,
            overdue: 0,
        }
    }

    pub fn play(&mut self, runs: &[Run], seen: &mut Seen) {
        runs.iter().for_each(|run| (0..run.frames).for_each(|_| self.frame(run.devices, seen)));
    }

    pub fn frame(&mut self, devices: Devices, seen: &mut Seen) {
        let App { screen, session: Session { in_world, .. }, disk: Disk { options, .. }, input, .. } = *self.player.app;
        let question = self.player.question();
        let world = self.player.world();
        let is_down = screen == Screen::Question && (devices.pad | devices.mouse) & 1 != 0;
        self.held_frames = if is_down { self.held_frames + 1 } else { 0 };
        let may_rest = screen == Screen::Play
            && world.hero.hand.is_swinging()
            && world.grid.block(world.hero.cell()) == Block::Campfire;
        let is_hands_off = devices.pad | devices.mouse == 0 && !input.holds(Buttons::Z);
        let before = Before {
            screen,
            question,
            in_world,
            below: world.is_below(),
            descents: world.story.descents,
            realm: world.realm,
            seed: world.story.seed,
            tiles: world.grid.version,
            broken: world.is_in_raid().then_some(world.raid.broken),
            may_rest,
            will_rest: may_rest && is_hands_off && lands_on_a_rest(world),
            options,
            disk: self.player.disk().to_vec(),
            disk_reads: self.player.drive().disk_reads,
            disk_writes: self.player.disk_writes(),
        };
        self.player.frame(devices);

        // Frog has been started anew.
        if before.in_world && self.player.app.session.in_world && before.seed != self.player.world().story.seed {
            self.expected = Ledger::standing(self.player.world()).with_loose(self.player.world());
        }
        if self.player.app.session.in_world {
            self.check_items(&before);
            check_bodies(&self.player.app.game.world);
        }
        let was_own = self.own_disk.as_ref() == Some(&before.disk);
        self.check_disk(&before, seen);

        seen.migrations += u32::from(was_own && [&before.disk, self.player.disk()].map(format) == [1, 2]);
        seen.first_person_frames += u32::from(self.player.app.is_first_person());
        seen.screens |= 1 << self.player.app.screen as u8;
        seen.questions |= u128::from(self.player.app.screen == Screen::Question) << self.player.question() as u8;
        for happening in self.player.take_happenings() {
            if !seen.happenings.contains(&happening) {
                seen.happenings.push(happening);
            }
        }
    }

    fn check_items(&mut self, before: &Before) {
        if self.player.world().grid.version != before.tiles || !before.in_world {
            let world = self.player.world();
            if before.in_world && (before.below, before.descents) != (world.is_below(), world.story.descents) {
                self.enter_journey(before);
            } else if before.in_world {
                self.enter_blocks(before);
            }
            let world = self.player.world();
            (self.standing, self.blocks) =
                (Ledger::standing(world), Cell::all().map(|cell| world.grid.block(cell)).collect());
            assert!(self.blocks.iter().filter(|block| block.is_fixture()).count() <= MOST_FIXTURES);
        }
        let found = self.standing.with_loose(&self.player.app.game.world);
        if !before.in_world {
            let continued = is_saved_on(self.player.disk(), self.player.world());
            self.own_disk = continued.then(|| self.player.disk().to_vec());
            self.expected = self.saved.filter(|_| continued).unwrap_or(found);
        } else if before.screen == Screen::CheatPrompt && self.player.app.screen == Screen::Play {
            self.expected.allow_cheat(found);
        }
        self.player.reports().for_each(|report| self.expected.enter(report, self.player.world(), found));
        if self.player.reports().count() == MOST_REPORTS {
            self.expected.allow_unreported_loot(found);
            // The flask's own report comes after its victims'.
            let is_unreported =
                happened(&self.player.app, Event::Uncorked) && self.player.report(Event::Uncorked).is_none();
            self.expected[Item::Flask] -= i32::from(is_unreported);
        }
        self.expected.assert_matches(found);
    }

    /// A new cavern brings its own blocks, and the island must come back with those that it had.
    fn enter_journey(&mut self, before: &Before) {
        let world = self.player.world();
        // A friend's frog may take something in this very frame, from a grid that is now gone.
        for report in self.player.reports() {
            match (report.event, self.blocks[report.cell.index()]) {
                (Event::Found, Block::Coins) => self.expected[Item::Coin] += PILE_COINS,
                (Event::Chopped | Event::Dug, was) if let Some(item) = was.info().yields => {
                    self.expected.harvest(was, world);
                    self.standing[item] -= 1;
                }
                _ => {}
            }
        }
        if !before.below {
            // A carried campfire is put down first.
            self.standing[Item::Campfire] = 1;
            self.island = self.standing;
            self.before_journey = self.island.with_loose(world);
        }
        self.expected.travel(self.standing, if world.is_below() { Ledger::standing(world) } else { self.island });
    }

    /// Goes by the tiles, since a fast drag takes more blocks than it reports.
    fn enter_blocks(&mut self, before: &Before) {
        let (world, dawned) = (&self.player.app.game.world, happened(&self.player.app, Event::Dawn));
        let is_taken =
            |report: Report, cell| matches!(report.event, Event::Chopped | Event::Dug) && report.cell == cell;
        let rubble: Vec<_> =
            before.broken.map_or(0..0, |_| 0..world.raid.broken).map(|nth| world.set_aside.rubble(nth)).collect();
        let just_broken = &rubble[before.broken.unwrap_or(0)..];
        for (cell, mut was) in Cell::all().zip(self.blocks.iter().copied()) {
            // A raid neither harvests what it breaks, nor grows what it puts back.
            let is_put_back = dawned && rubble.contains(&(cell, world.grid.block(cell)));
            if is_put_back || just_broken.iter().any(|piece| piece.0 == cell) {
                continue;
            }
            if world.realm == Realm::Ruins && world.grid.block(cell) != was {
                let gift = self.player.reports().find(|report| matches!(report.event, Event::Found | Event::GotBow));
                match (was, gift) {
                    (Block::Coins, _) => self.expected[Item::Coin] += PILE_COINS,
                    (Block::Chest, Some(Report { event: Event::Found, item, .. })) => self.expected.open_chest(item),
                    (Block::Chest, None) => panic!("a chest gave nothing"),
                    _ => {}
                }
            }
            // What is taken in the frame of dawn can be back at once.
            if world.grid.block(cell).info().yields != was.info().yields
                || dawned && self.player.reports().any(|report| is_taken(report, cell))
            {
                if !self.player.reports().any(|report| report.event == Event::Crumbled && report.cell == cell) {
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
        self.player.swap_disk(disk);
        self.saved = None;
    }

    fn check_disk(&mut self, before: &Before, seen: &mut Seen) {
        let happened = |event| happened(&self.player.app, event);
        let (below, wrote) = (self.player.app.game.world.is_below(), self.player.disk_writes() > before.disk_writes);
        let owned = self.own_disk.as_ref() == Some(&before.disk);
        if before.options != self.player.app.disk.options {
            return self.check_options(before, owned);
        }
        if before.realm == Realm::Frog {
            return self.check_cavern(before, owned, seen);
        }
        let (was_raided, is_raided) = (before.broken.is_some(), self.player.world().is_in_raid());
        let set_out = before.in_world && (below && !before.below || is_raided && !was_raided);
        assert!(!(below || is_raided) || set_out || !wrote, "the disk was written from below ground, or in a raid");
        let came_up = before.in_world && before.below && !below;
        let dawned = happened(Event::Dawn) && !below;
        // The request to save is gone by the frame's end, but carrying it out begins by reading the disk.
        let rested = before.may_rest && self.player.drive().disk_reads > before.disk_reads;
        let was_stopped = self.player.app.game.log.refusal().is_some() || happened(Event::Fainted);
        assert!(!before.will_rest || rested || was_stopped, "a rest was ignored");
        let due = rested || dawned || came_up || set_out;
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
        let written = wrote && !self.player.drive().disk_fails;
        assert_eq!(happened(Event::Saved), written, "\"Saved\" must mean saved");
        if due && !rested {
            assert_eq!(self.player.app.disk.save_skipped, !written, "the HUD must say whether the world is saved");
            let about_saving = matches!(self.player.question(), Question::Replace | Question::SaveFailed);
            assert!(self.player.app.screen != Screen::Question || !about_saving, "an autosave opened a question");
        }
        if written {
            let saved = if below { self.before_journey } else { self.expected };
            (self.saved, self.own_disk) = (Some(saved), Some(self.player.disk().to_vec()));
        }
    }

    /// Frog may save at any time, and must within 10 seconds, but only on a disk that is free.
    fn check_cavern(&mut self, before: &Before, owned: bool, seen: &mut Seen) {
        let (world, drive) = (self.player.world(), self.player.drive());
        let (wrote, is_free) =
            (drive.disk_writes > before.disk_writes, owned || read(&before.disk).0 == Contents::Blank);
        let replacing = matches!(before.question, Question::Replace | Question::ReplaceAndQuit);
        assert!(
            !wrote || is_free || replacing && self.held_frames >= DELIBERATE_FRAMES,
            "the disk was written unasked"
        );
        assert!(!happened(&self.player.app, Event::Saved) || wrote && !drive.disk_fails, "\"Saved\" must mean saved");
        self.overdue =
            if world.is_unsaved && is_free && !wrote && world.realm == Realm::Frog { self.overdue + 1 } else { 0 };
        assert!(self.overdue <= 600 || !world.frog.is_still(), "a change went unsaved");
        if wrote && !drive.disk_fails {
            seen.cavern_saves += u32::from(before.screen == Screen::Play);
            (self.saved, self.own_disk) = (Some(self.expected), Some(self.player.disk().to_vec()));
        }
    }

    fn check_options(&mut self, before: &Before, owned: bool) {
        let ((contents, _), (now, image)) = (read(&before.disk), read(self.player.disk()));
        assert_eq!(now, contents, "an option changed what the disk holds");
        if contents.is_sound() && !self.player.drive().disk_fails {
            assert_eq!(image.options(), self.player.app.disk.options, "an option was not kept");
            assert!(
                contents == Contents::Blank
                    || world_on(&before.disk).difference(&world_on(self.player.disk())).is_none()
            );
        } else {
            assert!(self.player.disk() == before.disk, "an option was written over a disk that is not sound");
        }
        if owned {
            self.own_disk = Some(self.player.disk().to_vec());
        }
    }
}

fn lands_on_a_rest(world: &World) -> bool {
    let (hero, hand) = (&world.hero, &world.hero.hand);
    let lands = hand.swing == 1 && hand.struck == hand.target && hero.hit_pause == 0 && hero.actor.is_still();
    lands && matches!(actions::action(world), Action::Save | Action::Sleep)
}

/// Whether a world that has just been opened is the disk's, and not a new one.
fn is_saved_on(disk: &[u8], world: &World) -> bool {
    let marks = |world: &World| (world.realm, world.story.seed, world.story.time, world.hero.cell());
    saved_world(disk).is_ok_and(|saved| marks(&saved) == marks(world))
}

/// But for its luck, which follows from the checksum.
fn world_on(disk: &[u8]) -> Facts {
    let mut world = saved_world(disk).unwrap();
    world.random = Random::new(0);
    Facts::of(&world)
}

fn happened(app: &App, event: Event) -> bool {
    app.game.log.has(event)
}

fn check_bodies(world: &World) {
    let Vitals { health, food, mana, .. } = world.hero.vitals;
    assert!(health.max(food).max(mana) <= FULL, "{:?}", world.hero.vitals);
    assert_eq!(world.hero.bag[Item::Shard], u8::from(world.story.has_shard()), "the shard is not the story's");
    let hero = world.hero.actor.cell;
    assert!(hero.is_on_island(), "the hero is at sea");
    let in_doorway = matches!(world.grid.block(hero), Block::Door | Block::Gate);
    assert!(in_doorway || !world.grid.is_solid(hero), "the hero is inside a block");
    let monsters =
        || world.creatures.living().filter(|creature| creature.is_monster()).map(|monster| monster.actor.cell);
    for cell in monsters() {
        let wades = world.is_in_raid() && Gait::Slips.info().can_enter(&world.grid, cell);
        assert!(wades || !world.grid.is_solid(cell), "a monster is inside {:?}", world.grid.block(cell));
        assert!(cell != hero, "a monster is on the hero");
        assert!(monsters().filter(|&other| other == cell).count() == 1, "two monsters share a tile");
    }
}
