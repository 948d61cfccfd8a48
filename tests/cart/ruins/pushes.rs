//! Taking back the last push, and what a cleared floor no longer holds.

use campcraft::catalog::{Action, Block, Item};
use campcraft::generate;
use campcraft::play::actions::action;
use campcraft::world::Cell;
use campcraft_tools::Stage;
use campcraft_tools::input::{RIGHT, X};

#[test]
fn x_takes_back_the_last_push_over_floor_plate_or_water() {
    for picture in ["@O.#", "@O_#", "@O~#"] {
        let mut player = Stage::ruins(picture).play();
        assert_eq!(action(player.press(RIGHT).world()), Action::PullBack);
        player.press(X).assert_scene(picture);
        assert_ne!(action(player.world()), Action::PullBack, "only the last");
    }
}

#[test]
fn with_the_bow_in_hand_x_still_shoots_across_a_filled_pool() {
    assert_eq!(Stage::ruins("@O~.").armed(1).play().press(RIGHT).press(X).count(Item::Arrow), 0);
}

#[test]
fn a_cleared_floor_has_no_chest_and_no_coins() {
    let riches = |seed, floors| {
        let mut stage = Stage::generated(seed).quest(floors, floors);
        generate::ruins(&mut stage.world, 0);
        Cell::all().filter(|&cell| matches!(stage.world.grid.block(cell), Block::Chest | Block::Coins)).count()
    };
    assert!((1..20).map(|seed| riches(seed, 0)).sum::<usize>() > 20);
    assert!((1..20).all(|seed| riches(seed, 1) == 0));
}
