//! Playing a replay on the cart.

use super::{Console, Screen};
use anyhow::Result;
use cart_replay::{Script, Step};

impl Console {
    /// Plays the text of a replay, without its shots. Panics on a bad line.
    pub fn play(&mut self, script: &str) -> &mut Self {
        script.parse().and_then(|script| self.play_watched(&script, |_| Ok(()), |_, _| Ok(()))).unwrap();
        self
    }

    /// Shows the console to `watch` after each frame, and each shot to `shoot`. Stops at the first error or trap.
    pub fn play_watched(
        &mut self,
        script: &Script,
        mut watch: impl FnMut(&mut Self) -> Result<()>,
        mut shoot: impl FnMut(&str, Screen) -> Result<()>,
    ) -> Result<()> {
        for step in &script.steps {
            match *step {
                Step::Hold { frames, buttons, pointer } => {
                    if let Some(at) = pointer {
                        self.point(at);
                    }
                    (0..frames).try_for_each(|_| self.step(buttons).and_then(|()| watch(self)))?;
                }
                Step::Shot(ref name) => shoot(name, self.screen())?,
            }
        }
        Ok(())
    }
}
