//! The rules. An `Intent` goes in, a `Log` of what came of it comes out, and nothing is drawn or sounded.
//!
//! What every place shares is in this folder, and what is one place's own is in `island/`, `well/` or `ruins/`. A rule
//! is a function of the parts that it needs.

pub mod actions;
pub mod blasts;
mod building;
pub mod cheats;
pub mod crafting;
mod creatures;
mod errands;
mod fight;
mod friend;
mod goals;
mod hand;
mod health;
pub mod hunting;
mod intent;
pub mod island;
pub mod items;
mod log;
mod missiles;
pub mod ruins;
mod signals;
mod travel;
mod walking;
pub mod well;

pub use building::DISCARD_FRAMES;
pub use fight::ROLL_FRAMES;
pub use goals::Compass;
pub use intent::{Effort, Intent};
pub use log::{Log, Report, Request, Words};
pub use travel::Depth;

use crate::catalog::{Realm, Refused};
use crate::world::{Flood, World};
use bytemuck::Zeroable;

/// What a rule gives back if it can say no.
pub type Outcome = Result<(), Refused>;

#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct Game {
    /// The speed cheat is on.
    pub is_swift: bool,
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
        match world.realm {
            Realm::Classic => return,
            Realm::Island => island::begin(world, log),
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
            hand::act(world, log, intent);
            walking::walk(world, log, intent, self.is_swift);
            hand::aim(&mut world.hero, intent);
            if let Some(intent) = friend {
                friend::lead(world, log, intent);
            }
        }
        match world.realm {
            Realm::Classic => return,
            Realm::Island => island::tick(world, log),
            Realm::Well | Realm::Frog => well::tick(world, log, intent),
            Realm::Ruins => ruins::tick(world, log),
        }
        Flood::lend(|flood| creatures::take_turns(world, log, flood));
        if world.realm.info().has_vitals {
            health::live(&mut world.hero, log, world.clock);
        }
        self.follow_goals();
        self.travel();
    }

    pub fn follow_goals(&mut self) {
        goals::follow(&mut self.compass, &mut self.world, &mut self.log);
    }
}
