//! Giving territory away.

use engine::screen::{Mark, Role};

use super::{Draft, order, pick};
use crate::{
    economy::conquests,
    politics::{Action::Cede, territory},
    screen::{desk::Desk, words::count},
};

pub fn give(desk: &mut Desk) {
    let (now, major, draft) = (desk.now, desk.nation, &desk.draft.politics);
    let gift = territory::gifts(now, major).find(|gift| Some(&gift.name) == draft.territory.as_ref());
    desk.cancel();
    let Some(gift) = gift else {
        desk.offer.ask(
            "Give territory",
            "17.1",
            "Choose a conquest to give away. Its land and its BRPs go with it, for good.",
        );
        for gift in territory::gifts(now, major) {
            let next = || pick(Draft { is_giving: true, territory: Some(gift.name.clone()), ..Draft::default() });
            gift.keys.iter().take(1).for_each(|&key| desk.mark(key, Mark::Source, next()));
            desk.offer.option(&gift.name, Role::Plain, next());
        }
        return;
    };
    let text = "Choose who receives it: tap a marked capital. A figure shows how much your influence there would rise.";
    desk.offer.ask(format!("Give {}", gift.name), "17.1", text);
    desk.offer.figure("Worth a year", count(conquests::value(now, gift), "BRP"));
    gift.keys.iter().for_each(|&key| desk.mark(key, Mark::Selected, None));
    for to in territory::recipients(now, major, gift) {
        let thanks = now.influence(to, major).map_or(0, |_| territory::gratitude(now, &gift.name, to));
        let thanks = if thanks == 0 { String::new() } else { format!("{thanks:+}") };
        let next = || pick(Draft { nation: Some(to), ..draft.clone() });
        if let Some(capital) = now.map.capital(to) {
            desk.label(capital, Mark::Destination, &thanks, next());
        }
        if draft.nation == Some(to) {
            desk.offer.option(
                format!("Give it to {to}"),
                Role::Confirm,
                order(Cede { territory: gift.name.clone(), to }),
            );
        } else if !thanks.is_empty() || now.power(major).allies.contains(to) {
            desk.offer.option(format!("{to} {thanks}").trim_end(), Role::Plain, next());
        }
    }
}
