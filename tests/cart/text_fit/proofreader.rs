//! Finds the lines of text in what was drawn, and what is wrong with each.

use campcraft::assets::{BUTTON_GLYPHS, glyph};
use campcraft::console::SCREEN;
use campcraft::view::layout::VIEW_HEIGHT;
use campcraft::view::paint::trace::{Mark, Shape, marks};
use campcraft::world::TILE;
use std::collections::BTreeSet;

/// The fewest empty pixels between two texts side by side. Any nearer, and they read as one word.
const LEAST_GAP: i32 = 3;
/// Counts side by side in the bag are told apart by the icons above them too.
const LEAST_GAP_OF_COUNTS: i32 = 2;
const BUTTONS: [char; 6] = ['X', 'Z', '<', '>', '^', 'v'];

/// What a pixel shows.
#[derive(Clone, Copy, PartialEq)]
enum Surface {
    Picture,
    Flat(u8),
    Letter { line: usize },
}

#[derive(Default)]
struct Line {
    words: String,
    ink: Vec<(i32, i32)>,
}

impl Line {
    fn least_gap_to(&self, other: &Self) -> i32 {
        let is_count = |line: &Self| line.words.parse::<u8>().is_ok();
        if is_count(self) && is_count(other) { LEAST_GAP_OF_COUNTS } else { LEAST_GAP }
    }
}

struct Page(Vec<Surface>);

impl Page {
    fn index(x: i32, y: i32) -> Option<usize> {
        ((0..SCREEN).contains(&x) && (0..SCREEN).contains(&y)).then(|| (y * SCREEN + x) as usize)
    }

    fn at(&self, x: i32, y: i32) -> Option<Surface> {
        Self::index(x, y).map(|index| self.0[index])
    }

    fn cover(&mut self, pixels: impl Iterator<Item = (i32, i32)>, surface: Surface) {
        pixels.filter_map(|(x, y)| Self::index(x, y)).for_each(|index| self.0[index] = surface);
    }

    /// Whether the line, with a pixel to spare at each end, lies on one flat colour: not on a frame, an icon or words.
    fn has_room_for(&self, line: &Line) -> bool {
        let (xs, ys) = (line.ink.iter().map(|dot| dot.0), line.ink.iter().map(|dot| dot.1));
        let (left, top) = (xs.clone().min().unwrap() - 1, ys.clone().min().unwrap());
        let (width, height) = (xs.max().unwrap() + 2 - left, ys.max().unwrap() + 1 - top);
        let ground = self.at(left, top);
        matches!(ground, Some(Surface::Flat(_))) && area(left, top, width, height).all(|(x, y)| self.at(x, y) == ground)
    }
}

fn area(x: i32, y: i32, width: i32, height: i32) -> impl Iterator<Item = (i32, i32)> {
    (y..y + height).flat_map(move |y| (x..x + width).map(move |x| (x, y)))
}

/// Takes the glyphs that follow one another from the front of `marks`.
fn take_line(marks: &mut &[Mark]) -> Line {
    let (mut line, (mut pen, top, _)) = (Line::default(), marks[0]);
    while let [(x, y, Shape::Glyph(code)), ref rest @ ..] = **marks
        && (x, y) == (pen, top)
    {
        line.words.push(code.checked_sub(BUTTON_GLYPHS).map_or(code.into(), |button| BUTTONS[usize::from(button)]));
        for &column in glyph(code) {
            line.ink.extend((0..8).filter(|row| column >> row & 1 != 0).map(|row| (pen, y + row)));
            pen += 1;
        }
        (pen, *marks) = (pen + 1, rest);
    }
    line
}

/// A text may be wholly hidden, as the hotbar's is by a caption, but never in part.
pub fn faults(draw: impl FnOnce()) -> BTreeSet<String> {
    let blank = |(_, y)| if y < VIEW_HEIGHT { Surface::Picture } else { Surface::Flat(0) };
    let mut page = Page(area(0, 0, SCREEN, SCREEN).map(blank).collect());
    let (all, mut lines, mut faults) = (marks(draw), Vec::new(), BTreeSet::new());
    let mut marks = &all[..];
    while let Some(&(x, y, shape)) = marks.first() {
        match shape {
            Shape::Rect { width, height, color } => page.cover(area(x, y, width, height), Surface::Flat(color)),
            Shape::Sprite(sprite) => {
                let is_opaque =
                    |&(at, row): &(i32, i32)| sprite.rows().at((row - y) as usize).mask >> (2 * (at - x)) & 1 != 0;
                page.cover(area(x, y, TILE, TILE).filter(is_opaque), Surface::Picture);
            }
            Shape::Glyph(_) => {
                let line = take_line(&mut marks);
                // A text is measured by drawing it far above the screen. A lone arrow is a pointer, which roams.
                if y > -TILE && !line.ink.is_empty() && !matches!(&line.words[..], "<" | ">" | "^" | "v") {
                    if !page.has_room_for(&line) {
                        faults.insert(format!("`{}` has no room at {x},{y}", line.words));
                    }
                    page.cover(line.ink.iter().copied(), Surface::Letter { line: lines.len() });
                    lines.push(line);
                }
                continue;
            }
        }
        marks = &marks[1..];
    }

    assert!(!lines.is_empty(), "no text was drawn");
    for (index, line) in lines.iter().enumerate() {
        let shows = |&&(x, y): &&(i32, i32)| page.at(x, y).is_none_or(|it| it == Surface::Letter { line: index });
        let shown: Vec<_> = line.ink.iter().filter(shows).collect();
        if (1..line.ink.len()).contains(&shown.len()) {
            faults.insert(format!("`{}` is partly covered", line.words));
        }
        for &(x, y) in shown {
            for (near_x, near_y) in area(x - LEAST_GAP, y - 1, 2 * LEAST_GAP + 1, 3) {
                if let Some(Surface::Letter { line: other }) = page.at(near_x, near_y)
                    && other > index
                    && (near_x - x).abs() <= line.least_gap_to(&lines[other])
                {
                    faults.insert(format!("`{}` touches `{}`", line.words, lines[other].words));
                }
            }
        }
    }
    faults
}
