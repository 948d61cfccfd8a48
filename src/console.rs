//! The only file that touches WASM-4, and the only unsafe code.

#[cfg(cart)]
mod map;

/// The most that a disk holds.
pub const DISK_BYTES: usize = 1024;
/// The screen's width and height in pixels.
pub const SCREEN: i32 = 160;

/// Two bits a pixel, row by row, with a byte's leftmost pixel in its low bits.
pub type Framebuffer = [u8; (SCREEN * SCREEN / 4) as usize];
/// Four colours as 0xRRGGBB, from dark to light.
pub type Palette = [u32; 4];

/// The first two gamepads and the mouse, as WASM-4 reports them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Devices {
    pub pad: u8,
    pub second_pad: u8,
    pub mouse: u8,
    pub x: i16,
    pub y: i16,
}

/// What the game asks of the machine. The cart uses WASM-4; tests and tools bring their own.
pub trait Console {
    /// Copies the disk into `bytes` and returns its length.
    fn read_disk(&mut self, bytes: &mut [u8; DISK_BYTES]) -> usize;
    /// Replaces the disk, and tells whether all of it was written.
    fn write_disk(&mut self, bytes: &[u8; DISK_BYTES]) -> bool;
    /// WASM-4's `tone`, argument for argument.
    fn tone(&mut self, frequency: u32, duration: u32, volume: u32, flags: u32);
}

/// The whole state of a game. It starts as all zeroes, which cost the cart no bytes.
pub trait Cart: bytemuck::Zeroable {
    fn update(&mut self, console: &mut impl Console, devices: Devices);
    /// `framebuffer` starts out all colour 0.
    fn draw(&mut self, framebuffer: &mut Framebuffer, palette: &mut Palette);
    /// How the game stands, for a page around the cart. `save` gets the world in play, if that can be saved.
    fn peek(&self, save: Option<&mut [u8; DISK_BYTES]>) -> u32;
}

