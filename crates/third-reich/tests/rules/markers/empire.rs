use super::*;
use Marker::*;

// rule: marker:anzac-total-war, marker:martial-india
#[test]
fn the_empire_sends_money_and_a_corps_to_suez() {
    for (marker, base, name, origin) in
        [(AnzacTotalWar, 130, "2 AZ", Origin::Anzac), (MartialIndia, 135, "4 Ind", Origin::India)]
    {
        let game = campaign().draw(marker);
        let corps = game.play.position().unit(game.named(name));
        assert_eq!((game.base(Britain), game.brps_lost(Britain)), (base, 0));
        assert_eq!(
            (corps.face().to_string().as_str(), corps.hex(), corps.origin),
            ("3-4 INF", Some(hex("4227")), Some(origin))
        );
    }
}

// rule: marker:anzac-total-war
#[test]
fn a_corps_that_finds_suez_full_lands_beside_it() {
    let game = campaign().unit(Britain, "1-3 INF", "4227").draw(AnzacTotalWar);
    assert!(game.now().hex_of(game.named("2 AZ")).touches(hex("4227")));
}

// rule: marker:indian-national-army
#[test]
fn the_indian_national_army_waits_for_the_pacific_war() {
    let mut game = campaign().cup(&[IndianNationalArmy, NoEvent]).after(Phase::Builds);
    assert_eq!(game.roll(&[1]).draws(), ["IndianNationalArmy returned"]);
    let mut game = campaign().war(UnitedStates, Germany).draw(IndianNationalArmy);
    assert_eq!(game.judge(Choice::GiveUp(markers::Piece::Unit(game.named("SA")))), "3.14");
    assert_eq!((game.done().base(Britain), game.count(Britain, "3-4 INF", "lost")), (115, 2));
}

// rule: marker:indian-national-army
#[test]
fn the_indian_national_army_undoes_martial_india() {
    let loyal = campaign().draw(MartialIndia).play.position().clone();
    let mut game = campaign().with(|it| *it = loyal).war(UnitedStates, Germany).draw(IndianNationalArmy);
    assert_eq!((game.done().base(Britain), game.count(Britain, "3-4 INF", "lost")), (115, 3));
    assert_eq!(game.place_of(game.named("4 Ind").0), "lost");
}

// rule: marker:ira
#[test]
fn belfast_needs_a_garrison_for_four_turns() {
    let cost = |face, turns_held| {
        let mut game =
            campaign().turn("Spring 1940").with(|it| vacate(it, "0314")).unit(Britain, face, "0314").draw(Ira);
        let turn = |turn| {
            game = game.end_turn(|position| {
                if turn >= turns_held {
                    vacate(position, "0314")
                }
            });
            game.ledger(Britain, Cause::Marker)
        };
        [0, 1, 2, 3, 4].map(turn)
    };
    assert_eq!(cost("1-3 INF", 4), [0; 5]);
    assert_eq!(cost("1-3 INF", 3), [0, 0, 0, -15, 0]);
    assert_eq!(cost("1-0 GAR", 4), [-15, 0, 0, 0, 0]);
}

// rule: marker:coup-in-iraq
#[test]
fn a_unit_redeploys_to_iraq_and_stays_two_turns() {
    let mut game = campaign().draw(CoupInIraq).resume(Phase::Declarations, |_| {});
    assert_eq!((game.asks().as_str(), game.verdict(Action::Done)), ("Britain: Iraq", "3.14"));
    assert_eq!(game.judge(Choice::Send(game.named("SA"))), "3.14");
    let unit = game.now().fielded().find(|(_, it, _)| it.nation == Britain && it.front.strength == 1).unwrap().0;
    game.choose(Choice::Send(unit));
    assert_eq!((game.place_of(unit.0).as_str(), game.now().power(Britain).redeployments), ("4616", 1));
    let next = game.end_turn(|_| {});
    assert!(game.now().unit(unit).spent && next.now().unit(unit).spent);
    let repairs = next.resume(Phase::Repairs, |position| position.queue = vec![Britain]);
    assert_eq!(repairs.verdict(Action::Eliminate(unit)), "3.14");
    assert!(!next.end_turn(|_| {}).now().unit(unit).spent);
}

// rule: marker:coup-in-iraq, 18.33
#[test]
fn the_south_africans_may_go_to_iraq_from_1943() {
    let verdict = |turn| {
        let game = campaign().turn(turn).draw(CoupInIraq).resume(Phase::Declarations, |_| {});
        game.judge(Choice::Send(game.named("SA")))
    };
    assert_eq!(["Fall 1942", "Summer 1943"].map(verdict), ["3.14", "allowed"]);
}

// rule: marker:arab-unrest
#[test]
fn arab_colonies_without_a_garrison_pay_nothing_for_one_spring() {
    let ungarrisoned = || campaign().with(|it| vacate(it, "4128 4326 4424 4323 4617")).unit(Britain, "1-3 INF", "4326");
    let incomes = |game: &Game| [Britain, France].map(|nation| game.spring_income(nation, |_| {}));
    let [britain, france] = incomes(&ungarrisoned().draw(NoEvent));
    let game = ungarrisoned().draw(ArabUnrest);
    assert_eq!((incomes(&game), game.brps_lost(Britain)), ([britain - 8 - 1 - 4, france - 3], 0));
    assert!(!game.end_turn(|it| it.turn.season = Season::Winter).owes(Duty::ArabCapitals));
}

fn undecided() -> Fixture {
    campaign().with(|position| position.markers.notes.clear())
}

// rule: 18.31, 18.32
#[test]
fn south_africa_stays_out_on_a_1_or_2() {
    for (face, base, place) in [(2, 120, "lost"), (3, 125, "4227")] {
        let mut game = undecided().after(Phase::Builds);
        game.roll(&[face]);
        assert_eq!((game.base(Britain), game.place_of(game.named("SA").0).as_str()), (base, place));
        assert_ne!(game.end_turn(|_| {}).resume(Phase::Builds, |_| {}).asked(), "dice 1");
    }
}

// rule: 18.31
#[test]
fn a_britain_at_peace_asks_south_africa_when_it_first_fights_a_major() {
    let at_peace = || undecided().with(|it| it.powers.values_mut().for_each(|power| power.enemies = Nations::NONE));
    assert_ne!(at_peace().after(Phase::Builds).asked(), "dice 1");
    assert_eq!(at_peace().war(Britain, Italy).after(Phase::Declarations).roll(&[1]).base(Britain), 120);
}

// rule: marker:oil-strike
#[test]
fn wells_make_libya_worth_twenty_two_turns_later() {
    let income = |turn, invests| {
        let mut game = campaign().turn(turn).draw(OilStrike);
        assert_eq!(game.asks(), "Italy: Proposal");
        if invests {
            game.choose(Choice::Accept)
        } else {
            game.done()
        };
        assert_eq!(game.brps_lost(Italy), if invests { 10 } else { 0 });
        game.spring_income(Italy, |_| {})
    };
    let plain = income("Fall 1939", false);
    assert_eq!([income("Fall 1939", true), income("Winter 1939", true)], [plain + 16, plain]);
    assert_eq!(campaign().brps(Italy, 9).draw(OilStrike).asks(), "nobody");
    assert_eq!(opening("europe-1943").draw(OilStrike).asks(), "Britain: Proposal");
}
