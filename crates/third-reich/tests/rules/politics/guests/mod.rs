//! Rights in a minor's land (16.3). Vienna, 2017, and 2018 touch Hungary's 2118, from which 2217 leads to Budapest,
//! 2317. Yugoslavia's 2219 touches Hungary's 2218, and Romania's 2517 touches Debrecen, 2416, and 2417.

mod combat;
mod leaving;
mod passage;

use super::war::*;

/// Germany, at war with the USSR, has its marker in this box of Hungary's track.
fn hungary(at: u8) -> Fixture {
    let track = peace().flat().war(Germany, Ussr).track(Hungary, &[(Germany, at)]);
    if at == 10 { track.ally(Hungary, Germany) } else { track }
}

/// Gives Hungary back the hexes that pieces have been put in.
fn hosted(fixture: Fixture) -> Fixture {
    fixture.occupy(Hungary, "Hungary")
}

fn fly(nation: Nation, path: &str) -> Action {
    Action::Fly(sortie(nation, "1 TAC", path))
}
