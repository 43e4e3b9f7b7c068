//! The Dutch ships and aircraft that get away, and where their new major takes them (26.9).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use crate::{
    Action, Berth, Cause, Event, Mission,
    Nation::{self, Netherlands},
    Outcome, Post, Situation, Squadron,
    air::{bases, routes::Pilot},
    out_of_place,
    politics::{Question, Routine},
    sailing::{Target, displacement, hits::are_among},
    sea::{self, placement::shift},
};

/// The survivors that have yet to move. They fly the major's flag already.
#[derive(Clone, Debug)]
pub struct Exodus {
    pub heir: Nation,
    pub survivors: Vec<Target>,
}

/// The port or base where a force lies.
pub fn base(force: Target) -> Option<Hex> {
    match force {
        Target::Ships(flotilla) => flotilla.berth.port(),
        Target::Air(squadron) => squadron.post.base(),
        Target::Navy(..) => None,
    }
}

/// Whether a force lies in land that is about to be given up.
pub fn must_leave(now: &Situation, force: Target) -> bool {
    base(force).is_some_and(|base| matches!(now.controller(base), Some(Netherlands | Nation::DutchIndies)))
}

/// The major's own ports or bases in range, nearest first, each with how many of the factors fit there.
pub fn refuges(now: &Situation, force: Target) -> Vec<(Hex, u8)> {
    let Some(from) = base(force) else { return Vec::new() };
    let open = match force {
        Target::Ships(flotilla) => displacement::in_range(now, flotilla),
        Target::Air(squadron) => airfields(now, squadron, from),
        Target::Navy(..) => Vec::new(),
    };
    let own = open.into_iter().filter(|&(hex, _)| hex != from && now.controller(hex) == Some(force.nation()));
    own.sorted_by_key(|&(hex, _)| (hex.distance(from), hex)).collect()
}

/// 11.21: a change of base has twice the printed range.
fn airfields(now: &Situation, squadron: Squadron, from: Hex) -> Vec<(Hex, u8)> {
    let routes = Pilot::new(now, squadron.nation().into(), Mission::Escape, squadron.aircraft().range()).routes(from);
    let fits = |hex, factors| bases::check_landing(now, &[(squadron.wing, factors)], Some(from), hex).is_ok();
    let fields = routes.hexes().filter(|&hex| bases::capacity(now, hex) > 0);
    fields.filter_map(|hex| Some((hex, (1..=squadron.factors).rev().find(|&factors| fits(hex, factors))?))).collect()
}

impl Exodus {
    /// The major is asked while any survivor has somewhere to go.
    pub(crate) fn offer(self, now: &Situation) -> Outcome {
        let heir = self.heir;
        match self.survivors.iter().any(|&force| !refuges(now, force).is_empty()) {
            true => Outcome::step(Question::Exodus(self).put_to(heir)),
            false => self.clear_out(now),
        }
    }

    pub(crate) fn decide(&self, now: &Situation, action: &Action) -> Result<Outcome, Refusal> {
        match *action {
            Action::Done => Ok(self.clear_out(now)),
            Action::Sea(sea::Action::Send { force, to }) => {
                ensure!(are_among(&[force], &self.survivors), "26.9", "Choose Dutch survivors that have not moved");
                let is_open = refuges(now, force).contains(&(to, force.factors()));
                ensure!(is_open, "26.9", "They go to a port or base in range that {} holds, with room", self.heir);
                Ok(send(now, force, to).then(Routine::Exodus(self.without(force)).into()))
            }
            _ => Err(out_of_place("26.9")),
        }
    }

    /// Those still in Dutch land make for the nearest refuge, or go to the force pool. The others stay.
    pub(crate) fn clear_out(&self, now: &Situation) -> Outcome {
        let Some(&force) = self.survivors.iter().find(|&&force| must_leave(now, force)) else {
            return Outcome::default();
        };
        let (gone, outcome) = match refuges(now, force).first() {
            Some(&(to, factors)) => (force.with(factors), send(now, force.with(factors), to)),
            None => (force, Outcome::all(shift(force, Berth::Pool, Post::Pool, Cause::Withdrawal))),
        };
        outcome.then(Routine::ClearOut(self.without(gone)).into())
    }

    fn without(&self, gone: Target) -> Self {
        let left = |&all: &Target| all.with(all.factors() - if gone.is_part_of(all) { gone.factors() } else { 0 });
        Self { heir: self.heir, survivors: self.survivors.iter().map(left).filter(|it| it.factors() > 0).collect() }
    }
}

fn send(now: &Situation, force: Target, to: Hex) -> Outcome {
    match force {
        Target::Ships(flotilla) => displacement::run_for(now, flotilla, to),
        Target::Air(squadron) => {
            Outcome::of(Event::AirMoved { squadron, to: Post::Spent(to), cause: Cause::Withdrawal })
        }
        Target::Navy(..) => Outcome::default(),
    }
}
