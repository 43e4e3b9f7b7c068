use engine::{
    Rules,
    screen::{Overlay, Sight, Viewpoint},
};

use super::*;

fn look(fixture: &Fixture, lens: &str, nation: Nation, at: Option<&str>) -> Overlay {
    let rules = fixture.rules();
    let viewpoint = Viewpoint { nation: Some(nation.name()), space: at.map(|at| space(&rules.board(), at)) };
    rules.overlay(&fixture.position, ThirdReich::LENSES.iter().position(|&it| it == lens).unwrap(), viewpoint)
}

fn shaded(overlay: &Overlay, meaning: &str) -> Vec<String> {
    let shade = overlay.shades.iter().find(|shade| shade.meaning == meaning);
    shade.map(|shade| numbers(&board(), &shade.spaces)).unwrap_or_default()
}

fn covers(overlay: &Overlay, meaning: &str, number: &str) -> bool {
    shaded(overlay, meaning).iter().any(|it| it == number)
}

// rule: 1.2
#[test]
fn control_follows_conquest_and_alliance_and_leaves_neutrals_bare() {
    let overlay = look(&Fixture::new().control(Germany, "2711").ally(Hungary, Germany), "Control", Ussr, None);
    assert!(covers(&overlay, "Germany", "2711") && covers(&overlay, "Germany", "2317"));
    assert!(!covers(&overlay, "USSR", "2711") && covers(&overlay, "USSR", "2712"));
    assert!(overlay.shades.iter().all(|shade| !covers(&overlay, &shade.meaning, "0329")));
}

// rule: 8.5
#[test]
fn zones_are_those_of_armour_seen_from_one_side() {
    let fixture = Fixture::new().unit(Germany, "4-6 ARM", "2910").unit(Ussr, "3-3 INF", "3310");
    let overlay = look(&fixture, "Zones of control", Germany, Some("3310"));
    assert_eq!(overlay.nation.map(|nation| nation.name), Some("USSR"));
    assert_eq!((shaded(&overlay, "Enemy zones").len(), shaded(&overlay, "Friendly zones").len()), (6, 0));
}

// rule: 12.1
#[test]
fn a_surrounded_unit_is_cut_off_and_has_no_line() {
    let fixture = Fixture::new().unit(Ussr, "3-3 INF", "2910").unit(Germany, "4-6 ARM", "2909 2911");
    let overlay = look(&fixture, "Supply", Germany, Some("2910"));
    assert!(covers(&overlay, "Cut off", "2910") && covers(&overlay, "Blocked by the enemy", "2909"));
    assert!(overlay.line.is_none() && overlay.note.contains("out of supply"), "{}", overlay.note);
}

// rule: 12.1, 12.22, 12.4
#[test]
fn in_every_scenario_a_stack_has_an_unbroken_line_just_if_the_rules_supply_it() {
    let mut by_sea = 0;
    for scenario in ["campaign-1939", "europe-1942", "europe-1944"] {
        let rules = ThirdReich::load(&data::embedded(scenario)).unwrap();
        let (board, position) = (rules.board(), &rules.scenario.position);
        for stack in rules.view(position).stacks {
            let at = hex(&board.spaces[stack.space.0].id);
            let Some(top) = stack.counters.first().filter(|_| position.units_in(at).next().is_some()) else { continue };
            let overlay =
                rules.overlay(position, 1, Viewpoint { nation: Some(top.livery.name), space: Some(stack.space) });
            assert_eq!(overlay.note.contains("out of supply"), top.unsupplied, "{scenario}: {}", overlay.note);
            assert!(
                !overlay.note.contains("fortress") || rules.situation(position).is_fortress(at),
                "{}",
                overlay.note
            );
            let line = hexes(&numbers(&board, &overlay.line.unwrap_or_default().1).join(" "));
            assert!(line.windows(2).all(|pair| pair[0].touches(pair[1])), "{scenario}: {line:?}");
            by_sea += usize::from(line.iter().any(|&hex| rules.map.site(hex).terrain.is_water()));
        }
    }
    assert!(by_sea > 0);
}

// rule: 11.21
#[test]
fn a_base_shows_the_range_of_each_mission_and_the_enemy_s_fighters() {
    let fixture = Fixture::new().air(Ussr, "5 TAC", "3010").air(Ussr, "1 TAC", "2711").air(Germany, "5 TAC", "1514");
    let overlay = look(&fixture, "Air range", Germany, Some("3010"));
    assert_eq!([shaded(&overlay, "TAC missions").len(), shaded(&overlay, "TAC defend").len()], [61, 19]);
    assert!(covers(&overlay, "Change of base", "3002") && covers(&overlay, "Enemy TAC intercept", "1514"));
    assert!(shaded(&look(&fixture, "Air range", Ussr, None), "TAC missions").len() > 61);
}

// rule: 4.1
#[test]
fn an_hq_reaches_four_hexes() {
    let fixture = Fixture::new().unit(Ussr, "0-3 HQ", "3010").unit(Ussr, "3-3 INF", "3006 3005");
    let overlay = look(&fixture, "HQ reach", Ussr, None);
    assert_eq!(shaded(&overlay, "Within reach").len(), 61);
    assert_eq!(shaded(&overlay, "Units it would activate"), ["3006", "3010"]);
}

// rule: 12.35, 12.8
#[test]
fn the_line_goes_round_what_an_optional_rule_bars() {
    let line = |fixture: &Fixture| {
        let (_, spaces) = look(fixture, "Supply", Ussr, Some("3010")).line.unwrap();
        numbers(&fixture.rules().board(), &spaces)
    };
    let unit = Fixture::world().war(Germany, Ussr).flat().unit(Ussr, "3-3 INF", "3010");
    let straight = line(&unit);
    let crossed = &straight[1..5];
    let held = unit.clone().control(Germany, &crossed.join(" "));
    let jungle = crossed.iter().fold(unit, |it, number| it.print(number, "terrain", "jungle"));
    let limits = [(held, variants::Variant::EnemyLandBlocksSupply, 2), (jungle, variants::Variant::JungleSupply, 3)];
    for (fixture, variant, most) in limits {
        assert_eq!(line(&fixture), straight);
        let detour = line(&fixture.variants(&[variant]));
        assert!(detour.iter().filter(|it| crossed.contains(it)).count() <= most, "{detour:?}");
    }
}
