//! In every state, each text is whole, inside its panel, and clear of the others.

mod proofreader;

use campcraft::app::screens::question::QuestionScreen;
use campcraft::app::{App, Screen};
use campcraft::assets::Text;
use campcraft::catalog::{
    Bargain, Block, Cheat, Event, Goal, Item, Question, RECIPES, Raid, Realm, Refusal, Settler, Species, Want,
};
use campcraft::console::{Cart, Framebuffer};
use campcraft::generate;
use campcraft::play::{actions, rules::crafting::Offers};
use campcraft::save::{Contents, Options};
use campcraft::view::hud::{Status, notices::Notice};
use campcraft::view::layout::{OPTIONS, TITLE};
use campcraft::view::{Canvas, hud, panels, panels::menus, panels::tale};
use campcraft::world::{Cell, DAY, LAIR, Roll};
use campcraft_tools::Happening;
use campcraft_tools::Stage;
use proofreader::faults;
use std::collections::BTreeSet;

const MOST: u8 = u8::MAX;
const BLANK: Framebuffer = [0; _];
/// What can be refused while a panel is up.
const IN_BAG: [Refusal; 3] = [Refusal::Passive, Refusal::NotHere, Refusal::NoneLeft];
const IN_CRAFTING: [Refusal; 6] = [
    Refusal::AskTheFletcher,
    Refusal::AskTheSmith,
    Refusal::Lacking,
    Refusal::StackFull,
    Refusal::NoNeed,
    Refusal::NotAtCampfire,
];
const NO_SAVING: [Refusal; 3] = [Refusal::InRaid, Refusal::Threatened, Refusal::Carrying];

/// A game whose numbers are all as long as they get, and what has been found wrong with its screens.
struct Proof {
    app: Box<App>,
    faults: BTreeSet<String>,
}

impl Proof {
    fn new(realm: Realm) -> Self {
        let mut stage = Stage::generated(u16::MAX.into());
        let world = &mut stage.world;
        if realm == Realm::Classic {
            generate::classic(world, 1);
        }
        Item::all()
            .for_each(|item| world.hero.bag[item] = if item.stacks() && item != Item::Campfire { MOST } else { 1 });
        (world.story.nights, world.hero.vitals.experience) = (MOST.into(), MOST.into());
        world.story.raids = MOST.into();
        world.floor.room.centre = world.hero.actor.cell;
        let mut app = stage.play_on_host().app;
        app.game.world.realm = realm;
        app.disk.save_skipped = true;
        if realm == Realm::Ruins {
            app.game.follow_goals();
        }
        app.view.hotbar.arrange(&app.game.world);
        Self { app, faults: BTreeSet::new() }
    }

    fn read(&mut self) {
        self.faults.extend(faults(|| self.app.draw(&mut { BLANK }, &mut [0; 4])));
    }

    fn read_each(&mut self, screen: Screen, cursors: impl IntoIterator<Item = i32>) {
        for cursor in cursors {
            let screens = &mut self.app.screens;
            for own in [
                &mut screens.title.cursor.0,
                &mut screens.bag.cursor.0,
                &mut screens.craft.cursor.0,
                &mut screens.options.cursor.0,
                &mut screens.guide.page.0,
                &mut screens.question.cursor.0,
                &mut screens.ending.frames,
            ] {
                *own = cursor;
            }
            self.app.screen = screen;
            self.read();
        }
    }

    fn read_notice(&mut self, notice: Text, subject: Text) {
        self.app.view.notices.reply = Notice::new(notice.about(subject).counting(MOST.into()));
        self.read();
        self.app.view.notices.dismiss_reply();
    }

    fn read_words(&mut self, happening: impl Into<Happening>, item: Item) {
        let happening = happening.into();
        let notice = happening.words();
        if notice != Text::NONE && can_name(happening, item) {
            let subject = item.info_in(self.app.game.world.realm).name;
            if matches!(happening, Happening::Event(event) if event.info().is_news) {
                self.app.view.notices.news.fill(Notice::new(notice.about(subject).counting(MOST.into())));
                self.read();
                self.app.view.notices = bytemuck::Zeroable::zeroed();
            } else {
                self.read_notice(notice, subject);
            }
        }
    }

    /// Only the foot of the screen, which is quick enough to try every pairing.
    fn read_labels(&mut self, status: Status) {
        self.app.game.label = actions::label(&self.app.game.world);
        self.faults.extend(faults(|| {
            let mut framebuffer = BLANK;
            let mut canvas = Canvas::new(&mut framebuffer);
            self.app.view.hotbar.draw(&mut canvas, &self.app.game.world);
            hud::labels(&mut canvas, &self.app.game, status | Status::FIRST_PERSON);
        }));
    }

