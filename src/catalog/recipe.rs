//! What can be made, and from what.

use super::Item::{self, *};

#[derive(Clone, Copy, Debug)]
pub struct Stack {
    pub count: u8,
    pub item: Item,
}

pub struct Recipe {
    pub makes: Stack,
    /// A recipe with one ingredient needs none of a second.
    pub needs: [Stack; 2],
}

const NOTHING: (u8, Item) = (0, Log);

const fn recipe(makes: (u8, Item), first: (u8, Item), second: (u8, Item)) -> Recipe {
    const fn stack((count, item): (u8, Item)) -> Stack {
        Stack { count, item }
    }
    Recipe { makes: stack(makes), needs: [stack(first), stack(second)] }
}

/// In the order of the crafting list.
pub static RECIPES: [Recipe; 5] = [
    recipe((4, Plank), (1, Log), NOTHING),
    recipe((1, Fence), (4, Plank), NOTHING),
    recipe((1, Wall), (2, Sand), NOTHING),
    recipe((1, Roof), (1, Plank), (1, Sand)),
    recipe((1, Glass), (1, Sand), NOTHING),
];
