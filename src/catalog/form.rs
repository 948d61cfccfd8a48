//! How things stand in the first-person view.

use crate::assets::Sprite;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// It lies on the ground.
    Flat,
    /// A picture that always faces the eye.
    Card,
    /// A post, with rails to whatever is built beside it.
    Rails,
    /// A picture across its tile, in line with its run of fence.
    Leaf,
    /// It fills its tile, and is taller than the eye, so its top is never seen.
    Cube,
}

/// Lengths are in sixteenths of a pixel of the world, so a tile is 192.
pub struct FormInfo {
    pub shape: Shape,
    /// What it shows in place of the block's own picture.
    pub sprite: Option<Sprite>,
    /// The size of one of the sprite's pixels.
    pub width: u8,
    pub height: u8,
    /// How high its foot is.
    pub foot: u8,
    /// How far it stands out from the middle of its tile.
    pub out: u8,
    /// How far each line of the sprite lies behind the one below.
    pub lean: u8,
    /// How much is left off its left.
    pub cut: u8,
    /// How many pixels up it is drawn when seen from above.
    pub rise: u8,
}

const fn card(width: u8, height: u8) -> FormInfo {
    FormInfo { shape: Shape::Card, sprite: None, width, height, foot: 0, out: 0, lean: 0, cut: 0, rise: 0 }
}

const WALL: FormInfo = FormInfo { shape: Shape::Cube, out: 96, ..card(16, 20) };
const GATE: FormInfo = FormInfo { shape: Shape::Leaf, ..card(16, 9) };

impl FormInfo {
    const fn showing(self, sprite: Sprite) -> Self {
        Self { sprite: Some(sprite), ..self }
    }
}

catalog! {
    Form: FormInfo {
        Flat => FormInfo { shape: Shape::Flat, ..card(0, 0) },
        /// Only some tiles have one, and only nearby.
        Tuft => card(4, 3).showing(Sprite::TUFT),
        Small => card(6, 6),
        Low => card(14, 7),
        Thing => card(11, 11),
        Person => card(14, 14),
        Tree => card(19, 26),
        Missile => FormInfo { foot: 60, ..card(7, 7) },
        /// On a lantern.
        Flame => FormInfo { foot: 100, rise: 6, ..card(8, 10) },
        /// Over a monster.
        Alarm => FormInfo { foot: 176, rise: 14, ..card(5, 5) },
        /// In front of a block.
        Cracks => FormInfo { foot: 8, out: 96, ..card(11, 9) },

        Post => card(12, 9).showing(Sprite::FENCE),
        Fence => FormInfo { shape: Shape::Rails, cut: 96, ..GATE }.showing(Sprite::FENCE.plus(1)),
        Gate => GATE,
        OpenGate => GATE.showing(Sprite::GATE.plus(1)),

        Wall => WALL,
        Doorway => WALL.showing(Sprite::DOOR.plus(1)),
        Crag => FormInfo { height: 16, ..WALL }.showing(Sprite::STONE),
        /// The walls that hold a roof up, and a side of the roof.
        Loft => WALL.showing(Sprite::WALL_FRONT),
        Slope => FormInfo { foot: 240, height: 14, lean: 8, ..WALL }.showing(Sprite::ROOF),
    }
}

impl Form {
    pub fn is(self, shape: Shape) -> bool {
        self.info().shape == shape
    }
}