    fn holdable(&self) -> Vec<Item> {
        let exists = |item: Item| self.app.game.world.is_adventure() || Item::CLASSIC.holds(item);
        Item::all().filter(|&item| exists(item) && item.usage_in(self.app.game.world.realm).is_held()).collect()
    }
}

fn can_name(happening: Happening, item: Item) -> bool {
    use Refusal::{Lacking, NoneLeft, Overfull, StackFull, TooHard};
    match happening {
        Happening::Refusal(TooHard) => matches!(item, Item::LeafPick | Item::StonePick),
        Happening::Event(Event::Learned) => matches!(item, Item::Mend | Item::Flare),
        Happening::Refusal(StackFull | Overfull | NoneLeft | Lacking)
        | Happening::Event(Event::Bought | Event::Crumbled) => item.stacks(),
        _ => true,
    }
}

/// Each part that `settler` can lack, with the most of it.
fn lacks_of(settler: Settler) -> Vec<(Text, u32)> {
    let lacks = Want::all().zip(settler.info().wants).filter(|&(_, count)| count > 0);
    lacks.map(|(want, count)| (want.info().text, count.into())).collect()
}

/// What a goal's `{$}` and `{#}` can stand for.
fn details_of(goal: Goal) -> Vec<(Text, u32)> {
    match (goal, Settler::all().find(|settler| settler.info().goal == goal)) {
        (_, Some(settler)) => lacks_of(settler),
        (Goal::Kindle, _) => vec![(Text::NAME_SHARD, 0), (Text::NAME_EMBER, 0)],
        (Goal::Shard, _) => (1..=LAIR).map(|floor| (Text::NONE, floor)).collect(),
        // The last raids of all have thousands.
        (Goal::Defend, _) => vec![(Text::NONE, 88), (Text::NONE, 8888)],
        _ => vec![(Text::NAME_TREE, 16)],
    }
}

fn is_in_caverns(block: Block) -> bool {
    (Block::Cave as u8..Block::Floor as u8).contains(&(block as u8))
}

/// Runs `read` on a fresh game in each realm, and fails with all that it finds.
#[track_caller]
fn assert_fits(realms: impl IntoIterator<Item = Realm>, read: impl Fn(&mut Proof)) {
    let mut found = BTreeSet::new();
    for realm in realms {
        let mut proof = Proof::new(realm);
        read(&mut proof);
        found.extend(proof.faults);
    }
    assert!(found.is_empty(), "{}", Vec::from_iter(found).join("\n"));
}

#[test]
fn the_proofreader_finds_each_kind_of_fault() {
    let found = |draw: fn(&mut Canvas)| Vec::from_iter(faults(|| draw(&mut Canvas::new(&mut { BLANK })))).join("; ");
    fn farm(canvas: &mut Canvas, x: i32) -> i32 {
        canvas.panel(0, 0, 100, 20);
        canvas.text(x, 5, Text::MENU_FARM, 3)
    }
    assert_eq!(found(|canvas| _ = farm(canvas, 5)), "");
    assert_eq!(found(|canvas| _ = farm(canvas, 90)), "`Farm` has no room at 90,5");
    assert_eq!(found(|canvas| canvas.label(150, 0, Text::MENU_FARM.into())), "`Farm` has no room at 153,2");
    let covered = |canvas: &mut Canvas| {
        farm(canvas, 5);
        canvas.label(15, 3, Text::TAB_BAG.into());
    };
    assert!(found(covered).contains("`Farm` is partly covered"));
    let touching = |canvas: &mut Canvas| {
        let x = farm(canvas, 5);
        canvas.text(x + 1, 5, Text::TAB_BAG, 3);
    };
    assert_eq!(found(touching), "`Farm` touches `Bag`");
}

#[test]
fn every_goal_fits_beside_its_arrow_and_any_status() {
    assert_fits([Realm::Island, Realm::Raid, Realm::Well, Realm::Ruins], |proof| {
        let realm = proof.app.game.world.realm;
        for goal in Goal::all().filter(|goal| goal.info().realm == realm) {
            for (time, number, has_place) in [0, DAY].into_iter().flat_map(|time| {
                [0, 9, MOST]
                    .into_iter()
                    .flat_map(move |number| [false, realm != Realm::Ruins].map(|place| (time, number, place)))
            }) {
                let (world, compass) = (&mut proof.app.game.world, &mut proof.app.game.compass);
                (compass.goal, compass.has_place, compass.via) = (goal, has_place, Cell::new(0, 0));
                (world.story.time, world.story.nights) = (time, number.into());
                (world.floor.number, world.hero.actor.cell) =
                    (LAIR.min(number.into()), Cell::new(25, 49.min(number).into()));
                for (subject, number) in details_of(goal) {
                    let game = &mut proof.app.game;
                    (game.compass.subject, game.compass.number) = (subject, number);
                    game.world.story.raids = game.world.story.nights;
                    proof.read();
                }
            }
        }
        for block in Block::all().filter(|block| realm == Realm::Island && block.info().yields.is_some()) {
            let compass = &mut proof.app.game.compass;
            (compass.goal, compass.subject) = (Goal::ClearMark, block.info().name);
            proof.read();
        }
    });
}

