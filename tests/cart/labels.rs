//! What the label says is what the press does, and the HUD keeps a click from the tile under it.

use crate::common::{assert_told, entry};
use crate::raids::{fenced_camp, kindled};
use campcraft::app::Screen;
use campcraft::catalog::{Action, Block, Event, Goal, Item, Refusal};
use campcraft::play::actions;
use campcraft::view::layout::{CAPTION_HINTS, PANEL_HINTS, TITLE_HINT};
use campcraft::view::{layout::LABELS_Y, panels::Tab};
use campcraft::world::{DAY, Vitals};
use campcraft_tools::input::{DOWN, MOUSE_LEFT, Point, X, Z};
use campcraft_tools::{Happening, Player, Stage, at};

const X_LABEL: Point = (12, LABELS_Y as i16 + 5);

fn action(player: &Player) -> Action {
    actions::action(player.world())
}

#[test]
fn a_click_on_the_label_acts_at_the_bracket_wherever_that_came_from() {
    let mut player = Stage::classic("@T.T").play();
    player.click(X_LABEL).assert_scene("@..T");
    player.point_at(at(3, 0)).wait(1).point(X_LABEL).wait(5).click(X_LABEL).assert_scene("@...");
}

#[test]
fn a_tree_is_not_offered_when_the_axes_two_logs_would_not_fit() {
    for (logs, is_offered) in [(253, true), (254, false)] {
        let mut player = Stage::island("@T").with(Item::Axe, 1).with(Item::Log, logs).play_on_host();
        assert_eq!(player.wait(1).app.game.label.text == Action::Take.info().text, is_offered);
        assert_eq!(player.press(X).count(Item::Log) == u8::MAX, is_offered);
    }
}

#[test]
fn a_click_on_an_x_hint_does_what_x_does_on_every_screen() {
    let x_hint = entry(&PANEL_HINTS, 0);
    Player::boot(&[]).click((20, TITLE_HINT.top(0) as i16 + 5)).expect(Screen::Play);
    Player::adventure(0).click(entry(&CAPTION_HINTS, 1)).expect(Screen::Bag);
    let mut player = Stage::classic("@").with(Item::Log, 9).play();
    player.tap(Z).click(x_hint).expect(Screen::Play);
    assert_eq!(player.open_recipe(Item::Plank).point(x_hint).hold(MOUSE_LEFT, 120).count(Item::Log), 0);
    assert!(!player.tap(Z).open_tab(Tab::Options).tap(DOWN).click(x_hint).app.disk.options.music());
    player.tap(Z).tap(Z).tap(Z).open_tab(Tab::Quit).tap(DOWN).point(x_hint).hold(MOUSE_LEFT, 60).expect(Screen::Title);
}

#[test]
fn no_click_on_the_hud_reaches_the_tile_under_it() {
    let mut island = Stage::island("@#").holding(Item::Wall, 9).play();
    assert_told(island.press(X), Refusal::Occupied);
    let mut well = Stage::generated(1).facing(Block::Well).play();
    well.press(X).wait(60);
    let (goal_line, notice, held_item, minimap) = ((80, 5), (80, 16), (75, 142), (145, 40));
    for (player, places) in [(island, &[goal_line, notice, held_item, (5, 136), (20, 150)][..]), (well, &[minimap])] {
        for &place in places {
            let events = player.fork().click(place).wait(5).take_happenings();
            assert!(events.iter().all(|&event| event == Event::Switched), "{place:?}: {events:?}");
        }
    }
}

#[test]
fn the_world_beside_a_short_label_can_be_clicked() {
    assert_eq!(
        Stage::classic("@").with(Item::Wall, 1).play().hold_item(Item::Wall).click((110, 136)).count(Item::Wall),
        0
    );
}

#[test]
fn from_the_campfire_only_a_click_on_the_campfire_saves() {
    for held in [Item::Pickaxe, Item::Wall] {
        let stage = Stage::island("F.#").holding(held, 1);
        let mut player = stage.play();
        // The pickaxe would walk to the first.
        for x in 1 + i32::from(held == Item::Pickaxe)..=2 {
            assert_eq!(player.click_on(stage.at(x, 0)).disk_writes(), 0, "{held:?}");
        }
        assert_eq!(action(player.point_at(stage.at(0, 0)).wait(1)), Action::Save);
        assert_told(player.click_on(stage.at(0, 0)), Event::Saved);
    }
}

#[test]
fn from_the_campfire_x_uses_food_flasks_spells_and_the_bow() {
    for (held, label, outcome) in [
        (Item::Berry, Action::Eat, Happening::from(Event::Ate)),
        (Item::Flask, Action::Uncork, Refusal::NoNeed.into()),
        (Item::Mend, Action::Cast, Event::Cast.into()),
        (Item::Bow, Action::Shoot, Event::Shot.into()),
        (Item::Wall, Action::Save, Event::Saved.into()),
    ] {
        let vitals = Vitals { health: 2, food: 0, ..Vitals::FRESH };
        let mut player = Stage::island("F.").holding(held, 1).with(Item::Arrow, 1).vitals(vitals).play();
        assert_eq!(action(&player), label);
        assert!(player.press(X).saw(outcome), "{held:?}");
    }
}

#[test]
fn the_goal_asks_for_the_pickaxe_when_the_held_item_would_neither_chop_nor_sleep() {
    for mut stage in [Stage::island(".#. #FD .#.").time(DAY), Stage::generated(1)] {
        stage = stage.holding(Item::Berry, 1);
        assert_eq!(stage.play().app.game.compass.goal, Goal::Pickaxe);
    }
}

#[test]
fn the_pickaxes_label_says_how_to_pull_a_lever() {
    let mut player = Stage::island("@/").play();
    assert_eq!(action(player.assert_screen("lever-label")), Action::TakeLever);
    assert_eq!(player.fork().press(X).count(Item::Lever), 1);
    assert!(player.hold_item(Item::Map).press(X).saw(Event::PulledLever));
}

#[test]
fn in_a_raid_the_label_offers_no_save() {
    let mut player = kindled(fenced_camp());
    assert_eq!(action(&player), Action::Barred);
    assert_told(player.press(X), Refusal::InRaid);
}
