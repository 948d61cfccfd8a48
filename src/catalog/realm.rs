//! The kinds of place that the grid can hold, and how each differs. `play/mod.rs` picks each one's rules.

use crate::assets::Song;

/// What the hero sees by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Light {
    /// Always noon, with no clouds.
    Even,
    /// Clouds by day, and fires and lanterns by night.
    Sky,
    /// Daylight at the top, and a small glow further down.
    Shaft,
    Torch,
}

pub struct RealmInfo {
    pub song: Song,
    pub night_song: Song,
    pub light: Light,
    /// It has health, monsters and goals.
    pub is_adventure: bool,
    /// The island waits meanwhile, and its clock stands still.
    pub is_below: bool,
    /// It is seen from the side, and the frog is played.
    pub is_side_on: bool,
    /// One room is awake and in view at a time, and things are used only from beside them.
    pub has_rooms: bool,
    pub can_build: bool,
}

const SURFACE: RealmInfo = RealmInfo {
    song: Song::DAY,
    night_song: Song::NIGHT,
    light: Light::Sky,
    is_adventure: true,
    is_below: false,
    is_side_on: false,
    has_rooms: false,
    can_build: true,
};

const fn below(song: Song, light: Light) -> RealmInfo {
    RealmInfo { song, night_song: song, light, is_below: true, ..SURFACE }
}

catalog! {
    Realm: RealmInfo {
        Classic => RealmInfo { light: Light::Even, is_adventure: false, ..SURFACE },
        /// Adventure's surface.
        Island => SURFACE,
        Well => RealmInfo { is_side_on: true, ..below(Song::WELL, Light::Shaft) },
        Ruins => RealmInfo { has_rooms: true, can_build: false, ..below(Song::RUINS, Light::Torch) },
    }
}
