//! Scenarios played on the optimised cart. They are one binary, because each binary costs a link.

mod generate;
mod save;
mod save_bad_disks;
mod save_layout;
mod save_minicraft;
mod title;
