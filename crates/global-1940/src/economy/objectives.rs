//! National objectives.

use super::purchase::is_burma_road_open;
use crate::{
    Economy, Fact, Leaning,
    Power::{self, *},
    Side, Situation, Space,
    places::*,
};

const OIL: [Space; 3] = Space::all_named(["Iraq", "Persia", "Northwest Persia"]);

pub struct Objective {
    pub text: &'static str,
    /// What it pays each time that it is met.
    pub ipcs: u32,
    pub times: u32,
}

pub fn earned(now: &Situation, economy: Economy) -> u32 {
    of(now, economy).iter().map(|objective| objective.ipcs * objective.times).sum()
}

pub fn is_berlin_bonus_due(now: &Situation) -> bool {
    now.recalls(Fact::SovietsReachedBerlin) && !now.recalls(Fact::BerlinBonusPaid)
}

pub fn of(now: &Situation, economy: Economy) -> Vec<Objective> {
    let list = List { now, power: economy.power(), is_in_force: true, objectives: Vec::new() };
    let list = match economy {
        Economy::Germany => germany(list),
        Economy::Ussr => ussr(list),
        Economy::Japan => japan(list),
        Economy::Usa => usa(list),
        Economy::Italy => italy(list),
        Economy::Anzac => anzac(list),
        Economy::UkEurope => {
            let lands: Vec<_> = now.map.homeland(Uk).filter(|&at| !now.map.site(at).calcutta).collect();
            list.fighting(&[Germany, Italy]).holds(5, &lands, "At war in Europe, and holds all of London's own land")
        }
        Economy::UkPacific => {
            list.fighting(&[Japan]).holds(5, &[HONG_KONG, MALAYA], "At war with Japan, and holds Kwangtung and Malaya")
        }
        Economy::China if !now.house_rules() => list.add(6, is_burma_road_open(now), "The Burma Road is open"),
        Economy::China | Economy::France => list,
    };
    list.objectives
}

struct List<'a> {
    now: &'a Situation<'a>,
    power: Power,
    /// Whether the power is in the war, or at the peace, that the next objectives ask for.
    is_in_force: bool,
    objectives: Vec<Objective>,
}

impl List<'_> {
    fn when(self, is_in_force: bool) -> Self {
        Self { is_in_force, ..self }
    }

    fn fighting(self, any: &[Power]) -> Self {
        let is_at_war = any.iter().any(|&other| self.now.at_war(self.power, other));
        self.when(is_at_war)
    }

    fn add(mut self, ipcs: u32, times: impl Into<u32>, text: &'static str) -> Self {
        self.objectives.push(Objective { text, ipcs, times: if self.is_in_force { times.into() } else { 0 } });
        self
    }

    fn held(&self, spaces: &[Space]) -> u32 {
        spaces.iter().filter(|&&at| self.now.holds(self.power, at)).count() as u32
    }

    fn holds(self, ipcs: u32, spaces: &[Space], text: &'static str) -> Self {
        let has_all = self.held(spaces) as usize == spaces.len();
        self.add(ipcs, has_all, text)
    }

    fn each(self, ipcs: u32, spaces: &[Space], text: &'static str) -> Self {
        let held = self.held(spaces);
        self.add(ipcs, held, text)
    }
}

fn axis_holds(now: &Situation, spaces: &[Space]) -> u32 {
    spaces.iter().filter(|&&at| now.side_holds(Side::Axis, at)).count() as u32
}

fn has_troops(now: &Situation, at: Space, is: impl Fn(Power) -> bool) -> bool {
    now.has(at, |unit| unit.kind.is_land() && is(unit.power))
}

fn germany(list: List) -> List {
    const CITIES: [Space; 3] = Space::all_named(["Novgorod", "Volgograd", "Russia"]);
    const NORTH: [Space; 2] = Space::all_named(["Denmark", "Norway"]);
    const CAUCASUS: Space = Space::named("Caucasus");
    const SWEDEN: Space = Space::named("Sweden");
    let now = list.now;
    let is_sweden_lost = now.side_holds(Side::Allies, SWEDEN) || now.spaces[SWEDEN].neutral == Some(Leaning::ProAllied);
    let has_ore = list.held(&NORTH) == 2 && !is_sweden_lost;
    let is_in_egypt = now.side_holds(Side::Axis, EGYPT) && has_troops(now, EGYPT, |power| power == Germany);
    list.add(5, !now.at_war(Germany, Ussr), "At peace with the USSR")
        .fighting(&[Ussr])
        .each(5, &CITIES, "Each of Novgorod, Volgograd and Russia")
        .add(5, axis_holds(now, &[CAUCASUS]), "The Axis holds the Caucasus")
        .when(now.at_war(Germany, Uk) && now.at_war(Germany, France))
        .add(5, is_in_egypt, "German troops stand in an Axis Egypt")
        .add(5, has_ore, "Denmark and Norway, while Sweden is not with the Allies")
        .each(2, &OIL, "Each of Iraq, Persia and Northwest Persia")
}

