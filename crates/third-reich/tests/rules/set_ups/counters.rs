//! Every scenario is set up from the same counters.

use itertools::Itertools;

use super::*;

/// How many counters or factors of each kind a nation has, wherever they are.
fn census(position: &Position, nation: Nation) -> BTreeMap<String, u32> {
    let own = position.units.iter().filter(|unit| unit.nation == nation);
    let ground = own.map(|unit| (format!("{} {:?} {:?}", unit.front, unit.back, unit.origin), 1));
    let air = position.air.iter().filter(|it| it.nation() == nation).map(|it| (it.aircraft().to_string(), it.factors));
    let ships = position.navy.iter().filter(|it| it.nation == nation).map(|it| (it.ship.to_string(), it.factors));
    let kinds = ground.chain(air).chain(ships).map(|(kind, count)| (kind, u32::from(count)));
    kinds.into_grouping_map().sum().into_iter().collect()
}

/// The units that political markers have brought into a position, by name.
fn raised(position: &Position) -> Vec<&'static str> {
    use markers::Marker::{AnzacTotalWar, GreatPolishRally, MartialIndia};
    let drawn = |marker| position.drawn(marker).is_some();
    let units = [
        ("2 AZ", drawn(AnzacTotalWar)),
        ("4 Ind", drawn(MartialIndia)),
        ("Pol", drawn(GreatPolishRally)),
        ("1 Pol", drawn(GreatPolishRally) && position.power(Ussr).enemies.contains(Germany)),
    ];
    units.into_iter().filter_map(|(name, is_raised)| is_raised.then_some(name)).collect()
}

#[test]
fn each_nation_has_the_counters_of_the_campaign_and_those_that_markers_have_brought() {
    let campaign = opening(CAMPAIGN);
    assert_none_in(SCENARIOS, |_, now| {
        let (mut position, raised) = (Position::clone(now), raised(now));
        position.units.retain(|unit| !raised.contains(&&*unit.name));
        assert_eq!(now.units.len() - position.units.len(), raised.len());
        // 20.3: Saló brings a TAC factor.
        if now.since(politics::Fact::SaloFounded).is_some() {
            let is_spare = |it: &Squadron| it.wing == Wing(Germany, Aircraft::Tac) && it.post == Post::Pool;
            let air = now.air.iter().map(|it| Squadron { factors: it.factors - u8::from(is_spare(&it)), ..it });
            position.air = air.collect_vec().into();
        }
        let has_left = |nation: Nation| nation.is_major() && now.power(nation).surrendered.is_some();
        let nations =
            campaign.units.iter().map(|unit| unit.nation).sorted().dedup().filter(|&nation| !has_left(nation));
        let changed = nations.filter(|&nation| census(&position, nation) != census(&campaign, nation));
        changed.map(|nation| format!("{nation} has {:?}", census(&position, nation))).collect()
    });
}

#[test]
fn additions_to_the_force_pools_keep_their_dates() {
    let additions = |position: &Position| -> Vec<(Turn, Nation, String)> {
        let ground = position.units.iter().filter_map(|unit| match unit.place {
            Place::PoolFrom(turn) => Some((turn, unit.nation, unit.to_string())),
            _ => None,
        });
        let air = position.air.iter().filter_map(|it| match it.post {
            Post::PoolFrom(turn) => Some((turn, it.nation(), format!("{} {}", it.factors, it.aircraft()))),
            _ => None,
        });
        let ships = position.navy.iter().filter_map(|it| match it.berth {
            Berth::PoolFrom(turn) => Some((turn, it.nation, format!("{} {}", it.factors, it.ship))),
            _ => None,
        });
        ground.chain(air).chain(ships).sorted().collect()
    };
    let campaign = additions(&opening(CAMPAIGN));
    assert!(campaign.iter().all(|(turn, ..)| turn.season == Season::Spring), "3.11");
    for position in SCENARIOS.map(opening) {
        let is_ahead = |(turn, nation, _): &&(Turn, Nation, _)| {
            *turn > position.turn && position.power(*nation).surrendered.is_none()
        };
        assert_eq!(additions(&position), campaign.iter().filter(is_ahead).cloned().collect_vec(), "{}", position.turn);
    }
}

#[test]
fn a_conquered_minors_army_is_kept_for_its_liberation() {
    assert_no_faults(|_, now| {
        let conquered = now.units.iter().filter(|unit| now.power(unit.nation).surrendered.is_some());
        let astray = conquered.filter(|unit| !unit.nation.is_major() && unit.place != Place::Dormant);
        astray.map(|unit| format!("{} {unit} is not dormant", unit.nation)).collect()
    });
}

#[test]
fn what_is_lost_for_good_stays_lost_and_bases_never_shrink() {
    for (earlier, later) in SCENARIOS.map(opening).iter().tuple_windows() {
        for (&nation, power) in later.powers.iter().filter(|(_, power)| power.surrendered.is_none()) {
            let lost = |position: &Position| {
                position.units.iter().filter(|unit| unit.nation == nation && unit.place == Place::Lost).count()
            };
            assert!(lost(earlier) <= lost(later), "{nation} in {}", later.turn);
            let base = |power: &Power| power.economy.map(|economy| economy.base);
            assert!(base(&earlier.power(nation)) <= base(power), "{nation} in {}", later.turn);
            assert!(earlier.power(nation).surrendered.is_none(), "{nation} in {}", later.turn);
        }
    }
}

#[test]
fn no_two_units_of_a_kind_share_a_name() {
    assert_no_faults(|_, now| {
        let named = now.units.iter().filter(|unit| !unit.name.is_empty());
        named.map(|unit| format!("{} {unit}", unit.nation)).duplicates().collect()
    });
}
