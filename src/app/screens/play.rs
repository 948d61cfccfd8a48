//! Play, and the buttons that are not the hero's: the bag, changing the item or the view, and the cheat chord.

use super::friend::Friend;
use super::intents;
use crate::assets::{Sound, Text};
use crate::audio::Audio;
use crate::catalog::{Event, Item};
use crate::input::{Buttons, Input};
use crate::play::{Game, actions, rules::items};
use crate::view::View;
use crate::world::Dir;
use bytemuck::Zeroable;

pub enum Choice {
    Bag,
    CheatPrompt,
}

#[derive(Clone, Zeroable)]
#[repr(C)]
pub struct PlayScreen {
    /// Frames left of the intro.
    pub intro: u32,
    /// Z has changed the held item or the view since it went down, so letting go won't open the bag.
    changed_item: bool,
    pub(in crate::app) friend: Friend,
}

impl PlayScreen {
    pub fn update(&mut self, input: &mut Input, audio: &mut Audio, game: &mut Game, view: &mut View) -> Option<Choice> {
        // The press that skips the intro counts in play too, unless it would swing at what the words hide.
        if self.intro > 0 && !input.pressed.is_empty() {
            self.intro = 0;
            input.swallow(Buttons::ACT);
            input.note_change();
        }
        self.intro = self.intro.saturating_sub(1);
        if input.presses(Buttons::Z) {
            self.changed_item = false;
        }
        let z_with_x = input.presses(Buttons::Z) && game.world.hero.hand.is_swinging();
        if z_with_x || input.presses(Buttons::X) && input.holds(Buttons::Z) {
            return Some(Choice::CheatPrompt);
        }
        if input.presses(Buttons::RIGHT_CLICK) || input.released.contains(Buttons::Z) && !self.changed_item {
            return Some(Choice::Bag);
        }
        if input.holds(Buttons::Z)
            && let Some(dir) = intents::ways(input.pressed).first()
        {
            self.changed_item = true;
            input.swallow(Buttons::ARROWS);
            input.note_change();
            change(dir, audio, game, view);
        }
        self.tick(input, game, view.eye.is_used_in(&game.world));
        if input.presses(Buttons::MIDDLE_CLICK) {
            view.notices
                .reply(Text::NOTICE_NAMED.about(actions::target_name(&game.world, actions::action(&game.world))));
            audio.effect(Sound::CURSOR);
        }
        None
    }

    /// Plays a frame for both players.
    fn tick(&self, input: &mut Input, game: &mut Game, is_first_person: bool) {
        // X stops a walk, and must not start another toward the pointer.
        input.aim.pointed &= !(game.world.hero.hand.has_destination && input.presses(Buttons::X));
        let (world, is_side_on) = (&game.world, game.world.realm.info().is_side_on);
        let own = match () {
            () if is_first_person => intents::through_eyes(input, world),
            () if is_side_on => intents::from_the_side(input, world),
            () => intents::from_above(input, world),
        };
        let friend = self.friend.intent(world, is_first_person);
        // In a cavern there is one frog, and the first player has it while pressing anything.
        let leader = friend.as_ref().filter(|_| is_side_on && input.held.is_empty()).unwrap_or(&own);
        game.tick(leader, friend.as_ref());
        // The second half of a double click would be aimed at a tile that has moved, or at a stump.
        let Game { world, log, .. } = game;
        if input.pointing && (world.hero.hand.has_destination || log.has(Event::Chopped) && !world.is_below()) {
            input.note_change();
        }
    }
}

/// An arrow with Z.
fn change(dir: Dir, audio: &mut Audio, Game { world, log, .. }: &mut Game, view: &mut View) {
    if dir.x() != 0 {
        items::hold_next(&mut world.hero, log, world.realm, dir.x());
    } else if dir == Dir::Down && !world.is_below() {
        view.eye.is_open ^= true;
        audio.effect(Sound::CHOOSE);
        view.notices.dismiss_reply();
        if view.eye.is_open {
            view.notices.reply(Text::NOTICE_STEERING.into());
        }
    } else {
        items::hold(&mut world.hero, log, Item::Pickaxe);
    }
}
