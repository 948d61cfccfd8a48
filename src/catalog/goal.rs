//! The goal line's steps: the tutorial and the quest.

use super::{Block, Event, Item, Realm, run};
use crate::assets::Text;

/// What shows that a goal is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    Having(u8, Item),
    After(Event),
    /// A rule of its place says so.
    ByRule,
    /// It is advice, or done only with a later step.
    Never,
}

pub struct GoalInfo {
    pub text: Text,
    pub proof: Proof,
    /// Where it is shown.
    pub realm: Realm,
    /// The arrow points to the nearest of these.
    pub place: Option<Block>,
    /// The steps from this one on only lead up to it, and so are done with it.
    pub covers_from: Option<Goal>,
}

const fn goal(text: Text, proof: Proof) -> GoalInfo {
    GoalInfo { text, proof, realm: Realm::Island, place: None, covers_from: None }
}

const fn in_well(text: Text, proof: Proof) -> GoalInfo {
    GoalInfo { realm: Realm::Well, ..goal(text, proof) }
}

const fn in_ruins(text: Text) -> GoalInfo {
    GoalInfo { realm: Realm::Ruins, ..goal(text, Never) }
}

impl GoalInfo {
    const fn at(self, place: Block) -> Self {
        Self { place: Some(place), ..self }
    }

    const fn covers_from(self, first: Goal) -> Self {
        Self { covers_from: Some(first), ..self }
    }
}

use Proof::{After, ByRule, Having, Never};

catalog! {
    /// The line shows the realm's first that is not done. A save has a bit for each row before `Roam`.
    Goal: GoalInfo {
        Chop => goal(Text::GOAL_CHOP, Having(1, Item::Log)).at(Block::Tree),
        Planks => goal(Text::GOAL_PLANKS, Having(1, Item::Plank)),
        Door => goal(Text::GOAL_DOOR, Having(1, Item::Door)).covers_from(Goal::Chop),
        /// Also done when the bag holds enough for the marks that are left.
        Fences => goal(Text::GOAL_FENCES, Having(15, Item::Fence)).at(Block::Tree),
        Shelter => goal(Text::GOAL_SHELTER, ByRule).at(Block::Campfire).covers_from(Goal::Chop),
        /// Shown only after dusk.
        Night => goal(Text::GOAL_NIGHT, After(Event::Dawn)).at(Block::Campfire),
        Sword => goal(Text::GOAL_SWORD, Having(1, Item::WoodSword)),
        Well => goal(Text::GOAL_WELL, Never).at(Block::Well),
        Jump => in_well(Text::GOAL_JUMP, After(Event::Jumped)),
        Lash => in_well(Text::GOAL_LASH, After(Event::Lashed)),
        Leaves => in_well(Text::GOAL_LEAVES, Having(6, Item::Bush)).at(Block::Leaves),
        LeafPick => in_well(Text::GOAL_LEAF_PICK, Having(1, Item::LeafPick)).covers_from(Goal::Jump),
        Stone => in_well(Text::GOAL_STONE, Having(6, Item::Stone)),
        StonePick => in_well(Text::GOAL_STONE_PICK, Having(1, Item::StonePick)).covers_from(Goal::Stone),
        Treasure => in_well(Text::GOAL_TREASURE, ByRule).covers_from(Goal::Well),
        Unlock => goal(Text::GOAL_UNLOCK, After(Event::Entered)).at(Block::Stairs),
        Ember => goal(Text::GOAL_EMBER, Having(1, Item::Ember)).at(Block::Stairs),
        Beacon => goal(Text::GOAL_BEACON, ByRule).at(Block::Campfire),
        Kindle => goal(Text::GOAL_KINDLE, ByRule).at(Block::Campfire),
        Defend => GoalInfo { realm: Realm::Raid, ..goal(Text::GOAL_DEFEND, ByRule) }.covers_from(Goal::Chop),
        /// Their first houses.
        Fletcher => goal(Text::GOAL_FLETCHER, ByRule),
        Smith => goal(Text::GOAL_SMITH, ByRule),
        Cook => goal(Text::GOAL_COOK, ByRule),

        Roam => goal(Text::GOAL_ROAM, Never),
        Delve => in_well(Text::GOAL_DELVE, Never),
        /// These two lessons are not saved, so each descent may teach them again until the treasure is found.
        Swing => in_well(Text::GOAL_SWING, After(Event::Reeled)),
        Catch => in_well(Text::GOAL_CATCH, After(Event::Caught)),
        Burrow => in_well(Text::GOAL_BURROW, Never),
        Gap => in_well(Text::GOAL_GAP, Never),
        PutAway => in_well(Text::GOAL_PUT_AWAY, Never),
        FindKey => in_ruins(Text::GOAL_FIND_KEY),
        FindLock => in_ruins(Text::GOAL_FIND_LOCK),
        Stairs => in_ruins(Text::GOAL_STAIRS),
        Keeper => in_ruins(Text::GOAL_KEEPER),
        Boulder => in_ruins(Text::GOAL_BOULDER),
        Return => in_ruins(Text::GOAL_RETURN),
        Shard => goal(Text::GOAL_SHARD, Never).at(Block::Stairs),
        Arm => goal(Text::GOAL_ARM, Never),
        Homeward => goal(Text::GOAL_HOMEWARD, Never).at(Block::Campfire),
        Eat => goal(Text::GOAL_EAT, Never).at(Block::BerryBush),
        Sleep => goal(Text::GOAL_SLEEP, Never).at(Block::Campfire),
        /// `Fences`, once the bag has the wood for them.
        CraftFences => goal(Text::GOAL_CRAFT_FENCES, Never),
        Pickaxe => goal(Text::GOAL_PICKAXE, Never),

        /// What stands in the way of the shelter or the beacon. `play/island/plans.rs` finds the place.
        Pitch => goal(Text::GOAL_PITCH, Never),
        MoveFire => goal(Text::GOAL_MOVE_FIRE, Never),
        ShutDoor => goal(Text::GOAL_SHUT_DOOR, Never),
        ClearMark => goal(Text::GOAL_CLEAR_MARK, Never),
        HangDoor => goal(Text::GOAL_HANG_DOOR, Never),
        CloseGap => goal(Text::GOAL_CLOSE_GAP, Never),
    }
}

impl Goal {
    run! {
        /// During these, the frog's other moves are taught, each when it has a use.
        pub FIRST_SEARCH: Goal = [Leaves, LeafPick, Stone, StonePick, Treasure]
    }
    run! {
        /// These come round once for each raid, so `play/island/quest.rs` picks among them.
        pub RHYTHM: Goal = [Ember, Beacon, Kindle, Defend, Fletcher, Smith, Cook, Roam]
    }
    run! {
        /// The worst first.
        pub TROUBLES: Goal = [MoveFire, ShutDoor, ClearMark, HangDoor, CloseGap]
    }
}

// `Story::goals` has a bit for each row that can be reached.
const _: () = assert!((Goal::Catch as u32) < u32::BITS);
