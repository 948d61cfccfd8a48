//! Scenarios played on the optimised cart. They are one binary, because each binary costs a link.

mod adventure;
mod bag;
mod building;
mod cheats;
mod common;
mod crafting;
mod determinism;
mod disk_properties;
mod generate;
mod options;
mod playthrough;
mod pointer;
mod presses;
mod reading;
mod replays;
mod rooms;
mod save;
mod save_bad_disks;
mod save_layout;
mod save_minicraft;
mod save_properties;
mod screens;
mod soak;
mod title;
mod walking;
mod well;
