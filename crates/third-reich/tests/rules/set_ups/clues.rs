//! The scenario book is missing, but the rules and their variants let slip what was in it.

use super::*;

/// Where a counter starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lot {
    AtStart,
    Pool,
    Added(u16),
    Aside,
}
use Lot::{Added, AtStart, Pool};

/// The campaign's counters, or factors, of a kind such as `3-3 INF`, `ARM`, `TAC` or `SUB`, by where they start.
fn lots(nation: Nation, kind: &str) -> Vec<(Lot, u8)> {
    static OPENING: std::sync::LazyLock<Position> = std::sync::LazyLock::new(|| opening(CAMPAIGN));
    let lot = |place: String| match place.parse().unwrap() {
        Place::Map(_) | Place::Waiting(_) => AtStart,
        Place::Pool => Pool,
        Place::PoolFrom(turn) => Added(turn.year),
        _ => Lot::Aside,
    };
    let ground = OPENING.units.iter().map(|it| (it.nation, it.front.to_string(), it.place.to_string(), 1));
    let air = OPENING.air.iter().map(|it| (it.nation(), it.aircraft().to_string(), it.post.to_string(), it.factors));
    let ships = OPENING.navy.iter().map(|it| (it.nation, it.ship.to_string(), it.berth.to_string(), it.factors));
    let chosen = ground.chain(air).chain(ships).filter(|(owner, name, ..)| *owner == nation && name.ends_with(kind));
    chosen.map(|(.., place, count)| (lot(place), count)).collect()
}

fn count(nation: Nation, kind: &str, lot: Lot) -> u8 {
    lots(nation, kind).into_iter().filter(|&(at, _)| at == lot).map(|(_, count)| count).sum()
}

fn total(nation: Nation, kind: &str) -> u8 {
    lots(nation, kind).into_iter().map(|(_, count)| count).sum()
}

/// Reads a list such as `2 4-6 ARM, 5 TAC`.
#[track_caller]
fn assert_at_least(nation: Nation, lot: Option<Lot>, list: &str) {
    for (least, kind) in list.split(", ").map(|item| item.split_once(' ').unwrap()) {
        let found = lot.map_or_else(|| total(nation, kind), |lot| count(nation, kind, lot));
        assert!(found >= least.parse().unwrap(), "{nation} has {found} {kind} in {lot:?}");
    }
}

fn base(scenario: &str, nation: Nation) -> i32 {
    opening(scenario).power(nation).economy.unwrap().base
}

#[test]
fn the_campaign_runs_from_fall_1939_with_germany_at_war_with_poland_and_the_west() {
    let scenario = &load(CAMPAIGN).scenario;
    let position = &scenario.position;
    assert_eq!([position.turn, scenario.last_turn].map(|turn| turn.to_string()), ["Fall 1939", "Summer 1945"]);
    assert_eq!(position.power(Germany).enemies, vec![Britain, France, Poland].into());
    assert!([Italy, Ussr, UnitedStates].iter().all(|&nation| position.power(nation).enemies.is_empty()));
    assert_eq!(position.power(Poland).controller, Some(France));
}

#[test]
fn bases_are_those_that_the_rules_give_or_bound() {
    for (nation, brps) in [(Germany, 150), (France, 85), (Poland, 20), (Belgium, 15), (Netherlands, 12)] {
        assert_eq!(base(CAMPAIGN, nation), brps, "{nation}");
    }
    assert!(base(CAMPAIGN, Britain) >= 65 + 5 + 25, "18.31, 18.44, 18.46");
    assert!(base(CAMPAIGN, Italy) < 100 && base(CAMPAIGN, Spain) < 40, "26.151, 26.152");
    assert!((201..=421).contains(&base(CAMPAIGN, UnitedStates)), "America Joins, 23.43");
    assert!(base(CAMPAIGN, Ussr) < 122 && base("europe-1943", Ussr) == 122, "14.2");
    assert!(base(CAMPAIGN, Finland) > 2 && base(CAMPAIGN, Romania) > 3 + 3, "17.4, 17.5");
    assert!(base(CAMPAIGN, Turkey) >= 2 * 7, "26.7");
}

#[test]
fn a_minors_base_is_its_printed_value_and_no_base_passes_its_ceiling() {
    assert_none_in(SCENARIOS, |_, now| {
        let is_wrong = |&(&nation, power): &(&Nation, &Power)| {
            power.economy.is_some_and(|Economy { base, .. }| match now.map.homeland(nation) {
                Some(homeland) if !nation.is_major() => base != i32::from(homeland.brps),
                None if nation == Vichy => base != 10,
                _ => now.charts.of(nation).ceiling.is_some_and(|ceiling| base > ceiling),
            })
        };
        now.powers.iter().filter(is_wrong).map(|(nation, _)| format!("the base of {nation}")).collect()
    });
}

