//! What stands on each tile: its block, a roof if it is part of a house, and figures.

use super::Sight;
use super::eye::{HALF, ONE, TEXEL, UNIT};
use super::lens::{CLOSE, Pose};
use crate::assets::Sprite;
use crate::catalog::{Block, Form, Shape, Traits};
use crate::view::field::tile::runs_north_south;
use crate::view::scramble;
use crate::world::{Cell, Dir, TILE, zigzag};

/// In tiles.
const REACH: usize = 11;
/// A card that is nearer is on the hero's own tile, and would fill the view.
const ARM: i32 = ONE * 3 / 4 * UNIT;

impl Sight<'_, '_> {
    /// Each axis is taken from both ends inward, so that nothing is drawn after what hides it.
    pub(super) fn blocks(&mut self) {
        const SIDE: usize = 2 * REACH + 1;
        let hero = &self.world.hero.actor;
        let (here, left, top, looks_across) = (hero.cell, hero.cell.x(), hero.cell.y(), hero.facing.x() != 0);
        let mut index = SIDE * SIDE;
        while index > 0 {
            index -= 1;
            let (far, wide) = (zigzag(index / SIDE), zigzag(index % SIDE));
            let (x, y) = if looks_across { (far, wide) } else { (wide, far) };
            if self.eye.locate((left + x) * TILE, (top + y) * TILE) {
                self.tile(here.offset(x, y));
            }
        }
    }

    fn tile(&mut self, cell: Cell) {
        let (form, sprite) = (self.form(cell), self.world.grid.block(cell).info().sprite);
        let is_bare = form == Form::Tuft && (self.eye.ahead > CLOSE || scramble(cell.index() as u32) & 3 != 0);
        if form != Form::Flat && !is_bare {
            self.block(cell, form, sprite);
        }
        let mut place = 0;
        while let Some(&figure) = self.eye.figures().get(place) {
            place += 1;
            if figure.form != Form::Flat && figure.cell() == cell {
                self.eye.locate(figure.x.into(), figure.y.into());
                // They come out of the dark, which hides nobody who is near.
                let darkness = if self.eye.ahead > CLOSE { self.darkness(cell) } else { 0 };
                self.card(figure.form, figure.sprite, darkness);
            }
        }
    }

    fn block(&mut self, cell: Cell, form: Form, sprite: Sprite) {
        let (grid, darkness) = (&self.world.grid, self.darkness(cell));
        if form.is(Shape::Card) {
            return self.card(form, sprite, darkness);
        }
        for dir in Dir::all() {
            let (right, away) = (self.eye.rightward(dir.x(), dir.y()), self.eye.onward(dir.x(), dir.y()));
            let is_there = match form.info().shape {
                Shape::Rails => grid.block(cell.step(dir)).is(Traits::BUILT),
                Shape::Leaf => dir == if runs_north_south(grid, cell) { Dir::Down } else { Dir::Right },
                _ => self.eye.aside / UNIT * right + self.eye.ahead / UNIT * away < -HALF * UNIT,
            };
            if is_there && form.is(Shape::Cube) {
                // The sun is in the south, so a house's corners show.
                let darkness = darkness.max(dir.x() & 1);
                self.face(cell, dir, sprite, &mut Pose { right: -away, away: right, hips: [0; 2], darkness });
            } else if is_there {
                self.panel(form, sprite, &Pose { right, away, hips: [0; 2], darkness });
            }
        }
        if form == Form::Fence {
            self.card(Form::Post, sprite, darkness);
        }
    }

    /// The side of a cube toward `dir`, and the slope of the roof over it.
    fn face(&mut self, cell: Cell, dir: Dir, sprite: Sprite, pose: &mut Pose) {
        let beside = cell.step(dir);
        if !self.form(beside).is(Shape::Cube) {
            self.panel(self.form(cell), sprite, pose);
        }
        if self.is_roofed(cell) && !self.is_roofed(beside) {
            let hip = |end| if self.is_roofed(cell.step(dir.turned(end))) { 0 } else { TEXEL / 2 };
            pose.hips = [hip(Dir::Right), hip(Dir::Left)];
            self.panel(Form::Slope, sprite, pose);
        }
    }

    fn card(&mut self, form: Form, sprite: Sprite, darkness: i32) {
        if self.eye.ahead > ARM {
            self.panel(form, sprite, &Pose { right: UNIT, away: 0, hips: [0; 2], darkness });
        }
    }

    #[inline(never)]
    fn darkness(&mut self, cell: Cell) -> i32 {
        let middle = |tile: i32| tile * TILE + TILE / 2;
        self.lights.darkness(middle(cell.x()) - self.eye.x, middle(cell.y()) - self.eye.y)
    }

    /// A door that the hero is passing is out of the way, and a gap in a house's front is a doorway.
    #[inline(never)]
    fn form(&self, cell: Cell) -> Form {
        let (grid, hero) = (&self.world.grid, &self.world.hero.actor);
        let is_under_roof = grid.block(cell.offset(0, -1)) == Block::Roof;
        let is_gap = is_under_roof && !grid.is_solid(cell) && grid.block(cell.offset(-1, 0)).is(Traits::MASONRY);
        let form = if is_gap { Form::Doorway } else { grid.block(cell).info().form };
        if !form.is(Shape::Card) && (cell == hero.cell || cell == hero.origin()) { Form::Flat } else { form }
    }

    /// A roof reaches over the walls that touch it, so a house may face any way.
    #[inline(never)]
    fn is_roofed(&self, cell: Cell) -> bool {
        let form = self.form(cell);
        form.is(Shape::Cube)
            && form != Form::Crag
            && cell.square(1).any(|near| self.world.grid.block(near) == Block::Roof)
    }
}
