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

const CARD: FormInfo =
    FormInfo { shape: Shape::Card, sprite: None, width: 0, height: 0, foot: 0, out: 0, lean: 0, cut: 0, rise: 0 };

const WALL: FormInfo = FormInfo { shape: Shape::Cube, out: 96, width: 16, height: 20, ..CARD };
const GATE: FormInfo = FormInfo { shape: Shape::Leaf, width: 16, height: 9, ..CARD };

impl FormInfo {
    const fn showing(self, sprite: Sprite) -> Self {
        Self { sprite: Some(sprite), ..self }
    }
}

catalog! {
    Form: FormInfo {
        Flat => FormInfo { shape: Shape::Flat, ..CARD },
        /// Only some tiles have one, and only nearby.
        Tuft => FormInfo { width: 4, height: 3, ..CARD }.showing(Sprite::TUFT),
        Small => FormInfo { width: 6, height: 6, ..CARD },
        Low => FormInfo { width: 14, height: 7, ..CARD },
        Thing => FormInfo { width: 11, height: 11, ..CARD },
        Person => FormInfo { width: 14, height: 14, ..CARD },
        Tree => FormInfo { width: 19, height: 26, ..CARD },
        Missile => FormInfo { foot: 60, width: 7, height: 7, ..CARD },
        /// On a lantern.
        Flame => FormInfo { foot: 100, rise: 6, width: 8, height: 10, ..CARD },
        /// Over a monster.
        Alarm => FormInfo { foot: 176, rise: 14, width: 5, height: 5, ..CARD },
        /// In front of a block.
        Cracks => FormInfo { foot: 8, out: 96, width: 11, height: 9, ..CARD },

        Post => FormInfo { width: 12, height: 9, ..CARD }.showing(Sprite::FENCE),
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