#[test]
fn every_notice_fits_with_whatever_it_names() {
    assert_fits([Realm::Classic, Realm::Well, Realm::Ruins], |proof| {
        Happening::all().for_each(|event| Item::all().for_each(|item| proof.read_words(event, item)));
        Block::all().for_each(|block| proof.read_notice(Text::NOTICE_NAMED, block.info().name));
        Cheat::all().for_each(|cheat| proof.read_notice(cheat.info().notice, Text::NONE));
        proof.read_notice(Text::NOTICE_WELCOME, Text::NONE);
    });
}

#[test]
fn every_action_fits_beside_the_z_label() {
    assert_fits(Realm::all(), |proof| {
        let (feet, target) = (proof.app.game.world.hero.actor.cell, proof.app.game.world.hero.hand.target);
        let realm = proof.app.game.world.realm;
        for item in proof.holdable() {
            proof.app.game.world.hero.held = item;
            proof.read_labels(Status::CHANGING_ITEM);
            for (time, underfoot) in [(0, Block::Campfire), (DAY, Block::Campfire), (0, Block::Grass)] {
                proof.app.game.world.story.time = time;
                proof.app.game.world.grid.set(feet, underfoot);
                proof.read_labels(Status::empty());
            }
            for block in Block::all().filter(|&block| !realm.info().is_side_on || is_in_caverns(block)) {
                proof.app.game.world.grid.set(target, block);
                proof.read_labels(Status::empty());
            }
        }
    });
}

#[test]
fn the_odds_against_every_monster_fit_beside_the_z_label() {
    assert_fits([Realm::Island, Realm::Ruins], |proof| {
        let target = proof.app.game.world.hero.hand.target;
        proof.app.game.world.grid.set(target, Block::Grass);
        proof.app.game.world.grid.set(proof.app.game.world.hero.actor.cell, Block::Grass);
        for species in Species::all() {
            for (cell, floor) in [(target, 0), (target.offset(1, 1), 0), (target, LAIR)] {
                let world = &mut proof.app.game.world;
                (world.creatures, world.floor.number) = (bytemuck::Zeroable::zeroed(), floor);
                world.creatures.spawn(species, cell);
                proof.read_labels(Status::empty());
            }
        }
    });
}

#[test]
fn the_dice_and_their_damage_leave_a_notice_whole() {
    assert_fits([Realm::Island, Realm::Ruins], |proof| {
        for dice in 1..=6 {
            let faces = std::array::from_fn(|die| if die < dice { 6 } else { 0 });
            proof.app.game.world.hero.roll = Roll { faces, damage: 4, frames_left: 1 };
            [Event::Won, Event::Learned].into_iter().for_each(|event| proof.read_words(event, Item::Flare));
        }
    });
}

#[test]
fn every_item_fits_in_a_full_bag() {
    assert_fits([Realm::Classic, Realm::Island, Realm::Well, Realm::Frog], |proof| {
        // Each round gives up the best tools, to show the grade below.
        for lost in [&[][..], &[Item::IronSword, Item::StonePick], &[Item::StoneSword]] {
            lost.iter().for_each(|&item| proof.app.game.world.hero.bag[item] = 0);
            for cursor in 0..panels::bag::bag_menu(&proof.app.game.world).entries() {
                proof.read_each(Screen::Bag, [cursor]);
                if let Some(item) = panels::bag::item_at(&proof.app.game.world, cursor) {
                    IN_BAG.into_iter().for_each(|event| proof.read_words(event, item));
                }
            }
        }
    });
}

#[test]
fn every_recipe_fits_with_full_stacks() {
    assert_fits([Realm::Classic, Realm::Island], |proof| {
        let mut seen = BTreeSet::new();
        for lost in
            [&[][..], &[Item::IronSword, Item::StonePick], &[Item::StoneSword, Item::LeafPick], &[Item::WoodSword]]
        {
            lost.iter().for_each(|&item| proof.app.game.world.hero.bag[item] = 0);
            for offers in [Offers::Crafts, Offers::Goods] {
                proof.app.screens.craft.offers = offers;
                for cursor in 0..offers.count(&proof.app.game.world) {
                    proof.read_each(Screen::Craft, [cursor]);
                    let recipe = offers.nth(&proof.app.game.world, cursor).unwrap();
                    if seen.insert(std::ptr::from_ref(recipe)) {
                        [Event::Crafted, Event::Bought]
                            .into_iter()
                            .for_each(|event| proof.read_words(event, recipe.makes.item));
                        IN_CRAFTING.into_iter().for_each(|event| proof.read_words(event, recipe.makes.item));
                        recipe.needs.iter().for_each(|need| proof.read_words(Refusal::Lacking, need.item));
                    }
                }
            }
        }
        assert!(seen.len() == RECIPES.len() || !proof.app.game.world.is_adventure());
    });
}

