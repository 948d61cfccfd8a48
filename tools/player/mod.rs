//! Plays the game on the host, with the cart in lockstep, so that a test can read typed state that is the cart's.

mod backstage;
mod facts;
mod golden;
mod happening;
mod lockstep;
mod looking;
mod menus;
pub(crate) mod stage;
mod travel;

pub use facts::Facts;
pub use happening::Happening;
pub use travel::{arrow, pixel_of, reachable};

use crate::input::{self, Buttons, MOUSE_LEFT, NONE, Point};
use crate::script::{Script, Step};
use crate::{Console, Drive};
use campcraft::app::{App, Screen};
use campcraft::catalog::{Event, Item};
use campcraft::console::{Cart, Devices};
use campcraft::world::Cell;
use stage::CORNER;

/// How many frames `hold_until` waits.
const PATIENCE: u32 = 60 * 60;

/// While it has the cart, every run of frames panics unless both games end it with the same screen, disk and tones.
pub struct Player {
    pub app: Box<App>,
    /// How many times a button or an arrow has gone down.
    pub presses: u32,
    drive: Drive,
    cart: Option<Console>,
    /// How many of the drive's tones the cart is known to have played too.
    tones_compared: usize,
    pointer: Point,
    down: Buttons,
    hurried: bool,
    /// Each with the item that it names.
    happenings: Vec<(Happening, Item)>,
    /// The top left of the picture that the scene was drawn in.
    corner: Cell,
}

impl Player {
    /// Switches on, and plays the title's first frame.
    pub fn boot(disk: &[u8]) -> Self {
        let mut player = Self::power_on(disk);
        player.wait(1);
        player
    }

    /// Before the first frame.
    pub fn power_on(disk: &[u8]) -> Self {
        Self { cart: Some(Console::boot(disk)), ..Self::power_on_host(disk) }
    }

    /// The same with no cart, which is fast enough for a whole game.
    pub fn power_on_host(disk: &[u8]) -> Self {
        Self {
            app: bytemuck::zeroed_box(),
            presses: 0,
            drive: Drive::holding(disk),
            cart: None,
            tones_compared: 0,
            pointer: (0, 0),
            down: NONE,
            hurried: false,
            happenings: Vec::new(),
            corner: CORNER,
        }
    }

    /// Switches off and on again, with the cart: only the disk is kept.
    pub fn reboot(&mut self) -> &mut Self {
        *self = Self::boot(self.disk()).framing(self.corner);
        self
    }

    /// A second player at the same moment of the same game, with no events yet.
    pub fn fork(&self) -> Self {
        let cart = self.cart.as_ref().map(|ours| {
            let mut theirs = Console::boot(&[]);
            theirs.restore(&ours.snapshot());
            theirs
        });
        Self { app: self.app.clone(), drive: self.drive.clone(), cart, happenings: Vec::new(), ..*self }
    }

    /// Plays a script exactly as it is written, without its shots, and calls `watch` after each frame.
    pub fn replay(&mut self, script: &Script, mut watch: impl FnMut(&Self)) -> &mut Self {
        for step in &script.steps {
            let &Step::Hold { frames, buttons, pointer } = step else { continue };
            self.pointer = pointer.unwrap_or(self.pointer);
            for _ in 0..frames {
                self.frame(self.devices(buttons));
                watch(self);
            }
            self.compare();
        }
        self.hurry()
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
        for _ in 0..PATIENCE {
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

    #[track_caller]
    pub fn wait_for(&mut self, event: Event) -> &mut Self {
        self.hold_until(NONE, |player| player.saw(event))
    }

    /// Waits until a new scene has come up out of the dark.
    pub fn fade_in(&mut self) -> &mut Self {
        self.wait(self.app.view.effects.fade)
    }

    /// One frame down, one frame up.
    pub fn tap(&mut self, buttons: Buttons) -> &mut Self {
        self.step(buttons);
        self.wait(1)
    }

    /// A tap, and then time for the swing to land and the step to end, unless a panel comes up first.
    #[track_caller]
    pub fn press(&mut self, buttons: Buttons) -> &mut Self {
        self.step(buttons);
        self.hold_until(NONE, |player| {
            player.app.screen != Screen::Play
                || player.hero().is_still() && !player.app.input.is_waiting() && !player.world().hero.hand.is_swinging()
        })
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

    /// From now on, presses come exactly when they are asked for. Until then, the player pauses before a press
    /// that would be the second half of a double tap.
    pub fn hurry(&mut self) -> &mut Self {
        self.hurried = true;
        self
    }

    /// While set, a write to the disk changes nothing and says so.
    pub fn fail_disk_writes(&mut self, fail: bool) -> &mut Self {
        self.drive.disk_fails = fail;
        if let Some(cart) = &mut self.cart {
            cart.fail_disk_writes(fail);
        }
        self
    }

    /// Puts another disk in, as the runtime can during play.
    pub fn swap_disk(&mut self, disk: &[u8]) -> &mut Self {
        self.drive.disk = disk.to_vec();
        if let Some(cart) = &mut self.cart {
            cart.swap_disk(disk);
        }
        self
    }

    /// Plays one frame at once, whatever the game will make of it. Every other way to play comes here.
    pub fn frame(&mut self, devices: Devices) {
        let (buttons, before) = (input::buttons(devices), self.down);
        self.presses += (buttons.pad & !before.pad).count_ones() + (buttons.mouse & !before.mouse).count_ones();
        self.down = buttons;
        self.pointer = (devices.x, devices.y);
        if let Some(cart) = &mut self.cart {
            cart.point(self.pointer).hold(buttons, 1);
        }
        self.app.update(&mut self.drive, devices);
        self.drive.frame += 1;
        self.happenings.extend(Happening::in_log(&self.app.game.log));
        let world = self.world();
        assert!(!world.realm.info().is_side_on || !world.frog.body.is_stuck(&world.grid), "the frog is inside a block");
    }

    fn step(&mut self, buttons: Buttons) {
        while !self.hurried && self.would_be_mistimed(buttons) {
            self.frame(self.devices(NONE));
        }
        self.frame(self.devices(buttons));
    }

    fn devices(&self, buttons: Buttons) -> Devices {
        input::devices(buttons, self.pointer)
    }

    /// Whether `buttons`, in the next frame, would be a press that the game leaves unanswered.
    pub(crate) fn would_be_mistimed(&self, buttons: Buttons) -> bool {
        let mut input = self.app.input;
        input.read(self.devices(buttons), false);
        input.is_mistimed
    }
}
