//! The goal line's steps: the tutorial and the quest.

use super::{Block, Event, Item};
use crate::assets::Text;

/// What shows that a goal is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    Having(Item),
    After(Event),
    /// It is advice, and never done.
    Never,
}

pub struct GoalInfo {
    pub text: Text,
    pub proof: Proof,
    /// The arrow points to the nearest of these.
    pub place: Option<Block>,
    /// How many of the steps just before it only lead up to it, and so are done with it.
    pub covers: u8,
}

const fn goal(text: Text, proof: Proof) -> GoalInfo {
    GoalInfo { text, proof, place: None, covers: 0 }
}

impl GoalInfo {
    const fn at(self, place: Block) -> Self {
        Self { place: Some(place), ..self }
    }

    const fn covers(self, covers: u8) -> Self {
        Self { covers, ..self }
    }
}

use Proof::{After, Having, Never};

catalog! {
    /// The line shows the first that is not done. A save holds a bit for each row before `Roam`, so a new step goes
    /// just before that.
    Goal: GoalInfo {
        Chop => goal(Text::GOAL_CHOP, Having(Item::Log)).at(Block::Tree),
        Planks => goal(Text::GOAL_PLANKS, Having(Item::Plank)),
        Door => goal(Text::GOAL_DOOR, Having(Item::Door)),
        Fences => goal(Text::GOAL_FENCES, Having(Item::Fence)),
        Shelter => goal(Text::GOAL_SHELTER, After(Event::Sheltered)).at(Block::Campfire).covers(4),
        /// Shown only after dusk.
        Night => goal(Text::GOAL_NIGHT, After(Event::Dawn)).at(Block::Campfire),
        Sword => goal(Text::GOAL_SWORD, Having(Item::WoodSword)),
        Well => goal(Text::GOAL_WELL, After(Event::Descended)).at(Block::Well),

        Roam => goal(Text::GOAL_ROAM, Never),
        Homeward => goal(Text::GOAL_HOMEWARD, Never).at(Block::Campfire),
        Eat => goal(Text::GOAL_EAT, Never).at(Block::BerryBush),
        Sleep => goal(Text::GOAL_SLEEP, Never).at(Block::Campfire),
    }
}
