//! A copy of what a world holds, to compare with later.

use campcraft::world::{Actor, Cell, World};

pub struct Facts(Box<World>);

impl Facts {
    pub fn of(world: &World) -> Self {
        Self(Box::new(world.clone()))
    }

    /// The first part that is not the same in both.
    pub fn difference(&self, other: &Self) -> Option<&'static str> {
        let (ours, theirs) = (&*self.0, &*other.0);
        let actor = |actor: Actor| (actor.cell, actor.facing, actor.pixels_left);
        let creatures = |world: &World| -> Vec<_> {
            world
                .creatures
                .living()
                .map(|it| (it.species, it.dots, it.fuse, it.wait, it.effort, actor(it.actor)))
                .collect()
        };
        let raid = |it: &World| it.is_in_raid().then_some((it.raid.to_come, it.raid.pause, it.raid.broken));
        let luck = |world: &World| { world.random }.below(1 << 30);
        let frog =
            |world: &World| (actor(world.frog.actor), world.is_below().then(|| (world.player_x(), world.player_y())));
        let parts = [
            ("realm", ours.realm == theirs.realm),
            ("hero", actor(ours.hero.actor) == actor(theirs.hero.actor)),
            ("frog", frog(ours) == frog(theirs)),
            ("bag", (ours.hero.bag, ours.hero.held) == (theirs.hero.bag, theirs.hero.held)),
            ("vitals", ours.hero.vitals == theirs.hero.vitals),
            ("story", ours.story == theirs.story),
            ("clock", ours.clock == theirs.clock),
            ("luck", luck(ours) == luck(theirs)),
            ("creatures", creatures(ours) == creatures(theirs)),
            ("raid", raid(ours) == raid(theirs)),
            ("campfire", ours.campfire == theirs.campfire),
            ("blocks", Cell::all().all(|cell| ours.grid.block(cell) == theirs.grid.block(cell))),
        ];
        parts.into_iter().find(|part| !part.1).map(|part| part.0)
    }

    #[track_caller]
    pub fn assert_matches(&self, other: &Self) {
        assert_eq!(self.difference(other), None, "the worlds differ");
    }
}