#[test]
fn every_question_and_offer_fits() {
    assert_fits([Realm::Classic, Realm::Ruins], |proof| {
        for question in Question::all().filter(|&question| question != Question::Tale) {
            let subjects: Vec<_> = match question {
                Question::Bargain => Bargain::all().map(|bargain| bargain.info().offer).collect(),
                Question::QuitUnsaved => NO_SAVING.map(|refusal| *refusal.info()).to_vec(),
                _ => Contents::all().map(|contents| *contents.info()).collect(),
            };
            for subject in subjects {
                proof.app.screens.question = QuestionScreen::new(question, question.info().message.about(subject));
                proof.read_each(Screen::Question, 0..question.info().answers.len() as i32);
            }
        }
    });
}

#[test]
fn every_tale_wish_and_defeat_fits() {
    let mut tales: Vec<_> = Raid::all().map(|raid| (raid.info().tale, Text::NONE, 0)).collect();
    for settler in Settler::all() {
        tales.extend(lacks_of(settler).into_iter().map(|(want, count)| (settler.info().wish, want, count)));
        let info = settler.info();
        tales.extend([info.thanks, info.advice, Text::TALE_MOVED].map(|line| (line, info.name, 0)));
    }
    tales.extend([Text::TALE_DAZED, Text::TALE_RESCUED].map(|tale| (tale, Text::NONE, 0)));
    tales.extend(Species::all().flat_map(|species| Text::DEFEAT_SIDES.map(|side| (side, species.info().moral, 0))));
    tales.extend([Text::DEFEAT_FAINT, Text::DEFEAT_RAZED].map(|moral| (Text::DEFEAT_MESSAGE, moral, 0)));
    assert_fits([Realm::Island], |proof| {
        for &(text, subject, number) in &tales {
            proof.app.screens.question = QuestionScreen::new(Question::Tale, text.about(subject).counting(number));
            proof.read_each(Screen::Question, [0]);
        }
    });
}

#[test]
fn every_settlers_name_fits_beside_the_z_label() {
    assert_fits([Realm::Island], |proof| {
        for settler in Settler::all() {
            let world = &mut proof.app.game.world;
            let target = world.hero.hand.target;
            (world.story.floors, world.hero.held, world.homes) = (LAIR, Item::Map, bytemuck::Zeroable::zeroed());
            world.homes[settler].stand = target;
            world.grid.clear(target);
            assert_eq!(actions::label(world).subject(), settler.info().name);
            proof.read_labels(Status::empty());
        }
    });
}

#[test]
fn every_page_of_the_guide_the_intro_and_the_ending_fits() {
    assert_fits([Realm::Island], |proof| {
        proof.read_each(Screen::Guide, 0..menus::GUIDE_PAGES);
        proof.read_each(Screen::Ending, (0..tale::ENDING_PAGES).map(|page| page * tale::PAGE_FRAMES));
        proof.read_words(Event::Saved, Item::Pickaxe);
        for page in 1..=Text::INTRO_PAGES.len() as u32 {
            proof.app.screens.play.intro = tale::INTRO_FRAMES * page / Text::INTRO_PAGES.len() as u32;
            proof.read_each(Screen::Play, [0]);
        }
    });
}

#[test]
fn the_options_fit_however_they_are_set() {
    assert_fits([Realm::Classic, Realm::Well], |proof| {
        for byte in 0..=MOST {
            proof.app.disk.options = Options::from_byte(byte);
            proof.read_each(Screen::Options, [i32::from(byte) % OPTIONS.entries()]);
        }
        proof.read_notice(Text::NOTICE_OPTIONS_WAIT, Text::NONE);
    });
}

#[test]
fn the_title_the_map_and_the_cheat_prompt_fit() {
    assert_fits([Realm::Classic, Realm::Island], |proof| {
        proof.read_each(Screen::Map, [0]);
        proof.read_each(Screen::CheatPrompt, [0]);
        proof.app.session.in_world = false;
        proof.read_each(Screen::Options, [0]);
        proof.read_each(Screen::Title, 0..TITLE.entries());
        proof.read_notice(Text::NOTICE_BAD_DISK, Text::NONE);
    });
}
