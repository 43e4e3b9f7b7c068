//! Why Die for Danzig? (13.9)

use engine::{Refusal, ensure};
use geography::Hex;

use super::Routine;
use crate::{
    Cause, Event,
    Nation::{Germany, Poland},
    Nations, Outcome, Place, Post, Situation, UnitId,
    politics::{self, Fact, Sway, influence, limits::Passport},
};

/// Where Germany's marker starts on the track of a Poland that it has bullied. The box is reconstructed.
const SULLEN: u8 = 3;

/// There is no war, so Poland's forces leave the map until it has one.
pub fn give_in(now: &Situation) -> Outcome {
    let cause = Cause::Mobilisation;
    let army = now.fielded().filter(|(_, unit, _)| unit.nation == Poland);
    let air = now.air.iter().filter(|squadron| squadron.nation() == Poland);
    let air = air.filter_map(|it| Some(Event::AirMoved { squadron: it, to: Post::Waiting(it.post.base()?), cause }));
    Outcome::all([politics::Event::Peace(Nations::ALL, Nations::ALL).into(), politics::note(Fact::Corridor)])
        .and_all(army.map(|(unit, _, hex)| Event::Placed { unit, place: Place::Waiting(hex), cause }))
        .and_all(air)
        .and(influence::place(Poland, Germany, SULLEN, Sway::Marker))
        .and_all(now.queue.contains(&Poland).then_some(Event::Finished(Poland)))
        .then(Routine::Cede("Danzig", Germany).into())
}

pub fn check_halt(now: &Situation, units: &[UnitId], hex: Hex) -> Result<(), Refusal> {
    let is_in_corridor = |&unit: &UnitId| {
        let passport = Passport::new(now, now.unit(unit).nation);
        passport.uses_corridor(hex) && !passport.hosts.contains(Poland)
    };
    let halts = now.controller(hex) == Some(Poland) && units.iter().any(is_in_corridor);
    ensure!(!halts, "5.1", "German units may cross the Polish corridor, but not stop in it");
    Ok(())
}
