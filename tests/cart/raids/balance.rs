//! Quick cases from `make balance`, which plays every trial on 20 islands and searches for cheap wins.

use super::fenced_camp;
use crate::common::long_fault;
use campcraft::catalog::Raid;
use campcraft_tools::balance::{Camp, Hero, Prices, Search};
use campcraft_tools::bot::{Bot, Pace};
use campcraft_tools::{Console, Player, trials};

/// Each once won its raid with no skill, or is the nearest that the search has come.
fn kept_camps() -> Vec<(Raid, Hero, Camp)> {
    let text = std::fs::read_to_string("tests/cheap-camps.txt").unwrap().replace('\r', "");
    let case = |case: &str| {
        let (head, camp) = case.split_once('\n').unwrap();
        let raid = Raid::all().find(|&raid| head.starts_with(&format!("raid {},", raid as u8 + 1))).unwrap();
        let hero = Hero::ALL.into_iter().find(|hero| head.contains(&format!("{hero:?}"))).unwrap();
        (raid, hero, camp.parse().unwrap())
    };
    text.trim().split("\n\n").map(case).collect()
}

#[test]
fn no_camp_that_the_search_has_found_wins_with_no_skill() {
    let camps = kept_camps();
    assert!(camps.len() > 20);
    for (raid, hero, camp) in camps {
        assert_eq!(camp.to_string().parse::<Camp>().unwrap(), camp);
        let wins = (1..=3).filter(|&seed| hero.play(&camp, raid, seed).is_won).count();
        assert!(wins < 2, "{hero:?} wins {raid:?} in {camp}");
    }
}

#[test]
fn what_may_never_win_loses_and_the_early_forts_mostly_win() {
    for trial in trials::all() {
        let wins = |islands| (1..=islands).filter(|&seed| trial.run(seed).unwrap().0).count();
        if *trial.wins.end() == 0 {
            assert_eq!(wins(1), 0, "{:?}: {}", trial.raid, trial.name);
        } else if trial.raid != Raid::Last && *trial.wins.start() >= 16 {
            assert!(wins(3) >= 2, "{:?}: {}", trial.raid, trial.name);
        }
    }
}

#[test]
fn the_search_finds_a_win_where_there_is_one_and_the_forts_grow_in_price() {
    let prices = Prices::measure().unwrap();
    let forts = Vec::from_iter(Raid::all().map(|raid| prices.of_camp(&trials::reference(raid))));
    assert!(forts.is_sorted(), "{forts:?}");
    let search = Search {
        raid: Raid::First,
        hero: Hero::Circling,
        prices: &prices,
        ceiling: 40.0,
        frames: 500_000,
        seed: 1,
        earlier: &[],
    };
    assert!(search.run(|_| {}).wins_most());
}

#[test]
fn one_gap_and_one_button_win_no_raid() {
    for (name, won) in [("one-gap-raid-3", 2), ("one-gap-raid-4", 3)] {
        let player = long_fault(name);
        assert!(player.saw(campcraft::catalog::Event::Doused) && player.world().story.raids == won, "{name}");
    }
}

#[test]
fn a_whole_raid_is_won_on_the_cart() {
    let disk = fenced_camp().disk();
    let mut bot = Bot::continuing(&disk).unwrap();
    bot.light_beacon().and_then(|()| bot.defend_beacon(&Vec::new(), Pace::PERSON)).unwrap();
    let mut console = Console::boot(&disk);
    console.play(&bot.replay());
    assert_eq!(Player::continuing(console.disk()).world().story.raids, 1);
}
