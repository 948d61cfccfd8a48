//! Plays the game on the host and writes down the buttons, so that a scene can steer by what the game is doing.

use anyhow::{Context, Result, ensure};
use campcraft::app::App;
use campcraft::console::{Cart, Console, DISK_BYTES, Devices};
use campcraft::save::{Image, Options};
use campcraft::view::field::camera;
use campcraft::world::{Cell, TILE, World};
use std::{fs, path::Path};

/// A letter's place is its bit in the gamepad's byte.
const BUTTONS: &str = "XZ..LRUD";
/// Every frame is played again in every build, so a scene that needs longer should start nearer.
const MOST_FRAMES: usize = 2000;

pub struct Take {
    pub app: Box<App>,
    disk: Vec<u8>,
    drive: Drive,
    devices: Devices,
    replay: String,
    frames: usize,
}

impl Take {
    /// Just after power-on.
    pub fn new(saved: Option<&World>) -> Self {
        let mut drive = Drive(Vec::new());
        if let Some(world) = saved {
            let mut image = bytemuck::zeroed_box::<Image>();
            image.store(world, Options::from_byte(0));
            image.write(&mut drive);
        }
        let (app, disk, devices) = (bytemuck::zeroed_box(), drive.0.clone(), Devices::default());
        let mut take = Self { app, disk, drive, devices, replay: String::new(), frames: 0 };
        take.hold("-", 2);
        take
    }

    /// `buttons` are as in a replay.
    pub fn hold(&mut self, buttons: &str, frames: usize) -> &mut Self {
        let pad = buttons.chars().filter_map(|letter| BUTTONS.find(letter)).map(|bit| 1 << bit).sum();
        self.devices = Devices { pad, mouse: 0, ..self.devices };
        self.play(frames, buttons)
    }

    /// Points at a cell that is in view from above, and clicks.
    pub fn click(&mut self, cell: Cell) -> &mut Self {
        let (world, middle) = (&self.app.game.world, |tile| tile * TILE + TILE / 2);
        let (x, y) = (middle(cell.x()) - camera::left(world), middle(cell.y()) - camera::top(world));
        self.devices = Devices { x: x as i16, y: y as i16, mouse: 1, ..Devices::default() };
        self.play(1, &format!("- {x} {y} 1")).hold("-", 4)
    }

    fn play(&mut self, frames: usize, input: &str) -> &mut Self {
        (0..frames).for_each(|_| self.app.update(&mut self.drive, self.devices));
        self.replay += &format!("{frames} {input}\n");
        self.frames += frames;
        self
    }

    pub fn world(&self) -> &World {
        &self.app.game.world
    }

    /// Does `step` until `arrived` holds.
    pub fn until(
        &mut self,
        what: &str,
        arrived: impl Fn(&Self) -> bool,
        step: impl Fn(&mut Self),
    ) -> Result<&mut Self> {
        while !arrived(self) {
            step(self);
            ensure!(self.frames <= MOST_FRAMES, "{MOST_FRAMES} frames were not enough for {what}");
        }
        Ok(self)
    }

    pub fn tap(&mut self, buttons: &str) -> &mut Self {
        self.hold(buttons, 1).hold("-", 1)
    }

    /// Taps until `arrived` holds.
    pub fn tap_until(&mut self, buttons: &str, what: &str, arrived: impl Fn(&App) -> bool) -> Result<&mut Self> {
        self.until(what, |take| arrived(&take.app), |take| _ = take.tap(buttons))
    }

    /// Taps until the disk is not the one that the scene began with.
    pub fn tap_until_saved(&mut self, buttons: &str) -> Result<&mut Self> {
        self.until("a save", |take| take.drive.0 != take.disk, |take| _ = take.tap(buttons))
    }

    pub fn expect(&mut self, what: &str, holds: impl Fn(&App) -> bool) -> Result<&mut Self> {
        ensure!(holds(&self.app), "after {} frames it should be {what}, and is not", self.frames);
        Ok(self)
    }

    pub fn save(&self, folder: &Path, name: &str) -> Result<()> {
        for (extension, bytes) in [("disk", &self.disk[..]), ("replay", self.replay.as_bytes())] {
            let path = folder.join(name).with_extension(extension);
            fs::write(&path, bytes).with_context(|| format!("can't write {}", path.display()))?;
        }
        Ok(())
    }
}

struct Drive(Vec<u8>);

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
