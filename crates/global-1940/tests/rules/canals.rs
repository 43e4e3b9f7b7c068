//! Canals and straits.

use crate::support::*;

const CANALS: [(&str, &str); 5] = [
    ("81 > 98", "Egypt, Trans-Jordan"),
    ("112 > 113", "Denmark"),
    ("91 > 92", "Gibraltar"),
    ("64 > 89", "Central America"),
    ("99 > 100", "Turkey"),
];

/// The verdicts on an Italian ship's passage in each direction.
fn passage(fixture: &Fixture, ship: &str, canal: &str) -> [&'static str; 2] {
    let (one, other) = canal.split_once(" > ").unwrap();
    [(one, other), (other, one)].map(|(from, to)| {
        fixture.clone().put(Italy, ship, from).noncombat(Italy).may_go(ship, &format!("{from} > {to}"))
    })
}

// rule: base:canals
#[test]
fn each_canal_is_open_to_the_side_that_holds_all_of_its_territories() {
    for (canal, keys) in CANALS {
        let ours = Fixture::base().world_war().hold(Germany, keys);
        assert_eq!(passage(&ours, "cruiser", canal), [ALLOWED; 2], "{canal}");
        for key in keys.split(", ") {
            assert_eq!(passage(&ours.clone().hold(Uk, key), "cruiser", canal), ["canals"; 2], "{key}");
        }
    }
    let shared = Fixture::base().hold(Germany, "Egypt").hold(Italy, "Trans-Jordan");
    assert_eq!(passage(&shared, "transport", "81 > 98"), [ALLOWED; 2]);
    let split = Fixture::base().hold(Italy, "Egypt").put(Uk, "cruiser", "81");
    assert_eq!(split.noncombat(Uk).may_go("cruiser", "81 > 98"), "canals");
}

// rule: base:canals
#[test]
fn submarines_slip_only_past_gibraltar_and_aircraft_ignore_all_five() {
    for (canal, keys) in CANALS {
        let closed = Fixture::base().hold(Uk, keys);
        let verdict = if keys == "Gibraltar" { ALLOWED } else { "canals" };
        assert_eq!(passage(&closed, "submarine", canal), [verdict; 2], "{canal}");
        let (one, other) = canal.split_once(" > ").unwrap();
        let decks = closed.put(Italy, "carrier", one).put(Italy, "carrier", other);
        assert_eq!(passage(&decks, "fighter", canal), [ALLOWED; 2], "{canal}");
    }
}

// rule: base:canals
#[test]
fn a_neutral_closes_its_strait_and_cannot_be_asked() {
    assert_eq!(passage(&Fixture::base(), "cruiser", "99 > 100"), ["canals"; 2]);
    assert_eq!(Fixture::base().combat_move(Italy).verdict(Action::AskPassage(space("Turkey"))), "canals");
}

// rule: base:canals
#[test]
fn a_canal_opens_in_the_turn_after_its_capture() {
    let fixture = Fixture::base().hold(Italy, "Spain").put(Italy, "infantry", "Spain").put(Italy, "cruiser", "92");
    let mut game = fixture.combat_move(Italy);
    game.go("infantry", "Spain > Gibraltar").done();
    assert_eq!((game.holder("Gibraltar"), game.may_go("cruiser", "92 > 91")), (Some(Italy), "canals"));
    assert_eq!(game.end_turn().skip_to("Italy: Noncombat").may_go("cruiser", "92 > 91"), ALLOWED);
}

// rule: base:canals
#[test]
fn a_holder_at_peace_grants_or_refuses_passage_for_one_turn_and_an_enemy_is_not_asked() {
    let ask = Action::AskPassage(space("Central America"));
    let fixture = Fixture::base().put(Germany, "2 cruiser", "89");
    let mut game = fixture.clone().noncombat(Germany);
    assert_eq!(game.may_go("cruiser", "89 > 64"), "canals");
    game.act(ask.clone()).expect("USA: Passage").done();
    assert_eq!((game.may_go("cruiser", "89 > 64"), game.verdict(ask.clone())), ("canals", "canals"));

    let mut game = fixture.clone().noncombat(Germany);
    game.act(ask.clone()).act(Action::Agree).go("cruiser", "89 > 64");
    assert_eq!(game.end_turn().skip_to("Germany: Noncombat").may_go("cruiser", "89 > 64"), "canals");

    let mut game = fixture.combat_move(Germany);
    game.act(ask.clone()).act(Action::Agree).declare(Usa).done();
    assert_eq!((game.may_go("cruiser", "89 > 64"), game.verdict(ask)), ("canals", "canals"));
}

// rule: base:canals, base:retreat
#[test]
fn a_fleet_cannot_retreat_through_a_strait_that_only_its_submarine_could_pass() {
    let fixture = Fixture::base().put(Italy, "submarine", "91").put(Italy, "cruiser", "93").put(Uk, "destroyer", "92");
    let mut game = fixture.combat_move(Italy);
    game.go("submarine", "91 > 92").go("cruiser", "93 > 92").done().exchange(0, 0);
    assert_eq!(["91", "93"].map(|to| game.verdict(Action::Retreat(Some(space(to))))), ["retreat", ALLOWED]);
}

// rule: base:canals, base:friendly-neutrals
#[test]
fn a_neutrals_strait_opens_in_the_turn_after_it_is_claimed() {
    for invaded in [false, true] {
        let leans = Event::Leans { at: space("Turkey"), neutral: Leaning::ProAllied, invaded };
        let fixture = Fixture::base().with(|position| position.apply(&leans));
        let mut game = fixture.put(Uk, "infantry", "Syria").put(Uk, "cruiser", "99").noncombat(Uk);
        assert_eq!(game.go("infantry", "Syria > Turkey").may_go("cruiser", "99 > 100"), "canals");
        assert_eq!(game.end_turn().skip_to("UK: Noncombat").may_go("cruiser", "99 > 100"), ALLOWED);
    }
}
