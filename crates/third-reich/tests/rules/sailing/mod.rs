//! Britain is at war with Germany, which holds France. Portsmouth, 0617, and Plymouth, 0518, face Cherbourg, 0719,
//! and the beaches of 0818 and 0819 across the Western Approaches. 0720 is a coast without a beach.

mod assaults;
mod bombing;
mod carriers;
mod chit;
mod displacement;
mod french_fleet;
mod interception;
mod jets;
mod landings;
mod movement;
mod offensives;
mod orders;
mod play;
mod rounds;
mod sallies;
mod screens;
mod strikes;
mod transport;

use hexfront_third_reich::sailing::{Action as Naval, Errand, Event as Sailing, FleetId, Load, Target, Voyage};

use crate::{air::flight, combat::*, support::*};

const WESTERN: &str = "Western Approaches";
const LANDING: Errand = Errand::Landing { joined: false };

/// A SUB in Glasgow makes the game wait at naval movement, and a damaged INF in Manchester at repairs.
fn channel() -> Fixture {
    let fixture = Fixture::new().whole_war().brps(Britain, 55).war(Britain, Germany).occupy(Germany, "France");
    fixture.ships(Britain, "1 SUB", "0413")
}

pub fn zones(names: &str) -> Vec<Zone> {
    names.split(", ").filter(|name| !name.is_empty()).map(|name| name.parse().unwrap()).collect()
}

/// British ships, such as `9 SURF, 2 CV`.
fn british(ships: &str, berth: &str) -> Vec<Flotilla> {
    ships.split(", ").filter(|ships| !ships.is_empty()).map(|ships| flotilla(Britain, ships, berth)).collect()
}

fn voyage(escorts: &str, from: &str, route: &str, to: &str) -> Voyage {
    let (escorts, route) = (british(escorts, from), zones(route));
    Voyage { from: hex(from), escorts, loads: Vec::new(), route, to: hex(to), errand: Errand::Port }
}

/// Each load is some ships, and the numbers of the units in them.
fn carrying(voyage: Voyage, loads: &[(&str, &[u16])]) -> Voyage {
    let from = voyage.from.to_string();
    let load =
        |&(ships, aboard): &(&str, &[u16])| Load { ships: british(ships, &from), units: units(aboard), air: None };
    Voyage { loads: loads.iter().map(load).collect(), ..voyage }
}

/// From Portsmouth, straight across.
fn invasion(escorts: &str, loads: &[(&str, &[u16])], to: &str) -> Voyage {
    Voyage { errand: LANDING, ..carrying(voyage(escorts, "0617", WESTERN, to), loads) }
}

pub fn sail(voyage: Voyage) -> Action {
    Naval::Sail(voyage).into()
}

fn ships(nation: Nation, ships: &str, berth: &str) -> Target {
    Target::Ships(flotilla(nation, ships, berth))
}

fn engage(forces: &[Target]) -> Action {
    Naval::Engage(forces.to_vec()).into()
}

fn assign(hits: &[Target]) -> Action {
    Naval::Assign(hits.to_vec()).into()
}

impl Fixture {
    fn british_chit(self, chit: Chit) -> Game {
        self.unit(Britain, "reduced 3-4 INF", "0615").chit(Britain, chit)
    }

    /// A British Naval chit, as far as naval movement.
    fn weigh_anchor(self) -> Game {
        let mut game = self.british_chit(Chit::Naval);
        game.go_to(Stage::Sailing);
        game
    }

    /// The same, as far as the landings.
    fn d_day(self) -> Game {
        let mut game = self.weigh_anchor();
        game.go_to(Stage::Landings);
        game
    }
}

impl Game {
    #[track_caller]
    pub fn go_to(&mut self, stage: Stage) -> &mut Self {
        while self.now().active().stage != stage {
            assert!(self.now().impulse.is_some(), "the impulse has ended before {stage:?}");
            self.done();
        }
        self
    }

    /// The question of the sea that is asked, such as `Germany: Encounter`.
    pub fn hailed(&self) -> String {
        match self.play.decision() {
            Some(Decision { nation, question: Question::Sailing(question) }) => {
                format!("{nation}: {}", format!("{question:?}").split('(').next().unwrap())
            }
            _ => self.asked(),
        }
    }

    /// A nation's ships at a berth, such as `9 SURF, 2 CV`.
    pub fn moored(&self, nation: Nation, berth: &str) -> String {
        let own = self.play.position().navy.at(berth.parse().unwrap()).filter(|it| it.nation == nation);
        own.map(|it| format!("{} {}", it.factors, it.ship)).collect::<Vec<_>>().join(", ")
    }

    /// The dice of the latest phase at sea, or of the latest raid, such as `Germany 4 on 5`.
    pub fn salvos(&self) -> Vec<String> {
        let volleys = self.events.iter().rev().find_map(|event| match event {
            Event::Sailing(Sailing::Fired { volleys, .. }) => Some(volleys.iter().map(|(_, it)| it.clone()).collect()),
            Event::Sailing(Sailing::Struck { volleys, .. } | Sailing::Bombed { volleys, .. }) => Some(volleys.clone()),
            _ => None,
        });
        let words = |volley: Volley| format!("{} {} on {}", volley.nation, volley.faces.len(), volley.hits_on);
        volleys.unwrap_or_default().into_iter().map(words).collect()
    }

    /// Rolls sixes for the dice in these places of the batch, and ones for the rest.
    #[track_caller]
    pub fn sixes(&mut self, places: impl IntoIterator<Item = usize>) -> &mut Self {
        let mut faces = vec![1; self.play.chance().map_or(0, |chance| chance.count as usize)];
        places.into_iter().for_each(|place| faces[place] = 6);
        self.roll(&faces)
    }

    fn has_seen(&self, event: Sailing) -> bool {
        self.events.contains(&event.into())
    }

    /// Declares the assault that is owed, and goes on to its dice.
    #[track_caller]
    pub fn storm(&mut self) -> &mut Self {
        self.skip_to("dice")
    }
}
