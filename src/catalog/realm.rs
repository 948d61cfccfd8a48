//! The kinds of place that the grid can hold.

use crate::assets::Song;

catalog! {
    /// With its music.
    Realm: Song {
        Classic => Song::DAY,
        /// Adventure's surface.
        Island => Song::DAY,
        Well => Song::WELL,
        Ruins => Song::RUINS,
    }
}
