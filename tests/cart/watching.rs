//! Watching the last descent again.

use crate::ruins::at_the_stairs;
use crate::soak::mash::mash;
use campcraft::app::Screen;
use campcraft::catalog::{Block, Event, Item, Realm};
use campcraft::input::STARTLE_FRAMES;
use campcraft::view::{menus::Setting, panels::Tab, title::Start};
use campcraft::world::{DAY, LAIR, Vitals};
use campcraft_tools::{Facts, Player, Stage, input::*};
use fastrand::Rng;

fn at_the_well() -> Stage {
    Stage::island(1).facing(Block::Well).with(Item::Log, 9).with(Item::Bush, 9)
}

/// Goes down, to the deepest floor if there is a choice, and keeps the world of every frame below.
fn descend(mut stage: Stage) -> Player {
    let mut player = stage.play();
    if player.keep_descents().press(X).app.screen == Screen::Question {
        player.answer(true);
    }
    assert!(player.world().is_below());
    player
}

/// From any screen.
fn go_home(player: &mut Player) -> &mut Player {
    while player.wait(STARTLE_FRAMES).app.screen != Screen::Play {
        player.tap(if player.app.screen == Screen::CheatPrompt { X | Z } else { Z });
    }
    if player.world().is_below() {
        player.open_tab(Tab::Quit).answer(true);
    }
    player.wait(2)
}

/// Home again after some digging and a jump.
fn dug(stage: Stage) -> Player {
    let mut player = descend(stage);
    go_home(player.wait(60).hold(DOWN | X, 90).hold(UP | RIGHT, 30).hold(LEFT | X, 90));
    player
}

fn is_watching(player: &Player) -> bool {
    player.app.recorder.watching
}

#[track_caller]
fn watch(player: &mut Player) -> &mut Player {
    assert!(is_watching(player.open_tab(Tab::Options).set(Setting::Watch)));
    player
}

/// Watches to the end. Panics unless each frame has the world of the live one, and nothing has changed afterwards.
#[track_caller]
fn assert_plays_again(player: &mut Player) {
    let live = player.take_descent();
    player.open_tab(Tab::Options).cursor_to(Setting::Watch as i32);
    let (world, options) = (Facts::of(player.world()).at_rest(), player.app.options);
    let (disk, writes) = (player.disk().to_vec(), player.console().disk_writes());
    player.tap(X).hold_until(NONE, |player| !is_watching(player) || player.app.options != options);
    assert_eq!(player.app.options, options, "the watcher's options were changed");

    let watched = player.take_descent();
    let difference = (0..).zip(live.iter().zip(&watched)).find_map(|(at, (a, b))| Some((at, a.difference(b)?)));
    assert_eq!((difference, watched.len()), (None, live.len()), "the watched frames are not the live ones");
    Facts::of(player.expect(Screen::Play).world()).assert_matches(&world);
    assert!(player.disk() == disk && player.console().disk_writes() == writes, "the disk was written");
}

#[test]
fn a_dig_by_pad_plays_again_as_often_as_it_is_asked_for() {
    let mut player = dug(at_the_well());
    assert!(player.count(Item::Mud) > 0);
    assert_plays_again(&mut player);
    let first = watch(&mut player).wait(120).assert_screen("watching").screen();
    assert!(watch(player.tap(X)).wait(120).screen() == first);
}

#[test]
fn the_treasure_is_found_again_but_not_won_again() {
    let mut player = descend(Stage::island(1).above_treasure());
    go_home(player.wait(60).hold_until(DOWN | X, |player| player.app.screen == Screen::Question)).take_events();
    assert_plays_again(&mut player);
    assert!(player.take_events().contains(&Event::Treasure));
    assert_eq!(player.count(Item::Key), 1);
}

#[test]
fn a_moving_pointer_plays_again() {
    for (stage, act) in [(at_the_well(), Event::Lashed), (at_the_stairs(1, 0), Event::Swung)] {
        let mut player = descend(stage);
        for frame in 0..400 {
            let buttons = [NONE, MOUSE_LEFT, NONE, RIGHT, NONE, MOUSE_LEFT, UP][frame as usize / 12 % 7];
            player.point((50 + frame * 7 % 60, 50 + frame * 3 % 50)).hold(buttons, 1);
        }
        go_home(&mut player).take_events();
        assert_plays_again(&mut player);
        assert!(player.take_events().contains(&act));
    }
}

