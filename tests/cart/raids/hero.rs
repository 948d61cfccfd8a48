//! The hero in a raid: recovering, swinging near walls, the hotbar, the pay and the forecast.

use super::{assert_told, camp_before, eager, kindle, rout, skirmish};
use campcraft::catalog::{Block, Event, Goal, Item, Raid, Realm, Refusal, Species};
use campcraft::play::raid::side;
use campcraft::play::rules::{building::DISCARD_FRAMES, fight::RECOVERY_FRAMES};
use campcraft::world::{Cell, LAIR};
use campcraft_tools::input::{DOWN, X};
use campcraft_tools::{Stage, trials};

#[test]
fn a_fight_takes_a_moment_to_recover_from() {
    let mut player = Stage::island("@. ..").play_on_host();
    player.spawn_dozing(Species::Gloom, 1, 0).spawn_dozing(Species::Gloom, 0, 1).press(X).press(DOWN);
    assert_told(player.press(X), Refusal::Winded);
    assert_eq!(player.monsters().len(), 1);
    assert!(player.wait(RECOVERY_FRAMES.into()).press(X).monsters().is_empty());
}

#[test]
fn a_swing_takes_no_wall_but_a_hold_does_and_a_tree_needs_none() {
    let mut player = skirmish("L.L... .F.@#. L.LT..");
    assert_told(player.spawn_dozing(Species::Gloom, 5, 0).press(X), Refusal::TakesAHold);
    assert_eq!(player.block(player.at(4, 1)), Block::Wall);
    assert_eq!(player.hold(X, DISCARD_FRAMES + 1).count(Item::Wall), 1);
    assert_eq!(player.wait(1).press(DOWN).press(X).count(Item::Log), 1);
}

#[test]
fn the_hotbar_skips_what_is_no_use() {
    let stage = trials::before(Raid::Last, 1).with_all(&[(Item::Door, 1), (Item::Sand, 1), (Item::Spikes, 1)]);
    let mut player = eager(stage).play();
    kindle(&mut player, Event::Kindled);
    let slots: Vec<_> = (0..).map_while(|slot| player.app.view.hotbar.item_in_slot(slot)).collect();
    use Item::*;
    assert_eq!(slots, [Pickaxe, Fence, Wall, Pie, Flask, Bow, Mend, Flare]);
}

#[test]
fn raiders_leave_nothing_and_a_won_raid_pays_once() {
    let mut player = skirmish("L.L... .F.@.. L.L...");
    let purse = |player: &campcraft_tools::Player| (player.count(Item::Coin), player.world().hero.vitals.experience);
    player.spawn_dozing(Species::Brute, 4, 1).spawn_dozing(Species::Gloom, 5, 2).press(X);
    assert_eq!((player.monsters().len(), purse(&player)), (1, (0, 0)));
    assert_eq!(purse(rout(&mut player).wait(60)), (Raid::First.info().pay, 4));
}

#[test]
fn the_map_shows_the_next_raids_sides_and_kinds_and_it_comes_from_there() {
    let stage = camp_before(Raid::Second, Block::Wall, &[3]);
    stage.play().take_out(Item::Map).wait(70).assert_screen("forecast");
    let mut player = eager(stage).play_on_host();
    let told = [0, 1].map(|nth| side(player.world(), nth));
    kindle(&mut player, Event::Kindled);
    let (fire, raiders) = (player.world().campfire, player.wait(60).monsters());
    assert!(raiders.len() > 2 && raiders.iter().all(|raider| told.contains(&fire.toward(raider.actor.cell))));
}

#[test]
fn by_each_edge_of_the_island_a_raid_still_comes_from_where_the_map_says() {
    for (x, y) in [(5, 25), (44, 25), (25, 5), (25, 44)] {
        let mut stage = trials::before(Raid::Second, 1);
        let (world, fire) = (&mut stage.world, Cell::new(x, y));
        world.grid.clear(world.campfire);
        for cell in fire.square(2) {
            world.grid.lay_ground(cell, Block::Grass);
            world.grid.set(cell, if cell.is_diagonal_to(fire) { Block::Lantern } else { Block::Grass });
        }
        world.set_campfire(fire);
        let mut player = stage.play_on_host();
        *player.world_mut() = (*stage.world).clone();
        player.world_mut().put_player(fire);
        player.world_mut().realm = Realm::Raid;
        player.world_mut().raid.to_come = 20;
        let told = [0, 1].map(|nth| side(player.world(), nth));
        let raiders = player.wait(60).monsters();
        assert!(raiders.len() > 2 && raiders.iter().all(|it| told.contains(&fire.toward(it.actor.cell))), "{x}, {y}");
    }
}

#[test]
fn after_the_credits_the_goal_line_names_the_next_raid() {
    let mut stage = trials::before(Raid::Last, 1).quest(LAIR, 5);
    trials::fort(&mut stage.world);
    let player = stage.play();
    let compass = player.app.game.compass;
    assert_eq!((player.world().realm, compass.goal, compass.number), (Realm::Island, Goal::Roam, 6));
}
