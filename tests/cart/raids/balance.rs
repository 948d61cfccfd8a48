//! Whole raids, played by the bot, which reacts no faster than a person. `make balance` runs every trial on 20 islands.

use super::fenced_camp;
use campcraft::catalog::Item;
use campcraft_tools::bot::{Bot, Post};
use campcraft_tools::trials::TRIALS;
use campcraft_tools::{Console, Player};

#[test]
fn no_trick_wins_the_last_raid() {
    for (seed, trial) in (1..).zip(TRIALS.iter().filter(|trial| *trial.wins.end() == 0)) {
        let (is_won, _) = trial.run(seed).unwrap_or_else(|error| panic!("{}: {error:#}", trial.name));
        assert!(!is_won, "{} won on island {seed}", trial.name);
    }
}

#[test]
fn a_whole_raid_is_won_on_the_cart() {
    let disk = fenced_camp().disk();
    let mut bot = Bot::continuing(&disk).unwrap();
    let post = Post::within(bot.world().campfire, 3, Item::Fence);
    bot.light_beacon().and_then(|()| bot.defend_beacon(&post)).unwrap();
    let mut console = Console::boot(&disk);
    console.play(&bot.replay());
    assert_eq!(Player::continuing(console.disk()).world().story.raids, 1);
}