#[test]
fn crafting_plays_again_and_costs_nothing() {
    let mut player = descend(at_the_well());
    go_home(player.wait(30).craft_up_to(Item::LeafPick, 1).tap(Z).hold(DOWN | X, 200));
    // The list now opens on another row than it did below.
    player.craft_up_to(Item::Plank, 1).tap(Z).take_events();
    assert_plays_again(&mut player);
    assert!(player.take_events().contains(&Event::Crafted));
}

#[test]
fn options_that_were_changed_below_stay_as_the_watcher_has_them() {
    let mut player = descend(at_the_well());
    player.open_tab(Tab::Options).set(Setting::Colors).set(Setting::Music).set(Setting::Shake);
    assert_plays_again(go_home(player.wait(30)));
    assert!(!player.app.options.music() && !player.app.options.shake());
}

#[test]
fn a_faint_plays_again_and_costs_no_more_coins() {
    let mut player = descend(at_the_stairs(1, LAIR).with(Item::Coin, 20).vitals(Vitals { health: 1, ..Vitals::FRESH }));
    player.hold_until(UP, |player| !player.world().is_below()).wait(2).take_events();
    assert_plays_again(&mut player);
    assert!(player.take_events().contains(&Event::Fainted));
    assert_eq!(player.count(Item::Coin), 10);
}

#[test]
fn a_middle_click_that_ends_the_pause_of_a_hit_plays_again() {
    let mut player = descend(at_the_stairs(1, LAIR));
    player.hold_until(UP, |player| player.app.game.now.grace > 0).point((80, 40)).tap(MOUSE_MIDDLE).wait(30);
    assert_plays_again(go_home(&mut player));
}

#[test]
fn after_a_new_cavern_it_is_the_new_one_that_plays() {
    let mut player = descend(at_the_well());
    player.wait(60).open_tab(Tab::Quit).cursor_to(2).tap(X).hold(DOWN | X, 120);
    assert_eq!(player.world().story.descents, 2);
    assert_plays_again(go_home(&mut player));
}

#[test]
fn mashing_below_plays_again() {
    for seed in 0..16 {
        println!("seed {seed}");
        let stage = if seed % 2 == 0 { at_the_well() } else { at_the_stairs(seed, seed / 2 % (LAIR + 1)) };
        let mut player = descend(stage);
        // Mashing would otherwise spend its time in the first menu that it opens.
        for (index, run) in mash(&mut Rng::with_seed(seed.into()), Vec::new(), 600).into_iter().enumerate() {
            if index % 8 == 0 && matches!(player.app.screen, Screen::Bag | Screen::Craft | Screen::Options) {
                player.tap(Z).tap(Z);
            }
            for _ in 0..run.frames {
                if player.world().is_below() {
                    player.point((run.devices.x, run.devices.y)).hold(run.devices.into(), 1);
                }
            }
        }
        assert_plays_again(go_home(player.point((-1, -1))));
    }
}

#[test]
fn x_z_or_a_click_stops_it_and_does_nothing_else() {
    let mut player = dug(at_the_well());
    let (disk, island, hero) = (player.disk().to_vec(), player.island(), player.hero().cell);
    for buttons in [X, Z, MOUSE_LEFT, MOUSE_RIGHT] {
        assert!(is_watching(watch(&mut player).point((80, 40)).hold(LEFT, 30).wait(60)));
        assert_eq!(player.hold(buttons, 30).wait(30).expect(Screen::Play).world().realm, Realm::Island);
        assert!(player.disk() == disk && player.island() == island && player.hero().cell == hero);
        player.point((-1, -1));
    }
}

