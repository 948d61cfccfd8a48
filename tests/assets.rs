//! What someone who edits `assets/` sees: the same cart however a file is saved, and errors that say where to look.

#[path = "../build/mod.rs"]
mod compiler;

use campcraft::assets::{self, Map, Paint, Sprite, Text, markup};
use png::{BitDepth, ColorType};
use proc_macro2::TokenStream;
use quote::quote;
use std::{fs, io::Cursor, path::Path};

type Rgba = [u8; 4];
const CLEAR: Rgba = [0xff, 0, 0xff, 0];
const PALETTE: [Rgba; 5] =
    [[0x1f, 0x22, 0x33, 255], [0x2f, 0x6f, 0x73, 255], [0x8f, 0xbf, 0x5a, 255], [0xfb, 0xf1, 0xc7, 255], CLEAR];
const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets");

const SPRITES: &str =
    "[[sheet]]\nfile = 'sheet.png'\ncell = [12, 12]\nnames = ['rock', 'log']\nwidth = 24\nheight = 12\n";
const TEXT: &str = "hello = '''\nHello\nthere'''\n";
const MAPS: &str = "legend = [\n{ name = 'grass', color = '8fbf5a' },\n{ name = 'deep_water', color = '1f2233' },\n]\n\
                    [[map]]\nname = 'pond'\nfile = 'pond.png'\nwidth = 3\nheight = 2\n";

fn sprites_of_size(width: usize, height: usize) -> String {
    SPRITES.replace("width = 24\nheight = 12", &format!("width = {width}\nheight = {height}"))
}

/// Two cells that use every colour.
fn sheet() -> Vec<Rgba> {
    (0..24 * 12).map(|index| PALETTE[index * index / 7 % PALETTE.len()]).collect()
}

/// A small asset folder to edit and spoil. Only the font and the songs are the game's.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("font.png", fs::read(Path::new(ASSETS).join("font.png")).unwrap());
        fs::create_dir(folder.0.path().join("music")).unwrap();
        for song in fs::read_dir(Path::new(ASSETS).join("music")).unwrap().map(Result::unwrap) {
            folder.write(&format!("music/{}", song.file_name().display()), fs::read(song.path()).unwrap());
        }
        folder.write("sprites.toml", SPRITES).write("text.toml", TEXT).write("maps.toml", MAPS);
        folder.draw("sheet.png", 24, &sheet()).draw("pond.png", 3, &[PALETTE[2]; 6]);
        folder
    }

    fn write(&self, file: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::write(self.0.path().join(file), contents).unwrap();
        self
    }

    fn draw(&self, file: &str, width: usize, pixels: &[Rgba]) -> &Self {
        let info = png_info(width, pixels.len() / width, ColorType::Rgba, BitDepth::Eight);
        self.write(file, encode(info, pixels.as_flattened()))
    }

    fn compile(&self) -> compiler::Compiled {
        compiler::compile(self.0.path()).unwrap()
    }

    fn cart(&self) -> (String, Vec<u8>) {
        let compiled = self.compile();
        (compiled.source.to_string(), compiled.bytes)
    }

    #[track_caller]
    fn fails_with(&self, expected: &str) {
        let message = compiler::compile(self.0.path()).err().expect("the build should fail");
        assert!(message.starts_with(self.0.path().join(expected).to_str().unwrap()), "{message}");
    }
}

fn png_info(width: usize, height: usize, color_type: ColorType, bit_depth: BitDepth) -> png::Info<'static> {
    let mut info = png::Info::with_size(width as u32, height as u32);
    (info.color_type, info.bit_depth) = (color_type, bit_depth);
    info
}

fn encode(info: png::Info, samples: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    png::Encoder::with_info(&mut file, info).unwrap().write_header().unwrap().write_image_data(samples).unwrap();
    file
}

fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

