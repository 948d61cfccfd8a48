//! Playing without sound, in any palette, and with no shaking or flashing.

use crate::raids::{camp_before, kindled};
use campcraft::assets::{Sound, Text};
use campcraft::catalog::{Block, Colors, Event, Look, Raid, Realm, Refusal};
use campcraft::view::{field::sky, panels::Tab, panels::menus::Setting};
use campcraft::world::{DAY, NIGHT, TILE};
use campcraft_tools::{Player, SCREEN_SIZE, Screen, Stage, input::*, pixel_of};

const SECOND: usize = 60;
const MOST_FLASHES: usize = 3;
/// WCAG counts a rise and a fall of this much luminance as a flash.
const FLASH: f32 = 0.1;
/// The side of the squares that are measured. WCAG minds only areas four times as large.
const PATCH: usize = SCREEN_SIZE / 4;

/// WCAG's relative luminance, from 0 to 1.
fn luminance(color: u32) -> f32 {
    let [_, red, green, blue] = color.to_be_bytes().map(|byte| match f32::from(byte) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// The most of `frames` that fall in one second.
fn most_in_a_second(frames: &[usize]) -> usize {
    let from = |start: &usize| frames.iter().filter(|frame| (*start..start + SECOND).contains(frame)).count();
    frames.iter().map(from).max().unwrap_or(0)
}

/// The most flashes in any second, in any patch of the screen.
fn flashes(film: &[Screen]) -> usize {
    let in_patch = |(left, top): (usize, usize)| {
        let (mut rises, mut rising, mut extreme) = (Vec::new(), true, 0.0);
        for (frame, screen) in film.iter().enumerate() {
            let levels = screen.palette.map(luminance);
            let pixels = (0..PATCH * PATCH).map(|at| screen.pixel(left + at % PATCH, top + at / PATCH));
            let level = pixels.map(|pixel| levels[usize::from(pixel)]).sum::<f32>() / (PATCH * PATCH) as f32;
            let back = if rising { extreme - level } else { level - extreme };
            if back >= FLASH {
                rising = !rising;
                rises.extend(rising.then_some(frame));
            }
            if !(0.0..FLASH).contains(&back) {
                extreme = level;
            }
        }
        most_in_a_second(&rises)
    };
    let edges = || (0..SCREEN_SIZE).step_by(PATCH);
    edges().flat_map(|left| edges().map(move |top| (left, top))).map(in_patch).max().unwrap()
}

fn film(player: &mut Player, seconds: usize, buttons: impl Fn(usize) -> Buttons) -> Vec<Screen> {
    (0..seconds * SECOND).map(|frame| player.hold(buttons(frame), 1).screen()).collect()
}

/// Out in the open on a late night, as the first blow lands.
fn in_a_fight(settings: &[Setting]) -> Player {
    let mut player = Stage::generated(1).facing(Block::Well).time(DAY).nights(9).play();
    player.open_tab(Tab::Options);
    for &setting in settings {
        player.set(setting);
    }
    player.tap(Z).tap(Z).tap(Z).hold_until(NONE, |player| player.world().hero.grace > 0);
    player
}

#[test]
fn the_meter_sees_a_bag_that_is_opened_and_shut_five_times_a_second() {
    let flicker = film(Player::classic(0).fade_in(), 2, |frame| if frame % 4 == 0 { Z } else { NONE });
    assert_eq!(flashes(&flicker), 5);
}

#[test]
fn a_busy_fight_flashes_at_most_three_times_a_second() {
    // Minicraft's grey has the strongest contrast.
    for settings in [&[][..], &[Setting::Colors]] {
        let mut player = in_a_fight(settings);
        let flashes = flashes(&film(&mut player, 30, |_| NONE));
        assert!(player.saw(Event::Hurt) && player.saw(Event::Fainted), "the fight was too quiet");
        assert!(flashes <= MOST_FLASHES, "{flashes} flashes in a second");
    }
}

#[test]
fn a_raid_flashes_at_most_three_times_a_second() {
    let mut player = kindled(camp_before(Raid::Last, Block::Fence, &[2, 3]));
    let flashes = flashes(&film(&mut player, 30, |_| NONE));
    assert!(player.saw(Event::Burst), "no wall was blown up");
    assert!(flashes <= MOST_FLASHES, "{flashes} flashes in a second");
}

#[test]
fn shake_and_flash_can_be_turned_off_and_change_nothing_else() {
    let (mut shaken, mut still) = (in_a_fight(&[]), in_a_fight(&[Setting::Shake]));
    let [on, off] = [&mut shaken, &mut still].map(|player| film(player, 20, |_| NONE));
    let differs = |frame: usize| on[frame] != off[frame];
    let jolts: Vec<_> = (1..on.len()).filter(|&frame| differs(frame) && !differs(frame - 1)).collect();
    assert!((1..=MOST_FLASHES).contains(&most_in_a_second(&jolts)), "jolts began in frames {jolts:?}");
    assert_eq!(shaken.take_happenings(), still.take_happenings());

    // The hero stands still, and so must the ground in the corner. A shake moves much of it.
    let moved = |film: &[Screen], frame: usize| {
        let rows = 30 * SCREEN_SIZE..110 * SCREEN_SIZE;
        rows.filter(|&at| film[frame].pixels[at] != film[frame - 1].pixels[at]).count()
    };
    assert!(moved(&off, jolts[0]) * 2 < moved(&on, jolts[0]));
}

#[test]
fn shake_is_on_at_first_and_is_saved_as_bit_5_of_the_options() {
    let mut player = Stage::generated(1).play();
    assert!(player.app.disk.options.shake());
    player.open_tab(Tab::Options).set(Setting::Shake).tap(Z).tap(Z).tap(Z).rest().reboot();
    assert_eq!((player.app.disk.options.shake(), player.disk()[951]), (false, 1 << 5));
}

#[test]
fn each_palettes_colours_step_up_enough_to_read_at_every_hour_and_place() {
    const STEP: f32 = 1.25;
    /// WCAG's least contrast for text, which is the third or fourth colour on the first.
    const TEXT: f32 = 4.5;
    let mut world = Stage::generated(1).world;
    for (colors, realm) in Colors::all().flat_map(|colors| Realm::all().map(move |realm| (colors, realm))) {
        for time in 0..DAY + NIGHT {
            (world.realm, world.story.time) = (realm, time);
            let mut palette = [0; _];
            sky::tint(&mut palette, colors, &world, 0);
            let [ink, dim, mid, light] = palette.map(|color| luminance(color) + 0.05);
            let step = (dim / ink).min(mid / dim).min(light / mid);
            assert!(step >= STEP && mid / ink >= TEXT, "{colors:?}, {realm:?}, {time}: {step} and {}", mid / ink);
        }
    }
}

#[test]
fn at_night_unlit_sand_does_not_look_like_lit_grass() {
    let mut player = Stage::island("...... .F...s ......").time(DAY).play();
    let screen = player.fade_in().screen();
    let [grass, sand] = [2, 5].map(|x| {
        let (middle_x, middle_y) = pixel_of(player.world(), player.at(x, 1));
        let (left, top, side) = (middle_x as usize - 3, middle_y as usize - 3, TILE as usize / 2);
        (0..side * side).map(|at| screen.pixel(left + at % side, top + at / side)).collect::<Vec<_>>()
    });
    let unlike = grass.iter().zip(&sand).filter(|(one, other)| one != other).count();
    assert!(unlike * 5 >= grass.len(), "only {unlike} of {} pixels differ", grass.len());
}

/// Events whose row has only a sound, by what shows them.
const SHOWN_OTHERWISE: [(&[Event], &str); 11] = {
    use Event::*;
    [
        (&[Stepped, Swung, Hopped, Jumped, Lashed, Flicked, Reeled], "the hero or the frog is seen to do it"),
        (&[Read, Greeted, Roped, Tempted, Doused], "a screen opens"),
        (&[Descended, Entered, Fainted], "the scene changes"),
        (&[Opened, PulledLever, Pushed], "the tile changes"),
        (&[Shot, Fired], "the arrow or the bolt is seen to fly"),
        (&[Hissed, Roared], "the monster swells, and the tiles that it will hit are marked"),
        (&[Loomed], "a mark stands over the monster"),
        (&[Switched], "the hotbar moves"),
        (&[Ate], "the food meter fills"),
        (&[Reached], "the goal's line changes"),
        (&[Croaked], "dots over the frog count how near the chest is"),
    ]
};

#[test]
fn nothing_is_told_by_sound_alone() {
    assert_eq!(Refusal::all().find(|refusal| *refusal.info() == Text::NONE), None);
    for event in Event::all() {
        let info = event.info();
        let only_heard = info.sound != Sound::NONE && info.notice == Text::NONE && info.look == Look::Nothing;
        match SHOWN_OTHERWISE.iter().find(|(events, _)| events.contains(&event)) {
            Some((_, reason)) => assert!(only_heard, "{event:?} no longer needs the excuse that {reason}"),
            None => assert!(!only_heard, "{event:?} has a sound, but no words and no look"),
        }
    }
}
