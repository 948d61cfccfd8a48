//! The console, scripts and `replay`, on a cart that echoes its input.

use campcraft_tools::input::{DOWN, MOUSE_RIGHT, X};
use campcraft_tools::{Console, Picture, Tone, script::Script};
use std::{fs, path::PathBuf, process::Command};

/// A new folder for one test, with the cart in it as `echo.wasm`.
fn folder(test: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(test);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("echo.wasm"), wat::parse_str(include_str!("echo.wat")).unwrap()).unwrap();
    folder
}

fn boot(test: &str) -> Console {
    Console::boot_cart(folder(test).join("echo.wasm"), &[]).unwrap()
}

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
fn a_script_saved_on_windows_is_the_same_script() {
    let parse = |text: &str| text.parse::<Script>().unwrap();
    assert_eq!(parse("\u{feff}2 XL\r\n\r\n# shot a\r\n"), parse("2 LX # shot a"));
}

#[test]
fn a_bad_line_is_reported_with_its_number() {
    for line in ["X", "-1 X", "1 Q", "1 - 5", "1 - a 5", "1 - 5 5 8", "1 - 5 5 1 1", "# shot a/b"] {
        let error = format!("# fine\n1 -\n{line}").parse::<Script>().unwrap_err();
        assert_eq!(error.to_string(), "line 3", "{line}");
    }
}

#[test]
fn replay_writes_shots_and_the_disk_even_when_the_cart_traps() {
    let folder = folder("play");
    fs::write(folder.join("script"), "1 D # shot down\n1 X 1 2\n# shot saved\n1 Z").unwrap();
    let arguments = ["echo.wasm", "--out", ".", "--scale", "1", "script"];
    let output = Command::new(env!("CARGO_BIN_EXE_replay")).current_dir(&folder).args(arguments).output().unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("the cart trapped in frame 2"));

    let load = |name| Picture::load(&folder.join(name)).unwrap();
    assert!(load("down.png") == boot("play-expected").hold(DOWN, 1).screen().picture(1));
    assert!(load("last.png") != load("down.png"));
    assert!(load("sheet.png") == Picture::sheet(&[load("down.png"), load("saved.png")], 2));
    assert_eq!(fs::read(folder.join("last.disk")).unwrap(), [1, 0, 2, 0, 0]);
}

#[test]
fn replay_films_and_records_a_windows_file_in_a_folder_with_spaces() {
    let folder = folder("my replays");
    let run = |text: &str| {
        fs::write(folder.join("a b.txt"), text).unwrap();
        let arguments = ["echo.wasm", "--out", "out put", "--scale", "1", "a b.txt"];
        Command::new(env!("CARGO_BIN_EXE_replay")).current_dir(&folder).args(arguments).output().unwrap()
    };
    let refusal = run("\u{feff}1 -\r\n\r\n1 Q\r\n");
    assert!(!refusal.status.success() && !folder.join("out put").exists());
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("a b.txt: line 3: BUTTONS can't be `Q`"));

    assert!(run("\u{feff}30 D\r\n1 X\r\n29 -\r\n").status.success());
    let gif = gif::Decoder::new(fs::File::open(folder.join("out put/replay.gif")).unwrap()).unwrap();
    let pictures: Vec<_> = gif.into_iter().map(Result::unwrap).collect();
    assert_eq!(pictures[0].buffer[..], boot("film-expected").hold(DOWN, 1).screen().pixels);
    assert_eq!(pictures.iter().map(|picture| picture.delay).collect::<Vec<_>>(), [50, 5, 50]);
    assert_eq!(hound::WavReader::open(folder.join("out put/replay.wav")).unwrap().duration(), 44_100);
}
