//! The battles here are those of the ground combat tests. Kiev, 2711, lies two hexes west of 2910 and Gomel, 2609,
//! three. Kharkov, 3009, touches it, and Kursk, 2908, is two hexes north.

mod airdrops;
mod bases;
mod counter_air;
mod interception;
mod landing;
mod support;

use crate::{combat::*, support::*};

/// A shortest path through these hexes.
fn course(stops: &str) -> Vec<geography::Hex> {
    let mut path = hexes(stops)[..1].to_vec();
    for stop in hexes(stops) {
        while let Some(&at) = path.last().filter(|&&at| at != stop) {
            path.extend(at.neighbours().into_iter().min_by_key(|next| next.distance(stop)));
        }
    }
    path
}

pub fn flight(nation: Nation, air: &str, stops: &str) -> Sortie {
    Sortie { path: course(stops), ..sortie(nation, air, stops) }
}

fn fly(nation: Nation, air: &str, stops: &str) -> Action {
    Action::Fly(flight(nation, air, stops))
}

pub fn airdrop(para: u16, stops: &str) -> Sortie {
    Sortie { path: course(stops), air: Vec::new(), para: Some(UnitId(para)) }
}

/// Soviet aircraft rise against the impulse's first flight.
fn intercept(air: &str, stops: &str) -> Action {
    Action::Intercept { flight: FlightId(0), sortie: flight(Ussr, air, stops) }
}

impl Fixture {
    fn marker(self, nation: Nation, at: &str) -> Self {
        self.control(nation, at).with(|position| position.airbases.extend([(hex(at), nation)]))
    }
}

impl Game {
    /// Declares this attack alone, with air support.
    #[track_caller]
    pub fn support(&mut self, from: &str, targets: &str, support: Vec<Sortie>) -> &mut Self {
        self.skip_to("Attack");
        self.act(self.attacking(from, targets, support)).done()
    }

    /// Declines to intercept, and sends defensive support.
    #[track_caller]
    pub fn cover(&mut self, sortie: Sortie) -> &mut Self {
        self.skip_to("DefensiveSupport").act(Action::Fly(sortie))
    }

    /// Goes on to the dice of the first attack, or of its air battle.
    #[track_caller]
    fn fight(&mut self) -> &mut Self {
        self.skip_to("dice")
    }
}
