//! Getting about the world, on foot and with the pointer.

use super::Player;
use crate::input::{Buttons, DOWN, LEFT, NONE, Point, RIGHT, UP, X};
use campcraft::play::Game;
use campcraft::world::{Cell, Dir, TILE};
use std::collections::VecDeque;

pub fn arrow(dir: Dir) -> Buttons {
    match dir {
        Dir::Right => RIGHT,
        Dir::Left => LEFT,
        Dir::Up => UP,
        Dir::Down => DOWN,
    }
}

/// Where the middle of `cell` is on the screen.
pub fn pixel_of(game: &Game, cell: Cell) -> Point {
    let middle = |tile, camera| (tile * TILE + TILE / 2 - camera) as i16;
    (middle(cell.x(), game.camera_x()), middle(cell.y(), game.camera_y()))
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
        let mut seen = vec![false; Cell::COUNT];
        let mut queue = VecDeque::from([(self.hero().cell, Vec::new())]);
        while let Some((from, runs)) = queue.pop_front() {
            if from == goal {
                return Some(runs);
            }
            for dir in Dir::all() {
                let ahead = (1..).map(|tiles| (tiles, from.offset(dir.x() * tiles, dir.y() * tiles)));
                for (tiles, cell) in ahead.take_while(|&(_, cell)| self.world().grid.is_passable(cell)) {
                    if !std::mem::replace(&mut seen[cell.index()], true) {
                        queue.push_back((cell, [&runs[..], &[(dir, tiles)]].concat()));
                    }
                }
            }
        }
        None
    }

    #[track_caller]
    pub fn walk_to(&mut self, goal: Cell) -> &mut Self {
        for (dir, tiles) in self.route(goal).expect("there is a way there") {
            self.walk(dir, tiles, NONE);
        }
        self
    }

    /// Walks to the campfire and presses X, which saves or asks.
    #[track_caller]
    pub fn rest(&mut self) -> &mut Self {
        self.walk_to(self.world().campfire).press(X)
    }

    pub fn point_at(&mut self, cell: Cell) -> &mut Self {
        self.point(pixel_of(&self.app.game, cell))
    }

    pub fn click_on(&mut self, cell: Cell) -> &mut Self {
        self.click(pixel_of(&self.app.game, cell))
    }
}
