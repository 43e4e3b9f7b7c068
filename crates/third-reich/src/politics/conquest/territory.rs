//! Provinces that count by themselves, and territory that is given away (17).

use engine::{Refusal, ensure};
use geography::Hex;

use super::{liberation, surrender};
use crate::{
    Action, Cause, Event,
    Nation::{self, Britain, Croatia, France, Germany, Greece, Hungary, Italy, Poland, Turkey, Ussr},
    Nations, Outcome, Place, Situation, Territory, out_of_place,
    politics::{self, Action::Accept, Fact, Routine, Sway, VichyNews, influence::Shift, nations::vichy, note},
};

const EASTERN_POLAND: &str = "Eastern Poland";
const MASOVIA: &str = "Masovia";

impl<'a> Situation<'a> {
    /// Everything that can now be conquered by taking its key hexes.
    pub fn prizes(&self) -> impl Iterator<Item = &'a Territory> {
        self.map.prizes().filter(|territory| !territory.latent || self.conquests.contains_key(&territory.name))
    }

    /// The region there that now counts apart from its country.
    pub fn province(&self, hex: Hex) -> Option<&'a Territory> {
        self.map.province(hex).filter(|province| !province.latent || self.conquests.contains_key(&province.name))
    }

    /// Whether a hex goes where the territory goes, and not with a province of its own.
    pub fn lies_within(&self, hex: Hex, territory: &Territory) -> bool {
        let is_apart =
            |province: &Territory| province.name != territory.name && self.holder(province) != self.holder(territory);
        self.map.site(hex).lies_in(&territory.name) && !self.province(hex).is_some_and(is_apart)
    }

    /// Whether the nation stands or falls with this territory.
    pub fn is_seat_of(&self, nation: Nation, territory: &Territory) -> bool {
        self.map.capital(nation).is_some_and(|capital| territory.keys.contains(&capital))
    }

    /// 17.13: whether a hex is in the nation's homeland, or in land that a minor has been given.
    pub fn counts_as_home(&self, nation: Nation, hex: Hex) -> bool {
        let land = self.province(hex).or_else(|| self.map.country(hex));
        self.map.is_home(nation, hex)
            || !nation.is_major() && land.is_some_and(|it| !it.colony && !it.free && self.holder(it) == Some(nation))
    }
}

/// Passes a territory to a nation, with its holder's hexes there. A minor whose homeland it is ceases to exist.
pub fn cede(now: &Situation, name: &str, to: Nation) -> Outcome {
    let Some(territory) = now.map.territory(name) else { return Outcome::default() };
    let holder = now.province_holder(territory);
    let givers = holder.map_or(Nations::ALL, |holder| now.friends(holder)).without(to);
    let is_given = |&hex: &Hex| match now.controller(hex) {
        Some(controller) => givers.contains(controller) || territory.latent && !now.enemies(to).contains(controller),
        None => true,
    };
    let within =
        |&hex: &Hex| if territory.latent { now.map.site(hex).lies_in(name) } else { now.lies_within(hex, territory) };
    let hexes = now.map.grid.hexes().filter(within).filter(is_given).collect();
    let annexed = Nations::ALL.without(to).iter().filter(|&it| !it.is_major() && now.is_seat_of(it, territory));
    let annexed = annexed
        .filter(|&minor| now.stands(minor))
        .flat_map(|nation| [Event::Surrendered { nation, to }].into_iter().chain(surrender::disband(now, nation)));
    // 17.6: the rest of Poland is divided too.
    let divides = name == EASTERN_POLAND && !now.conquests.contains_key(MASOVIA);
    let masovia = now
        .conqueror(Poland)
        .filter(|_| divides)
        .map(|by| politics::Event::Ceded { territory: MASOVIA.into(), to: by });
    Outcome::all(masovia.map(Event::from))
        .and_all((!territory.keys.is_empty()).then(|| politics::Event::Ceded { territory: name.into(), to }.into()))
        .and_all(annexed)
        .and(Event::ControlTaken { nation: to, hexes })
        .then(Routine::Settle.into())
}

impl Situation<'_> {
    /// Who holds a territory, or the country of a region that does not count by itself.
    fn province_holder(&self, territory: &Territory) -> Option<Nation> {
        let whole = territory.owner.and_then(|owner| self.conqueror(owner));
        let is_part = (territory.latent || territory.keys.is_empty()) && !self.conquests.contains_key(&territory.name);
        whole.filter(|_| is_part).or_else(|| self.holder(territory))
    }
}

/// 17.61, 17.62: Poland is whole again under one master, or once Germany and the USSR are at war.
pub fn reunite_poland(now: &Situation) -> Outcome {
    let parts = || [EASTERN_POLAND, MASOVIA].into_iter().filter_map(|part| Some((part, *now.conquests.get(part)?)));
    let is_whole = now.wars(Germany).contains(Ussr) || parts().all(|(_, holder)| Some(holder) == now.conqueror(Poland));
    Outcome::all(parts().filter(|_| is_whole).map(|(part, _)| politics::Event::Merged(part.into()).into()))
}

