//! Drawing changes nothing in the game.

use crate::soak::sitting::Sitting;
use campcraft::catalog::Realm;
use campcraft::console::Cart;
use campcraft_tools::{Facts, Player};

/// Sittings of the soak: Classic, a night, Frog, the well, the ruins and a raid.
const SEEDS: [u32; 6] = [10, 23, 39, 43, 51, 61];

#[test]
fn a_game_that_is_drawn_every_frame_plays_as_one_that_is_never_drawn() {
    let mut realms = Vec::new();
    for sitting in SEEDS.map(Sitting::new) {
        let [mut drawn, mut unseen] = [(); 2].map(|()| Player::power_on_host(&sitting.disk));
        for run in &sitting.runs {
            for _ in 0..run.frames {
                drawn.frame(run.devices);
                drawn.app.draw(&mut [0; _], &mut [0; _]);
                unseen.frame(run.devices);
            }
            let place = format!("in frame {} of seed {}", drawn.frames(), sitting.seed);
            assert_eq!(Facts::of(drawn.world()).difference(&Facts::of(unseen.world())), None, "{place}");
            assert_eq!(drawn.take_happenings(), unseen.take_happenings(), "{place}");
            assert!(drawn.take_tones() == unseen.take_tones() && drawn.disk() == unseen.disk(), "{place}");
            realms.push(drawn.world().realm);
        }
        // The screen shows what `Facts` leaves out, such as the cursor, the goal and the notices.
        assert!(drawn.screen() == unseen.screen(), "at the end of seed {}", sitting.seed);
    }
    assert_eq!(Realm::all().find(|realm| !realms.contains(realm)), None);
}
