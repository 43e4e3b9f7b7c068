//! What is printed on the board.

use itertools::Itertools;

use crate::support::*;

fn where_printed(is: impl Fn(&Site) -> bool) -> Vec<Space> {
    let rules = Fixture::base().rules;
    Space::all().filter(|&space| is(rules.map.site(space))).collect()
}

#[test]
fn the_board_has_its_spaces_borders_and_neutral_armies() {
    let rules = Fixture::base().rules;
    assert_eq!((Space::territories().count(), Space::zones().count()), (205, 128));
    assert_eq!(Space::all().map(|space| rules.map.beside(space).count()).sum::<usize>(), 2 * 821);
    assert_eq!(Space::all().map(|space| u32::from(rules.map.site(space).army)).sum::<u32>(), 73);
    assert!(!rules.map.touch(space("United Kingdom"), space("111")), "they meet only at a corner");
}

// rule: base:base-victory
#[test]
fn eleven_victory_cities_are_on_the_europe_map_and_eight_on_the_pacific() {
    let europe = "Eastern United States, Egypt, France, Germany, Novgorod, Ontario, Poland, Russia, Southern Italy, \
        United Kingdom, Volgograd";
    let pacific =
        "Hawaiian Islands, India, Japan, Kiangsu, Kwangtung, New South Wales, Philippines, Western United States";
    assert_eq!(where_printed(|site| site.victory_city && !site.pacific), spaces(europe));
    assert_eq!(where_printed(|site| site.victory_city && site.pacific), spaces(pacific));
}

// rule: base:kamikaze, base:convoys
#[test]
fn the_kamikaze_and_convoy_zones_are_as_printed() {
    assert_eq!(where_printed(|site| site.kamikaze), spaces("6, 17, 19, 20, 22, 35"));
    assert_eq!(
        where_printed(|site| site.convoy).iter().map(|zone| zone.number().unwrap()).join(" "),
        "1 6 10 19 20 26 35 36 37 39 41 42 43 44 54 62 63 70 71 72 80 82 85 89 93 97 98 99 101 105 106 109 119 125"
    );
}

// rule: base:impassable
#[test]
fn nothing_enters_or_flies_over_the_sahara_the_pripet_marshes_or_the_himalayas() {
    assert_eq!(where_printed(|site| site.impassable), spaces("Himalayas, Pripet Marshes, Sahara Desert"));
    for (power, from, waste, beyond) in [
        (Ussr, "Belarus", "Pripet Marshes", "Western Ukraine"),
        (France, "Algeria", "Sahara Desert", "French Central Africa"),
        (Uk, "India", "Himalayas", "Szechwan"),
    ] {
        let game = Fixture::base().world_war().put(power, "infantry, tank, bomber", from).noncombat(power);
        assert_eq!(game.now().map.beside(space(waste)).count(), 0);
        assert_eq!(game.may_go("infantry", &format!("{from} > {waste}")), "moves");
        for unit in ["tank", "bomber"] {
            assert_eq!(game.may_go(unit, &format!("{from} > {waste} > {beyond}")), "moves");
        }
    }
}