#[test]
fn a_wrong_pixel_is_named_with_its_position() {
    for (pixel, fault) in [([1, 2, 3, 255], "010203 is not one of 1f2233"), ([0x1f, 0x22, 0x33, 128], "alpha is 128")] {
        let mut pixels = sheet();
        pixels[5 * 24 + 17] = pixel;
        Folder::new().draw("sheet.png", 24, &pixels).fails_with(&format!("sheet.png: pixel (17, 5): {fault}"));
    }
    let mut pond = [PALETTE[2]; 6];
    pond[5] = CLEAR;
    Folder::new().draw("pond.png", 3, &pond).fails_with("pond.png: pixel (2, 1): transparent is not one of 8fbf5a");
    let mut font = [CLEAR; 160 * 56];
    font[9 * 160 + 31] = PALETTE[0];
    Folder::new().draw("font.png", 160, &font).fails_with("font.png: pixel (31, 9): 1f2233 is not one of");
}

#[test]
fn a_picture_of_the_wrong_size_is_told_the_right_one() {
    for (file, size) in [("sheet.png", "24x12"), ("pond.png", "3x2"), ("font.png", "160x56")] {
        Folder::new().draw(file, 5, &[CLEAR; 20]).fails_with(&format!("{file}: the size is 5x4, not {size}"));
    }
    Folder::new()
        .write("sprites.toml", SPRITES.replace("12, 12", "8, 8"))
        .fails_with("sheet.png: the size is 24x12, not a whole number of 8x8 cells");
}

#[test]
fn any_of_the_games_pictures_exported_at_twice_its_size_is_told_so() {
    let folder = Folder::new();
    fs::create_dir(folder.0.path().join("maps")).unwrap();
    let files = |dir: &'static str| {
        let entries = fs::read_dir(Path::new(ASSETS).join(dir)).unwrap().map(|entry| entry.unwrap().path());
        entries
            .filter(|path| path.is_file())
            .map(move |path| (format!("{dir}{}", path.file_name().unwrap().display()), fs::read(path).unwrap()))
    };
    let mut pictures: Vec<_> = files("").chain(files("maps/")).collect();
    for (file, bytes) in &pictures {
        folder.write(file, bytes);
    }
    pictures.retain(|(file, _)| file.ends_with(".png"));
    assert!(pictures.iter().any(|(file, _)| file == "logo.png"));
    for (file, bytes) in pictures {
        let (width, height) = png::Decoder::new(Cursor::new(&bytes)).read_header_info().unwrap().size();
        let (wide, high) = (2 * width as usize, 2 * height as usize);
        let expected = format!("{file}: the size is {wide}x{high}, not {width}x{height}: export it at 1x, not 2x");
        folder.draw(&file, wide, &vec![CLEAR; wide * high]).fails_with(&expected);
        folder.write(&file, bytes);
    }
}

#[test]
fn a_missing_or_foreign_picture_is_named() {
    Folder::new().write("sheet.png", "GIF89a and so on").fails_with("sheet.png: cannot be read as a PNG");
    Folder::new().write("maps.toml", MAPS.replace("pond.png", "lake.png")).fails_with("lake.png: cannot be read");
}

#[test]
fn a_mistake_in_the_sprite_list_is_named_with_its_line_and_column() {
    for (right, wrong, expected) in [
        ("'log'", "'rock'", "4:18: the name `rock` is already taken"),
        ("'log'", "'Old log'", "4:18: the name `Old log` must be"),
        ("'log'", "'log*2'", "4:18: sheet.png has no cell left for `log`"),
        ("'log'", "'log*0'", "4:18: a run is written as"),
        ("[12, 12]", "[12, 0]", "3:13: invalid value"),
        ("width = 24", "", "1:1: missing field `width`"),
        ("cell", "size", "3:1: unknown field `size`"),
    ] {
        let folder = Folder::new();
        folder.write("sprites.toml", SPRITES.replace(right, wrong)).fails_with(&format!("sprites.toml:{expected}"));
    }
}

#[test]
fn the_256th_sprite_is_one_too_many() {
    let folder = Folder::new();
    folder
        .draw("sheet.png", 12, &vec![CLEAR; 12 * 12 * 256])
        .write("sprites.toml", sprites_of_size(12, 12 * 256).replace("rock", "rock*255"));
    folder.fails_with("sprites.toml:4:22: the cart holds at most 255 sprites");
}

#[test]
fn a_mistake_in_the_legend_is_named_with_its_line_and_column() {
    for (right, wrong, expected) in [
        ("1f2233", "#1f2233", "3:32: a colour is six hex digits"),
        ("1f2233", "8FBF5A", "3:32: the colour 8FBF5A is already taken"),
        ("deep_water", "grass", "3:10: the name `grass` is already taken"),
    ] {
        Folder::new().write("maps.toml", MAPS.replace(right, wrong)).fails_with(&format!("maps.toml:{expected}"));
    }
}

