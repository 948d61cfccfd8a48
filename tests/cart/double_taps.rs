//! The second half of a double tap or click, after the first has changed the screen, the place or the held item.

use crate::common::entry;
use crate::raids::fenced_camp;
use crate::ruins::at_the_stairs;
use campcraft::app::Screen;
use campcraft::catalog::{Block, Event, Item, Question};
use campcraft::input::DELIBERATE_FRAMES;
use campcraft::view::layout::{CAPTION_HINTS, CRAFT, PANEL_HINTS, TABS, TITLE};
use campcraft::view::panels::title::Start;
use campcraft::view::panels::{Tab, bag::bag_menu};
use campcraft::world::{DAY, Dir, NIGHT, Vitals};
use campcraft_tools::input::{Buttons, DOWN, LEFT, MOUSE_LEFT, NONE, Point, RIGHT, UP, X, Z};
use campcraft_tools::{Facts, Player, Stage, pixel_of};
use std::ops::RangeInclusive;

const GAPS: RangeInclusive<u32> = 3..=15;
const TAP_FRAMES: u32 = 2;
/// Long enough for the latest second half to land.
const FRAMES: u32 = 2 * TAP_FRAMES + *GAPS.end() + 6;

/// With X, and with a click at `at`, which strays by a few pixels as a finger does.
#[track_caller]
fn assert_double_is_single(player: &mut Player, at: Point) {
    player.wait(20).hurry();
    assert_ignored(player, X, None);
    assert_ignored(player, MOUSE_LEFT, Some(at));
}

#[track_caller]
fn assert_ignored(player: &Player, button: Buttons, at: Option<Point>) {
    let play = |gap: Option<u32>| {
        let mut player = player.fork();
        at.into_iter().for_each(|at| _ = player.point(at));
        player.hold(button, TAP_FRAMES);
        if let Some(gap) = gap {
            player.wait(gap);
            at.into_iter().for_each(|(x, y)| _ = player.point((x + 2, y - 1)));
            player.hold(button, TAP_FRAMES);
        }
        player.wait(FRAMES - gap.map_or(0, |gap| gap + TAP_FRAMES));
        player
    };
    let mut single = play(None);
    let (events, facts) = (single.take_happenings(), Facts::of(single.world()));
    let changed = |other: &Player| {
        (other.app.screen, other.world().realm, other.world().hero.held, other.app.screens.play.intro > 0)
    };
    assert!(
        changed(&single) != changed(player) || events.iter().any(|&it| it != Event::Swung),
        "the press did nothing"
    );
    for gap in GAPS {
        let mut double = play(Some(gap));
        assert_eq!(
            (double.take_happenings(), double.app.screen),
            (events.clone(), single.app.screen),
            "{button:?} {gap}"
        );
        assert_eq!(Facts::of(double.world()).difference(&facts), None, "{button:?} {gap}");
        assert!(double.disk() == single.disk());
    }
}

fn ahead(player: &Player) -> Point {
    pixel_of(player.world(), player.hero().front())
}

fn chosen_answer(player: &Player) -> Point {
    entry(player.app.screens.question.menu(), player.cursor())
}

#[test]
fn from_the_title_into_play() {
    let continued = Stage::island("@T").disk();
    for start in [Start::Continue, Start::Adventure, Start::Classic, Start::Farm] {
        assert_double_is_single(Player::boot(&continued).cursor_to(start as i32), entry(&TITLE, start as i32));
    }
    assert_double_is_single(&mut Player::adventure(0), entry(&CAPTION_HINTS, 0));
}

#[test]
fn at_the_trader_the_well_and_the_stairs() {
    let trader = Stage::generated(1).with(Item::Coin, 50).facing(Block::Trader);
    for stage in [trader, Stage::generated(1).facing(Block::Well), at_the_stairs(1, 0), at_the_stairs(1, 2)] {
        let mut player = stage.play();
        let at = ahead(&player);
        assert_double_is_single(&mut player, at);
    }
}

#[test]
fn on_every_answer_below_ground() {
    for stage in [Stage::generated(1).facing(Block::Well), at_the_stairs(1, 0)] {
        let mut player = stage.play();
        player.press(X).wait(60).open_tab(Tab::Quit);
        for answer in 1..3 {
            let at = chosen_answer(player.cursor_to(answer));
            assert_double_is_single(&mut player, at);
        }
    }
}

