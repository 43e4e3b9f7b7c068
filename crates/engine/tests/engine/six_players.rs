//! Six seats on six devices, which share nothing but files.

use hexfront_engine::{
    Data, Game,
    mail::{Kinship, Motion},
};

use crate::{
    support::*,
    toy::{Action::*, SEATS, Scenario, Toy},
};

const TURNS: u32 = 18;

/// The file that each device keeps, and the one that was sent last.
struct Circle {
    kept: [String; 6],
    sent: String,
}

impl Circle {
    fn new() -> Self {
        let mut data = Data::default();
        data.insert("scenario", serde_json::to_string(&Scenario { turns: TURNS, flaw: None, seats: Some(6) }).unwrap());
        let sent = Game::<Toy>::new(setup(), &data).unwrap().export();
        Self { kept: SEATS.map(|_| sent.clone()), sent }
    }

    fn game(&self) -> Game<Toy> {
        import(&self.sent).unwrap()
    }

    /// The awaited player checks the newest file against their own, acts, and sends it on. Returns their seat.
    fn sit(&mut self, act: impl FnOnce(&mut Game<Toy>, &str)) -> &'static str {
        let mut game = self.game();
        let device = SEATS.iter().position(|&seat| seat == game.awaited().unwrap().id).unwrap();
        let (seat, known) = (SEATS[device], import::<1>(&self.kept[device]).unwrap());
        assert!(matches!(known.kinship(&game), Ok(Kinship::Continues | Kinship::Duplicate)), "{seat}");
        verified_beyond(&game, &known).unwrap();
        assert_eq!(game.last_seen_by(&here(&[seat])), Ok(known.play().actions()), "{seat}");
        assert!(!game.succeed(&known), "somebody has changed the orders of {seat}");

        act(&mut game, seat);
        if let Some(next) = game.awaited().map(|next| next.id.clone()) {
            game.hand_off(seat, &next, "").unwrap();
        }
        self.sent = game.export();
        self.kept[device] = self.sent.clone();
        seat
    }
}

/// The neighbour's standing order fires for it, so the battle costs no hand-off.
fn take_a_turn(game: &mut Game<Toy>, seat: &str) {
    game.name_player(seat, &format!("Player of {seat}")).unwrap();
    play(game, &[March(2), Hide, Attack]);
    assert_eq!(game.follow_orders(&here(&[seat])), 1);
    play(game, &[Pursue, Halt, Reveal, End]);
}

#[test]
fn a_game_goes_round_six_devices_with_one_hand_off_a_turn() {
    let mut circle = Circle::new();
    let order: Vec<_> = (0..TURNS).map(|_| circle.sit(take_a_turn)).collect();
    assert_eq!(order, SEATS.repeat(3));

    let end = circle.game();
    assert!(end.verdict().is_some());
    assert_eq!(end.letters().last().unwrap().number, TURNS - 1);
    for (seat, kept) in SEATS.into_iter().zip(&circle.kept).take(5) {
        assert_eq!(end.player(seat).name, format!("Player of {seat}"));
        assert_eq!(import::<1>(kept).unwrap().kinship(&end), Ok(Kinship::Continues), "{seat} catches up");
    }
}

#[test]
fn going_back_needs_the_consent_of_all_five_others() {
    let mut circle = Circle::new();
    circle.sit(take_a_turn);
    circle.sit(|game, seat| game.propose(seat, Motion::GoBack(1), &here(&[seat])).unwrap());
    let asked = [(); 5].map(|()| {
        assert!(circle.game().play().position().hits > 0);
        circle.sit(|game, seat| game.consent(&here(&[seat])).unwrap())
    });
    assert_eq!(asked, ["red", "green", "grey", "brown", "white"]);
    assert_eq!((circle.game().play().position().hits, circle.game().pending()), (0, None));
}
