//! The island through the hero's eyes: the controls, and what is seen.

use campcraft::assets::Text;
use campcraft::catalog::{Block, Event, Form, Goal, Item, Raid, Realm, Shape, Species, Traits};
use campcraft::save::Options;
use campcraft::view::panels::{Tab, title::Start};
use campcraft::world::{DAY, DUSK, Dir, LAIR};
use campcraft_tools::bot::Bot;
use campcraft_tools::input::{DOWN, LEFT, MOUSE_LEFT, NONE, RIGHT, UP, X, Z};
use campcraft_tools::node;
use campcraft_tools::{Player, Screen, Stage, trials};

/// Long enough for any turn's swing to end.
const SWING_FRAMES: u32 = 16;

fn switch(player: &mut Player) -> &mut Player {
    player.hold(Z, 1).hold(Z | DOWN, 1).wait(SWING_FRAMES)
}

fn looking(mut stage: Stage, facing: Dir) -> Player {
    stage.world.hero.actor.facing = facing;
    let mut player = stage.play();
    switch(&mut player);
    player
}

/// The same on the host, where the world can be changed.
fn imagining(mut stage: Stage, facing: Dir) -> Player {
    stage.world.hero.actor.facing = facing;
    let mut player = stage.play_on_host();
    switch(&mut player);
    player
}

#[test]
fn z_and_down_switch_the_view_and_change_nothing_else() {
    let mut player = Stage::classic("@.F").holding(Item::Wall, 3).play();
    let above = player.wait(SWING_FRAMES).screen();
    assert!(switch(&mut player).app.is_first_person() && player.screen() != above);
    assert_eq!((player.world().hero.held, player.hero().cell), (Item::Wall, player.at(0, 0)));
    assert!(!switch(&mut player).app.is_first_person());
    assert_eq!(player.app.screen, campcraft::app::Screen::Play);
}

#[test]
fn up_and_down_step_and_left_and_right_turn_a_quarter() {
    for facing in Dir::all() {
        let mut player = looking(Stage::classic("F.. .@. ..."), facing);
        let start = player.hero().cell;
        assert_eq!((player.press(UP).hero().cell, player.hero().facing), (start.step(facing), facing));
        assert_eq!((player.press(DOWN).hero().cell, player.hero().facing), (start, facing));
        // However long it is held.
        let right = player.hold(RIGHT, 90).wait(1).hero().facing;
        assert_eq!((right.x(), right.y(), player.hero().cell), (-facing.y(), facing.x(), start));
        assert_eq!(player.press(LEFT).hero().facing, facing);
    }
}

#[test]
fn quick_turns_during_a_step_each_count() {
    let mut player = looking(Stage::classic("@..F"), Dir::Right);
    player.tap(UP).tap(LEFT).tap(LEFT).tap(UP).wait(40);
    assert_eq!((player.hero().cell, player.hero().facing), (player.at(0, 0), Dir::Left));
}

#[test]
fn a_turn_while_walking_walks_on_the_new_way() {
    let mut player = looking(Stage::classic("@..F"), Dir::Right);
    player.hold(UP, 6).hold(UP | RIGHT, 4).hold(UP, 30).wait(20);
    assert_eq!((player.hero().cell.x(), player.hero().facing), (player.at(1, 0).x(), Dir::Down));
    assert!(player.hero().cell.y() >= player.at(0, 2).y());
}

#[test]
fn with_x_held_a_sidestep_builds_a_line() {
    let mut player = looking(Stage::classic("@..F ....").holding(Item::Wall, 3), Dir::Down);
    player.hold(X, 6).hold(X | LEFT, 20).hold(X, 12).wait(1);
    player.assert_scene("..@F ###.");
}

#[test]
fn a_click_anywhere_works_on_the_tile_in_front() {
    let mut player = looking(Stage::classic("T@TF"), Dir::Right);
    player.point((20, 70)).press(MOUSE_LEFT).assert_scene("T@.F");
}

#[test]
fn a_turn_swings_unless_shake_and_flash_are_off() {
    let frames_of_a_turn = |options: Options| {
        let stage = Stage::classic("T... .@.F");
        let mut player = Player::continuing(&crate::disk_properties::round_trip(&stage.world, options));
        switch(&mut player).tap(LEFT);
        // The clouds drift, so only the ground is watched.
        let ground = |screen: Screen| (0..160).map(|x| screen.pixel(x, 110)).collect::<Vec<_>>();
        let mut views: Vec<_> = (0..SWING_FRAMES).map(|_| ground(player.wait(1).screen())).collect();
        views.dedup();
        views.len()
    };
    let mut steady = Options::from_byte(0);
    steady.toggle_shake();
    assert!(frames_of_a_turn(Options::from_byte(0)) >= 6);
    assert_eq!(frames_of_a_turn(steady), 1);
}

#[test]
fn going_below_leaves_it_and_coming_up_restores_it() {
    let stage = Stage::generated(1).facing(Block::Well);
    let mut player = looking(stage.clone(), stage.world.hero.actor.facing);
    player.press(X);
    assert!(player.world().realm == Realm::Well && !player.app.is_first_person());
    assert!(!switch(&mut player).app.is_first_person());
    assert!(player.open_tab(Tab::Quit).answer(true).world().realm == Realm::Island && player.app.is_first_person());
}

