//! The only file that touches WASM-4, and the only unsafe code.

/// The most that a disk holds.
pub const DISK_BYTES: usize = 1024;

/// What the game asks of the machine. The cart uses WASM-4; tests and tools bring their own.
pub trait Console {
    /// Copies the disk into `bytes` and returns its length.
    fn read_disk(&mut self, bytes: &mut [u8; DISK_BYTES]) -> usize;
    /// Replaces the disk, and tells whether all of it was written.
    fn write_disk(&mut self, bytes: &[u8; DISK_BYTES]) -> bool;
    /// WASM-4's `tone`, argument for argument.
    fn tone(&mut self, frequency: u32, duration: u32, volume: u32, flags: u32);
}

#[cfg(target_arch = "wasm32")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

/// The unpacked assets.
#[cfg(target_arch = "wasm32")]
#[allow(unsafe_code)]
pub fn assets() -> &'static crate::assets::Assets {
    static mut ASSETS: core::mem::MaybeUninit<crate::assets::Assets> = core::mem::MaybeUninit::zeroed();
    // SAFETY: the console has one thread, and zeroes are valid assets.
    unsafe { &*(&raw const ASSETS).cast() }
}
