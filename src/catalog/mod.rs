//! The game's content, as tables.

/// Declares an enum together with its table, so that a new kind is one row.
macro_rules! catalog {
    ($(#[$doc:meta])* $name:ident: $row:ty { $($(#[$about:meta])* $kind:ident => $value:expr,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Contiguous, bytemuck::Zeroable)]
        #[repr(u8)]
        pub enum $name { $($(#[$about])* $kind,)+ }

        impl $name {
            pub const COUNT: usize = [$(Self::$kind),+].len();

            #[inline(never)]
            pub fn info(self) -> &'static $row {
                static ROWS: [$row; $name::COUNT] = [$($value),+];
                &ROWS[self as usize]
            }

            /// The kind in row `index`. Tests assert that there is one, and the cart leaves that out.
            pub fn nth(index: usize) -> Self {
                debug_assert!(index < Self::COUNT, "{} has no row {index}", stringify!($name));
                Self::nth_or_first(index)
            }

            /// For an index that may be no row's, such as one from a disk.
            pub fn nth_or_first(index: usize) -> Self {
                let row = if index < Self::COUNT { index as u8 } else { 0 };
                bytemuck::Contiguous::from_integer(row).unwrap_or(bytemuck::Zeroable::zeroed())
            }

            pub fn all() -> impl Iterator<Item = Self> {
                $crate::catalog::count_to(Self::COUNT, Self::nth)
            }
        }
    };
}
pub(crate) use catalog;

mod action;
mod bargain;
mod block;
mod block_info;
mod cheat;
mod count;
mod difficulty;
mod edge;
mod event;
mod form;
mod gait;
mod goal;
mod item;
mod palette;
mod question;
mod raid;
mod realm;
mod recipe;
mod refusal;
mod run;
mod settler;
mod species;

pub use action::{Action, Names};
pub use bargain::{Bargain, Stake};
pub use block::Block;
pub use block_info::{BlockInfo, Traits};
pub use cheat::{CODE_PRESSES, Cheat, Code};
pub use count::count_to;
pub use difficulty::Difficulty;
pub use edge::Edge;
pub use event::{Event, Look};
pub use form::{Form, Shape};
pub use gait::{BLAST_TOUGHNESS, Gait, GaitInfo};
pub use goal::{Goal, Proof};
pub use item::{Item, ItemInfo, Use};
pub use palette::{CAVE_PALETTE, Color, Colors, DIM, DUSK_PALETTE, INK, LIGHT, MID, NIGHT_PALETTE, RUINS_PALETTES};
pub use question::{Answer, Question};
pub use raid::{Raid, RaidInfo};
pub use realm::{Light, Realm};
pub use recipe::{PLANKS_A_LOG, RECIPES, Recipe, Stack, Station};
pub use refusal::{Refusal, Refused};
pub use run::Run;
pub(crate) use run::run;
pub use settler::{Settler, Want};
pub use species::{Behaviour, KEEPER_DOTS, Species, Stage};
