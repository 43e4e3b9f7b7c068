//! Standing orders, and rounds given in advance. The battles are those of the ground combat tests.

mod air;
mod ground;
mod rounds;

use engine::mail::{ASK, Brief, Deputy, Exception, Orders, Subject};

use crate::{combat::*, support::*};

/// Orders such as `standing: hold`, or for one subject `standing, hex 2910: hold`.
pub fn orders(given: &[&str]) -> Orders {
    let mut orders = Orders::default();
    for (topic, instruction) in given.iter().map(|order| order.split_once(": ").unwrap()) {
        match topic.split_once(", ") {
            Some((policy, id)) => {
                let subject = Subject { id: id.into(), name: id.into() };
                orders.exceptions.push(Exception { policy: policy.into(), subject, instruction: instruction.into() });
            }
            None => _ = orders.general.insert(topic.into(), instruction.into()),
        }
    }
    orders
}

impl Game {
    /// What a distant seat's orders answer, which must be legal. Nothing is played.
    #[track_caller]
    pub fn reply(&self, given: &[&str]) -> Option<Action> {
        let brief = Brief { orders: &orders(given), is_distant: true };
        let ordered = self.play.rules().by_order(self.play.position(), self.play.decision().unwrap(), &brief)?;
        assert_eq!(self.play.check(&ordered.answer), Ok(()));
        Some(ordered.answer.action)
    }
}

#[test]
fn replies_are_off_at_the_players_own_table_and_never_given_in_his_own_impulse() {
    let mut game = duel(&["3-3 INF", "3-3 INF"], &["3-3 INF"]).battle();
    game.hits(6, 1, 0);
    let brief = Brief { orders: &Orders::default(), is_distant: false };
    assert!(game.play.rules().by_order(game.play.position(), game.play.decision().unwrap(), &brief).is_none());
    assert_eq!(game.reply(&[]), Some(Action::Done));

    let mut game = duel(&["3-3 INF", "3-4 INF"], &["3-3 INF"]).battle();
    assert_eq!((game.hits(6, 0, 3).asked().as_str(), game.reply(&[])), ("Germany: Loss", None));
}

#[test]
fn every_policy_has_its_own_id_and_so_has_each_of_its_instructions() {
    let policies = Fixture::new().whole_war().rules().policies();
    for (place, policy) in policies.iter().enumerate() {
        assert!(policies[..place].iter().all(|other| other.id != policy.id), "{}", policy.id);
        let ids: std::collections::BTreeSet<_> = policy.instructions.iter().map(|it| it.id).chain([ASK]).collect();
        assert_eq!(ids.len(), policy.instructions.len() + 1, "{}", policy.id);
    }
}

#[test]
fn exceptions_are_offered_for_a_seats_own_places_airfields_and_units_and_for_the_seas() {
    let game = duel(&["3-3 INF"], &["3-3 INF"]).whole_war().air(Ussr, "2 TAC", "2910").offensive(Germany);
    let rules = game.play.rules();
    let subjects = |seat: usize, at: &str| -> Vec<String> {
        let space = engine::screen::SpaceId(rules.map.grid.index(hex(at)).unwrap());
        let charges = rules.subjects(game.play.position(), &engine::Rules::seats(rules)[seat], space);
        charges.into_iter().map(|charge| charge.subject.id).collect()
    };
    assert_eq!(subjects(2, "2910"), ["hex 2910", "airfield 2910", "unit 1"]);
    assert_eq!(subjects(0, "2910"), NOBODY);
    assert_eq!(subjects(1, "1012"), ["zone North Sea"]);
}
