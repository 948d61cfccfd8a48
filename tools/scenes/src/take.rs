//! Plays the game on the host and writes down the buttons, so that a scene can steer by what the game is doing.

use anyhow::{Context, Result, ensure};
use campcraft::app::App;
use campcraft::console::Cart;
use campcraft::save::Options;
use campcraft::view::field::camera;
use campcraft::world::{Cell, TILE, World};
use campcraft_tools::input::{self, Buttons, MOUSE_LEFT, Point};
use campcraft_tools::script::{Step, pad_buttons};
use campcraft_tools::{Drive, drive};
use std::{fs, path::Path};

/// Every frame is played again in every build, so a scene that needs longer should start nearer.
const MOST_FRAMES: u32 = 2000;
const SEED: u32 = 1;

pub struct Take {
    pub app: Box<App>,
    disk: Vec<u8>,
    drive: Drive,
    pointer: Point,
    replay: String,
    frames: u32,
}

/// What is in the drive at power-on.
pub enum Saved {
    Nothing,
    /// A new island, and what is done to it.
    Island(fn(&mut World)),
    Disk(&'static [u8]),
}

impl Take {
    /// Just after power-on.
    pub fn new(saved: &Saved) -> Self {
        let disk = match saved {
            Saved::Nothing => Vec::new(),
            Saved::Disk(disk) => disk.to_vec(),
            Saved::Island(prepare) => {
                let mut world = bytemuck::zeroed_box::<World>();
                campcraft::generate::island(&mut world, SEED);
                prepare(&mut world);
                drive::save(&world, Options::from_byte(0))
            }
        };
        let (app, drive) = (bytemuck::zeroed_box(), Drive::holding(&disk));
        let mut take = Self { app, disk, drive, pointer: (0, 0), replay: String::new(), frames: 0 };
        take.hold("-", 2);
        take
    }

    /// `buttons` are as in a replay.
    pub fn hold(&mut self, buttons: &str, frames: u32) -> &mut Self {
        self.play(frames, pad_buttons(buttons).expect("they are a pad's letters"), None)
    }

    /// Points at a cell that is in view from above, and clicks.
    pub fn click(&mut self, cell: Cell) -> &mut Self {
        let (world, middle) = (&self.app.game.world, |tile| tile * TILE + TILE / 2);
        let (x, y) = (middle(cell.x()) - camera::left(world), middle(cell.y()) - camera::top(world));
        self.play(1, MOUSE_LEFT, Some((x as i16, y as i16))).hold("-", 4)
    }

    fn play(&mut self, frames: u32, buttons: Buttons, pointer: Option<Point>) -> &mut Self {
        self.pointer = pointer.unwrap_or(self.pointer);
        (0..frames).for_each(|_| self.app.update(&mut self.drive, input::devices(buttons, self.pointer)));
        self.replay += &Step::Hold { frames, buttons, pointer }.to_string();
        self.frames += frames;
        self
    }

    /// The scene is where it was going. The bench's typical frame is one from here on.
    pub fn arrive(&mut self) -> &mut Self {
        self.replay += &Step::Shot("arrived".into()).to_string();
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
        self.until("a save", |take| take.drive.disk != take.disk, |take| _ = take.tap(buttons))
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
