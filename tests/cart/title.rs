//! The title menu.

use campcraft::app::Screen;
use campcraft::catalog::{Block, Item, Question};
use campcraft::view::panels::title::Start;
use campcraft::world::{Cell, Dir};
use campcraft_tools::{Player, Stage, input::*};

#[test]
fn the_cursor_starts_on_adventure_with_a_blank_disk_and_stops_on_every_row() {
    let mut player = Player::boot(&[]);
    for row in
        [Start::Adventure, Start::Classic, Start::Farm, Start::Frog, Start::Options, Start::Continue, Start::Adventure]
    {
        assert_eq!(player.cursor(), row as i32);
        player.tap(DOWN).expect(Screen::Title);
    }
}

#[test]
fn one_press_continues_the_world_on_the_disk() {
    let mut player = Player::boot(&Stage::classic_at(Cell::new(3, 4), "@T").with(Item::Wall, 7).minicraft_disk());
    player.hold(X, 30).expect(Screen::Play);
    assert_eq!((player.presses, player.hero().cell, player.count(Item::Wall)), (1, Cell::new(3, 4), 7));
    assert_eq!(player.block(Cell::new(4, 4)), Block::Tree, "the press that starts play must not also swing");
}

#[test]
fn continue_with_a_blank_disk_says_why_it_does_nothing() {
    let mut player = Player::boot(&[]);
    player.start(Start::Continue).expect(Screen::Question);
    assert_eq!(player.question(), Question::CannotContinue);
    player.tap(X).expect(Screen::Title);
}

#[test]
fn a_new_world_starts_with_the_pickaxe_and_a_clear_path_to_the_campfire() {
    for wait in 0..12 {
        let player = Player::classic(wait);
        let hero = player.hero();
        assert_eq!((hero.facing, player.world().hero.held), (Dir::Right, Item::Pickaxe));
        assert_eq!(
            [0, 1, 2].map(|x| player.block(hero.cell.offset(x, 0))),
            [Block::Grass, Block::Grass, Block::Campfire]
        );
        let owned: Vec<_> = Item::all().filter(|&item| player.count(item) > 0).collect();
        assert_eq!(owned, [Item::Pickaxe, Item::Map, Item::Guide]);
    }
}

#[test]
fn starting_a_new_world_leaves_the_disk_alone() {
    let disk = Stage::classic_at(Cell::new(3, 4), "@T").minicraft_disk();
    for start in [Start::Adventure, Start::Classic, Start::Farm] {
        let mut player = Player::boot(&disk);
        player.start(start).wait(10).expect(Screen::Play);
        assert_eq!(player.disk_writes(), 0);
    }
}
