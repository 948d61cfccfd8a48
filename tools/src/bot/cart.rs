//! Replaying on the built cart, and reading what it saved.

use anyhow::{Context, Result, ensure};
use campcraft::console::{Console, DISK_BYTES};
use campcraft::save::{Contents, Image};
use campcraft::world::World;
use std::{path::Path, process::Command};

/// A console that is only a disk.
pub struct Drive(pub Vec<u8>);

impl Console for Drive {
    fn read_disk(&mut self, bytes: &mut [u8; DISK_BYTES]) -> usize {
        bytes[..self.0.len()].copy_from_slice(&self.0);
        self.0.len()
    }

    fn write_disk(&mut self, bytes: &[u8; DISK_BYTES]) -> bool {
        self.0 = bytes.to_vec();
        true
    }

    fn tone(&mut self, _: u32, _: u32, _: u32, _: u32) {}
}

/// The disk that the cart leaves after playing the file from power-on.
pub fn replay(file: &Path) -> Result<Vec<u8>> {
    let (script, cart) = (crate::root().join("tools/src/bot/cart.mjs"), crate::root().join("dist/campcraft.wasm"));
    let node = Command::new("node").args([&script, &cart, file]).output().context("can't run Node.js")?;
    ensure!(node.status.success(), "the cart failed: {}", String::from_utf8_lossy(&node.stderr));
    Ok(node.stdout)
}

pub fn saved_world(disk: &[u8]) -> Result<Box<World>> {
    let (mut image, mut world) = (bytemuck::zeroed_box::<Image>(), bytemuck::zeroed_box());
    let contents = image.read(&mut Drive(disk.to_vec()));
    ensure!(contents == Contents::World, "the cart's disk is {contents:?}");
    image.load(&mut world);
    Ok(world)
}
