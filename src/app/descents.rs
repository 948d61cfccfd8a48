//! Going below and coming home. There is memory for one grid, so the island waits as a save that is not on the disk.

use super::App;
use crate::generate;

impl App {
    pub(super) fn descend(&mut self) {
        let world = &mut self.game.world;
        if !world.is_below() {
            world.pitch_campfire();
            self.image.store(world, self.options);
        }
        world.story.descents = (world.story.descents + 1) % 256;
        generate::cavern(world);
        self.game.begin();
        self.game.now.unsaved = true;
        self.resume();
    }

    pub(super) fn come_up(&mut self) {
        let world = &mut self.game.world;
        let kept = (world.bag, world.story, world.vitals);
        self.image.load(world);
        (world.bag, world.story, world.vitals) = kept;
        self.game.begin();
        (self.game.now.unsaved, self.game.now.checkpoint) = (true, true);
        self.resume();
    }
}
