//! The well's screens against their pictures in `tests/screens/`.

use super::{above_the_chest, at_the_well, descend};
use campcraft::catalog::Item;
use campcraft::play::well::treasure_distance;
use campcraft::view::panels::Tab;
use campcraft_tools::input::{DOWN, X};

#[test]
fn the_top_of_the_cavern_and_a_refusal() {
    let mut player = descend(at_the_well());
    player.wait(30).assert_screen("well").hold(DOWN | X, 90).assert_screen("well-too-hard");
    player.wait(1).open_tab(Tab::Quit).assert_screen("well-leave");
}

#[test]
fn the_depths_and_their_map() {
    let mut player = above_the_chest(at_the_well());
    player.hold_until(DOWN | X, |player| treasure_distance(player.world()) == Some(3)).assert_host_screen("well-deep");
    player.wait(1).take_out(Item::Map).assert_host_screen("well-map");
}
