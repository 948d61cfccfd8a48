//! From a pad and a pointer to what the player wants of the world. Another source of intents is another function here.

use crate::catalog::Item;
use crate::console::SCREEN;
use crate::input::{Buttons, Input};
use crate::play::{Effort, Intent, well::TONGUE_LENGTH};
use crate::view::field::camera;
use crate::view::layout::VIEW_HEIGHT;
use crate::world::{TILE, Ways, World, longer};

const FIRST_ARROW: u32 = Buttons::ARROWS.bits().trailing_zeros();

/// On a screen with north at the top.
pub const fn ways(buttons: Buttons) -> Ways {
    Ways::from_bits_truncate((buttons.bits() >> FIRST_ARROW) as u8)
}

const _: () = assert!(ways(Buttons::LEFT).bits() == Ways::LEFT.bits() && ways(Buttons::UP).bits() == Ways::UP.bits());
const _: () = assert!(ways(Buttons::RIGHT).bits() == Ways::RIGHT.bits());

pub fn from_above(input: &Input, world: &World) -> Intent {
    // A drag ends where it leaves the view: coming back elsewhere would draw a line that nobody meant.
    let is_at_work = input.holds(Buttons::X) || input.holds(Buttons::CLICK) && input.pointer.y < VIEW_HEIGHT;
    let at = input.aim.at;
    Intent {
        ways: ways(input.held),
        new_ways: ways(input.pressed),
        keeps_facing: input.holds(Buttons::X),
        // Z makes the arrows change the item.
        stands: input.holds(Buttons::Z) || input.is_waiting(),
        effort: match (is_at_work, input.presses(Buttons::ACT)) {
            (false, _) => Effort::None,
            (true, true) => Effort::Begins,
            (true, false) => Effort::Continues,
        },
        aim: (input.aim.pointed && at.y < VIEW_HEIGHT).then(|| [camera::left(world) + at.x, camera::top(world) + at.y]),
        is_new: !input.pressed.is_empty(),
        is_guests: false,
    }
}

/// Up and down step. Left and right turn once for each press or, while X is held, sidestep.
pub fn through_eyes(input: &Input, world: &World) -> Intent {
    let (intent, facing) = (from_above(input, world), world.hero.coming_facing());
    let turning = if intent.keeps_facing { Ways::empty() } else { Ways::LEFT | Ways::RIGHT };
    Intent {
        ways: (intent.ways - turning).turned(facing),
        new_ways: intent.new_ways.turned(facing),
        keeps_facing: !intent.new_ways.intersects(turning),
        aim: None,
        ..intent
    }
}

/// With the pickaxe, a pointer that is held down beyond the tongue's reach also hops that way, and jumps if it is high up.
/// The arrows come first.
pub fn from_the_side(input: &Input, world: &World) -> Intent {
    let mut intent = from_above(input, world);
    let (across, up) = (input.pointer.x - SCREEN / 2, VIEW_HEIGHT / 2 - input.pointer.y);
    let is_hopping = input.holds(Buttons::CLICK) && !input.holds(Buttons::ARROWS) && world.hero.held == Item::Pickaxe;
    if is_hopping && longer(across, up) > TONGUE_LENGTH {
        intent.ways.set(Ways::LEFT, across < -TILE);
        intent.ways.set(Ways::RIGHT, across > TILE);
        intent.ways.set(Ways::UP, up > TILE);
        intent.ways.set(Ways::DOWN, up < -TILE);
        intent.new_ways = intent.ways;
    }
    intent
}
