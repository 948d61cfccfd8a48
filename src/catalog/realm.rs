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
    /// It has goals, and Adventure's items.
    pub is_adventure: bool,
    /// It has health, hunger and what can hurt.
    pub has_vitals: bool,
    /// It is under ground, where the island's clock stands still.
    pub is_below: bool,
    /// It is seen from the side, and the frog is played.
    pub is_side_on: bool,
    /// One room is awake and in view at a time, and things are used only from beside them.
    pub has_rooms: bool,
    pub can_build: bool,
    /// A monster leaves coins and experience.
    pub has_bounties: bool,
    /// No save can hold it, so the island waits meanwhile as it was.
    pub is_visit: bool,
}

const SURFACE: RealmInfo = RealmInfo {
    song: Song::DAY,
    night_song: Song::NIGHT,
    light: Light::Sky,
    is_adventure: true,
    has_vitals: true,
    is_below: false,
    is_side_on: false,
    has_rooms: false,
    can_build: true,
    has_bounties: true,
    is_visit: false,
};

const fn below(song: Song, light: Light) -> RealmInfo {
    RealmInfo { song, night_song: song, light, is_below: true, is_visit: true, ..SURFACE }
}

const CAVERN: RealmInfo = RealmInfo { is_side_on: true, ..below(Song::WELL, Light::Shaft) };

catalog! {
    Realm: RealmInfo {
        Classic => RealmInfo { light: Light::Even, is_adventure: false, has_vitals: false, ..SURFACE },
        /// Adventure's surface.
        Island => SURFACE,
        /// The same, from the lighting of the beacon to the dawn.
        Raid => RealmInfo { is_visit: true, has_bounties: false, ..SURFACE },
        Well => CAVERN,
        /// The well as a world of its own, with no island above it.
        Frog => RealmInfo { has_vitals: false, is_visit: false, ..CAVERN },
        Ruins => RealmInfo { has_rooms: true, can_build: false, ..below(Song::RUINS, Light::Torch) },
    }
}