#[test]
fn german_forces() {
    assert_at_least(Germany, Some(AtStart), "2 4-6 ARM, 2 3-3 INF, 1 1-3 INF, 5 TAC");
    assert_at_least(Germany, Some(Pool), "5 SUB, 1 3-3 PARA, 8 3-3 INF, 2 4-6 ARM, 1 SAC");
    assert_at_least(Germany, Some(Added(1943)), "1 5-6 ARM");
    assert_at_least(Germany, Some(Added(1944)), "3 1-3 INF, 1 3-3 INF");
    assert_eq!((count(Germany, "4-6 ARM", Added(1944)), total(Germany, "PARA")), (1, 2), "21.52");
}

#[test]
fn british_forces() {
    assert_at_least(Britain, Some(AtStart), "1 3-4 INF, 10 TAC");
    assert_at_least(Britain, None, "5 3-4 INF, 2 CV, 9 SURF, 1 4-5 ARM, 1 3-3 PARA, 1 SAC, 1 LC, 1 GAR");
    let units = opening(CAMPAIGN).units;
    let from = |origin| units.iter().filter(|unit| unit.origin == Some(origin)).count();
    assert_eq!((from(Origin::SouthAfrica), from(Origin::PolishExile)), (1, 0));
    assert!([Origin::Canada, Origin::India, Origin::Anzac].into_iter().all(|origin| from(origin) > 0));
}

#[test]
fn french_forces() {
    assert_at_least(France, Some(AtStart), "4 2-3 INF, 1 3-3 INF, 1 CAV, 10 SURF, 1 SUB, 4 TAC");
    assert_at_least(France, Some(Pool), "4 2-3 INF, 1 3-5 ARM, 4 1-0 GAR, 2 CV");
    assert_at_least(France, None, "9 2-3 INF");
    assert_eq!(total(France, "PARA") + total(France, "LC"), 0, "19.81");
    assert_at_least(FreeFrance, None, "1 2-4 INF, 1 3-4 INF, 1 4-5 ARM");
    let free_french = opening(CAMPAIGN).units.into_iter().filter(|unit| unit.nation == FreeFrance);
    assert_eq!(free_french.map(|unit| unit.strength()).sum::<u32>(), 15, "19.74");
}

#[test]
fn italian_forces() {
    assert_at_least(Italy, Some(AtStart), "1 3-3 INF, 2 2-3 INF, 3 1-3 INF, 9 SURF");
    assert_at_least(Italy, None, "1 CAV, 1 GAR, 1 PARA, 4 SAC, 2 CV, 1 SUB");
    assert_eq!(count(Italy, "2-5 ARM", Pool), 1, "26.152");
    let units = opening(CAMPAIGN).units;
    let heirs = |origin| units.iter().filter(move |it| it.origin == Some(origin)).map(|it| it.front.to_string());
    assert!(heirs(Origin::Salo).eq(["2-3 INF", "1-3 INF", "1-3 INF"]), "20.3");
    assert!(heirs(Origin::CoBelligerent).eq(["2-3 INF"]), "20.4");
}

#[test]
fn soviet_forces() {
    let armour = [("3-5 ARM", AtStart), ("3-5 ARM", Pool), ("4-5 ARM", Added(1942)), ("4-6 ARM", Added(1944))];
    assert_eq!(armour.map(|(kind, lot)| count(Ussr, kind, lot)), [3, 3, 4, 1], "22.6");
    assert_eq!((total(Ussr, "ARM"), total(Ussr, "HQ"), total(Ussr, "CV")), (11, 3, 0), "22.5, 22.6, 22.7");
    assert_at_least(Ussr, None, "10 3-3 INF, 5 2-3 INF, 3 1-3 INF, 1 2-3 PARA, 10 TAC");
}

#[test]
fn american_forces() {
    assert_at_least(UnitedStates, Some(AtStart), "1 HQ, 6 INF, 2 ARM, 5 TAC, 5 SAC, 2 CV, 27 SURF, 2 LC");
    assert_at_least(UnitedStates, Some(Pool), "1 HQ, 4 3-4 INF, 2 5-6 ARM, 5 TAC, 10 SAC, 9 SURF, 2 LC");
    assert_at_least(UnitedStates, Some(Added(1943)), "3 INF, 5 SAC, 2 CV");
    assert_at_least(UnitedStates, Some(Added(1944)), "1 INF");
    assert_at_least(UnitedStates, None, "4 CV, 1 3-3 PARA");
}

