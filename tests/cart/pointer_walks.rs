//! The pointer walks the hero.

use crate::common::entry;
use campcraft::app::Screen;
use campcraft::catalog::{Block, Event, Goal, Item, Realm, Refusal, Settler};
use campcraft::view::layout::{CRAFT, HOTBARS, PAGER, RECIPES_A_PAGE, TITLE};
use campcraft::view::panels::title::Start;
use campcraft::world::{Cell, Dir};
use campcraft_tools::input::{MOUSE_LEFT, MOUSE_RIGHT, NONE, UP, X, Z};
use campcraft_tools::{Player, Stage};

/// Clicks, and waits until all that comes of it is over.
fn go(player: &mut Player, cell: Cell) -> &mut Player {
    player.click_on(cell).hold_until(NONE, |player| {
        let hero = &player.world().hero;
        player.app.screen != Screen::Play
            || !hero.hand.has_destination && !hero.hand.is_swinging() && hero.actor.is_still()
    })
}

#[test]
fn a_click_on_bare_ground_walks_there_round_walls_and_through_doors() {
    let mut player = Stage::island("@.### ..#.# ..#D# .....").play();
    let inside = player.at(3, 1);
    assert_eq!(go(&mut player, inside).hero().cell, inside);
    assert_eq!((player.times(Event::Stepped), player.times(Event::Opened)), (7, 1));
}

#[test]
fn with_no_way_there_it_says_so() {
    let mut player = Stage::classic("@.### ..#.# ..###").play();
    let (start, inside) = (player.hero().cell, player.at(3, 1));
    assert!(go(&mut player, inside).saw(Refusal::NoWay) && player.hero().cell == start);
}

#[test]
fn any_press_stops_the_walk() {
    for button in [X, Z, UP, MOUSE_RIGHT] {
        let mut player = Stage::classic("@").play();
        let goal = player.at(6, 0);
        player.click_on(goal).wait(15);
        assert!(
            player.tap(button).wait(120).hero().cell.steps_to(goal) >= 3 && !player.world().hero.hand.has_destination
        );
    }
}

#[test]
fn a_second_click_on_the_way_leads_elsewhere_and_takes_nothing() {
    let mut player = Stage::classic("@...... ....#..").play();
    let (far, near) = (player.at(6, 0), player.at(3, 1));
    player.click_on(far).wait(14).point_at(near).hold(MOUSE_LEFT, 20).wait(90);
    assert_eq!((player.hero().cell, player.count(Item::Wall)), (near, 0));
}

#[test]
fn a_click_on_a_block_on_the_way_only_stops_the_walk() {
    let mut player = Stage::classic("@...... ....#..").play();
    let (far, wall) = (player.at(6, 0), player.at(4, 1));
    assert_eq!(player.click_on(far).wait(14).click_on(wall).wait(60).count(Item::Wall), 0);
    assert_ne!(player.hero().cell, far);
    assert_eq!(player.click_on(wall).count(Item::Wall), 1);
}

#[test]
fn a_double_click_does_what_a_click_does() {
    for gap in 3..=15 {
        for (picture, ends) in [("@.F..", "..@.."), ("@.T..", "@....")] {
            let mut player = Stage::classic(picture).play();
            let cell = player.wait(20).at(2, 0);
            player.hurry().point_at(cell).hold(MOUSE_LEFT, 2).wait(gap).hold(MOUSE_LEFT, 2).wait(90).assert_scene(ends);
            assert_eq!(player.saw(Event::Saved), picture.contains('F'));
        }
    }
}

#[test]
fn a_block_that_has_run_out_walks_as_the_pickaxe_does() {
    let mut player = Stage::classic("@..F").holding(Item::Wall, 0).play();
    let fire = player.world().campfire;
    assert!(go(&mut player, fire).saw(Event::Saved));
}

#[test]
fn a_drag_from_bare_ground_still_clears_a_line_and_walks_nowhere() {
    let mut player = Stage::classic("@..TT").play();
    let (start, from, to) = (player.hero().cell, player.at(2, 0), player.at(4, 0));
    player.point_at(from).hold(MOUSE_LEFT, 10).point_at(to).hold(MOUSE_LEFT, 10).wait(60);
    assert_eq!((player.count(Item::Log), player.hero().cell), (2, start));
}

#[test]
fn a_click_on_the_campfire_walks_there_and_saves_and_a_hold_takes_it() {
    let mut player = Stage::classic("@...F").play();
    let fire = player.world().campfire;
    assert_eq!(player.fork().point_at(fire).hold(MOUSE_LEFT, 60).wait(60).count(Item::Campfire), 1);
    assert!(go(&mut player, fire).saw(Event::Saved) && player.hero().cell == fire);
}