#[test]
fn play_goes_on_as_if_nothing_had_been_watched() {
    for frames in [100, 1000] {
        let [mut watcher, mut other] = [(); 2].map(|()| dug(at_the_well().time(DAY - 200).nights(5)));
        for player in [&mut watcher, &mut other] {
            player.hold(LEFT, 30).wait(20).craft_up_to(Item::Plank, 1).tap(Z);
        }
        let started = watch(&mut watcher).console().frames();
        watcher.hold_until(NONE, |player| !is_watching(player) || player.console().frames() > started + frames);
        if is_watching(&watcher) {
            watcher.tap(X);
        }
        other.wait(watcher.world().clock - other.world().clock);
        for player in [&mut watcher, &mut other] {
            player.hold(RIGHT, 40).wait(1500);
        }
        assert!(other.take_events().contains(&Event::Won), "no dice were thrown");
        Facts::of(watcher.world()).assert_matches(&Facts::of(other.world()));
        assert!(watcher.screen() == other.screen() && watcher.disk() == other.disk());
    }
}

#[test]
fn unsaved_work_is_still_unsaved_afterwards() {
    let mut player = dug(at_the_well());
    watch(player.craft_up_to(Item::Plank, 1).tap(Z)).tap(X).open_tab(Tab::Quit).expect(Screen::Question);
    watch(&mut dug(at_the_well())).tap(X).open_tab(Tab::Quit).expect(Screen::Title);
}

#[test]
fn a_save_that_was_due_is_still_made() {
    let mut player = descend(at_the_well());
    // The bag opens before the island has played a frame.
    player.wait(60).hold(DOWN | X, 90).open_tab(Tab::Quit).cursor_to(1).hold(X, 1).point((80, 40)).hold(MOUSE_RIGHT, 1);
    assert_eq!(player.expect(Screen::Bag).console().disk_writes(), 0);
    player.tap(UP).tap(RIGHT).tap(RIGHT).tap(X).set(Setting::Watch).wait(10);
    assert!(is_watching(&player));
    assert!(Player::continuing(player.tap(X).wait(2).disk()).count(Item::Mud) > 0);
}

/// From the options.
#[track_caller]
fn assert_refused(player: &mut Player, reason: Event) {
    assert!(!is_watching(player.set(Setting::Watch).expect(Screen::Options)));
    assert_eq!(player.take_events().last(), Some(&reason));
    assert!(player.notice() == Some(reason.info().notice), "the words for {reason:?} are not shown");
}

#[test]
fn a_descent_too_long_to_hold_says_so_and_the_next_one_plays() {
    let mut player = descend(at_the_well());
    for _ in 0..1000 {
        player.tap(DOWN);
    }
    assert_refused(go_home(&mut player).open_tab(Tab::Options), Event::TooLong);
    assert_plays_again(go_home(go_home(&mut player).press(X)));
}

#[test]
fn there_is_nothing_to_watch_before_a_descent_during_one_or_in_another_world() {
    assert_refused(Player::boot(&[]).start(Start::Options), Event::NothingRecorded);
    assert_refused(at_the_well().play().open_tab(Tab::Options), Event::NothingRecorded);
    assert_refused(descend(at_the_well()).wait(30).open_tab(Tab::Options), Event::NothingRecorded);
    let mut player = dug(at_the_well());
    assert_refused(player.open_tab(Tab::Quit).start(Start::Options), Event::NothingRecorded);
    assert_refused(player.tap(Z).start(Start::Continue).open_tab(Tab::Options), Event::NothingRecorded);
}

#[test]
fn watching_is_no_way_out_of_a_fight() {
    let mut player = dug(at_the_well().time(DAY));
    player.hold_until(NONE, |player| player.world().creatures.living().any(|it| it.is_monster()));
    assert_refused(player.open_tab(Tab::Options), Event::Threatened);
}

#[test]
fn a_carried_campfire_must_be_put_down_first() {
    let mut player = dug(at_the_well());
    let (fire, side) = (player.world().campfire, player.world().beside_campfire(player.world().campfire));
    assert_eq!(player.walk_to(side).face(side.toward(fire)).press(X).count(Item::Campfire), 1);
    assert_refused(player.open_tab(Tab::Options), Event::Carrying);
}