/// The territories that a major could give to somebody.
pub fn gifts<'a>(now: &'a Situation, major: Nation) -> impl Iterator<Item = &'a Territory> {
    now.prizes()
        .filter(move |it| {
            now.holder(it) == Some(major) || it.keys.len() > 1 && now.is_held_by(major.into(), it.keys[1])
        })
        .filter(move |territory| recipients(now, major, territory).next().is_some())
}

pub fn recipients(now: &Situation, major: Nation, territory: &Territory) -> impl Iterator<Item = Nation> {
    let open = check_gift(now, major, territory).unwrap_or_default();
    open.without(now.enemies(major) | major).iter().filter(|&to| now.stands(to) && now.powers.contains_key(&to))
}

/// 17.11, 17.14: who could receive the territory.
fn check_gift(now: &Situation, major: Nation, territory: &Territory) -> Result<Nations, Refusal> {
    let name = &territory.name;
    let minor = liberation::minor_of(territory);
    // 26.22: a joint conqueror may give up its share.
    let has_share =
        minor.is_some_and(|it| !now.stands(it)) && territory.keys.iter().any(|&key| now.controller(key) == Some(major));
    ensure!(now.holder(territory) == Some(major) || has_share, "17.1", "{major} does not hold {name}");
    let is_guest = minor.is_some_and(|minor| now.since(Fact::Liberated(minor)).is_some());
    ensure!(!is_guest, "26.31", "{name} has been liberated, not conquered");
    let enemies = now.enemies(major);
    let is_invaded =
        now.fielded().any(|(_, unit, hex)| enemies.contains(unit.nation) && now.map.site(hex).lies_in(name));
    ensure!(!is_invaded, "17.14", "Enemy units stand in {name}");
    let start = &now.scenario.position;
    let first_holder = match territory.free {
        true => territory.keys.first().and_then(|key| start.control.get(key)).copied(),
        false => start.conquests.get(name).copied().or(territory.owner),
    };
    match (major, name.as_str()) {
        _ if first_holder != Some(major) => Ok(Nations::ALL),
        (Italy, "Rhodes") => Ok(Nations::from(Turkey) | Greece),
        (Germany, "Slovakia") if now.turn == start.turn && start.turn.year == 1939 => {
            Ok(Nations::from(Hungary) | Poland)
        }
        _ => Err(Refusal::new("17.11", format!("{major} has not conquered {name} in this game"))),
    }
}

/// 16.21: what a gift is worth on a minor's track.
pub fn gratitude(now: &Situation, territory: &str, minor: Nation) -> i8 {
    now.charts.politics.gifts.get(&minor).and_then(|gifts| gifts.get(territory)).copied().unwrap_or(0)
}

/// 17.1
pub fn give(now: &Situation, major: Nation, name: &str, to: Nation) -> Result<Outcome, Refusal> {
    let territory = now.prizes().find(|territory| territory.name == name);
    let territory = territory.ok_or_else(|| Refusal::new("17.1", "There is no such territory to give"))?;
    check_gift(now, major, territory)?;
    ensure!(recipients(now, major, territory).any(|it| it == to), "17.11", "{name} cannot be given to {to}");
    if now.holder(territory) != Some(major) {
        let share =
            now.map.grid.hexes().filter(|&hex| now.lies_within(hex, territory) && now.controller(hex) == Some(major));
        return Ok(Outcome::of(Event::ControlTaken { nation: to, hexes: share.collect() }).then(Routine::Settle.into()));
    }
    let thanks = Shift::new(to, major, gratitude(now, name, to), Sway::Gift);
    let offence = match major {
        _ if territory.owner != Some(France) || to == Nation::Vichy => 0,
        Germany | Italy => -3,
        Britain | Nation::UnitedStates => 3,
        _ => 0,
    };
    Ok(Outcome::step(thanks.into())
        .with(vichy::hear(now, [(VichyNews::ColonyGivenAway, offence)]))
        .with(cede(now, name, to)))
}

/// 17.2: the conqueror of Yugoslavia keeps it whole, or sets up Croatia.
pub fn decide_croatia(now: &Situation, conqueror: Nation, action: &Action) -> Result<Outcome, Refusal> {
    match action {
        Action::Done => Ok(Outcome::default()),
        Action::Politics(Accept) => {
            let parts = ["Slovenia", "Banat"]
                .map(|part| politics::Event::Ceded { territory: part.into(), to: conqueror }.into());
            let army = now.all_units().filter(|(_, unit)| unit.nation == Croatia && unit.place == Place::Dormant);
            Ok(Outcome::all(parts)
                .and(note(Fact::CroatiaFounded))
                .and_all(army.map(|(unit, _)| Event::Placed { unit, place: Place::Pool, cause: Cause::Reinforcement }))
                .with(politics::war::ally(now, Croatia, conqueror))
                .with(cede(now, Croatia.name(), Croatia)))
        }
        _ => Err(out_of_place("17.2")),
    }
}
