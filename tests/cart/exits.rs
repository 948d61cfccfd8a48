//! Finds every way out of every screen, by pad and by pointer, and taps each twice. A new screen is found unasked.

use crate::common::fault_replay;
use crate::ruins::at_the_stairs;
use bytemuck::Contiguous;
use campcraft::app::Screen;
use campcraft::catalog::{Block, Item};
use campcraft::input::DOUBLE_TAP_GAP;
use campcraft::save::Options;
use campcraft::view::panels::tale::{ENDING_PAGES, PAGE_FRAMES};
use campcraft_tools::input::{Buttons, DOWN, LEFT, MOUSE_LEFT, MOUSE_RIGHT, Point, RIGHT, UP, X, Z};
use campcraft_tools::{Facts, Player, Stage};
use std::collections::BTreeSet;

const TAP_FRAMES: u32 = 3;
/// No entry of a menu is narrower or lower.
const GRID: usize = 10;

type Tap = (Buttons, Point);

/// Which screen is up, and where its cursor is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Spot {
    screen: u8,
    question: Option<u8>,
    cursor: i32,
}

impl Spot {
    fn of(player: &Player) -> Self {
        let screen = player.app.screen;
        let question = (screen == Screen::Question).then(|| player.question() as u8);
        Self { screen: screen as u8, question, cursor: player.any_cursor().unwrap_or(0) }
    }

    fn page(self) -> Self {
        Self { cursor: 0, ..self }
    }
}

/// The player after one tap, or two with a `gap` between them. Both take equally long.
fn tapped(player: &Player, (buttons, at): Tap, gap: Option<u32>) -> Player {
    let mut player = player.fork();
    player.hurry().point(at).hold(buttons, TAP_FRAMES);
    if let Some(gap) = gap {
        player.wait(gap).hold(buttons, TAP_FRAMES);
    }
    player.wait(2 * DOUBLE_TAP_GAP - gap.map_or(0, |gap| gap + TAP_FRAMES));
    player
}

/// Z is meant to be tapped round play, the bag and crafting.
fn goes_round(buttons: Buttons, from: Screen, to: Screen) -> bool {
    use Screen::{Bag, Craft, Play};
    [Z, MOUSE_RIGHT].contains(&buttons) && matches!((from, to), (Play, Bag) | (Bag, Craft) | (Craft, Play))
}

fn assert_double_is_single(player: &Player, tap: Tap, single: &Player) {
    let outcome = |it: &Player| (Spot::of(it), it.app.disk.options, it.disk().to_vec());
    for gap in [3, DOUBLE_TAP_GAP - 1] {
        let double = tapped(player, tap, Some(gap));
        let way = format!("{tap:?} twice, {gap} frames apart, on {:?} at {:?}", player.app.screen, Spot::of(player));
        assert!(outcome(&double) == outcome(single), "{way} leads to {:?}", Spot::of(&double));
        assert_eq!(Facts::of(double.world()).difference(&Facts::of(single.world())), None, "{way}");
    }
}

/// Returns the screens that it found a way out of.
fn explore(mut start: Player) -> BTreeSet<u8> {
    start.leave_cart().wait(2 * DOUBLE_TAP_GAP);
    let (mut seen, mut clicked, mut left) = (BTreeSet::from([Spot::of(&start)]), BTreeSet::new(), BTreeSet::new());
    let mut waiting = vec![start];
    while let Some(mut player) = waiting.pop() {
        let (spot, screen) = (Spot::of(player.wait(player.app.input.startled)), player.app.screen);
        let mut taps: Vec<Tap> = [X, Z, LEFT, RIGHT, UP, DOWN, X | Z, MOUSE_RIGHT].map(|it| (it, (0, 0))).into();
        if clicked.insert(spot.page()) {
            let lines = || (3..160).step_by(GRID);
            taps.extend(lines().flat_map(|y| lines().map(move |x| (MOUSE_LEFT, (x, y)))));
        }
        for tap in taps {
            let single = tapped(&player, tap, None);
            let is_exit = Spot::of(&single).page() != spot.page();
            if is_exit {
                left.insert(spot.screen);
            }
            // An arrow repeats anyway, and the chord both opens and cancels.
            if is_exit
                && [X, Z, MOUSE_LEFT, MOUSE_RIGHT].contains(&tap.0)
                && !goes_round(tap.0, screen, single.app.screen)
            {
                assert_double_is_single(&player, tap, &single);
            }
            if seen.insert(Spot::of(&single)) {
                waiting.push(single);
            }
        }
    }
    left
}

#[test]
fn a_double_tap_on_any_way_out_of_any_screen_is_a_single_one() {
    let mut ending = Stage::generated(1).play_on_host();
    ending.app.screen = Screen::Ending;
    ending.app.screens.ending.frames = (ENDING_PAGES - 1) * PAGE_FRAMES + PAGE_FRAMES / 2;
    let mut unsaved = Stage::classic("@T").play_on_host();
    unsaved.press(X);
    let places = [Stage::frog(1), Stage::generated(1).with(Item::Coin, 9).facing(Block::Trader), at_the_stairs(1, 2)];
    let starts = places.iter().map(Stage::play_on_host).chain([ending, unsaved, Player::power_on_host(&[])]);
    let left: BTreeSet<_> = starts.flat_map(explore).collect();
    assert_eq!(left, (0..=Screen::MAX_VALUE).collect(), "a screen was never reached: add a start that leads to it");
}

#[test]
fn a_double_tap_on_options_changes_none() {
    let mut player = Player::power_on(&[]);
    player.replay(&fault_replay("double-tap-options").parse().unwrap(), |_| {}).expect(Screen::Options);
    assert_eq!((player.app.disk.options, player.disk_writes()), (Options::from_byte(0), 0));
}
