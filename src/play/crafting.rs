//! Making things from other things.

use super::Game;
use crate::catalog::{Event, Recipe};

impl Game {
    /// Makes one batch and returns true, or says why not and costs nothing.
    pub fn craft(&mut self, recipe: &Recipe) -> bool {
        let bag = &mut self.world.bag;
        if let Some(short) = recipe.needs.iter().find(|need| bag[need.item] < need.count) {
            self.report_about(Event::Lacking, short.item);
            return false;
        }
        let fits = bag.add(recipe.makes.item, recipe.makes.count);
        if fits {
            for need in &recipe.needs {
                bag[need.item] -= need.count;
            }
            self.unsaved = true;
        }
        self.report_about(if fits { Event::Crafted } else { Event::StackFull }, recipe.makes.item);
        fits
    }
}
