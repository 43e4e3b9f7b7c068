//! War and peace between the players, and the Soviet Union short of Total War (37 to 40, 45, U7).

mod deployment;
mod neutrals;
mod pact;
mod players;
mod war;

use hexfront_war_in_europe::campaign::{
    peace::{self, Claim, Command as Deed, Milestone, Status},
    politics::Allegiance,
};

use crate::support::*;

const USSR: &str = "D1305..D3020";
const EASTERN_POLAND: &str = "D1105..D1220";
const CENTRES: &str = "D1410 D1412 D1414";

/// The Axis holds western Poland, up to column 10. The USSR begins at column 13, and is one district with no quota.
fn divided(date: &str) -> Fixture {
    let fixture = Fixture::new().campaign(Form::Europe).date(date).source(Axis, "D0610");
    let fixture = fixture.country(Country::Ussr, USSR).hold(Soviet, USSR).region(Region::Soviet1941, USSR);
    let mut fixture = fixture.region(Region::Soviet1941, EASTERN_POLAND);
    fixture.charts.peace.districts = districts(r#"[{"name": "Home", "city": "D1612"}]"#);
    // 50.21: no garrison is owed, so that no partisans rise in the west.
    let now = Allegiance { friend: Allies, violator: Some(Allies), occupier: None };
    let fixture = fixture.with(|position| _ = position.campaign.politics.countries.insert(Country::Poland, now));
    CENTRES.split(' ').fold(fixture, |fixture, centre| fixture.source(Soviet, centre))
}

/// The same once eastern Poland is Soviet, with a German division in D1010 and a Soviet one in D1110.
fn border(date: &str) -> Fixture {
    annexed(divided(date), Claim::EasternPoland, "4/10/39", EASTERN_POLAND)
        .unit(INFANTRY, "D1010")
        .unit(RIFLES, "D1110")
}

fn annexed(fixture: Fixture, claim: Claim, date: &str, hexes: &str) -> Fixture {
    fixture.hold(Soviet, hexes).after(Event::Peace(peace::Event::Annexed { claim, date: date.parse().unwrap() }))
}

fn reached(fixture: Fixture, milestone: Milestone, date: &str) -> Fixture {
    fixture.after(Event::Peace(peace::Event::Reached { milestone, date: date.parse().unwrap() }))
}

fn fallen(fixture: Fixture, nation: Nation, date: &str) -> Fixture {
    fixture.after(Event::Surrendered { nation, date: date.parse().unwrap() })
}

fn districts(json: &str) -> Vec<peace::District> {
    serde_json::from_str(json).unwrap()
}

/// Ends the game turn, and stops at the first question or die.
fn at_turns_end(fixture: Fixture) -> Game {
    fixture.phase(Axis, Phase::Housekeeping)
}

impl Game {
    #[track_caller]
    fn deed(&mut self, deed: Deed) -> &mut Self {
        self.give(Command::Peace(deed))
    }

    fn may_do(&self, deed: Deed) -> &'static str {
        self.may(Command::Peace(deed))
    }

    fn belligerency(&self) -> Status {
        peace::status(&self.now())
    }

    fn is_asking(&self, side: Side, question: peace::Question) -> bool {
        self.play.decision() == Some(&Decision { side, question: Question::Peace(question) })
    }

    /// Goes on from another phase, with the position as it is.
    fn skip_into(&self, fixture: Fixture, side: Side, phase: Phase) -> Game {
        fixture.with(|position| *position = self.play.position().clone()).phase(side, phase)
    }
}
