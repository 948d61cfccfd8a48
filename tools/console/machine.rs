//! Runs a cart frame by frame on `wasmi`.

use super::input::{Buttons, MOUSE_LEFT, NONE, Point};
use super::screen::{FRAMEBUFFER_BYTES, Screen};
use super::{Drive, Tone, host};
use anyhow::{Context, Result, ensure};
use campcraft::console::DISK_BYTES;
use std::{fs, ops::Range, path::Path, sync::LazyLock};
use wasmi::{Engine, Instance, Memory, MemoryType, Module, Store, TypedFunc};

// WASM-4's memory map.
const PALETTE: usize = 0x04;
const DRAW_COLORS: usize = 0x14;
const GAMEPAD: usize = 0x16;
const SECOND_GAMEPAD: usize = 0x17;
const MOUSE_X: usize = 0x1a;
const MOUSE_Y: usize = 0x1c;
const MOUSE_BUTTONS: usize = 0x1e;
const SYSTEM_FLAGS: usize = 0x1f;
const FRAMEBUFFER: Range<usize> = 0xa0..0xa0 + FRAMEBUFFER_BYTES;

const PRESERVE_FRAMEBUFFER: u8 = 1;
const BOOT_PALETTE: [u32; 4] = [0xe0f8cf, 0x86c06c, 0x306850, 0x071821];
const BOOT_DRAW_COLORS: u16 = 0x1203;

/// Campcraft and its memory after `start`, which only unpacks assets and so need run only once a process.
static CAMPCRAFT: LazyLock<Cart> = LazyLock::new(|| {
    let console = Console::boot_cart(crate::root().join("dist/campcraft.wasm"), &[]).expect("run `make` first");
    Cart { started: Some(console.memory().to_vec()), ..console.cart }
});

#[derive(Clone)]
struct Cart {
    module: Module,
    /// The memory to boot with in place of calling `start`.
    started: Option<Vec<u8>>,
}

/// A console with a cart in it. Playing panics if the cart traps.
pub struct Console {
    cart: Cart,
    store: Store<Drive>,
    memory: Memory,
    update: TypedFunc<(), ()>,
    pointer: Point,
}

/// A moment to return to. It holds no wasm globals: Campcraft's are the same after every frame.
#[derive(Clone)]
pub struct Snapshot {
    memory: Vec<u8>,
    drive: Drive,
    pointer: Point,
}

impl Console {
    /// Boots `dist/campcraft.wasm`. An empty `disk` is a console that has never saved.
    pub fn boot(disk: &[u8]) -> Self {
        Self::new(CAMPCRAFT.clone(), disk).expect("Campcraft boots")
    }

    /// Boots any cart.
    pub fn boot_cart(path: impl AsRef<Path>, disk: &[u8]) -> Result<Self> {
        let name = path.as_ref().display();
        let wasm = fs::read(&path).with_context(|| format!("can't read {name}"))?;
        let module = Module::new(&Engine::default(), wasm).with_context(|| format!("{name} is not a cart"))?;
        Self::new(Cart { module, started: None }, disk).with_context(|| format!("can't boot {name}"))
    }

    fn new(cart: Cart, disk: &[u8]) -> Result<Self> {
        ensure!(disk.len() <= DISK_BYTES, "the disk has {} bytes, and WASM-4's holds {DISK_BYTES}", disk.len());
        let mut store = Store::new(cart.module.engine(), Drive::holding(disk));
        let memory = Memory::new(&mut store, MemoryType::new(1, Some(1)))?;
        memory.write(&mut store, PALETTE, BOOT_PALETTE.map(u32::to_le_bytes).as_flattened())?;
        memory.write(&mut store, DRAW_COLORS, &BOOT_DRAW_COLORS.to_le_bytes())?;
        let instance = host::link(&cart.module, memory)?.instantiate_and_start(&mut store, &cart.module)?;
        match &cart.started {
            Some(started) => memory.write(&mut store, 0, started)?,
            None => start(instance, &mut store)?,
        }
        let update = instance.get_typed_func(&store, "update").context("it exports no `update`")?;
        Ok(Self { cart, store, memory, update, pointer: (0, 0) })
    }

    /// Switches off and on again: only the disk is kept.
    pub fn reboot(&mut self) {
        *self = Self::new(self.cart.clone(), self.disk()).expect("a cart that booted boots again");
    }