#[test]
fn the_farm_and_the_hud_say_how_to_find_it() {
    let mut player = Player::boot(&[]);
    assert_eq!(player.start(Start::Farm).notice(), Some(Text::NOTICE_STEP_INSIDE));
    player.fade_in().hold(Z, 2).assert_screen("3d-invitation");
    assert_eq!(player.hold(Z | DOWN, 1).notice(), Some(Text::NOTICE_STEERING));
    player.press(NONE).press(LEFT).hold(DOWN, 30).wait(SWING_FRAMES).assert_screen("3d-farm");
}

#[test]
fn every_block_is_drawn_and_whatever_is_solid_but_the_sea_stands() {
    let mut player = imagining(Stage::classic("F@..."), Dir::Right);
    let (cell, bare) = (player.at(3, 0), player.screen());
    for block in Block::all().filter(|block| !matches!(block, Block::Grass | Block::Green | Block::Campfire)) {
        let (grid, form) = (&mut player.world_mut().grid, block.info().form);
        grid.lay_ground(cell, if block.is(Traits::GROUND) { block } else { Block::Grass });
        grid.set(cell, block);
        assert!(player.screen() != bare, "{block:?} can't be seen");
        let stands = !form.is(Shape::Flat) && form != Form::Tuft;
        assert!(stands || !block.is(Traits::SOLID) || block == Block::Sea, "{block:?} has no form");
    }
}

#[test]
fn houses_have_roofs_whichever_way_they_face() {
    let street = "....^....... ^^#.....#^^. ^^D.....D^^. ^^#.....#^^. ............ ............ .....@.....F";
    looking(Stage::island(street), Dir::Up).assert_screen("3d-houses");
    let mut player = looking(Stage::island("^^^... ^^^... #Do... ...... ....@F"), Dir::Up);
    player.tap(LEFT).assert_screen("3d-turning");
}

#[test]
fn what_can_be_built_stands_as_it_should() {
    let yard = "#D#.L.B ../.*.. .+G+x.. ...@..F";
    looking(Stage::island(yard), Dir::Up).assert_screen("3d-yard");
}

#[test]
fn the_wilds_have_their_ground_and_their_plants() {
    let mut player = imagining(Stage::classic("....... ....... ....... ....... ....... ...@..F"), Dir::Up);
    let rows = [
        [Block::Rock; 7],
        [Block::Drift, Block::Snow, Block::Drift, Block::Sea, Block::Dune, Block::Desert, Block::Dune],
    ];
    let shore = [Block::Snow, Block::Snow, Block::Sea, Block::Sea, Block::Sea, Block::Desert, Block::Desert];
    for (y, row) in (0..).zip([rows[0], rows[1], shore, shore]) {
        for (x, ground) in (0..).zip(row) {
            let cell = player.at(x, y);
            player.world_mut().grid.lay_ground(cell, ground);
        }
    }
    for cell in [player.at(3, 2), player.at(3, 3)] {
        player.world_mut().grid.set(cell, Block::Bridge);
    }
    player.assert_host_screen("3d-wilds");
}

#[test]
fn the_marks_and_the_goals_arrow_show_where_to_build() {
    let mut stage = Stage::generated(1).holding(Item::Fence, 15).with(Item::Door, 1);
    stage.world.story.goals = (1 << Goal::Shelter as u32) - 1;
    looking(stage, Dir::Right).press(DOWN).press(DOWN).assert_screen("3d-marks");
}

#[test]
fn the_sun_sets_and_the_night_is_lit_by_the_camp() {
    let camp = |time| {
        let mut stage = trials::before(Raid::Last, 1).quest(LAIR, LAIR).time(time);
        trials::fort(&mut stage.world);
        stage.world.story.goals = u32::MAX;
        stage.world.hero.actor.cell = stage.world.campfire.offset(0, 2);
        looking(stage, Dir::Up)
    };
    camp(0).assert_screen("3d-day");
    camp(DUSK + 500).assert_screen("3d-dusk");
    camp(DAY).assert_screen("3d-night");
}

#[test]
fn a_raid_shows_its_flames_dots_cracks_blasts_and_what_is_behind() {
    let stage = Stage::island("....... .+#+++. L.L.... .F..... L.L@... ....... .......").quest(1, 0).time(DAY);
    let mut player = imagining(stage, Dir::Up);
    player.world_mut().realm = campcraft::catalog::Realm::Raid;
    for (species, x, y) in [(Species::Brute, 3, 0), (Species::Imp, 2, 0), (Species::Shade, 3, 6)] {
        let raider = player.spawn(species, x, y);
        (raider.wait, raider.effort, raider.actor.facing) = (u8::MAX, u8::from(y == 0), Dir::Down);
    }
    player.spawn(Species::Puffball, 4, 2).fuse = 1;
    player.wait(1).assert_host_screen("3d-raid");

    let mut player = imagining(Stage::island("... ... .@. F..").time(DAY), Dir::Up);
    player.spawn(Species::Imp, 1, 1);
    player.wait_for(Event::Loomed).assert_host_screen("3d-wind-up");
}

#[test]
fn a_shelter_is_built_and_slept_in_and_a_raid_won_by_pad() {
    let stage = Stage::generated(1).quest(1, 0).time(DUSK - 3000).with(Item::WoodSword, 1);
    let mut bot = Bot::continuing(&stage.disk()).unwrap();
    bot.switch_view().and_then(|()| bot.make_camp()).and_then(|()| bot.sleep()).unwrap();
    assert_eq!((bot.world().story.nights, bot.world().is_sheltered), (1, true));
    bot.win_raid().unwrap();
    assert!(bot.app().is_first_person());

    assert_eq!(Player::continuing(&node::last_disk(&stage.disk(), bot.replay()).unwrap()).world().story.raids, 1);
}
