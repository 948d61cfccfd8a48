//! Gentle, Normal and Hard.

use super::{assert_told, eager, fenced_camp, kindle};
use campcraft::catalog::{Colors, Difficulty, Event, Item, Refusal};
use campcraft::play::raid::raiders_left;
use campcraft::save::Options;
use campcraft::view::panels::{Tab, menus::Setting};
use campcraft::world::{FULL, Vitals};
use campcraft_tools::input::{RIGHT, Z};
use campcraft_tools::{Player, Stage};

#[test]
fn every_palette_is_kept_with_every_difficulty_and_an_old_disk_is_normal() {
    let mut options = Options::from_byte(0);
    for difficulty in Difficulty::all() {
        for colors in Colors::all() {
            assert_eq!((options.colors(), options.difficulty()), (colors, difficulty));
            assert!(options.music() && options.sounds() && options.shake() && !options.is_kept());
            assert!(difficulty != Difficulty::Normal || options.to_byte() == colors as u8);
            options.next_colors(false);
        }
        options.next_difficulty(false);
    }
    assert_eq!(options.to_byte(), 0);
}

#[test]
fn it_is_chosen_in_the_options_kept_on_the_disk_and_fixed_during_a_raid() {
    for (presses, difficulty, raiders) in
        [(0, Difficulty::Normal, 18), (1, Difficulty::Gentle, 5), (2, Difficulty::Hard, 30)]
    {
        let mut player = eager(fenced_camp()).play();
        player.open_tab(Tab::Options).cursor_to(Setting::Difficulty as i32);
        (0..presses).for_each(|_| _ = player.tap(RIGHT));
        let mut player = Player::continuing(player.disk());
        kindle(&mut player, Event::Kindled);
        assert_eq!((player.world().difficulty, raiders_left(player.world())), (difficulty, raiders));
        assert_told(player.open_tab(Tab::Options).set(Setting::Difficulty), Refusal::InRaid);
        assert_eq!(player.tap(Z).app.disk.options.difficulty(), difficulty);
    }
}

#[test]
fn on_gentle_nobody_hungers_and_a_faint_costs_nothing() {
    let mut stage = Stage::generated(1).with(Item::Coin, 10).vitals(Vitals { health: 2, ..Vitals::FRESH });
    stage.world.difficulty = Difficulty::Gentle;
    let mut player = stage.play_on_host();
    let vitals = player.wait(5000).world().hero.vitals;
    assert_eq!((vitals.health, vitals.food), (FULL, FULL));
    assert_told(player.faint(), Event::Rested);
    assert_eq!(player.count(Item::Coin), 10);
}
