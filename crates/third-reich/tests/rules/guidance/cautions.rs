//! What ending a step warns of.

use super::*;

const BERLIN: &str = "1614";

/// The rule of each caution, and the hexes that it points out.
fn cautions(game: &Game) -> Vec<String> {
    let (play, now) = (&game.play, game.now());
    let prompt = play.rules().offer(play.position(), play.decision().unwrap(), &Draft::default()).prompt;
    let brief = |caution: &engine::screen::Caution| {
        caution
            .spaces
            .iter()
            .fold(caution.rule.to_owned(), |text, space| format!("{text} {}", now.map.sites()[space.0].id))
    };
    prompt.cautions.iter().map(brief).collect()
}

fn front() -> Fixture {
    Fixture::new().flat().occupy(Germany, "Poland")
}

#[test]
fn an_impulse_in_which_nothing_has_acted_is_queried_once_at_its_last_step() {
    let mut game = front().unit(Germany, "3-3 INF", "2012").impulse(Germany);
    assert_eq!(cautions(&game), ["4.35"]);
    assert!(cautions(game.march("2012 2112")).is_empty());

    let mut game = front().unit(Germany, "3-3 INF", "2210").unit(Ussr, "1-3 INF", "2310").impulse(Germany);
    assert!(cautions(&game).is_empty());
    assert_eq!((game.done().asked(), cautions(&game)), ("Germany: Attack".into(), vec!["4.35".into()]));

    assert_eq!(cautions(&front().unit(Germany, "3-3 INF", "2012").chit(Germany, Chit::Attrition)), ["4.33"]);
}

#[test]
fn a_unit_that_is_cut_off_is_pointed_out() {
    let pocket = front().unit(Germany, "4-6 ARM", "2310").unit(Germany, "3-3 INF", "2012");
    let ring = hex("2310").neighbours().map(|hex| hex.to_string()).join(" ");
    let mut game = pocket.unit(Ussr, "1-3 INF", &ring).impulse(Germany);
    assert_eq!(cautions(game.march("2012 1912")), ["12.32 2310"]);
}

#[test]
fn an_empty_capital_matters_only_within_the_enemys_reach() {
    let leaves = |enemy, at| {
        let mut game = front().unit(Germany, "3-3 INF", BERLIN).unit(Ussr, enemy, at).impulse(Germany);
        cautions(game.march("1614 1514"))
    };
    assert_eq!(leaves("3-5 ARM", "2112"), [format!("3.91 {BERLIN}")]);
    assert!(leaves("3-3 INF", "2112").is_empty());
    assert!(leaves("3-5 ARM", "2908").is_empty());
}

#[test]
fn buying_no_chit_is_queried_only_at_war() {
    assert_eq!(cautions(&front().unit(Germany, "3-3 INF", "2012").phase(Phase::Chits, Germany)), ["4.2"]);
    let neutral = front().brps(Italy, 20).unit(Italy, "2-3 INF", "1822");
    assert!(cautions(&neutral.phase(Phase::Chits, Italy)).is_empty());
}

#[test]
fn repairs_that_the_years_last_brps_could_buy_are_pointed_out() {
    let worn = |turn| front().turn(turn).unit(Germany, "reduced 3-3 INF", "2012").phase(Phase::Repairs, Germany);
    assert_eq!(cautions(&worn("Winter 1941")), ["3.92 2012"]);
    assert!(cautions(&worn("Fall 1941")).is_empty());
}

#[test]
fn a_unit_that_is_paid_for_is_not_forgotten() {
    let due = front().unit(Germany, "3-3 INF", "pool").with(|it| it.units[0].place = Place::Arrives(it.turn));
    assert_eq!(cautions(&due.phase(Phase::Builds, Germany)), ["15.22"]);
}

#[test]
fn a_city_that_is_cleared_and_not_entered_is_pointed_out() {
    let mut game = front().unit(Germany, "3-3 INF", "2012").unit(Ussr, "1-3 INF", "2112").impulse(Germany);
    game.attack("2012", "2112").hits(3, 3, 0).skip_to("Advance");
    assert_eq!(cautions(&game), ["1.2 2112"]);
}

#[test]
fn a_markers_demand_is_recalled_while_it_can_still_be_met() {
    let garrisoning = |at| {
        let fixture = front().whole_war().brps(Britain, 50).war(Britain, Germany).unit(Britain, "3-4 INF", at);
        let owing = fixture.with(|it| it.markers.duties.push((markers::Duty::Belfast, Some(it.turn))));
        cautions(&owing.phase(Phase::Redeployment, Britain))
    };
    assert_eq!(garrisoning("0717"), ["3.14 0314"]);
    assert!(garrisoning("0314").is_empty());
}

#[test]
fn the_last_call_points_at_what_is_at_stake_and_ends_the_step() {
    let mut screen =
        Screen::of(front().turn("Winter 1941").unit(Germany, "reduced 3-3 INF", "2012").phase(Phase::Repairs, Germany));
    let (prompt, last_call) = (screen.prompt(), screen.prompt().last_call().unwrap());
    assert!(last_call.is_last_call() && !prompt.is_last_call() && last_call.last_call().is_none());
    assert_eq!((&*last_call.spaces[0].label, last_call.spaces[0].choice), ("!", prompt.spaces[0].choice));
    assert_eq!(last_call.options[0].choice, prompt.finish().unwrap().choice);
    assert!(screen.hex("2012").prompt().last_call().is_none());
}