#[test]
fn a_mistake_in_a_text_is_named_with_its_line_and_column() {
    for (wrong, expected) in [
        ("a = \"ok\\ncafé\"", "2:5: line 2 of this text, \"café\": the font has no 'é'"),
        ("a = ['ok', '{Y}']", "2:12: line 1 of this text, \"{Y}\": `{Y}` is not markup"),
        ("a = '{X'", "2:5: line 1 of this text, \"{X\": `{` is never closed"),
        ("a = '{:gold}'", "2:5: line 1 of this text, \"{:gold}\": no sprite is named `gold`"),
        ("a = 7", "2:5: a text must be a string"),
        ("a = 'open", "2:10: "),
        ("none = ''", "2:1: the name `none` is already taken"),
        ("a_b = ''\n[a]\nb = ''", "4:1: the name `a_b` is already taken"),
    ] {
        Folder::new().write("text.toml", format!("# Words\n{wrong}")).fails_with(&format!("text.toml:{expected}"));
    }
}

#[test]
fn a_line_may_fill_the_screen_but_not_overflow_it() {
    let full = "{:log}".repeat(13);
    Folder::new().write("text.toml", format!("a = '{{2}}{full}'")).compile();
    let expected = format!("text.toml:1:5: line 1 of this text, \" {full}\": it is 159 pixels wide, and 156 fit");
    Folder::new().write("text.toml", format!("a = ' {full}'")).fails_with(&expected);
}

#[test]
fn markup_tables_and_lists_become_bytes_and_constants() {
    let text = "[bag]\nhints = [\"{X}{down}{#}{$}{3}{:log}\\nA\", 'A', '']";
    let compiled = Folder::new().write("text.toml", text).compile();
    let hint = [127, 132, markup::NUMBER, markup::TEXT, markup::COLOR + 3, markup::SPRITE, 2, b'\n', b'A', 0];
    assert!(holds(&compiled.bytes, &hint));
    assert!(declares(&compiled.source, quote!(BAG_HINTS: [Self; 3] = [Self(1), Self(9), Self(0)])));
}

#[test]
fn a_common_word_is_stored_once_and_a_longer_one_keeps_its_letters() {
    let text = format!("a = '{}'\nb = 'lantern{{:log}} lanterns'", "{:log} lantern\\n".repeat(4)).replace('\'', "\"");
    let compiled = Folder::new().write("text.toml", text).compile();
    assert!(holds(&compiled.bytes, b"\0 lantern\0\0"));
    assert!(holds(&compiled.bytes, &[markup::SPRITE, 2, markup::FIRST_WORD, markup::NEWLINE].repeat(4)));
    assert!(holds(&compiled.bytes, b"lantern\x06\x02 lanterns\0"));
}

#[test]
fn an_icon_is_centred_and_a_skipped_cell_takes_no_room() {
    let folder = Folder::new();
    folder.write("sprites.toml", sprites_of_size(16, 8).replace("12, 12", "8, 8").replace("rock", "_"));
    let compiled = folder.draw("sheet.png", 16, &[PALETTE[1]; 16 * 8]).compile();
    assert!(declares(&compiled.source, quote!(sprites: [[RowPair; 6]; 1])));
    for (y, row) in rows(&compiled.bytes[..54]).iter().enumerate() {
        let expected = if (2..10).contains(&y) { (0x05_5550, 0x0f_fff0) } else { (0, 0) };
        assert_eq!((row.pixels, row.mask), expected, "row {y}");
    }
}

fn declares(source: &TokenStream, wanted: TokenStream) -> bool {
    source.to_string().contains(&wanted.to_string())
}

fn rows(bytes: &[u8]) -> Vec<assets::Row> {
    bytemuck::cast_slice::<u8, assets::RowPair>(bytes).iter().flat_map(|pair| [pair.row(0), pair.row(1)]).collect()
}

