use hexfront_engine::{
    mail::Motion,
    seal::{Need, PhraseError, Resealing},
};

use super::*;
use crate::toy::{Action::*, STAND_IN};

/// Red and blue have each hidden a chit. Red has attacked, and blue opens the file on a device that has no keys.
fn stranded() -> (Device, Device) {
    let (mut red, mut blue) = seated(20);
    red.hide(7);
    red.play(&[End]);
    blue.receive(&red);
    blue.hide(9);
    blue.play(&[End]);
    red.receive(&blue);
    red.play(&[Attack]);
    let blue = Device::without_keys(mailed(&red.game), "blue");
    assert_eq!(blue.game.need(&blue.here), Some(Need::Phrase));
    (red, blue)
}

fn agree(red: &mut Device, blue: &mut Device, lifts: bool) {
    let resealing = blue.game.resealing(&blue.here, lifts);
    blue.game.propose("blue", Motion::Reseal(resealing), &blue.here).unwrap();
    red.adopt(&blue.game.export());
    red.game.consent(&red.here).unwrap();
    red.game.follow_orders(&red.here);
    blue.receive(red);
}

#[test]
fn a_phrase_restores_a_seat_with_its_chain_and_its_secrets() {
    let (mut red, mut blue) = stranded();
    assert_eq!(blue.game.restore(phrase(3), [0; 32]), Err(PhraseError::Stranger));
    assert_eq!(red.game.restore(phrase(2), [0; 32]), Err(PhraseError::Taken));
    blue.game.restore(phrase(2).to_string().parse().unwrap(), [0; 32]).unwrap();
    blue.game.follow_orders(&blue.here);
    red.receive(&blue);
    red.play(&[Halt, Reveal]);
    blue.receive(&red);
    assert_eq!((blue.rolls().len(), blue.game.play().position().revealed), (1, Some(9)));
}

#[test]
fn a_phrase_is_read_as_people_write_it_down() {
    let words: Vec<_> = phrase(2).words().collect();
    let numbered: String =
        (1..).zip(&words).map(|(number, word)| format!("{number}.\u{a0}{}\r\n", word.to_uppercase())).collect();
    for text in [words.join(", "), format!("\u{feff} “{}”. ", words.join("-")), numbered] {
        assert!(text.parse::<Phrase>() == Ok(phrase(2)), "{text}");
    }
    let fault = |words: &[&str]| words.join(" ").parse::<Phrase>().err().unwrap().to_string();
    assert_eq!(fault(&words[1..]), "A recovery phrase has 12 words, and this has 11.");
    let misspelt = [&words[..4], &["panzer"], &words[5..]].concat();
    assert_eq!(fault(&misspelt), "Word 5, \"panzer\", is in no recovery phrase. Check its spelling.");
    let swapped = [&[words[1], words[0]], &words[2..]].concat();
    assert_eq!(fault(&swapped), "One of the words is wrong, or out of order.");
}

#[test]
fn a_lost_phrase_is_replaced_by_agreement_and_the_other_side_keeps_its_secrets() {
    let (mut red, mut blue) = stranded();
    agree(&mut red, &mut blue, false);
    assert_eq!((blue.game.need(&blue.here), blue.rolls().len()), (Some(Need::NewPhrase), 0));
    let mut blue = Device::new(blue.game, "blue", 3);
    red.receive(&blue);
    red.play(&[Halt, Reveal]);
    assert_eq!((red.rolls().len(), red.game.play().position().revealed), (1, Some(STAND_IN)));
    let audit = red.game.audit();
    assert_eq!((audit.lost, audit.closed), (1, 1));
    red.play(&[Reveal]);
    blue.receive(&red);
    assert!(blue.game.is_sealed() && blue.game.play().position().revealed == Some(7));
}

#[test]
fn the_players_can_go_on_as_an_ordinary_game() {
    let (mut red, mut blue) = stranded();
    agree(&mut red, &mut blue, true);
    assert_eq!((blue.game.is_sealed(), blue.game.need(&blue.here), blue.rolls().len()), (false, None, 1));
    // Red's device has opened what it held, so any device can play on.
    blue.here = here(&["red", "blue"]);
    blue.play(&[Halt, Reveal, Reveal, Attack, Fire]);
    assert_eq!((blue.game.play().position().revealed, blue.rolls().len()), (Some(7), 2));
    assert_says(&log(&mailed(&blue.game)).join("\n"), "The game goes on as an ordinary one");
}

#[test]
fn a_resealing_that_this_device_never_agreed_to_is_named() {
    let (red, mut blue) = stranded();
    let resealing = Resealing { seats: here(&["blue"]), is_lost: true, lifts: true };
    blue.game.propose("blue", Motion::Reseal(resealing), &here(&["red", "blue"])).unwrap();
    assert_eq!(red.complaint(&blue.game.export()), "it records a consent that this device never gave");
}

#[test]
fn a_tab_heeds_the_links_that_another_has_given() {
    let (mut red, _) = seated(9);
    let mut tab = Device::new(mailed(&red.game), "red", 1);
    red.play(&[Attack]);
    tab.game.heed(red.game.keyring().unwrap());
    tab.play(&[March(1), Attack]);
    assert!(matches!(tab.game.need(&tab.here), Some(Need::Agreement(why)) if why.contains("another history")));
}

#[test]
fn the_dice_do_not_wait_for_a_seat_that_conceded_before_it_sealed() {
    let mut red = Device::new(sealed_game(9, 3), "red", 1);
    red.play(&[End]);
    let mut blue = Device::new(mailed(&red.game), "blue", 2);
    blue.play(&[End]);
    let mut green = Device::without_keys(mailed(&blue.game), "green");
    green.game.concede("green").unwrap();
    blue.receive(&green);
    blue.play(&[End]);
    red.receive(&blue);
    exchange(&mut red, &mut blue);
    assert_eq!((red.rolls().len(), red.rolls()), (1, blue.rolls()));
}

#[test]
fn a_seat_that_has_conceded_cannot_be_sealed_by_another() {
    let mut red = Device::new(sealed_game(9, 3), "red", 1);
    red.play(&[End]);
    let mut blue = Device::new(mailed(&red.game), "blue", 2);
    blue.play(&[End]);
    let impostor = Device::new(mailed(&blue.game), "green", 3);
    let mut honest = Device::without_keys(mailed(&blue.game), "green");
    honest.game.concede("green").unwrap();
    blue.receive(&honest);

    let json = |device: &Device| serde_json::from_str::<Value>(&device.game.export()).unwrap();
    let (join, mut file) = (json(&impostor)["entries"].as_array().unwrap().last().unwrap().clone(), json(&honest));
    file["entries"].as_array_mut().unwrap().push(join);
    assert_eq!(blue.complaint(&file.to_string()), "a seat has been sealed after it had conceded");
}

#[test]
fn a_seat_can_be_resealed_twice() {
    let (mut red, _) = stranded();
    for number in [3, 4] {
        let mut blue = Device::without_keys(mailed(&red.game), "blue");
        agree(&mut red, &mut blue, false);
        red.receive(&Device::new(blue.game, "blue", number));
        assert_eq!(red.rolls().len(), usize::from(number - 2));
        red.play(&[Halt, Attack]);
    }
    assert_eq!(red.game.audit().lost, 1);
}
