//! Giving territory away.

use engine::screen::{Mark, Role};
use geography::Hex;

use super::{Draft, order, pick};
use crate::{
    Situation, Territory,
    economy::conquests,
    politics::{Action::Cede, gifts},
    screen::{desk::Desk, words::count},
};

/// The hexes that stand for a territory. A major's homeland has only its capital.
fn keys(now: &Situation, land: &Territory) -> impl Iterator<Item = Hex> {
    let capital = land.owner.filter(|_| land.keys.is_empty()).and_then(|major| now.map.capital(major));
    land.keys.iter().copied().chain(capital)
}

pub fn give(desk: &mut Desk) {
    let (now, major, draft) = (desk.now, desk.nation, &desk.draft.politics);
    let gift = gifts::possible(now, major).find(|gift| Some(&gift.name) == draft.territory.as_ref());
    desk.cancel();
    let Some(gift) = gift else {
        let text = "Choose a conquest to give away. Its land and its BRPs go with it, for good.";
        desk.offer.ask("Give territory", "17.1", text);
        for gift in gifts::possible(now, major) {
            let next = || pick(Draft { is_giving: true, territory: Some(gift.name.clone()), ..Draft::default() });
            keys(now, gift).take(1).for_each(|key| desk.mark(key, Mark::Source, next()));
            desk.offer.option(&gift.name, Role::Plain, next());
        }
        return;
    };
    let text = "Choose who receives it: tap a marked capital. A figure shows how much your influence there would rise.";
    desk.offer.ask(format!("Give {}", gift.name), "17.1", text);
    desk.offer.figure("Worth a year", count(conquests::value(now, gift), "BRP"));
    keys(now, gift).for_each(|key| desk.mark(key, Mark::Selected, None));
    for to in gifts::recipients(now, major, gift) {
        let thanks = now.influence(to, major).map_or(0, |_| gifts::gratitude(now, &gift.name, to));
        let thanks = if thanks == 0 { String::new() } else { format!("{thanks:+}") };
        let next = || pick(Draft { nation: Some(to), ..draft.clone() });
        if let Some(capital) = now.map.capital(to) {
            desk.label(capital, Mark::Destination, &thanks, next());
        }
        if draft.nation == Some(to) {
            let gift = order(Cede { territory: gift.name.clone(), to });
            desk.offer.option(format!("Give it to {to}"), Role::Confirm, gift);
        } else if !thanks.is_empty() || now.friends(major).contains(to) || now.map.capital(to).is_none() {
            desk.offer.option(format!("{to} {thanks}").trim_end(), Role::Plain, next());
        }
    }
}
