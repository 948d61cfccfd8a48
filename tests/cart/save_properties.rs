//! Any world and any disk, through the save code on the host.

mod worlds;

use crate::common::for_any;
use crate::disk_properties::{check, round_trip, sealed};
use crate::save_layout::{MINICRAFT_BYTES, POSITIONS};
use crate::soak::mash::{Run, X, mash};
use crate::soak::referee::{Referee, Seen};
use campcraft::console::{DISK_BYTES, Devices};
use campcraft::save::Contents;
use campcraft::world::ISLAND;
use campcraft_tools::drive::read;
use proptest::{collection::vec, prelude::*};
use std::cell::RefCell;

/// Minicraft's save, and the same as the web runtime pads it.
const MINICRAFT_LENGTHS: std::ops::RangeInclusive<usize> = MINICRAFT_BYTES..=952;
const AFTER_MODE: usize = 953;

#[test]
fn any_classic_world_saves_and_loads_unchanged() {
    for_any(1000, worlds::classic(), |save| _ = round_trip(&save.world, save.options));
}

#[test]
fn any_adventure_saves_and_loads_unchanged() {
    for_any(300, worlds::adventure(), |save| _ = round_trip(&save.world, save.options));
}

#[test]
fn an_adventure_with_any_tail_and_a_right_checksum_can_be_played() {
    // A whole new tail has a new seed, which puts the blocks, the hero and the campfire on ground that was not theirs.
    let longest = DISK_BYTES - AFTER_MODE;
    let tail = prop_oneof![vec(any::<u8>(), longest), vec(any::<u8>(), 1..longest)];
    for_any(200, (worlds::adventure(), tail, any::<u64>()), |(save, tail, mashing)| {
        let disk = sealed(&[&save.disk()[..DISK_BYTES - tail.len()], &tail].concat());
        assert_eq!(check(&disk), Contents::World);

        let mut referee = Referee::new(&disk, false);
        let opening = [0, X].map(|pad| Run { frames: 1, devices: Devices { pad, ..Devices::default() } });
        for run in mash(&mut fastrand::Rng::with_seed(mashing), opening.into(), 300) {
            (0..run.frames).for_each(|_| referee.frame(run.devices, &mut Seen::default()));
        }
        referee.player.screen();
    });
}

/// Two disks of each mode.
fn for_some_disks(check: impl Fn(&[u8])) {
    for_any(2, (worlds::classic(), worlds::adventure()), |(classic, adventure)| {
        check(&classic.disk());
        check(&adventure.disk());
    });
}

#[test]
fn every_flipped_bit_is_noticed() {
    for_some_disks(|disk| {
        for bit in 0..DISK_BYTES * 8 {
            let mut flipped = disk.to_vec();
            flipped[bit / 8] ^= 1 << (bit % 8);
            let (contents, _) = read(&flipped);
            assert!(matches!(contents, Contents::Salvage | Contents::Damaged | Contents::Foreign), "bit {bit}");
        }
    });
}

#[test]
fn every_cut_is_noticed_or_leaves_a_minicraft_save() {
    for_some_disks(|disk| {
        for length in 0..DISK_BYTES {
            let expected = match length {
                0 => Contents::Blank,
                1..MINICRAFT_BYTES => Contents::Short,
                _ if MINICRAFT_LENGTHS.contains(&length) => Contents::World,
                _ => Contents::Salvage,
            };
            assert_eq!(check(&disk[..length]), expected, "{length} bytes");
        }
    });
}

#[test]
fn any_bytes_of_any_length_load_or_are_refused_with_a_reason() {
    let seen = RefCell::new(Vec::new());
    // What a disk is taken for changes at these lengths.
    let length = prop_oneof![8 => 0..=DISK_BYTES, 1 => 0..2_usize, 1 => MINICRAFT_BYTES - 1..=AFTER_MODE];
    let noise = (vec(any::<u8>(), DISK_BYTES), vec(0..=ISLAND as u8, MINICRAFT_BYTES - POSITIONS));
    for_any(1000, (noise, length), |((mut disk, positions), length)| {
        let mut seen = seen.borrow_mut();
        // Noise alone fails the first check, so each step gets it past one more.
        seen.push(check(&disk[..length]));
        disk[0] = 1;
        seen.extend([check(&disk[..length]), check(&sealed(&disk))]);
        disk[POSITIONS..MINICRAFT_BYTES].copy_from_slice(&positions);
        seen.extend([check(&disk[..length]), check(&sealed(&disk))]);
    });
    assert_eq!(Contents::all().find(|contents| !seen.borrow().contains(contents)), None);
}
