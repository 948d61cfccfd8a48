//! The dice, as fights roll them.

use campcraft::catalog::Species;
use campcraft::world::{FULL, Random};
use campcraft_tools::Stage;
use campcraft_tools::input::X;

/// Fair dice pass these in 999 runs of 1,000: chi-squared with 5 and with 35 degrees of freedom.
const FACE_LIMIT: f64 = 20.52;
const PAIR_LIMIT: f64 = 66.62;

fn chi_squared(counts: &[u32]) -> f64 {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum()
}

#[test]
fn every_face_is_as_likely_whatever_came_before_and_the_faces_shown_decide_the_damage() {
    let (mut player, mut faces, mut pairs) = (Stage::ruins("@.").play(), [0; 6], [0; 36]);
    for fight in 0..6000 {
        // A floor or a load seeds the dice with a small number, so a first roll must be fair too.
        if fight % 3 == 0 {
            player.world_mut().random = Random::new(fight);
        }
        player.world_mut().hero.come_to_rest();
        player.world_mut().hero.vitals.health = FULL;
        player.world_mut().hero.vitals.experience = 60;
        player.world_mut().hero.bag = bytemuck::Zeroable::zeroed();
        let rolled = player.spawn_dozing(Species::Horror, 1, 0).press(X).world().hero.roll.faces.map(usize::from);
        rolled.iter().for_each(|face| faces[face - 1] += 1);
        rolled.chunks(2).for_each(|pair| pairs[(pair[0] - 1) * 6 + pair[1] - 1] += 1);
        let hits = rolled.iter().map(|&face| face.saturating_sub(4) as u32).sum();
        assert_eq!(FULL - player.hearts(), 4u32.saturating_sub(hits));
    }
    assert!(chi_squared(&faces) < FACE_LIMIT, "{faces:?}");
    assert!(chi_squared(&pairs) < PAIR_LIMIT, "{pairs:?}");
}
