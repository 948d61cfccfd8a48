//! Plays the cart and the same game on the host in lockstep, so that a test can read typed state that is the cart's.

mod menus;
mod travel;

pub use travel::{arrow, pixel_of};

use crate::input::{Buttons, MOUSE_LEFT, NONE, Point, is_stray};
use crate::script::{Script, Step};
use crate::{Console, Screen};
use campcraft::app::App;
use campcraft::assets::Text;
use campcraft::catalog::{Block, Event, Item};
use campcraft::console::{self, Cart, DISK_BYTES, Devices, Framebuffer};
use campcraft::world::{Actor, Cell, World};

/// Every run of frames panics unless both games end it with the same screen and disk.
pub struct Player {
    pub app: Box<App>,
    /// How many times a button or an arrow has gone down.
    pub presses: u32,
    console: Console,
    drive: Drive,
    pointer: Point,
    down: Buttons,
    hurried: bool,
    events: Vec<Event>,
}

/// The host game's disk.
#[derive(Clone)]
struct Drive {
    disk: Vec<u8>,
    fails: bool,
}

impl console::Console for Drive {
    fn read_disk(&mut self, bytes: &mut [u8; DISK_BYTES]) -> usize {
        bytes[..self.disk.len()].copy_from_slice(&self.disk);
        self.disk.len()
    }

    fn write_disk(&mut self, bytes: &[u8; DISK_BYTES]) -> bool {
        if !self.fails {
            self.disk = bytes.to_vec();
        }
        !self.fails
    }

    // Tests listen to the cart.
    fn tone(&mut self, _: u32, _: u32, _: u32, _: u32) {}
}

impl Player {
    /// Switches on, and plays the title's first frame.
    pub fn boot(disk: &[u8]) -> Self {
        let mut player = Self::power_on(disk);
        player.wait(1);
        player
    }

    fn power_on(disk: &[u8]) -> Self {
        Self {
            app: bytemuck::zeroed_box(),
            presses: 0,
            console: Console::boot(disk),
            drive: Drive { disk: disk.to_vec(), fails: false },
            pointer: (0, 0),
            down: NONE,
            hurried: false,
            events: Vec::new(),
        }
    }

    /// Switches off and on again: only the disk is kept.
    pub fn reboot(&mut self) -> &mut Self {
        *self = Self::boot(self.disk());
        self
    }

    /// A second player at the same moment of the same game, with no events yet.
    pub fn fork(&self) -> Self {
        let mut console = Console::boot(&[]);
        console.restore(&self.console.snapshot());
        Self { app: self.app.clone(), console, drive: self.drive.clone(), events: Vec::new(), ..*self }
    }

    /// Plays the text of a replay, in a hurry and without its shots.
    pub fn replay(disk: &[u8], script: &str) -> Self {
        let mut player = Self::power_on(disk);
        for step in script.parse::<Script>().unwrap().steps {
            if let Step::Hold { frames, buttons, pointer } = step {
                let at = pointer.unwrap_or(player.pointer);
                player.point(at).hurry().hold(buttons, frames);
            }
        }
        player
    }

    /// Plays `frames` frames with exactly `buttons` down. No release follows, so that holds can be chained.
    pub fn hold(&mut self, buttons: Buttons, frames: u32) -> &mut Self {
        for _ in 0..frames {
            self.step(buttons);
        }
        self.compare()
    }

    /// Holds `buttons` for at least one frame, and until `done`. Panics after a minute of play.
    #[track_caller]
    pub fn hold_until(&mut self, buttons: Buttons, done: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..60 * 60 {
            self.step(buttons);
            if done(self) {
                return self.compare();
            }
        }
        panic!("holding {buttons:?} never got there");
    }

    pub fn wait(&mut self, frames: u32) -> &mut Self {
        self.hold(NONE, frames)
    }

    /// One frame down, one frame up.
    pub fn tap(&mut self, buttons: Buttons) -> &mut Self {
        self.step(buttons);
        self.wait(1)
    }

    /// A tap, and then time for the swing to land and the step to end.
    pub fn press(&mut self, buttons: Buttons) -> &mut Self {
        self.step(buttons);
        self.hold_until(NONE, |player| player.hero().is_still() && !player.app.game.now.hand.is_swinging())
    }

