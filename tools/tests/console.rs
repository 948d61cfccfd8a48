//! The console and scripts, on a cart that echoes its input.

mod common;

use campcraft_tools::input::{DOWN, MOUSE_RIGHT, X};
use campcraft_tools::{Tone, script::Script};
use common::boot;

#[test]
fn a_button_shows_only_while_it_is_held() {
    let mut console = boot("held");
    assert_eq!(console.hold(DOWN, 3).screen().pixels[..4], [0, 0, 0, 2]);
    assert_eq!(console.wait(1).screen().pixel(3, 0), 0);
    assert_eq!(console.frames(), 4);
}

#[test]
fn a_drag_ends_at_its_target_and_the_disk_outlives_a_reboot() {
    let mut console = boot("drag");
    console.drag(X | MOUSE_RIGHT, (50, 0), (3, -1), 4);
    assert_eq!((console.disk(), console.disk_writes()), (&[3, 0, 255, 255, 2][..], 5));
    console.reboot();
    assert_eq!((console.wait(1).screen().pixel(0, 1), console.disk_writes()), (3, 0));
}

#[test]
fn a_failing_disk_keeps_its_bytes_and_tells_the_cart() {
    let mut console = boot("failing");
    console.tap(X).fail_disk_writes(true).point((9, 9)).tap(X);
    assert_eq!(console.disk(), [0; 5]);
    let beep = |frame, volume| Tone { frame, frequency: 440, duration: 5, volume, flags: 0 };
    assert_eq!(console.take_tones(), [beep(0, 5), beep(2, 0)]);
}

#[test]
fn a_snapshot_brings_back_the_screen_and_the_disk() {
    let mut console = boot("snapshot");
    let (snapshot, screen) = (console.hold(DOWN, 1).snapshot(), console.screen());
    assert_ne!(console.tap(X).screen(), screen);
    assert_eq!(console.restore(&snapshot).screen(), screen);
    assert!(console.disk().is_empty());
}

#[test]
fn a_scripts_pointer_stays_put_and_its_mouse_buttons_do_not() {
    let mut console = boot("pointer");
    assert_eq!(console.play("1 X 7 8 5").disk(), [7, 0, 8, 0, 5]);
    assert_eq!(console.play("1 X").disk(), [7, 0, 8, 0, 0]);
}

#[test]
fn a_script_may_reach_its_limits_but_not_pass_them() {
    for (full, more, expected) in [
        ("1459999 -\n1 X\n".to_owned(), "1 -", "line 3: a replay lasts at most 1460000 frames"),
        ("1 -\n".to_owned(), "4294967295 -", "line 2: a replay lasts at most 1460000 frames"),
        ("# shot a\n".repeat(2000), "# shot b", "line 2001: a replay takes at most 2000 shots"),
    ] {
        assert!(full.parse::<Script>().is_ok());
        assert_eq!(format!("{:#}", (full + more).parse::<Script>().unwrap_err()), expected);
    }
}

#[test]
fn a_huge_bad_word_is_quoted_only_in_part() {
    for line in ["@ X", "1 @", "1 - @ 5", "1 - 5 @", "1 - 5 5 @", "# shot @"] {
        let error = line.replace('@', &"é".repeat(100_000)).parse::<Script>().unwrap_err();
        let message = format!("{error:#}");
        assert!(message.len() < 200 && message.contains("éé...`"), "{line}");
    }
}