#[test]
fn out_of_the_bag() {
    let bag = || {
        let mut player = Stage::classic("@").with(Item::Log, 5).with(Item::Fence, 5).play();
        player.tap(Z);
        player
    };
    for (right, at) in [(1, 5), (3, 7)] {
        let mut player = bag();
        (0..right).for_each(|_| _ = player.tap(RIGHT));
        let at = entry(bag_menu(&player.app.game.world), at);
        assert_double_is_single(&mut player, at);
    }
    assert_double_is_single(bag().tap(UP).tap(RIGHT), entry(&TABS, Tab::Craft as i32));
    assert_double_is_single(bag().tap(RIGHT), entry(&PANEL_HINTS, 0));
    assert_ignored(bag().tap(Z).hurry(), MOUSE_LEFT, Some(entry(&PANEL_HINTS, 1)));
    assert_double_is_single(Stage::classic("@T").play().hold_item(Item::Map).press(X), (92, 72));
}

#[test]
fn into_a_question() {
    let mut player = Stage::classic("@T").play();
    assert_double_is_single(player.press(X).tap(Z).tap(UP).tap(LEFT), entry(&TABS, Tab::Quit as i32));
    let mut player = Stage::island("F").play();
    let at = pixel_of(player.world(), player.hero().cell);
    assert_double_is_single(player.swap_disk(&Stage::generated(9).disk()), at);
    let at = chosen_answer(player.wait(20).press(X).expect(Screen::Question));
    assert_double_is_single(&mut player, at);
}

#[test]
fn on_a_tool_whose_next_grade_takes_its_place() {
    let mut player = Stage::generated(1).with(Item::Plank, 4).with(Item::Stone, 4).play();
    let row = player.open_recipe(Item::WoodSword).cursor() % CRAFT.entries();
    assert_double_is_single(&mut player, entry(&CRAFT, row));
}

#[test]
fn on_kindling_and_sleeping() {
    let mut stage = fenced_camp().holding(Item::Shard, 1);
    stage.world.hero.actor.cell = stage.world.campfire.step(Dir::Left);
    let mut player = stage.play();
    let at = ahead(&player);
    assert_double_is_single(&mut player, at);
    let mut player = fenced_camp().time(DAY).play();
    let at = pixel_of(player.world(), player.hero().cell);
    assert_double_is_single(&mut player, at);
}

#[test]
fn on_waking() {
    let mut stage = Stage::generated(1).facing(Block::Stairs).time(DAY + NIGHT / 2).nights(9);
    stage.world.hero.vitals = Vitals { health: 1, food: 0, ..Vitals::FRESH };
    let mut player = stage.play();
    player.hold_until(NONE, |player| player.world().hero.vitals.health == 0 || player.app.game.log.has(Event::Woke));
    for (button, gap) in [X, MOUSE_LEFT].into_iter().flat_map(|button| GAPS.map(move |gap| (button, gap))) {
        let mut woken = player.fork();
        let fire = woken.hurry().world().campfire;
        woken.point_at(fire).wait(gap).hold(button, TAP_FRAMES).wait(gap).hold(button, TAP_FRAMES).wait(10);
        assert!(!woken.saw(Event::Swung), "{button:?} {gap}");
    }
}

#[test]
fn quick_presses_through_menus_and_in_building_all_count() {
    for gap in 1..=*GAPS.end() {
        let mut player = Stage::classic("@").with(Item::Log, 3).play();
        for button in [Z, Z, X, X, X, DOWN, X, X, X, Z, Z, RIGHT, RIGHT, RIGHT, X, UP, X, LEFT, X] {
            player.hurry().hold(button, 1).wait(gap.max(if button == X { 3 } else { 1 }));
        }
        assert_eq!((player.wait(5).count(Item::Log), player.count(Item::Fence)), (0, 1), "{gap}");
    }
}

#[test]
fn losing_a_world_takes_a_hold_that_began_after_the_question() {
    let mut asked = Stage::island("F").play();
    asked.swap_disk(&Stage::generated(9).disk()).wait(20).hurry().hold(X, 10);
    assert_eq!(asked.question(), Question::Replace);
    let yes = entry(asked.app.screens.question.menu(), 1);
    let is_replaced = |play: &dyn Fn(&mut Player) -> &mut Player| play(&mut asked.fork()).disk() != asked.disk();
    assert!(!is_replaced(&|player| player.hold(X | DOWN, 1).hold(X, 200)), "X was down before the question");
    assert!(!is_replaced(&|player| (0..20).fold(player.tap(DOWN), |player, _| player.hold(X, 20).wait(1))));
    assert!(!is_replaced(&|player| player.tap(DOWN).hold(X, DELIBERATE_FRAMES - 1)));
    assert!(!is_replaced(&|player| player.wait(1).point(yes).hold(MOUSE_LEFT, 30).point((5, 5)).hold(MOUSE_LEFT, 99)));
    assert!(is_replaced(&|player| player.tap(DOWN).hold(X, DELIBERATE_FRAMES)));
    assert!(is_replaced(&|player| player.wait(1).point(yes).hold(MOUSE_LEFT, DELIBERATE_FRAMES)));
    asked.tap(DOWN).hold(X, 40).assert_screen("holding-yes");
}
