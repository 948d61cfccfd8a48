//! Words that stay up for a moment.

use crate::assets::Words;
use crate::console::SCREEN;
use crate::view::paint::canvas::Canvas;
use crate::view::paint::widgets::BAR_HEIGHT;
use bytemuck::Zeroable;

pub const NOTICE_FRAMES: u32 = 150;
/// As much as one moment can bring: waking, a campfire that went home, and a save.
pub const MOST_NEWS: usize = 3;

#[derive(Clone, Copy, Zeroable)]
pub struct Notice {
    pub words: Words,
    pub frames_left: u32,
}

#[derive(Clone, Zeroable)]
pub struct Notices {
    /// The answer to the latest press. The next takes its place.
    pub reply: Notice,
    /// Each has its own line, and its time runs only while it is seen.
    pub news: [Notice; MOST_NEWS],
}

impl Notice {
    pub fn new(words: Words) -> Self {
        Self { words, frames_left: NOTICE_FRAMES }
    }

    pub fn is_up(&self) -> bool {
        self.frames_left > 0
    }

    fn tick(&mut self) {
        self.frames_left = self.frames_left.saturating_sub(1);
    }

    pub fn draw(&self, canvas: &mut Canvas, y: i32) {
        if self.is_up() {
            let width = canvas.width(self.words);
            canvas.label(((SCREEN - width) >> 1) - 3, y, self.words);
        }
    }
}

impl Notices {
    /// `lines` is how many pieces of news there is room to show.
    pub fn tick(&mut self, mut lines: usize) {
        self.reply.tick();
        for notice in &mut self.news {
            if notice.is_up() && lines > 0 {
                notice.tick();
                lines -= 1;
            }
        }
    }

    #[inline(never)]
    pub fn reply(&mut self, words: Words) {
        self.reply = Notice::new(words);
    }

    pub fn dismiss_reply(&mut self) {
        self.reply.frames_left = 0;
    }

    /// Takes the line that already says the same, or else the one that has been up longest.
    pub fn announce(&mut self, words: Words) {
        let claim = |line: &Notice| {
            let is_same = line.words.text == words.text && line.words.number() == words.number() && line.is_up();
            if is_same { 0 } else { line.frames_left + 1 }
        };
        let mut best = 0;
        for line in 1..MOST_NEWS {
            if claim(&self.news[line]) < claim(&self.news[best]) {
                best = line;
            }
        }
        self.news[best] = Notice::new(words);
    }

    /// The first line is at `y`, and the others are above it.
    pub fn draw_news(&self, canvas: &mut Canvas, mut y: i32) {
        for notice in &self.news {
            notice.draw(canvas, y);
            y -= BAR_HEIGHT;
        }
    }
}
