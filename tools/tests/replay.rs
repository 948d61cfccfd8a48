//! What `replay` writes and what it refuses.

mod common;

use campcraft_tools::input::{Buttons, DOWN, LEFT, NONE, UP};
use campcraft_tools::{Console, Picture};
use common::{boot, folder};
use std::process::{Command, Output, Stdio};
use std::{fs, io, path::Path};

fn replay(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_replay"));
    command.current_dir(folder).args(["echo.wasm", "--out", "out", "--scale", "1"]);
    command
}

fn play(folder: &Path, script: impl AsRef<[u8]>) -> Output {
    fs::write(folder.join("script"), script).unwrap();
    replay(folder).arg("script").output().unwrap()
}

#[track_caller]
fn said(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn refusal(output: Output) -> String {
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

/// Checks that a picture has the screens of these buttons, side by side.
#[track_caller]
fn assert_shows(folder: &Path, file: &str, buttons: &[Buttons]) {
    let mut console = Console::boot_cart(folder.join("echo.wasm"), &[]).unwrap();
    let screens: Vec<_> = buttons.iter().map(|&button| console.hold(button, 1).screen().picture(1)).collect();
    assert!(Picture::load(&folder.join("out").join(file)).unwrap() == Picture::sheet(&screens, 4), "{file}");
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

#[test]
fn a_shots_name_may_have_spaces() {
    let folder = folder("spaces");
    said(play(&folder, "1 D # shot my title \n1 -"));
    assert_shows(&folder, "my title.png", &[DOWN]);
}

#[test]
fn a_shot_named_as_another_output_is_kept_under_its_number() {
    for name in ["last", "sheet", "Last", "SHEET"] {
        let folder = folder("reserved");
        assert!(said(play(&folder, format!("1 U # shot up\n1 D # shot {name}\n1 -"))).contains("shots/2.png"));
        assert_shows(&folder, "shots/2.png", &[DOWN]);
        assert_shows(&folder, "last.png", &[NONE]);
        assert_shows(&folder, "sheet.png", &[UP, DOWN]);
        assert!(!folder.join("out/shots/1.png").exists());
    }
}

#[test]
fn shots_that_share_a_name_are_all_kept_and_the_last_has_the_name() {
    let folder = folder("twice");
    said(play(&folder, "1 U # shot A\n1 D # shot a\n1 L # shot a"));
    for (file, button) in [("shots/1.png", UP), ("shots/2.png", DOWN), ("shots/3.png", LEFT), ("a.png", LEFT)] {
        assert_shows(&folder, file, &[button]);
    }
}

#[test]
fn a_remark_that_begins_with_shot_stops_nothing_and_stays_off_the_sheet() {
    for remark in ["shot 2/3 of the arrows", "shot", &format!("shot {}", "on and ".repeat(100))] {
        let folder = folder("remark");
        assert!(said(play(&folder, format!("1 D # {remark}\n1 U # shot up\n# shots fired"))).len() < 200);
        assert_shows(&folder, "shots/1.png", &[DOWN]);
        assert_shows(&folder, "sheet.png", &[UP]);
    }
}

#[test]
fn a_utf16_replay_is_told_to_be_utf8() {
    let folder = folder("utf16");
    for text in ["\u{feff}# walk\r\n1 -\r\n", "# walk\r\n1 -\r\n"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<_> = text.encode_utf16().flat_map(order).collect();
            assert!(refusal(play(&folder, bytes)).ends_with("(UTF-16, perhaps): save it as UTF-8\n"));
        }
    }
}

#[test]
fn the_longest_replay_fits_with_the_widest_line_for_every_frame() {
    let widest = "1 XZLRUD -32768 -32768 7\r\n".repeat(1_460_001);
    let message = refusal(play(&folder("longest"), widest));
    assert_eq!(message, "replay: script: line 1460001: a replay lasts at most 1460000 frames\n");
}

#[test]
fn endless_input_is_refused_without_waiting_for_its_end() {
    let folder = folder("endless");
    let mut child = replay(&folder).arg("-").stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // Far past the limit, yet finite, so that a failure can't fill the memory.
    let mut input = io::Read::take(io::repeat(b'\n'), 256 << 20);
    assert!(io::copy(&mut input, &mut child.stdin.take().unwrap()).is_err());
    assert_eq!(refusal(child.wait_with_output().unwrap()), "replay: -: a replay holds at most 67108864 bytes\n");
    assert!(!folder.join("out").exists());
}

#[test]
fn a_huge_replay_or_disk_is_refused_by_name() {
    let folder = folder("huge");
    let resize = |bytes| fs::File::create(folder.join("big")).unwrap().set_len(bytes).unwrap();
    let with_disk = || replay(&folder).args(["--disk", "big", "-"]).output().unwrap();
    resize((64 << 20) + 1);
    let message = refusal(replay(&folder).arg("big").output().unwrap());
    assert_eq!(message, "replay: big: a replay holds at most 67108864 bytes\n");
    resize(1025);
    assert_eq!(refusal(with_disk()), "replay: big: a disk holds at most 1024 bytes\n");
    resize(1024);
    said(with_disk());
}
