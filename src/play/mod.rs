//! The rules. An `Intent` goes in, a `Log` of what came of it comes out, and nothing is drawn or sounded.
//!
//! The files in this folder pick the place, each with a `match` on the realm. A place's own rules are in its folder, and
//! call down to `rules/`, which knows of no place: it returns what happened, and the place answers.

pub mod actions;
pub mod cheats;
mod compass;
mod intent;
pub mod island;
mod log;
pub mod raid;
pub mod ruins;
pub mod rules;
mod travel;
mod turns;
pub mod well;

pub use intent::{Effort, Intent};
pub use log::{Log, Outcome, Report, Request};
pub use travel::Depth;

use crate::assets::Words;
use crate::catalog::{Realm, Refusal};
use crate::world::{Flood, World};
use bytemuck::Zeroable;
use island::Plan;
use rules::{friend, goals::Compass, hand, health, signals, walking};

#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Game {
    /// The speed cheat is on.
    pub is_swift: bool,
    /// What the goal has marked out on the ground.
    pub plan: Plan,
    /// What X would do. The app keeps it up to date, since drawing has no room for a flood.
    pub label: Words,
    pub compass: Compass,
    pub log: Log,
    pub world: World,
}

impl Game {
    /// Takes up a world that has just been generated or loaded.
    pub fn begin(&mut self) {
        let (world, log) = (&mut self.world, &mut self.log);
        world.hero.come_to_rest();
        world.frog.actor.cell = world.hero.cell().offset(-1, 0);
        world.frog.hops = Zeroable::zeroed();
        world.frog.tongue = Zeroable::zeroed();
        world.fixtures = Zeroable::zeroed();
        self.compass = Zeroable::zeroed();
        self.plan = Plan::None;
        match world.realm {
            Realm::Classic => return,
            Realm::Island | Realm::Raid => island::begin(world, log),
            Realm::Well | Realm::Frog => {}
            Realm::Ruins => _ = signals::follow_tiles(world),
        }
        self.follow_goals();
    }

    /// Plays one frame. `friend` is the second player's, if there is one.
    pub fn tick(&mut self, intent: &Intent, friend: Option<&Intent>) {
        let (world, log) = (&mut self.world, &mut self.log);
        if health::sits_out_hit(&mut world.hero, intent) {
            return;
        }
        world.clock = world.clock.wrapping_add(1);
        world.frog.is_led = friend.is_some();
        if !world.realm.info().is_side_on {
            hand::act(world, log, intent, actions::strike);
            walk(world, log, intent);
            walking::glide(world, self.is_swift);
            hand::aim(&mut world.hero, intent);
            if let Some(intent) = friend {
                friend::lead(world, log, intent);
            }
        }
        match world.realm {
            Realm::Classic => return,
            Realm::Island => island::tick(world, log),
            Realm::Raid => raid::tick(world, log),
            Realm::Well | Realm::Frog => well::tick(world, log, intent),
            Realm::Ruins => ruins::tick(world, log),
        }
        Flood::lend(|flood| turns::take(world, log, flood));
        if world.realm.info().has_vitals {
            health::live(&mut world.hero, log, world.clock, !world.difficulty.info().is_kind);
        }
        self.follow_goals();
        self.travel();
    }

    /// Why the player can't save now, if they can't.
    pub fn save_refusal(&self) -> Option<Refusal> {
        match self.world.realm {
            Realm::Raid => Some(Refusal::InRaid),
            _ => island::days::save_refusal(&self.world),
        }
    }
}

fn walk(world: &mut World, log: &mut Log, intent: &Intent) {
    let Some(dir) = walking::next_step(world, log, intent, actions::is_worth_a_swing) else { return };
    match world.realm {
        Realm::Ruins => ruins::step(world, log, dir),
        _ => _ = walking::step(world, log, dir),
    }
}
