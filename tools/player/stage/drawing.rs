//! A scene of each realm, drawn in the letters of `legend.rs`. The hero faces right, with the pickaxe.

use super::legend::{self, HERO};
use super::{CORNER, Stage};
use campcraft::catalog::{Block, Item, Realm, Traits};
use campcraft::world::{Body, Cell, Dir, Grid, ROOM_RADIUS, Room, STRIDE, Vitals};

/// A picture with no campfire stays this far from the island's own, and so out of its light.
const FROM_THE_FIRE: i32 = 6;
const ISLANDS_TO_TRY: u32 = 1000;

impl Stage {
    /// In a Classic world of grass, whose campfire is in the top left corner unless it is drawn.
    pub fn classic(picture: &str) -> Self {
        Self::classic_at(CORNER, picture)
    }

    /// The same, for a picture that must be at the shore.
    pub fn classic_at(corner: Cell, picture: &str) -> Self {
        let mut stage = Self::blank(corner);
        stage.world.campfire = Cell::new(0, 0);
        stage.draw_on_surface(picture);
        stage
    }

    /// On the first island whose ground suits the picture, cleared of all else. With no `@`, the hero is on the fire.
    pub fn island(picture: &str) -> Self {
        let margin = if picture.contains('F') { 0 } else { FROM_THE_FIRE };
        let letters: Vec<_> = legend::letters(picture).collect();
        let fitted = (0..ISLANDS_TO_TRY).map(Self::generated).find_map(|stage| {
            let fire = stage.world.campfire;
            let corner = stage.world.grid.nearest(fire, |grid, corner| {
                letters.iter().all(|&(x, y, letter)| {
                    suits(grid, corner.offset(x, y), letter) && corner.offset(x, y).box_distance(fire) >= margin
                })
            })?;
            Some(Self { corner, ..stage })
        });
        let mut stage = fitted.expect("some island has ground like the picture's");
        for cell in Cell::all() {
            if stage.world.grid.is_editable(cell) {
                stage.world.grid.clear(cell);
            }
        }
        stage.draw_on_surface(picture);
        stage
    }

    /// In solid bedrock.
    pub fn well(picture: &str) -> Self {
        let mut stage = Self::below(Realm::Well, picture);
        let world = &mut stage.world;
        world.frog.body = Body::resting_in(world.hero.actor.cell);
        world.treasure = world.grid.find(CORNER, Block::Chest).unwrap_or(world.treasure);
        stage
    }

    /// In solid masonry. Columns 0 to 8 are one room and 10 to 18 the next. The hero has no food to mend with.
    pub fn ruins(picture: &str) -> Self {
        let mut stage = Self::below(Realm::Ruins, picture);
        let floor = &mut stage.world.floor;
        for (room, x) in floor.list.iter_mut().zip([ROOM_RADIUS, ROOM_RADIUS + STRIDE]) {
            let centre = CORNER.offset(x, ROOM_RADIUS);
            *room = Room { centre, heading: Dir::Right, mirrored: false, map: 0 };
            floor.count += 1;
        }
        floor.room = floor.list[0];
        stage.world.hero.vitals.food = 0;
        stage
    }

    fn blank(corner: Cell) -> Self {
        let mut stage = Self { world: bytemuck::zeroed_box(), corner };
        stage.world.reset();
        stage.world.hero.held = Item::Pickaxe;
        stage
    }

    fn draw_on_surface(&mut self, picture: &str) {
        let world = &mut self.world;
        for (x, y, letter) in legend::letters(picture) {
            let cell = self.corner.offset(x, y);
            assert!(cell.is_on_island(), "the picture runs off the island");
            let ground = world.grid.ground(cell);
            match legend::block(world.realm, letter) {
                Block::Campfire => world.campfire = cell,
                _ if legend::is_island_ground(letter) => world.grid.lay_ground(cell, ground),
                block => world.grid.set(cell, block.on(ground)),
            }
            if letter == HERO || letter == 'F' && !picture.contains(HERO) {
                world.hero.actor.cell = cell;
            }
        }
        world.set_campfire(world.campfire);
    }

    fn below(realm: Realm, picture: &str) -> Self {
        let mut stage = Self::blank(CORNER).vitals(Vitals::FRESH);
        let world = &mut stage.world;
        world.go_below(realm, legend::block(realm, '.'), legend::block(realm, '#'));
        for (x, y, letter) in legend::letters(picture) {
            let (cell, block) = (CORNER.offset(x, y), legend::block(realm, letter));
            if block.is(Traits::GROUND) {
                world.grid.lay_ground(cell, block);
            } else {
                world.grid.set(cell, block);
            }
            if letter == HERO {
                world.hero.actor.cell = cell;
            }
        }
        stage
    }
}

fn suits(grid: &Grid, cell: Cell, letter: char) -> bool {
    let ground = grid.ground(cell);
    let fits = if legend::is_island_ground(letter) {
        ground == legend::block(Realm::Island, letter)
    } else {
        // A berry site would make a bush a berry bush.
        ground.is(Traits::SOIL) && ground != Block::Thicket
    };
    fits && cell.is_on_island()
}