#[test]
fn the_minors_forces() {
    for (nation, at_start) in [
        (Romania, "1 3-3 INF, 2 2-3 INF, 1 2-4 CAV"),
        (Finland, "1 3-3 INF, 1 SURF"),
        (Turkey, "2 1-4 CAV, 1 2-5 ARM, 1 TAC"),
        (Greece, "1 2-3 INF"),
        (Belgium, "2 INF, 1 TAC"),
        (Netherlands, "1 INF, 1 TAC, 1 SURF, 1 SUB"),
        (Slovakia, "1 INF"),
    ] {
        assert_at_least(nation, Some(AtStart), at_start);
    }
    assert_at_least(Poland, None, "3 2-3 INF, 3 1-3 INF");
    assert_at_least(Romania, Some(Pool), "1 1-3 INF");
    assert_at_least(Spain, Some(Pool), "1 2-3 INF, 1 ARM");
    assert_at_least(Belgium, Some(Pool), "1 INF");
    let exact = [
        (Poland, "2-4 CAV", 2),
        (Romania, "2-5 ARM", 1),
        (Hungary, "2-4 CAV", 1),
        (Hungary, "2-5 ARM", 1),
        (Hungary, "TAC", 1),
        (Finland, "SURF", 1),
        (Turkey, "1-3 INF", 6),
        (Spain, "ARM", 1),
        (Belgium, "TAC", 1),
        (Norway, "", 1),
        (Croatia, "", 1),
    ];
    let none = [(Poland, "ARM"), (Poland, "SURF"), (Finland, "SUB"), (Turkey, "SUB"), (Greece, "SUB")];
    let none = none.into_iter().chain([(Denmark, "SURF"), (Ireland, ""), (Estonia, ""), (Latvia, "")]);
    for (nation, kind, number) in exact.into_iter().chain(none.map(|(nation, kind)| (nation, kind, 0))) {
        assert_eq!(total(nation, kind), number, "{nation} {kind}");
    }
    assert!(total(Spain, "2-3 INF") > total(Spain, "1-3 INF"), "26.154");
    for (kind, most) in [("3-3 INF", 1), ("2-3 INF", 3), ("1-3 INF", 6), ("TAC", 2), ("SURF", 9)] {
        assert!(count(Greece, kind, AtStart) <= most, "26.102");
    }
}

#[test]
fn a_minor_with_a_quota_abroad_has_more_units_than_that() {
    let rules = load(CAMPAIGN);
    for nation in [Bulgaria, Greece, Hungary, Poland, Romania, Spain, Sweden, Switzerland, Turkey, Yugoslavia] {
        let quota = rules.charts.of(nation).abroad.as_ref().unwrap().quota.unwrap();
        assert!(total(nation, "INF") + total(nation, "CAV") > quota, "{nation}");
    }
}

#[test]
fn reduced_sides_are_those_of_the_examples() {
    assert_no_faults(|_, now| {
        let is_wrong = |unit: &&Unit| match &*unit.front.to_string() {
            "3-2 INF" | "3-3 INF" | "3-4 INF" => unit.back != Some(1),
            "4-5 ARM" | "4-4 MAR" => unit.back != Some(2),
            "5-6 ARM" | "4-6 ARM" | "3-5 ARM" | "3-3 PARA" => unit.back.is_none(),
            _ => unit.back.is_some(),
        };
        now.units.iter().filter(is_wrong).map(|unit| format!("the back of {} {unit}", unit.nation)).collect()
    });
}

#[test]
fn the_tracks_hold_every_marker_that_an_event_moves() {
    let influence = opening(CAMPAIGN).politics.influence;
    assert_eq!(influence[&Romania][&Germany], 5, "26.131");
    for (major, minors) in [
        (Germany, &[Hungary, Finland, Yugoslavia, Spain, Sweden][..]),
        (Ussr, &[Romania, Turkey, Finland]),
        (Britain, &[Romania, Yugoslavia]),
        (France, &[Romania, Poland]),
        (Italy, &[Yugoslavia, Spain]),
        (UnitedStates, &[Spain]),
    ] {
        assert!(minors.iter().all(|minor| influence[minor].contains_key(&major)), "{major}");
    }
}