/// Exports functions of numbers by their names, for the page's build of this crate.
#[macro_export]
macro_rules! export_to_page {
    ($($(#[$about:meta])* fn $name:ident($($number:ident),*) $body:block)*) => {$(
        $(#[$about])*
        #[allow(unsafe_code)]
        #[unsafe(no_mangle)]
        extern "C" fn $name($($number: u32),*) -> usize $body
    )*};
}

#[cfg(cart)]
pub use machine::assets;
#[cfg(cart)]
pub(crate) use machine::{export_cart, peek, start, state_bytes, update};

#[cfg(cart)]
#[allow(unsafe_code)]
mod machine {
    use super::{Cart, Console, DISK_BYTES, Devices, map};
    use crate::assets::{Assets, COMPILED, PIECES, model::Plan, unpack::unpack};
    use core::slice;
    use wasm4::sys;

    /// Exports `start`, `update` and `peek` for a [`Cart`].
    macro_rules! export_cart {
        ($cart:ty) => {
            #[allow(unsafe_code)]
            const _: () = {
                /// The shrinker works the memory map out from this. It leaves the section out.
                #[unsafe(link_section = "state")]
                static _STATE_BYTES: usize = $crate::console::state_bytes::<$cart>();

                #[unsafe(no_mangle)]
                extern "C" fn start() {
                    // SAFETY: the console calls this once, before anything else.
                    unsafe { $crate::console::start::<$cart>() }
                }

                #[unsafe(no_mangle)]
                extern "C" fn update() {
                    // SAFETY: the console has called `start`, and plays one frame at a time.
                    unsafe { $crate::console::update::<$cart>() }
                }

                #[unsafe(no_mangle)]
                extern "C" fn peek(wants_save: u32) -> u32 {
                    // SAFETY: no runtime calls this, and the page does so between frames.
                    unsafe { $crate::console::peek::<$cart>(wants_save != 0) }
                }
            };
        };
    }
    pub(crate) use export_cart;

    /// Zero, or during netplay `HOST` plus the local player's number. It is the one byte in which peers differ.
    const NETPLAY: *const u8 = 0x20 as *const u8;
    const HOST: u8 = 0b100;

    #[repr(C)]
    struct State<C> {
        cart: C,
        wasm4: Wasm4,
    }

    /// The shrinker finds the assets by this name, and what is in them in this section. It leaves both out.
    #[unsafe(export_name = "pieces")]
    static ASSETS: Assets = COMPILED;
    #[unsafe(link_section = "pieces")]
    static _PIECES: [u8; PIECES.len()] = *PIECES.as_bytes().first_chunk().unwrap();

    pub fn assets() -> &'static Assets {
        &ASSETS
    }

    pub const fn state_bytes<C: Cart>() -> usize {
        size_of::<State<C>>()
    }

    /// Puts the statics back as the linker had them, if the shrinker has packed them. The plan and the weights are
    /// dead once that is done, so the game lives in the same bytes.
    ///
    /// # Safety
    /// Call once, first.
    pub unsafe fn start<C: Cart>() {
        const WEIGHTS: usize = map::STATE + size_of::<Plan>();
        let weight_count = const { state_bytes::<C>() - size_of::<Plan>() };
        let first_static = const { map::statics(state_bytes::<C>()) };
        // Nothing here reads a static: the shrinker runs this, and checks the memory that it leaves.
        unsafe {
            let weights = slice::from_raw_parts_mut(WEIGHTS as *mut i8, weight_count);
            let statics = slice::from_raw_parts_mut(first_static as *mut u8, map::END.saturating_sub(first_static));
            unpack(&*(map::STATE as *const Plan), weights, statics);
            (map::STATE as *mut State<C>).write_bytes(0, 1);
        }
    }

    /// # Safety
    /// Call after `start`, always for the same cart, and never from within itself.
    pub unsafe fn update<C: Cart>() {
        // The registers, the framebuffer and the state are at fixed addresses that nothing else refers to.
        unsafe {
            let State { cart, wasm4 } = &mut *(map::STATE as *mut State<C>);
            if *NETPLAY == 0 {
                wasm4.disk.fill(0);
                wasm4.disk_length = sys::diskr(wasm4.disk.as_mut_ptr(), DISK_BYTES) as usize;
            }
            let (pad, second_pad, x, y) = (*sys::GAMEPAD1, *sys::GAMEPAD2, *sys::MOUSE_X, *sys::MOUSE_Y);
            play(cart, wasm4, Devices { pad, second_pad, mouse: *sys::MOUSE_BUTTONS, x, y });
            sys::FRAMEBUFFER.write_bytes(0, 1);
            cart.draw(&mut *sys::FRAMEBUFFER, &mut *sys::PALETTE);
        }
    }

    /// The save is left at the start of the framebuffer, and nothing else changes.
    ///
    /// # Safety
    /// As for `update`.
    pub unsafe fn peek<C: Cart>(wants_save: bool) -> u32 {
        unsafe {
            (*(map::STATE as *const State<C>)).cart.peek((*sys::FRAMEBUFFER).first_chunk_mut().filter(|_| wants_save))
        }
    }

    /// The stack lies just above the framebuffer, and here it may grow down into it. That lends the rules 6,400 bytes
    /// for their locals, which are dead before anything refers to the framebuffer. The `Makefile` names this
    /// function to the shrinker, which proves that nothing else goes so deep.
    #[inline(never)]
    fn play(cart: &mut impl Cart, wasm4: &mut Wasm4, devices: Devices) {
        cart.update(wasm4, devices);
    }

    /// The game reads this copy of the disk, which `update` refreshes unless netplay is on. Then each peer has a disk of
    /// its own, and the copy is the one that they share.
    #[repr(C)]
    struct Wasm4 {
        disk_length: usize,
        disk: [u8; DISK_BYTES],
    }

    impl Console for Wasm4 {
        fn read_disk(&mut self, bytes: &mut [u8; DISK_BYTES]) -> usize {
            *bytes = self.disk;
            self.disk_length
        }

        /// A guest's write would replace the guest's own world. No peer may learn whether the host's worked.
        fn write_disk(&mut self, bytes: &[u8; DISK_BYTES]) -> bool {
            // SAFETY: the register is at a fixed address, and the console reads at most the length that it is given.
            let is_written = unsafe {
                *NETPLAY <= HOST && sys::diskw(bytes.as_ptr(), DISK_BYTES) as usize == DISK_BYTES || *NETPLAY != 0
            };
            if is_written {
                self.disk = *bytes;
                self.disk_length = DISK_BYTES;
            }
            is_written
        }

        fn tone(&mut self, frequency: u32, duration: u32, volume: u32, flags: u32) {
            // SAFETY: it takes only numbers.
            unsafe { sys::tone(frequency, duration, volume, flags) }
        }
    }

    /// Nothing else calls `trace`, so a cart that does not import it has no path to a panic. A test checks that.
    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo) -> ! {
        // SAFETY: the text ends with a zero.
        unsafe { sys::trace(c"panic".as_ptr().cast()) };
        core::arch::wasm32::unreachable()
    }
}
