//! The screen tells the truth: a label offers only what works, and a refusal or a goal names the real cause.

use crate::common::{assert_told, fault};
use crate::raids::fenced_camp;
use crate::ruins::at_the_stairs;
use campcraft::app::Screen;
use campcraft::assets::Text;
use campcraft::catalog::{Action, Block, Event, Goal, Item, RECIPES, Refusal};
use campcraft::play::{actions, island::Plan};
use campcraft::view::panels::{menus::FROG_PAGE, title::Start};
use campcraft::world::{DAY, DUSK, Dir, Vitals};
use campcraft_tools::input::{MOUSE_LEFT, X};
use campcraft_tools::{Facts, Happening, Player, Stage};

fn offers_x(player: &Player) -> bool {
    let text = player.app.game.label.text;
    text != Text::ACTION_NOTHING && text != Text::HINT_ODDS
}

/// A camp by day and by night, and the doors below, with one of everything and a hero in need or in none.
fn scenes() -> Vec<Stage> {
    let camp = |away| {
        let mut stage = fenced_camp();
        stage.world.hero.actor.cell = stage.world.campfire.offset(away, 0);
        stage
    };
    let needy = Vitals { health: 2, food: 1, mana: 0, ..Vitals::FRESH };
    let places = [camp(0), camp(0).time(DUSK), camp(1).vitals(needy), camp(5), at_the_stairs(1, 0).with(Item::Key, 0)];
    let below = [Stage::ruins("@L"), Stage::ruins("@."), Stage::island("@T").with(Item::Log, u8::MAX)];
    places.into_iter().chain(below).collect()
}

#[test]
fn a_label_offers_x_exactly_where_x_works() {
    for (stage, item) in scenes().iter().flat_map(|stage| Item::all().map(move |item| (stage, item))) {
        let mut player = stage.play_on_host();
        if item.usage_in(stage.world.realm).is_held() && item != Item::Campfire {
            let hero = &mut player.world_mut().hero;
            (hero.held, hero.bag[item]) = (item, 1);
            let (is_offered, action) = (offers_x(player.wait(2)), actions::action(player.world()));
            let is_refused = player.press(X).take_happenings().iter().any(|it| matches!(it, Happening::Refusal(_)));
            assert_eq!(is_offered, !is_refused, "{action:?} with {item:?}");
        }
    }
}

#[test]
fn x_and_a_click_do_the_same_on_the_campfire() {
    for item in [Item::Pickaxe, Item::Shard, Item::Pie, Item::Bow, Item::Wall] {
        let [by_pad, by_pointer] = [X, MOUSE_LEFT].map(|button| {
            let mut player = fenced_camp().vitals(Vitals { food: 1, ..Vitals::FRESH }).holding(item, 1).play();
            player.wait(20);
            if button == MOUSE_LEFT {
                player.point_at(player.hero().cell);
            }
            (player.press(button).wait(20).take_happenings(), Facts::of(player.world()))
        });
        assert_eq!((by_pad.0, by_pad.1.difference(&by_pointer.1)), (by_pointer.0, None), "{item:?}");
    }
    assert!(fault("click-saves-not-lights").world().is_in_raid());
}

#[test]
fn far_from_a_whole_beacon_it_is_too_far() {
    let mut player = fault("too-far-to-light");
    assert!(actions::action(player.world()) == Action::Kindle && !offers_x(&player));
    assert_told(&mut player, Refusal::TooFar);
}

#[test]
fn the_beacons_marks_stay_when_a_lantern_is_taken_in_hand() {
    let mut stage = Stage::generated(1).quest(1, 0).with(Item::Lantern, 4);
    stage.world.story.goals = (1 << Goal::Ember as u32) - 1;
    let mut player = stage.play();
    for item in [Item::Shard, Item::Lantern] {
        assert_eq!(player.hold_item(item).app.game.plan, Plan::Beacon, "{item:?}");
    }
}

#[test]
fn the_goal_line_sends_nobody_to_chop_who_has_the_logs() {
    for (logs, goal) in [(14, Goal::Fences), (15, Goal::CraftFences)] {
        let compass = Stage::generated(1).with(Item::Door, 1).with(Item::Log, logs).play().app.game.compass;
        assert_eq!((compass.goal, compass.has_place), (goal, goal == Goal::Fences));
    }
}

#[test]
fn the_arrow_in_the_well_leads_round_bedrock() {
    let mut stage = Stage::well("..@ .## .## ..l");
    stage.world.story.goals = (1 << Goal::Leaves as u32) - 1;
    let player = stage.play();
    let compass = player.app.game.compass;
    assert_eq!((player.block(compass.place), player.hero().cell.toward(compass.via)), (Block::Leaves, Dir::Left));
}

#[test]
fn the_news_of_nightfall_goes_with_the_night() {
    let mut player = fenced_camp().time(DUSK - 30).play();
    assert!(player.wait_for(Event::Dusk).notices().contains(&Text::NOTICE_DUSK));
    assert!(player.press(X).saw(Event::Slept) && player.world().story.time < DAY);
    assert!(!player.notices().contains(&Text::NOTICE_DUSK));
}

#[test]
fn the_frogs_guide_opens_on_the_frogs_page() {
    let mut player = Stage::frog(1).play();
    assert_eq!(player.take_out(Item::Guide).expect(Screen::Guide).cursor(), FROG_PAGE);
    player.assert_screen("frogs-guide");
}

#[test]
fn a_first_release_hero_with_the_ember_is_told_of_golems() {
    let mut player = Player::boot(&std::fs::read("tests/saves/campcraft/format-1-ember.disk").unwrap());
    assert_eq!(player.start(Start::Continue).tale().map(|tale| tale.text), Some(Text::TALE_LAST));
    assert!(player.read_tale().wait(60).tale().is_none());
}

#[test]
fn in_adventure_a_recipe_makes_the_planks_that_it_lacks() {
    let mut player = Stage::generated(1).with(Item::Log, 2).with(Item::Plank, 1).play();
    player.open_recipe(Item::Lever).tap(X).open_recipe(Item::Door).tap(X);
    assert_eq!([Item::Lever, Item::Door, Item::Log, Item::Plank].map(|item| player.count(item)), [1, 1, 0, 3]);
    assert_told(player.tap(X), Refusal::Lacking);
    assert_told(Stage::classic("@").with(Item::Log, 2).play().open_recipe(Item::Fence).tap(X), Refusal::Lacking);
    for recipe in RECIPES.iter().filter(|recipe| recipe.needs.iter().any(|need| need.item == Item::Plank)) {
        assert!(recipe.needs.iter().all(|need| need.count <= 4 && (need.item != Item::Log || need.count == 0)));
    }
}

#[test]
fn the_hotbar_keeps_the_map_and_the_guide_last() {
    let player = Stage::generated(1).armed(1).with(Item::Pie, 1).with(Item::Door, 1).play();
    let slots: Vec<_> = (0..).map_while(|slot| player.app.view.hotbar.item_in_slot(slot)).collect();
    assert_eq!(slots, [Item::Pickaxe, Item::Door, Item::Pie, Item::Bow, Item::Map, Item::Guide]);
}