#[test]
fn a_large_picture_is_cut_into_sprites_with_every_pixel_in_place() {
    let folder = Folder::new();
    let compiled = folder.write("sprites.toml", SPRITES.replace("12, 12", "24, 12").replace(", 'log'", "")).compile();
    assert!(
        declares(&compiled.source, quote!(ROCK_COLUMNS: u8 = 2))
            && declares(&compiled.source, quote!(ROCK_ROWS: u8 = 1))
    );
    let contexts = "1,12+row,1+12+13+row,11+24+row,12+23+24+row,12+24+36+row,1+11+12+place,1+12+24+25";
    assert!(compiled.source.to_string().contains(&format!(r#"str = "108 3x12x2 {contexts} sheet.png\n"#)));
    let rows = rows(&compiled.bytes[..108]);
    for (index, pixel) in sheet().into_iter().enumerate() {
        let (x, y) = (index % 24, index / 24);
        let (row, shift) = (rows[x / 12 * 12 + y], x % 12 * 2);
        let expected = PALETTE[..4].iter().position(|&color| color == pixel).map_or((0, 0), |color| (color as u32, 3));
        assert_eq!((row.pixels >> shift & 3, row.mask >> shift & 3), expected, "pixel ({x}, {y})");
    }
}

#[test]
fn every_png_encoding_gives_the_same_cart() {
    let pixels = sheet();
    let info = |color_type, bit_depth| png_info(24, 12, color_type, bit_depth);
    let samples = |of: fn(Rgba) -> Vec<u8>| pixels.iter().copied().flat_map(of).collect::<Vec<_>>();

    let backwards: Vec<_> = PALETTE.into_iter().rev().collect();
    let mut indexed = info(ColorType::Indexed, BitDepth::Four);
    indexed.palette = Some(backwards.iter().flat_map(|color| color[..3].to_vec()).collect());
    indexed.trns = Some(vec![0].into());
    let index = |pixel| backwards.iter().position(|color| color == pixel).unwrap() as u8;
    let indices: Vec<_> = pixels.chunks(2).map(|pair| index(&pair[0]) << 4 | index(&pair[1])).collect();

    let black_where_clear = samples(|pixel| if pixel == CLEAR { vec![0; 4] } else { pixel.to_vec() });
    let doubled = samples(|pixel| pixel.map(|sample| [sample; 2]).concat());
    let expected = Folder::new().cart();
    for (name, file) in [
        ("indexed", encode(indexed, &indices)),
        ("RGB", encode(info(ColorType::Rgb, BitDepth::Eight), &samples(|pixel| pixel[..3].to_vec()))),
        ("RGBA", encode(info(ColorType::Rgba, BitDepth::Eight), &black_where_clear)),
        ("16-bit", encode(info(ColorType::Rgba, BitDepth::Sixteen), &doubled)),
        // The `png` crate cannot write this one, so it is `sheet()` as ImageMagick saves it with `-interlace PNG`.
        ("interlaced", include_bytes!("interlaced.png").to_vec()),
    ] {
        assert!(Folder::new().write("sheet.png", file).cart() == expected, "{name}");
    }
}

#[test]
fn any_line_ends_and_a_bom_give_the_same_cart() {
    let folder = Folder::new();
    let expected = folder.cart();
    for end in ["\r\n", "\r"] {
        for (file, text) in [("sprites.toml", SPRITES), ("text.toml", TEXT), ("maps.toml", MAPS)] {
            folder.write(file, format!("\u{feff}# A comment\n{text}").replace('\n', end));
        }
        assert!(folder.cart() == expected, "{end:?}");
    }
}

#[test]
fn handles_lead_to_their_assets_and_never_panic() {
    assert_eq!(Text::NONE.bytes()[0], markup::END);
    assert_eq!(assets::glyph(b' '), [0, 0]);
    for code in 0..=u8::MAX {
        assert_eq!(assets::glyph(code).is_empty(), !(32..=132).contains(&code), "glyph {code}");
        let row = Sprite::from_markup(1).plus(code).rows().at(code.into());
        assert_eq!(row.pixels & !row.mask, 0, "sprite {code}");
    }
    let farm = (0..50).flat_map(|y| (0..50).map(move |x| Map::FARM.paint(x, y)));
    assert_eq!(farm.filter(|&paint| paint == Paint::Campfire).count(), 1);
    assert_eq!(Map::FARM.paint(0, 10_000), Paint::Grass);
}
