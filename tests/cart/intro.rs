//! The words over a first Adventure.

use campcraft::app::Screen;
use campcraft::catalog::Event;
use campcraft::view::{panels::Tab, panels::tale::INTRO_FRAMES, panels::title::Start};
use campcraft_tools::{Player, Stage, input::*};

fn is_up(player: &Player) -> bool {
    player.app.screens.play.intro > 0
}

#[test]
fn three_pages_turn_by_themselves_and_give_way_to_play() {
    let mut player = Player::adventure(0);
    for page in 1..=3 {
        assert!(is_up(player.assert_screen(&format!("intro-{page}"))));
        player.wait(INTRO_FRAMES / 3);
    }
    assert!(!is_up(player.expect(Screen::Play)));
}

#[test]
fn any_press_skips_it_and_a_moving_pointer_does_not() {
    for buttons in [X, Z, LEFT, RIGHT, UP, DOWN, MOUSE_LEFT, MOUSE_RIGHT, MOUSE_MIDDLE] {
        let mut player = Player::adventure(0);
        assert!(is_up(player.point((80, 40)).wait(10)));
        assert!(!is_up(player.hold(buttons, 1)), "{buttons:?}");
    }
}

#[test]
fn the_press_that_skips_it_swings_at_nothing() {
    for buttons in [X, MOUSE_LEFT] {
        let mut player = Player::adventure(0);
        assert!(!player.point((80, 40)).hold(buttons, 30).take_happenings().contains(&Event::Swung.into()));
        assert!(player.wait(1).tap(buttons).take_happenings().contains(&Event::Swung.into()));
    }
}

#[test]
fn an_arrow_that_skips_it_walks_and_z_opens_the_bag() {
    let mut player = Player::adventure(0);
    let start = player.hero().cell;
    assert!(player.hold(DOWN, 20).hero().cell.y() > start.y());
    Player::adventure(0).tap(Z).expect(Screen::Bag);
}

#[test]
fn it_is_only_for_a_new_adventure_with_none_on_the_disk() {
    let (classic, adventure) = (include_bytes!("../saves/campcraft/format-1.disk"), Stage::generated(1).disk());
    for (disk, start, shown) in [
        (&classic[..], Start::Adventure, true),
        (include_bytes!("../saves/06-house.disk"), Start::Adventure, true),
        (&adventure, Start::Adventure, false),
        (&adventure, Start::Continue, false),
        (&[], Start::Classic, false),
        (&[], Start::Farm, false),
    ] {
        assert_eq!(is_up(Player::boot(disk).start(start)), shown, "{start:?} on a disk of {} bytes", disk.len());
    }
}

#[test]
fn it_does_not_follow_the_player_into_another_world() {
    let mut player = Player::adventure(0);
    assert!(!is_up(player.open_tab(Tab::Quit).start(Start::Classic)));
}
