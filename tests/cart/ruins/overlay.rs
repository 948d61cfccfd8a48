//! Labels, dice and notices cover no doorway and no hero, and nothing covers them.

use super::floor;
use campcraft::assets::Text;
use campcraft::catalog::{Block, Item, Species};
use campcraft::console::SCREEN;
use campcraft::view::hud::notices::Notice;
use campcraft::view::layout::{LABELS_Y, ROOM_END, VIEW_TOP};
use campcraft::world::{LAIR, Roll};
use campcraft_tools::input::{DOWN, X, Z};
use campcraft_tools::{Player, Screen, Stage};

const LONG: Text = Text::NOTICE_ENRAGED;

/// The screen as it is, and with all the words that there can be.
fn screens(player: &mut Player) -> [Screen; 3] {
    let plain = player.screen();
    player.app.view.notices.reply = Notice::new(LONG.into());
    player.app.view.notices.news[0] = Notice::new(LONG.into());
    player.app.disk.save_skipped = true;
    let worded = player.screen();
    player.app.view.notices = bytemuck::Zeroable::zeroed();
    player.world_mut().hero.roll = Roll { faces: [6; _], damage: 1, frames_left: 1 };
    [plain, worded, player.screen()]
}

fn is_same_at(screens: &[Screen; 3], x: i32, y: i32) -> bool {
    screens.iter().all(|screen| screen.pixel(x as usize, y as usize) == screens[0].pixel(x as usize, y as usize))
}

#[test]
fn in_the_ruins_they_leave_the_whole_room_and_its_doorways_clear() {
    for number in 0..=LAIR {
        let mut player = floor(1, number);
        (player.world_mut().hero.held, player.world_mut().hero.bag[Item::Arrow]) = (Item::Bow, 19);
        let screens = screens(player.wait(1).assert_host_screen(&format!("ruins-{number}")));
        assert!(screens[0] != screens[1] && screens[0] != screens[2]);
        assert!((0..ROOM_END).all(|x| (0..LABELS_Y).all(|y| is_same_at(&screens, x, y))));
    }
}

#[test]
fn on_the_island_and_in_the_well_no_foe_is_drawn_over_a_notice() {
    let well = Stage::generated(1).facing(Block::Well);
    for (species, is_below) in [(Species::Imp, false), (Species::Bat, true)] {
        let mut player = well.play_on_host();
        if is_below {
            player.press(X).wait(90);
        }
        let [_, alone, _] = screens(&mut player.fork());
        for cell in (-5..=-3).flat_map(|down| (-2..=2).map(move |across| (across, down))) {
            let cell = player.hero().cell.offset(cell.0, cell.1);
            player.world_mut().creatures.spawn(species, cell);
        }
        let [_, crowded, _] = screens(&mut player);
        let notice = (VIEW_TOP + 1..2 * VIEW_TOP - 1).flat_map(|y| (40..120).map(move |x| (x, y as usize)));
        assert!(alone != crowded && notice.into_iter().all(|(x, y)| alone.pixel(x, y) == crowded.pixel(x, y)));
    }
}

#[test]
fn in_the_first_person_they_keep_above_and_below_the_nearest_foe() {
    let mut player = Stage::island("@..").play_on_host();
    let empty = player.hold(Z, 1).tap(Z | DOWN).wait(200).screen();
    let screens = screens(player.spawn_dozing(Species::Golem, 1, 0));
    let pixels = (0..SCREEN).flat_map(|x| (0..LABELS_Y).map(move |y| (x, y)));
    let foe: Vec<_> = pixels
        .filter(|&(x, y)| empty.pixel(x as usize, y as usize) != screens[0].pixel(x as usize, y as usize))
        .collect();
    assert!(foe.len() > 1000 && foe.into_iter().all(|(x, y)| is_same_at(&screens, x, y)));
}