#[test]
fn a_click_on_the_trader_the_well_the_stairs_or_a_settler_walks_up_and_uses_it() {
    type Used = fn(&Player) -> bool;
    let places: [(Block, Used); 3] = [
        (Block::Trader, |player| player.app.screen == Screen::Craft),
        (Block::Well, |player| player.world().realm == Realm::Well),
        (Block::Stairs, |player| player.world().realm == Realm::Ruins),
    ];
    for (block, is_used) in places {
        let mut stage = Stage::generated(1).with(Item::Key, 1);
        let world = &mut stage.world;
        let place = world.grid.find(world.campfire, block).unwrap();
        let is_a_walk_away = |cell: Cell| world.grid.block(cell) == Block::Road && cell.box_distance(place) == 3;
        world.hero.actor.cell = Cell::all().find(|&cell| is_a_walk_away(cell)).unwrap();
        let mut player = stage.play();
        assert!(is_used(go(&mut player, place)) && player.times(Event::Stepped) >= 2, "{block:?}");
    }
    let mut player = Stage::generated(1).quest(1, 0).play();
    let stand = player.world().homes[Settler::Fletcher].stand;
    assert!(go(&mut player, stand).tale().is_some() && player.hero().cell.steps_to(stand) == 1);
}

#[test]
fn in_the_ruins_it_pushes_nothing_pulls_nothing_and_takes_no_teleporter() {
    for picture in ["@.O...", "@T~T..", "@./|..", "@.L..."] {
        let mut player = Stage::ruins(picture).play();
        let beyond = player.at(5, 0);
        player.world_mut().floor.keys = 1;
        assert!(go(&mut player, beyond).saw(Refusal::NoWay), "{picture}");
        player.assert_scene(picture);
    }
    let mut player = Stage::ruins("@O\" ...").play();
    let beyond = player.at(2, 0);
    go(&mut player, beyond).assert_scene(".O@ ...");
}

fn craft(player: &mut Player, item: Item, count: u8) {
    player.press(MOUSE_RIGHT).wait(20).press(MOUSE_RIGHT).expect(Screen::Craft);
    let row = player.app.screens.craft.offers.making(player.world(), item).unwrap();
    while player.cursor() / RECIPES_A_PAGE != row / RECIPES_A_PAGE {
        player.click(entry(&PAGER, 1));
    }
    player.point(entry(&CRAFT, row % RECIPES_A_PAGE)).hold_until(MOUSE_LEFT, |player| player.count(item) >= count);
    player.wait(1).press(MOUSE_RIGHT).expect(Screen::Play);
}

fn hold(player: &mut Player, item: Item) {
    let slot = (0..).find(|&slot| player.app.view.hotbar.item_in_slot(slot) == Some(item)).unwrap();
    player.click(entry(&HOTBARS[1], slot as i32));
}

#[test]
fn a_shelter_is_built_slept_in_and_saved_with_the_mouse_alone() {
    let mut player = Player::boot(&[]);
    player.click(entry(&TITLE, Start::Adventure as i32)).wait(20).click((80, 40)).wait(20);
    let fire = player.world().campfire;
    let is_clickable = |player: &Player, cell: Cell| {
        let hero = player.hero().cell;
        (cell.x() - hero.x()).abs() <= 4 && (-3..=3).contains(&(cell.y() - hero.y()))
    };
    // Clicks its way along a path, as far each time as it can see.
    let approach = |player: &mut Player, goal: Cell| {
        while !is_clickable(player, goal) {
            let stops = Cell::all().filter(|&cell| is_clickable(player, cell) && player.world().grid.is_vacant(cell));
            let stop = stops.min_by_key(|cell| cell.distance_squared(goal)).unwrap();
            assert_ne!(player.hero().cell, stop, "it gets no nearer");
            go(player, stop);
        }
    };
    while player.count(Item::Log) < 16 {
        let tree = player.world().grid.find(fire, Block::Tree).unwrap();
        approach(&mut player, tree);
        player.click_on(tree).wait(20);
    }
    craft(&mut player, Item::Plank, 64);
    craft(&mut player, Item::Door, 1);
    craft(&mut player, Item::Fence, 15);
    approach(&mut player, fire);
    go(&mut player, fire.step(Dir::Left));
    for (nth, cell) in fire.square(2).filter(|cell| cell.box_distance(fire) == 2).enumerate() {
        hold(&mut player, if nth == 2 { Item::Door } else { Item::Fence });
        player.click_on(cell);
    }
    hold(&mut player, Item::Pickaxe);
    assert!(player.world().is_sheltered);
    player.leave_cart().wait(campcraft::world::DUSK);
    assert!(go(&mut player, fire).saw(Event::Slept) && player.saw(Event::Saved));
    let saved = Player::continuing(player.disk()).world().story;
    assert_eq!((saved.nights, saved.has(Goal::Shelter)), (1, true));
}
