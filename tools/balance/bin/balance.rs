use campcraft::catalog::{Item, Raid};
use campcraft_tools::balance::*;
fn main() -> anyhow::Result<()> {
    let prices = Prices::measure()?;
    for item in Item::all().filter(|&item| prices.of(item).is_finite()) {
        print!("{item:?} {:.1}, ", prices.of(item));
    }
    let frames: u64 = std::env::args().nth(1).unwrap().parse()?;
    let mut earlier = Vec::new();
    for raid in [Raid::Third, Raid::Last] {
        earlier = on_all_cores(&[Hero::Tapping, Hero::Shooting], |&hero| {
            let t = std::time::Instant::now();
            let found =
                Search { raid, hero, prices: &prices, ceiling: 250.0, frames, seed: 1, earlier: &earlier }.run(|_| {});
            println!(
                "\n{raid:?} {hero:?} wins {} price {:.0} in {:?}\n{}",
                found.wins,
                prices.of_camp(&found.camp),
                t.elapsed(),
                found.camp
            );
            found
        });
    }
    Ok(())
}