    /// Moves the pointer, for the next frame to see.
    pub fn point(&mut self, at: Point) -> &mut Self {
        self.pointer = at;
        self
    }

    /// A left click. The pointer arrives in the frame of the press, as a finger does.
    pub fn click(&mut self, at: Point) -> &mut Self {
        self.point(at).press(MOUSE_LEFT)
    }

    /// From now on, presses come exactly when they are asked for. Until then, the player pauses before an X or a click
    /// that would be the second half of a double tap.
    pub fn hurry(&mut self) -> &mut Self {
        self.hurried = true;
        self
    }

    fn step(&mut self, buttons: Buttons) {
        let devices = Devices { x: self.pointer.0, y: self.pointer.1, ..buttons.into() };
        while !self.hurried && is_stray(&self.app, devices) {
            self.step(NONE);
        }
        self.presses += (buttons.pad & !self.down.pad).count_ones() + (buttons.mouse & !self.down.mouse).count_ones();
        self.down = buttons;
        self.console.point(self.pointer).hold(buttons, 1);
        self.app.update(&mut self.drive, devices);
        self.events.extend(self.app.game.reports.iter().map(|report| report.event));
    }

    /// The host draws only here, so a match also shows that the cart's cached tiles are never stale.
    fn compare(&mut self) -> &mut Self {
        let (mut framebuffer, mut palette) = ([0; size_of::<Framebuffer>()], [0; 4]);
        self.app.draw(&mut framebuffer, &mut palette);
        let frame = self.console.frames();
        let same_screen = Screen::new(&framebuffer, palette) == self.screen();
        assert!(same_screen, "the cart and the host show different screens in frame {frame}: is the cart up to date?");
        assert!(self.drive.disk == self.disk(), "the cart and the host have different disks in frame {frame}");
        self
    }

    /// While set, `diskw` writes nothing and returns 0.
    pub fn fail_disk_writes(&mut self, fail: bool) -> &mut Self {
        self.console.fail_disk_writes(fail);
        self.drive.fails = fail;
        self
    }

    /// Puts another disk in, as the runtime can during play.
    pub fn swap_disk(&mut self, disk: &[u8]) -> &mut Self {
        self.console.swap_disk(disk);
        self.drive.disk = disk.to_vec();
        self
    }

    pub fn console(&self) -> &Console {
        &self.console
    }

    pub fn disk(&self) -> &[u8] {
        self.console.disk()
    }

    pub fn screen(&self) -> Screen {
        self.console.screen()
    }

    /// Waits until a new scene has come up out of the dark.
    pub fn fade_in(&mut self) -> &mut Self {
        self.wait(self.app.view.effects.fade)
    }

    /// Waits out a fade first.
    #[track_caller]
    pub fn assert_screen(&mut self, name: &str) -> &mut Self {
        self.fade_in().console.assert_screen(name);
        self
    }

    /// The cart's tones since boot or the last call.
    pub fn take_tones(&mut self) -> Vec<crate::Tone> {
        self.console.take_tones()
    }

    /// What has happened since boot or the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// The notices on the screen, the latest last.
    pub fn notices(&self) -> Vec<Text> {
        let notices = &self.app.view.notices;
        let mut shown: Vec<_> = notices.news.iter().chain([&notices.remark]).filter(|notice| notice.is_up()).collect();
        shown.sort_by_key(|notice| notice.frames_left);
        shown.into_iter().map(|notice| notice.text).collect()
    }

    /// The latest notice on the screen.
    pub fn notice(&self) -> Option<Text> {
        self.notices().pop()
    }

    pub fn world(&self) -> &World {
        &self.app.game.world
    }

    pub fn hero(&self) -> Actor {
        self.world().hero
    }

    pub fn block(&self, cell: Cell) -> Block {
        self.world().grid.block(cell)
    }

    pub fn count(&self, item: Item) -> u8 {
        self.world().bag[item]
    }

    /// The island's blocks, row by row.
    pub fn island(&self) -> Vec<Block> {
        Cell::all().filter(|cell| cell.is_on_island()).map(|cell| self.block(cell)).collect()
    }
}
