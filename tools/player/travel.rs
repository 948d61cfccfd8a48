//! Getting about the world, on foot and with the pointer.

use super::Player;
use crate::input::{Buttons, DOWN, LEFT, MOUSE_LEFT, NONE, Point, RIGHT, UP, X};
use campcraft::catalog::Block;
use campcraft::view::field::camera;
use campcraft::world::{Cell, Dir, TILE, World};
use pathfinding::prelude::bfs;

pub fn arrow(dir: Dir) -> Buttons {
    match dir {
        Dir::Right => RIGHT,
        Dir::Left => LEFT,
        Dir::Up => UP,
        Dir::Down => DOWN,
    }
}

/// Where the middle of `cell` is on the screen.
pub fn pixel_of(world: &World, cell: Cell) -> Point {
    let middle = |tile, camera| (tile * TILE + TILE / 2 - camera) as i16;
    (middle(cell.x(), camera::left(world)), middle(cell.y(), camera::top(world)))
}

/// The cells that steps over `open` ones lead to. `pathfinding` hashes each cell, too slow for ten thousand floors.
pub fn reachable(from: Cell, open: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let (mut cells, mut seen, mut next) = (vec![from], [false; Cell::COUNT], 0);
    seen[from.index()] = true;
    while let Some(&cell) = cells.get(next) {
        cells.extend(cell.neighbours().filter(|&side| !std::mem::replace(&mut seen[side.index()], true) && open(side)));
        next += 1;
    }
    cells
}

impl Player {
    pub fn face(&mut self, dir: Dir) -> &mut Self {
        if self.hero().facing == dir { self } else { self.press(arrow(dir)) }
    }

    /// Walks `tiles` tiles with one press, and with `also` down throughout.
    #[track_caller]
    pub fn walk(&mut self, dir: Dir, tiles: i32, also: Buttons) -> &mut Self {
        let goal = self.hero().cell.offset(dir.x() * tiles, dir.y() * tiles);
        self.hold_until(arrow(dir) | also, |player| player.hero().cell == goal)
            .hold_until(also, |player| player.hero().is_still())
            .hold(also, 1)
    }

    /// The straight runs, as a way and a length, of a walk to `goal` with the fewest turns.
    pub fn route(&self, goal: Cell) -> Option<Vec<(Dir, i32)>> {
        let in_line = |&from: &usize| {
            Dir::all().flat_map(move |dir| {
                let line = std::iter::successors(Some(Cell::from_index(from)), move |cell| Some(cell.step(dir)));
                line.skip(1).take_while(|&cell| self.world().grid.is_passable(cell)).map(Cell::index)
            })
        };
        let turns = bfs(&self.hero().cell.index(), in_line, |&index| index == goal.index())?;
        let turns: Vec<_> = turns.into_iter().map(Cell::from_index).collect();
        Some(turns.windows(2).map(|run| (run[0].toward(run[1]), run[0].steps_to(run[1]))).collect())
    }

    #[track_caller]
    pub fn walk_to(&mut self, goal: Cell) -> &mut Self {
        for (dir, tiles) in self.route(goal).expect("there is a way there") {
            self.walk(dir, tiles, NONE);
        }
        self
    }

    /// Walks up to the nearest `block`, and faces it.
    #[track_caller]
    pub fn approach(&mut self, block: Block) -> &mut Self {
        let place = self.world().grid.find(self.hero().cell, block).expect("there is one");
        let side = place.neighbours().find(|&cell| self.route(cell).is_some()).expect("there is a way there");
        self.walk_to(side).face(side.toward(place))
    }

    /// Walks to the campfire and presses X, which saves or asks.
    #[track_caller]
    pub fn rest(&mut self) -> &mut Self {
        self.walk_to(self.world().campfire).press(X)
    }

    pub fn point_at(&mut self, cell: Cell) -> &mut Self {
        self.point(pixel_of(self.world(), cell))
    }

    pub fn click_on(&mut self, cell: Cell) -> &mut Self {
        self.click(pixel_of(self.world(), cell))
    }

    /// One frame of the left button, so many pixels from the middle of the frog in the well.
    pub fn lash_at(&mut self, across: i32, down: i32) -> &mut Self {
        let (world, frog) = (self.world(), self.world().frog.body);
        let (x, y) = (frog.x() - camera::left(world) + across, frog.y() - camera::top(world) + down);
        self.point((x as i16, y as i16)).hold(MOUSE_LEFT, 1)
    }
}