    /// Plays one frame with exactly `buttons` down.
    pub(crate) fn step(&mut self, buttons: Buttons) -> Result<()> {
        let memory = self.memory.data_mut(&mut self.store);
        memory[GAMEPAD] = buttons.pad;
        memory[SECOND_GAMEPAD] = buttons.second_pad;
        memory[MOUSE_BUTTONS] = buttons.mouse;
        memory[MOUSE_X..][..2].copy_from_slice(&self.pointer.0.to_le_bytes());
        memory[MOUSE_Y..][..2].copy_from_slice(&self.pointer.1.to_le_bytes());
        if memory[SYSTEM_FLAGS] & PRESERVE_FRAMEBUFFER == 0 {
            memory[FRAMEBUFFER].fill(0);
        }
        self.update
            .call(&mut self.store, ())
            .with_context(|| format!("the cart trapped in frame {}", self.frames()))?;
        self.store.data_mut().frame += 1;
        Ok(())
    }

    /// Plays `frames` frames with exactly `buttons` down. No release follows, so that holds can be chained.
    pub fn hold(&mut self, buttons: Buttons, frames: u32) -> &mut Self {
        for _ in 0..frames {
            self.step(buttons).unwrap();
        }
        self
    }

    /// Plays `frames` frames with nothing down.
    pub fn wait(&mut self, frames: u32) -> &mut Self {
        self.hold(NONE, frames)
    }

    /// One frame down, one frame up.
    pub fn tap(&mut self, buttons: Buttons) -> &mut Self {
        self.hold(buttons, 1).wait(1)
    }

    /// Moves the pointer, for the next frame to see.
    pub fn point(&mut self, at: Point) -> &mut Self {
        self.pointer = at;
        self
    }

    /// A left click. The pointer arrives in the frame of the press, as a finger does.
    pub fn click(&mut self, at: Point) -> &mut Self {
        self.point(at).tap(MOUSE_LEFT)
    }

    /// Presses `buttons` at `from`, moves to `to` in a straight line over `frames` frames, and lets go.
    pub fn drag(&mut self, buttons: Buttons, from: Point, to: Point, frames: u16) -> &mut Self {
        self.point(from).hold(buttons, 1);
        for frame in 1..=i64::from(frames) {
            let along = |from: i64, to: i64| (from + (to - from) * frame / i64::from(frames)) as i16;
            self.point((along(from.0.into(), to.0.into()), along(from.1.into(), to.1.into()))).hold(buttons, 1);
        }
        self.wait(1)
    }

    /// Frames played since boot.
    pub fn frames(&self) -> u32 {
        self.store.data().frame
    }

    /// What the last frame drew.
    pub fn screen(&self) -> Screen {
        let (colours, _) = self.memory()[PALETTE..].as_chunks();
        Screen::new(&self.memory()[FRAMEBUFFER], std::array::from_fn(|index| u32::from_le_bytes(colours[index])))
    }

    /// All 64 KiB.
    pub fn memory(&self) -> &[u8] {
        self.memory.data(&self.store)
    }

    pub fn disk(&self) -> &[u8] {
        &self.store.data().disk
    }

    /// Puts another disk in, as the runtime can during play.
    pub fn swap_disk(&mut self, disk: &[u8]) -> &mut Self {
        self.store.data_mut().disk = disk.to_vec();
        self
    }

    /// Calls of `diskw` since boot, failed ones too.
    pub fn disk_writes(&self) -> usize {
        self.store.data().disk_writes
    }

    /// While set, `diskw` writes nothing and returns 0.
    pub fn fail_disk_writes(&mut self, fail: bool) -> &mut Self {
        self.store.data_mut().disk_fails = fail;
        self
    }

    /// The tones played since boot or the last call.
    pub fn take_tones(&mut self) -> Vec<Tone> {
        std::mem::take(&mut self.store.data_mut().tones)
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot { memory: self.memory().to_vec(), drive: self.store.data().clone(), pointer: self.pointer }
    }

    /// Returns to `snapshot`: the memory, the disk, the pointer and the counts.
    pub fn restore(&mut self, snapshot: &Snapshot) -> &mut Self {
        self.memory.data_mut(&mut self.store).copy_from_slice(&snapshot.memory);
        *self.store.data_mut() = snapshot.drive.clone();
        self.point(snapshot.pointer)
    }
}

/// Calls those of the runtime's start-up hooks that the cart has.
fn start(instance: Instance, store: &mut Store<Drive>) -> Result<()> {
    for name in ["_start", "_initialize", "start"] {
        if let Some(hook) = instance.get_func(&*store, name) {
            hook.call(&mut *store, &[], &mut []).with_context(|| format!("it trapped in `{name}`"))?;
        }
    }
    Ok(())
}
