//! The ways through the menus by pad, so that no test depends on where an entry is.

use super::Player;
use crate::input::{self, DOWN, LEFT, NONE, RIGHT, UP, X, Z};
use campcraft::app::Screen;
use campcraft::catalog::Item;
use campcraft::input::DELIBERATE_FRAMES;
use campcraft::view::layout::RECIPES_A_PAGE;
use campcraft::view::panels::{Tab, bag::bag_menu, bag::item_at, bag::tab_at};
use campcraft::view::{panels::menus::Setting, panels::title::Start};
use campcraft::world::World;

impl Player {
    /// A new Classic world on a blank disk, after `wait` more frames on the title: each wait gives its own seed.
    pub fn classic(wait: u32) -> Self {
        let mut player = Self::boot(&[]);
        player.wait(wait).start(Start::Classic).expect(Screen::Play);
        player
    }

    /// A new Adventure on a blank disk, after `wait` more frames on the title: each wait gives its own seed.
    /// Its intro is still up.
    pub fn adventure(wait: u32) -> Self {
        let mut player = Self::boot(&[]);
        player.wait(wait).start(Start::Adventure).expect(Screen::Play);
        player
    }

    /// In the world that `disk` holds, past the thanks of any settler who finds a house there.
    #[track_caller]
    pub fn continuing(disk: &[u8]) -> Self {
        let mut player = Self::boot(disk);
        player.start(Start::Continue).hear_settlers().expect(Screen::Play);
        player
    }

    /// Puts away whatever is told as play begins. Its last frame told nothing.
    pub fn hear_settlers(&mut self) -> &mut Self {
        while self.tale().is_some() {
            self.read_tale();
        }
        self
    }

    #[track_caller]
    pub fn expect(&mut self, screen: Screen) -> &mut Self {
        assert_eq!(self.app.screen, screen);
        self
    }

    /// Moves a list's cursor to `row`.
    #[track_caller]
    pub fn cursor_to(&mut self, row: i32) -> &mut Self {
        let rows = row - self.cursor();
        self.taps(if rows < 0 { UP } else { DOWN }, rows);
        assert_eq!(self.cursor(), row);
        self
    }

    fn taps(&mut self, buttons: input::Buttons, times: i32) {
        for _ in 0..times.abs() {
            self.tap(buttons);
        }
    }

    /// Chooses a row of the title menu.
    #[track_caller]
    pub fn start(&mut self, start: Start) -> &mut Self {
        self.expect(Screen::Title).cursor_to(start as i32).tap(X)
    }

    /// Chooses a row of the options.
    #[track_caller]
    pub fn set(&mut self, setting: Setting) -> &mut Self {
        self.expect(Screen::Options).cursor_to(setting as i32).tap(X)
    }

    /// Answers the question on the screen.
    #[track_caller]
    pub fn answer(&mut self, yes: bool) -> &mut Self {
        self.choose(yes.into())
    }

    /// Puts away the words that wait to be read.
    #[track_caller]
    pub fn read_tale(&mut self) -> &mut Self {
        assert!(self.tale().is_some(), "no tale is up");
        self.choose(0)
    }

    /// Gives the answer in `row`, with a hold if it takes one.
    #[track_caller]
    pub fn choose(&mut self, row: i32) -> &mut Self {
        self.wait(self.app.input.startled).expect(Screen::Question).cursor_to(row);
        self.hold(X, if self.app.screens.question.answer().loses_a_world() { DELIBERATE_FRAMES } else { 1 }).wait(1)
    }

    /// From play, opens the bag and chooses a tab.
    #[track_caller]
    pub fn open_tab(&mut self, tab: Tab) -> &mut Self {
        self.choose_in_bag(|world, entry| tab_at(world, entry) == Some(tab))
    }

    /// From play, opens the bag and chooses `item`: a block or a tool is then held, and the map or the guide is open.
    #[track_caller]
    pub fn take_out(&mut self, item: Item) -> &mut Self {
        self.choose_in_bag(|world, entry| item_at(world, entry) == Some(item))
    }

    #[track_caller]
    fn choose_in_bag(&mut self, wanted: impl Fn(&World, i32) -> bool) -> &mut Self {
        self.expect(Screen::Play).tap(Z).expect(Screen::Bag);
        let menu = bag_menu(&self.app.game.world);
        let entry = (0..menu.entries()).find(|&entry| wanted(self.world(), entry)).expect("it is in the bag");
        let (from, columns) = (self.cursor(), menu.columns());
        let (across, down) = (entry % columns - from % columns, entry / columns - from / columns);
        self.taps(if across < 0 { LEFT } else { RIGHT }, across);
        self.taps(if down < 0 { UP } else { DOWN }, down);
        self.tap(X)
    }

    /// Scrolls the hotbar to `item`, the shorter way round.
    #[track_caller]
    pub fn hold_item(&mut self, item: Item) -> &mut Self {
        let (hero, realm) = (&self.world().hero, self.world().realm);
        let hotbar: Vec<_> = (0..Item::COUNT).map(Item::in_hotbar).filter(|&item| hero.can_hold(item, realm)).collect();
        let place = |item| hotbar.iter().position(|&other| other == item).expect("it can be held") as i32;
        let slots = hotbar.len() as i32;
        let right = (place(item) - place(hero.held)).rem_euclid(slots);
        let arrow = if right * 2 <= slots { RIGHT } else { LEFT };
        for _ in 0..slots {
            if self.world().hero.held != item {
                self.hold(Z, 1).hold(Z | arrow, 1);
            }
        }
        assert_eq!(self.world().hero.held, item);
        self.wait(1).expect(Screen::Play)
    }

    /// From play, the crafting list or the trader's, puts the list's cursor on the recipe for `item`.
    #[track_caller]
    pub fn open_recipe(&mut self, item: Item) -> &mut Self {
        if self.app.screen == Screen::Play {
            self.tap(Z).tap(Z);
        }
        let row = self.app.screens.craft.offers.making(self.world(), item).expect("it is on offer");
        let pages = row / RECIPES_A_PAGE - self.expect(Screen::Craft).cursor() / RECIPES_A_PAGE;
        self.taps(if pages < 0 { LEFT } else { RIGHT }, pages);
        self.cursor_to(row)
    }

    /// Keeps X held on `item`'s recipe until the bag has `count`, and leaves the list open.
    #[track_caller]
    pub fn craft_up_to(&mut self, item: Item, count: u8) -> &mut Self {
        self.open_recipe(item).hold_until(X, |player| player.count(item) >= count).hold(NONE, 1)
    }

    /// Opens the prompt and types `code`, in the letters `XZLRUD`.
    #[track_caller]
    pub fn cheat(&mut self, code: &str) -> &mut Self {
        self.tap(X | Z).expect(Screen::CheatPrompt);
        for letter in code.chars() {
            self.tap(crate::script::pad_buttons(&letter.to_string()).unwrap());
        }
        self
    }
}