fn ussr(list: List) -> List {
    const ARCHANGEL: Space = Space::named("Archangel");
    let now = list.now;
    let is_raided = now.has(Space::zone(125), |unit| unit.power.is_axis() && unit.kind.is_warship());
    let has_guests = now.map.homeland(Ussr).any(|at| now.has(at, |it| it.power != Ussr && it.power.sides_with(Ussr)));
    let was_axis = |&at: &Space| {
        matches!(now.map.site(at).owner, Some(Germany | Italy)) || now.map.site(at).neutral == Some(Leaning::ProAxis)
    };
    let spoils: Vec<_> = Space::territories().filter(was_axis).collect();
    let has_convoys = !is_raided && !has_guests && now.holds(Ussr, ARCHANGEL);
    list.fighting(&[Germany, Italy])
        .add(5, has_convoys, "At war in Europe, with Archangel, no Axis warship in zone 125 and no ally on Soviet soil")
        .each(3, &spoils, "Each territory that began German, Italian or pro-Axis")
        .add(10, is_berlin_bonus_due(now), "Once, for taking Berlin")
}

fn japan(list: List) -> List {
    const PERIMETER: [Space; 5] =
        Space::all_named(["Guam", "Midway", "Wake Island", "Gilbert Islands", "Solomon Islands"]);
    const CENTRES: [Space; 4] = [CALCUTTA, SYDNEY, Space::named("Hawaiian Islands"), SAN_FRANCISCO];
    const INDIES: [Space; 4] = Space::all_named(["Sumatra", "Java", "Borneo", "Celebes"]);
    let now = list.now;
    let has_offended = now.recalls(Fact::IndochinaAttacked) || now.recalls(Fact::JapaneseAggression);
    let text = "At peace with the USA, and has left French Indo China, the UK and ANZAC alone";
    list.add(10, !now.at_war(Japan, Usa) && !has_offended, text)
        .fighting(&[Usa, Uk, Anzac, France])
        .add(5, axis_holds(now, &PERIMETER) == 5, "Guam, Midway, Wake, the Gilberts and the Solomons")
        .add(5, axis_holds(now, &CENTRES), "Each of India, New South Wales, Hawaii and the Western US")
        .add(5, axis_holds(now, &INDIES) == 4, "Sumatra, Java, Borneo and Celebes")
}

fn usa(list: List) -> List {
    const OUTPOSTS: [Space; 5] =
        Space::all_named(["Alaska", "Aleutian Islands", "Hawaiian Islands", "Johnston Island", "Line Islands"]);
    const SOUTH: [Space; 4] = Space::all_named(["Mexico", "Southeast Mexico", "Central America", "West Indies"]);
    const PHILIPPINES: Space = Space::named("Philippines");
    let now = list.now;
    list.when(now.has_a_war(Usa))
        .holds(10, &CONTINENTAL_US, "At war, and holds the Eastern, Central and Western US")
        .holds(5, &OUTPOSTS, "At war, and holds Alaska, the Aleutians, Hawaii, Johnston and the Line Islands")
        .holds(5, &SOUTH, "At war, and holds both Mexicos, Central America and the West Indies")
        .holds(5, &[PHILIPPINES], "At war, and holds the Philippines")
        .add(5, has_troops(now, PARIS, |power| power == Usa), "American troops stand in France")
}

fn italy(list: List) -> List {
    const EMPIRE: [Space; 4] = Space::all_named(["Gibraltar", "Southern France", "Greece", "Egypt"]);
    let now = list.now;
    let has_allied_ships = |zone| now.has(zone, |unit| !unit.power.is_axis() && unit.kind.is_surface_warship());
    list.when(now.has_a_war(Italy))
        .add(5, !(92..=99).map(Space::zone).any(has_allied_ships), "No Allied surface warship in zones 92 to 99")
        .add(5, axis_holds(now, &EMPIRE) >= 3, "Three of Gibraltar, Southern France, Greece and Egypt")
        .add(5, axis_holds(now, &NORTH_AFRICA) == 6, "North Africa, from Morocco to Alexandria")
        .each(2, &OIL, "Each of Iraq, Persia and Northwest Persia")
}

fn anzac(list: List) -> List {
    const ISLANDS: [Space; 4] = Space::all_named(["Dutch New Guinea", "New Guinea", "New Britain", "Solomon Islands"]);
    let now = list.now;
    let is_whole = now.side_holds(Side::Allies, MALAYA) && now.map.homeland(Anzac).all(|at| now.holds(Anzac, at));
    // Under the house rules nobody can take Dutch land over, so a garrison does instead.
    let is_guarded = |at| now.house_rules() && now.holds(Dutch, at) && has_troops(now, at, |it| it.sides_with(Anzac));
    let has_islands = ISLANDS.into_iter().all(|at| now.side_holds(Side::Allies, at) || is_guarded(at));
    list.fighting(&[Japan])
        .add(5, is_whole, "At war with Japan, with all of its own land, and Malaya in Allied hands")
        .add(5, has_islands, "At war with Japan, and the Allies hold both New Guineas, New Britain and the Solomons")
}
