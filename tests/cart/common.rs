//! Set-ups that the topics share.

use campcraft::catalog::{Block, Item};
use campcraft::view::layout::Menu;
use campcraft::world::{Actor, Cell, World};
use campcraft_tools::{Player, input::Point, minicraft_disk};

const CORNER: Cell = Cell::new(20, 20);

/// In a world of grass with `picture` near its middle, facing right with the pickaxe.
pub fn scene(picture: &str, counts: &[(Item, u8)]) -> Player {
    Player::continuing(&minicraft_disk(CORNER, picture, counts))
}

/// A place in a scene's picture.
pub fn at(x: i32, y: i32) -> Cell {
    CORNER.offset(x, y)
}

/// Panics unless the world is `picture`, in a scene's letters.
#[track_caller]
pub fn assert_scene(player: &Player, picture: &str) {
    let letter = |cell| match cell == player.hero().cell {
        true => '@',
        false => match player.block(cell) {
            Block::Campfire => 'F',
            Block::Sea => '~',
            block => char::from(b".+T^#os*"[block as usize]),
        },
    };
    let wanted: Vec<_> = picture.split_whitespace().collect();
    let row = |(y, row): (i32, &&str)| (0..row.len() as i32).map(|x| letter(at(x, y))).collect::<String>();
    assert_eq!((0..).zip(&wanted).map(row).collect::<Vec<_>>(), wanted);
}

/// A pixel inside an entry of a menu.
pub fn entry(menu: &Menu, entry: i32) -> Point {
    ((menu.left(entry) + menu.width() / 2) as i16, menu.top(entry) as i16 + 9)
}

/// A copy of what a world holds, to compare with later.
pub struct Facts(Box<World>);

impl Facts {
    pub fn of(world: &World) -> Self {
        let mut copy: Box<World> = bytemuck::zeroed_box();
        copy.set_belongings(world.belongings());
        (copy.hero, copy.realm, copy.held, copy.campfire) = (world.hero, world.realm, world.held, world.campfire);
        (copy.clock, copy.random, copy.frog, copy.body) = (world.clock, world.random, world.frog, world.body);
        copy.creatures = world.creatures;
        Cell::all().for_each(|cell| copy.grid.set(cell, world.grid.block(cell)));
        Self(copy)
    }

    pub fn clock(&self) -> u32 {
        self.0.clock
    }

    /// With the hero's step ended.
    pub fn at_rest(mut self) -> Self {
        self.0.hero.lag = 0;
        self
    }

    /// The first part that is not the same in both.
    pub fn difference(&self, other: &Self) -> Option<&'static str> {
        let (ours, theirs) = (&*self.0, &*other.0);
        let actor = |actor: Actor| (actor.cell, actor.facing, actor.lag);
        let creatures = |world: &World| -> Vec<_> {
            world.creatures.living().map(|it| (it.species, it.level, it.fuse, it.wait, actor(it.actor))).collect()
        };
        let luck = |world: &World| { world.random }.below(1 << 30);
        let frog = |world: &World| (actor(world.frog), world.is_below().then(|| (world.hero_x(), world.hero_y())));
        let parts = [
            ("realm", ours.realm == theirs.realm),
            ("hero", actor(ours.hero) == actor(theirs.hero)),
            ("frog", frog(ours) == frog(theirs)),
            ("bag", (ours.bag, ours.held) == (theirs.bag, theirs.held)),
            ("vitals", ours.vitals == theirs.vitals),
            ("story", ours.story == theirs.story),
            ("clock", ours.clock == theirs.clock),
            ("luck", luck(ours) == luck(theirs)),
            ("creatures", creatures(ours) == creatures(theirs)),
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
