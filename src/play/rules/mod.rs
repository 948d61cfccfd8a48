//! What the places share. Nothing here knows of a place.

pub mod actions;
pub mod blasts;
pub mod building;
pub mod crafting;
pub mod creatures;
pub mod fight;
pub mod friend;
pub mod goals;
pub mod hand;
pub mod health;
pub mod hunting;
pub mod items;
pub mod leaving;
pub mod missiles;
pub mod rewards;
pub mod routes;
pub mod signals;
pub mod walking;
