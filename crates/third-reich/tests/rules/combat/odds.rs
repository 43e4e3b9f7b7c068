//! The odds shown before a battle, against every way that the battle can really go.

use std::rc::Rc;

use engine::Rules;

use super::*;
use crate::air::flight;

/// A battle that is about to be fought, and can be fought again and again.
struct Trial {
    rules: Rc<ThirdReich>,
    position: Position,
}

impl Trial {
    /// Plays as far as these rolls go, with default answers.
    fn play(&self, rolls: &[Vec<u8>]) -> Game {
        let mut game = Game::start(self.rules.clone(), self.position.clone());
        let mut rolls = rolls.iter();
        loop {
            match game.play.decision() {
                Some(Decision { question: Question::Move, .. }) => return game,
                Some(decision) => game.answer(game.play.rules().default_answer(game.play.position(), decision)),
                None => match rolls.next() {
                    Some(faces) => game.roll(faces),
                    None => return game,
                },
            };
        }
    }

    /// Adds the weight of every ending that follows these rolls.
    fn explore(&self, rolls: &[Vec<u8>], weight: f64, total: &mut Odds) {
        let mut game = self.play(rolls);
        let Some(chance) = game.play.chance() else { return self.tally(&game, weight, total) };
        let outcomes = if game.asked().starts_with("draw") {
            (1..=chance.sides).map(|lot| (vec![lot], 1.0 / f64::from(chance.sides))).collect()
        } else {
            throws(last_volleys(game.all_roll(1)))
        };
        for (faces, chance) in outcomes {
            self.explore(&[rolls, &[faces]].concat(), weight * chance, total);
        }
    }

    fn tally(&self, game: &Game, weight: f64, total: &mut Odds) {
        let is_hurt = |id| {
            game.events.iter().any(|event| {
                matches!(event, Event::Flipped { unit, .. }
                    | Event::Placed { unit, cause: Cause::Battle | Cause::FailedDrop, .. } if *unit == id)
            })
        };
        let side = |soviet| {
            let units = self.position.fielded().filter(move |(_, unit, _)| (unit.nation == Ussr) == soviet);
            units.map(|(id, ..)| is_hurt(id))
        };
        let hits = |soviet| {
            let volleys = last_volleys(game).iter().filter(|volley| (volley.nation == Ussr) == soviet);
            volleys.map(|volley| weight * f64::from(volley.hits())).sum::<f64>()
        };
        total.cleared += weight * f64::from(side(true).all(|hurt| hurt));
        total.defender_hurt += weight * f64::from(side(true).any(|hurt| hurt));
        total.attacker_hurt += weight * f64::from(side(false).any(|hurt| hurt));
        total.hits_scored += hits(false);
        total.hits_taken += hits(true);
    }
}

fn last_volleys(game: &Game) -> &[Volley] {
    let mut events = game.events.iter().rev();
    events.find_map(|event| if let Event::Fired { volleys, .. } = event { Some(volleys) } else { None }).unwrap()
}

/// A throw for each number of hits by each volley, with its binomial chance.
fn throws(volleys: &[Volley]) -> Vec<(Vec<u8>, f64)> {
    let mut throws = vec![(Vec::new(), 1.0)];
    for volley in volleys {
        let (dice, hit) = (i32::try_from(volley.faces.len()).unwrap(), f64::from(7 - volley.hits_on) / 6.0);
        let extend = |(before, chance): &(Vec<u8>, f64), hits: i32| {
            let ways: f64 = (0..hits).map(|die| f64::from(dice - die) / f64::from(die + 1)).product();
            let faces = before.iter().copied().chain((0..dice).map(|die| volley.hits_on - u8::from(die >= hits)));
            (faces.collect(), chance * ways * hit.powi(hits) * (1.0 - hit).powi(dice - hits))
        };
        throws = throws.iter().flat_map(|throw| (0..=dice).map(move |hits| extend(throw, hits))).collect();
    }
    throws
}

#[track_caller]
fn assert_true_odds(fixture: Fixture, declare: impl FnOnce(&mut Game)) {
    let rules = fixture.rules();
    let mut game = fixture.offensive(Germany);
    declare(&mut game);
    game.skip_to("Fight");
    let (shown, mut real) = (Odds::of_attack(&game.now(), &game.now().active().attacks[0]), Odds::default());
    Trial { rules, position: game.play.position().clone() }.explore(&[], 1.0, &mut real);
    let figures = |it: Odds| [it.cleared, it.defender_hurt, it.attacker_hurt, it.hits_scored, it.hits_taken];
    let agree = figures(shown).iter().zip(figures(real)).all(|(shown, real)| (shown - real).abs() < 1e-9);
    assert!(agree, "shown {shown:?}\nreal {real:?}");
}

fn from(hexes: &'static str) -> impl FnOnce(&mut Game) {
    move |game| {
        game.skip_to("Attack");
        game.act(game.attacking(hexes, "2910", Vec::new()));
    }
}

#[test]
fn odds_hold_for_armour_and_terrain() {
    let fixture = duel(&["3-6 ARM", "2-3 INF"], &["1-3 INF", "1-5 ARM"]).hexside("river", "2810", "2910");
    assert_true_odds(fixture, from("2810"));
}

#[test]
fn odds_hold_when_no_quarter_is_given() {
    assert_true_odds(duel(&["3-3 INF"; 2], &["2-3 INF", "3-3 INF"]).brps(Germany, 0).brps(Ussr, 0), from("2810"));
}

#[test]
fn odds_hold_for_a_garrison_beside_its_equal() {
    for brps in [0, 60] {
        let fixture = duel(&["3-3 INF"; 2], &["1-0 GAR", "1-3 INF"]).print("2910", "terrain", "swamp");
        assert_true_odds(fixture.brps(Ussr, brps), from("2810"));
    }
}

#[test]
fn odds_hold_when_one_of_two_allies_has_no_brps() {
    let fixture = duel(&["2-3 INF"], &["3-3 INF"]).ally(Italy, Germany).brps(Italy, 0).unit(Italy, "2-3 INF", "2809");
    assert_true_odds(fixture, from("2810 2809"));
}

#[test]
fn odds_hold_through_an_air_battle() {
    let aircraft = duel(&["1-6 ARM", "2-3 INF"], &["2-3 INF"]).air(Germany, "1 TAC", "2711");
    assert_true_odds(aircraft.air(Germany, "2 SAC", "2609").air(Ussr, "2 TAC", "3009"), |game| {
        let support = vec![flight(Germany, "1 TAC", "2711 2910"), flight(Germany, "2 SAC", "2609 2910")];
        game.support("2810", "2910", support).cover(flight(Ussr, "2 TAC", "3009 2910"));
    });
}

#[test]
fn odds_count_a_para_that_is_lost_in_a_failed_drop() {
    let fixture = front().unit(Germany, "3-3 PARA", "2711").unit(Ussr, "2-3 INF", "2910");
    assert_true_odds(fixture, |game| {
        game.skip_to("Airdrop").act(Action::Fly(crate::air::airdrop(0, "2711 2910")));
    });
}

#[test]
fn odds_spare_a_para_whose_own_hex_is_emptied_in_a_wider_attack() {
    let line = front().unit(Germany, "3-3 PARA", "2711").unit(Germany, "2-3 INF", "2810");
    assert_true_odds(line.unit(Ussr, "1-3 INF", "2910").unit(Ussr, "3-3 INF", "2911"), |game| {
        game.skip_to("Airdrop").act(Action::Fly(crate::air::airdrop(0, "2711 2910")));
        game.act(attack_by(&[0, 1], "2910 2911"));
    });
}
