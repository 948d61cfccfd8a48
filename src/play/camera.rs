//! What is in view. It is a rule, since the pointer reaches whatever can be seen.

use super::Game;
use crate::catalog::Realm;
use crate::console::SCREEN;
use crate::world::{Actor, Cell, ROOM_RING, TILE};

/// The world fills the screen down to here.
pub const VIEW_HEIGHT: i32 = 144;
/// In Adventure, the goal line covers it down to here.
pub const VIEW_TOP: i32 = 11;

impl Game {
    /// The pixel of the world at the screen's left edge.
    pub fn camera_x(&self) -> i32 {
        match self.world.realm {
            Realm::Ruins => (self.world.floor.room.centre.x() - ROOM_RING - 1) * TILE,
            _ => self.world.hero_x() - (SCREEN - TILE) / 2,
        }
    }

    /// Whether any of the tile can be on the screen.
    pub(super) fn is_in_view(&self, cell: Cell) -> bool {
        if self.world.realm == Realm::Ruins {
            self.world.is_awake(cell)
        } else {
            cell.ring(self.world.hero.cell) <= SCREEN / TILE / 2 + 1
        }
    }

    /// Whether its middle can be seen.
    pub(super) fn is_on_screen(&self, actor: &Actor) -> bool {
        let (x, y) = (actor.x() + TILE / 2 - self.camera_x(), actor.y() + TILE / 2 - self.camera_y());
        self.world.is_awake(actor.cell) && (0..SCREEN).contains(&x) && (VIEW_TOP..VIEW_HEIGHT).contains(&y)
    }

    pub fn camera_y(&self) -> i32 {
        let followed = if self.world.realm == Realm::Ruins {
            self.world.floor.room.centre.y() * TILE
        } else {
            self.world.hero_y()
        };
        followed - (VIEW_HEIGHT - TILE) / 2
    }
}
