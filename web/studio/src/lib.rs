//! What the page asks of the game's own code, so that it has no format or rule of its own.
//!
//! Bytes pass both ways on a tray. The page fills it and calls a function, which puts its answer there and gives the length.

mod disk;
mod drawing;
mod files;
mod sheet;

use campcraft::save::{Image, Options};
use disk::Disk;
use serde_json::Value;
use sheet::{Kind, Sheet};
use std::cell::RefCell;

thread_local! {
    static TRAY: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// No bytes stand for no answer.
fn answer(reply: impl FnOnce(&[u8]) -> Option<Vec<u8>>) -> usize {
    TRAY.with_borrow_mut(|tray| {
        *tray = reply(tray).unwrap_or_default();
        tray.len()
    })
}

fn tell(reply: impl FnOnce(&[u8]) -> Option<Value>) -> usize {
    answer(|bytes| Some(reply(bytes)?.to_string().into_bytes()))
}

campcraft::export_to_page! {
    /// Makes it so long, and gives its address.
    fn tray(length) {
        TRAY.with_borrow_mut(|tray| {
            tray.resize(length as usize, 0);
            tray.as_ptr().addr()
        })
    }

    fn examine() {
        tell(|bytes| Some(Disk::read(bytes).describe()))
    }

    fn progress() {
        tell(|bytes| {
            let mut disk = Disk::read(bytes);
            Some(disk::progress(&*disk.world()?, disk.image.options().difficulty()))
        })
    }

    /// Their names, from the gentlest.
    fn difficulties() {
        tell(|_| Some(disk::by_hardness().iter().map(|it| sheet::spell(it.info().name)).collect()))
    }

    /// A disk that can't be read is left as it is.
    fn with_options(options, is_kept) {
        let options = Options::from_byte(options as u8).with_kept(is_kept != 0);
        answer(|bytes| Some(Disk::read(bytes).with_options(options).unwrap_or_else(|| bytes.to_vec())))
    }

    fn work() {
        answer(|bytes| Some(Disk::read(bytes).image.work().to_vec()))
    }

    fn blank_disk(number) {
        answer(|_| Some(Image::blank(number as u16).0.to_vec()))
    }

    /// Bare grass, or a cavern as the game makes it.
    fn new_world(is_frog, number) {
        answer(|_| Some(disk::save(&Kind::of(is_frog != 0).new_world(number), Options::from_byte(0))))
    }

    fn blocks(is_frog) {
        tell(|_| Some(Kind::of(is_frog != 0).describe()))
    }

    /// Of an Adventure, it is a Classic copy's.
    fn sheet_of() {
        answer(|bytes| Some(Sheet::of(&*Disk::read(bytes).world()?).to_bytes()))
    }

    /// A sheet and then a disk, to that disk with the sheet painted on it.
    fn painted() {
        answer(|bytes| {
            let (sheet, bytes) = Sheet::from_bytes(bytes)?;
            let mut disk = Disk::read(bytes);
            let mut world = disk.world().filter(|world| Kind::is_paintable(world))?;
            sheet.paint(&mut world);
            Some(disk::save(&world, disk.image.options()))
        })
    }

    /// The whole world as RGBA, in the palette of `options`.
    fn drawn(options, keeps_secrets) {
        let colors = Options::from_byte(options as u8).colors();
        answer(|bytes| Some(drawing::draw(&mut *Disk::read(bytes).world()?, colors, keeps_secrets != 0)))
    }

    /// A PNG's or a JPEG's size, or what is wrong with it. It decodes nothing.
    fn inspect() {
        tell(|bytes| Some(files::describe(bytes)))
    }

    fn cargo_of() {
        answer(|bytes| files::cargo(bytes).map(<[u8]>::to_vec))
    }

    /// RGBA, as the file has it, whatever its colour profile.
    fn decode_png() {
        answer(files::decode)
    }

    /// RGBA and then any cargo, to a PNG.
    fn encode_png(width, height) {
        answer(|bytes| files::encode(width, height, bytes))
    }
}
