//! Which ways of fighting beat the keeper.

use crate::soak::mash::mash;
use campcraft::catalog::{Block, Event, Item, Realm, Species};
use campcraft::generate;
use campcraft::world::{Cell, CreatureId, LAIR, ROOM_RADIUS};
use campcraft_tools::bot::{Bot, Pace};
use campcraft_tools::input::{NONE, X};
use campcraft_tools::{Player, Stage, arrow};
use fastrand::Rng;

const ISLANDS: u32 = 20;
const PATIENCE: u32 = 3 * 60 * 60;

/// In the lair, with the best kit and a bow in hand.
fn lair(seed: u32) -> Stage {
    let kit = [Item::WoodSword, Item::StoneSword, Item::IronSword, Item::Mend, Item::Key].map(|item| (item, 1));
    let mut stage = Stage::generated(seed).quest(LAIR, LAIR).with_all(&kit).with(Item::Pie, 2);
    stage.world.hero.vitals.experience = 60;
    generate::ruins(&mut stage.world, LAIR);
    stage.armed(u8::MAX)
}

fn is_over(player: &Player) -> bool {
    player.world().realm != Realm::Ruins || player.saw(Event::KeeperFell)
}

/// From each of the lair's cells in turn, and either straight ahead or turning to aim.
#[test]
fn standing_still_and_shooting_never_wins() {
    for (seed, aims) in (1..=ISLANDS).flat_map(|seed| [(seed, false), (seed, true)]) {
        let stage = lair(seed);
        let spots = stage.world.floor.room.centre.square(ROOM_RADIUS).filter(|&cell| stage.world.is_open(cell));
        for spot in [stage.world.hero.cell()].into_iter().chain(spots.skip(seed as usize).step_by(ISLANDS as usize)) {
            let mut player = stage.play_on_host();
            let start = player.frames();
            player.world_mut().hero.actor.cell = spot;
            while !is_over(&player) && player.frames() < start + PATIENCE {
                let way = spot.toward(player.monsters()[0].actor.cell);
                player.tap(if aims && player.hero().facing != way { arrow(way) } else { X }).hold(NONE, 8);
            }
            assert!(!player.saw(Event::KeeperFell), "seed {seed}, from {},{}", spot.x(), spot.y());
        }
    }
}

#[test]
fn mashing_never_wins() {
    for seed in 1..=ISLANDS {
        let mut rng = Rng::with_seed(seed.into());
        let mut player = lair(seed).play_on_host();
        for run in mash(&mut rng, Vec::new(), PATIENCE) {
            (0..run.frames).for_each(|_| player.frame(run.devices));
        }
        assert!(!player.saw(Event::KeeperFell), "seed {seed}, with every button");

        let mut player = lair(seed).play_on_host();
        let start = player.frames();
        while !is_over(&player) && player.frames() < start + PATIENCE {
            player.hold(arrow(campcraft::world::Dir::nth(rng.usize(..4))), rng.u32(1..20)).tap(X);
        }
        assert!(!player.saw(Event::KeeperFell), "seed {seed}, with the arrows and X");
    }
}

#[test]
fn at_a_persons_pace_the_careful_bot_nearly_always_wins_but_it_takes_minutes_and_hearts() {
    let win = |seed| {
        let mut bot = Bot::on_stage(&lair(seed).with(Item::Arrow, 32));
        bot.beat_keeper(Pace::PERSON).ok().map(|()| (bot.frames() / 60, bot.times(Event::Hurt)))
    };
    let (seconds, hurts): (Vec<_>, Vec<_>) = (1..=ISLANDS).filter_map(win).unzip();
    assert!(seconds.len() >= 16);
    assert!((80..150).contains(&(seconds.iter().sum::<u32>() / seconds.len() as u32)));
    assert!(hurts.iter().sum::<usize>() >= hurts.len());
}

#[test]
fn with_every_boulder_and_arrow_spent_it_can_still_be_beaten() {
    let mut stage = lair(1).with(Item::Arrow, 0).with(Item::Bow, 0).holding(Item::Pickaxe, 1);
    let world = &mut stage.world;
    let keeper = CreatureId::all().find(|&id| world.creatures.at(id).species == Species::Keeper).unwrap();
    world.creatures.get(keeper).dots = 24;
    for cell in Cell::all() {
        if world.grid.block(cell) == Block::Boulder {
            world.grid.clear(cell);
        }
    }
    Bot::on_stage(&stage).beat_keeper(Pace::INSTANT).unwrap();
}
