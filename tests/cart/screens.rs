//! Each screen against its picture in `tests/screens/`.

use campcraft::catalog::{Colors, Item};
use campcraft::view::panels::menus::{GUIDE_PAGES, Setting};
use campcraft::view::{panels::Tab, panels::title::Start};
use campcraft::world::Cell;
use campcraft_tools::{Player, Stage, at, input::*};

fn homestead() -> Player {
    let picture = "T.^^^^^..TT ..#o#o#...T .*#####*... .+..s..+.ss .+..s@T+.ss .+F.s..+... .+++s+++.*.";
    let mut player = Stage::classic(picture)
        .with(Item::Log, 3)
        .with(Item::Plank, 2)
        .with(Item::Wall, 255)
        .with(Item::Sand, 12)
        .play();
    player.fade_in();
    player
}

#[test]
fn the_title_and_its_messages() {
    let mut player = Player::boot(&[]);
    player.assert_screen("title");
    player.start(Start::Continue).assert_screen("no-world");
    Player::boot(homestead().disk()).assert_screen("title-continue");
}

#[test]
fn the_worlds() {
    Player::classic(0).assert_screen("classic");
    Player::boot(&[]).start(Start::Farm).assert_screen("farm").take_out(Item::Map).assert_screen("map");
    Stage::classic_at(Cell::new(0, 0), "ss#T. sF..* T.@..").play().assert_screen("shore");
}

#[test]
fn play_and_its_notices() {
    let mut player = homestead();
    player.assert_screen("play").press(X).wait(3).assert_screen("chopping");
    player.hold_item(Item::Wall).click_on(at(4, 4)).wait(20).hold(Z, 1).assert_screen("refusal");
    homestead().cheat("RDU").assert_screen("cheat-prompt");
}

#[test]
fn the_bag_and_crafting() {
    let mut player = homestead();
    player.tap(Z).assert_screen("bag").tap(Z).assert_screen("crafting");
    player.craft_up_to(Item::Roof, 2).tap(X).assert_screen("crafting-refused");
}

#[test]
fn the_options_and_questions() {
    homestead().open_tab(Tab::Options).assert_screen("options");
    homestead().press(X).open_tab(Tab::Quit).assert_screen("quit");
}

#[test]
fn every_page_of_the_guide() {
    let mut player = homestead();
    player.take_out(Item::Guide);
    for page in 1..=GUIDE_PAGES {
        player.assert_screen(&format!("guide-{page}")).tap(RIGHT);
    }
}

#[test]
fn every_other_palette() {
    let mut player = homestead();
    for colors in Colors::all().skip(1) {
        player.open_tab(Tab::Options).set(Setting::Colors).tap(Z).tap(Z).tap(Z);
        player.assert_screen(&format!("palette-{colors:?}").to_lowercase());
    }
}
