//! Buying chits, declaring war, and beginning an impulse.

use engine::{
    Refusal,
    screen::{Mark, Next, Role, Sheet},
};
use itertools::Itertools;

use crate::{
    Action, Answer, Chit,
    economy::funds,
    impulse::{activation, chits, draw::Drawn},
    politics::declaration::{self, COST_OF_SURPRISE},
    screen::{
        charts,
        desk::{Desk, act},
        words::{self, count},
    },
};

pub fn buy(desk: &mut Desk) {
    let (now, nation, bought) = (desk.now, desk.nation, &desk.draft.chits);
    introduce(desk);
    desk.offer.prompt.secret = true;
    desk.offer.prompt.card = Some(Sheet { title: "What each chit does".into(), sections: vec![charts::chits("")] });
    desk.offer.figure("BRPs to spend", funds(now, nation) - chits::bill(now, nation, bought));
    for (copies, chit) in chits::mix(now, nation).into_iter().dedup_with_count() {
        // A General Offensive goes alone, so it and the other chits push one another out.
        let goes_with = |other: &Chit| (*other == Chit::GeneralOffensive) == (chit == Chit::GeneralOffensive);
        let more = bought.iter().copied().filter(goes_with).chain([chit]).collect_vec();
        let held = bought.iter().filter(|&&other| other == chit).count();
        let allowed = match held < copies {
            true => chits::check(now, nation, &more).map(drop),
            false => Err(Refusal::new("4.22", format!("{nation} owns only {} of that kind", count(copies, "chit")))),
        };
        let more = |desk: &Desk| allowed.clone().map(|()| desk.edit(|draft| draft.chits = more.clone()));
        let index = bought.iter().position(|&other| other == chit);
        let less = |desk: &Desk| index.map(|index| desk.edit(|draft| _ = draft.chits.remove(index)));
        let switch = |desk: &Desk| less(desk).map_or_else(|| more(desk), Ok);
        let others = bought.iter().copied().filter(|&other| other != chit).collect_vec();
        let is_free = chits::bill(now, nation, &[&others[..], &[chit]].concat()) == chits::bill(now, nation, &others);
        let price = if is_free { "free".into() } else { count(chit.cost(), "BRP") };
        let label = format!("{} ({price})", words::chit(now, chit));
        if copies > 1 {
            desk.offer.quantity(label, u32::try_from(held).unwrap_or(u32::MAX), less(desk), more(desk));
        } else {
            desk.offer.option(label, Role::Toggle(held > 0), switch(desk));
        }
        if let Chit::Hq(hq) = chit {
            let mark = if held > 0 { Mark::Selected } else { Mark::Source };
            desk.label(now.hex_of(hq), mark, &*now.unit(hq).name, switch(desk).ok());
        }
    }
    let verdict = chits::check(now, nation, bought);
    desk.offer.prompt.warning = verdict.as_ref().err().cloned();
    let purchase = verdict.map(|_| Next::Answer(Answer { action: Action::BuyChits, face_down: bought.clone() }));
    match bought.len() {
        0 => desk.offer.option("Buy no chit", Role::Finish, purchase),
        _ if chits::bind(now, nation, bought) && chits::war_chest(now, nation).is_some() => {
            let reason = format!("These chits bind {nation} to declare war on a major this turn");
            desk.offer.prompt.warning = Some(Refusal::new("4.22", reason));
            desk.offer.option("Buy, and be bound to war", Role::Confirm, purchase);
        }
        chits => desk.offer.option(format!("Buy {}", count(chits, "chit")), Role::Confirm, purchase),
    }
}

/// Says which cup is being filled, and what peace allows.
fn introduce(desk: &mut Desk) {
    let (now, nation) = (desk.now, desk.nation);
    let allowed = if chits::peace_allowance(now, nation) > 1 { "two" } else { "one" };
    let in_all = if now.map.is_world() { " in both cups together" } else { "" };
    let limit = match (chits::war_chest(now, nation), chits::check_unrestricted(now, nation)) {
        (Some(_), _) => format!(
            "More than {allowed}{in_all}, or a General Offensive, binds you to declare war on a major this turn."
        ),
        (_, Err(_)) => format!("While you fight no major, {allowed}{in_all} is the limit."),
        _ => "With none, they sit out the turn.".into(),
    };
    let (title, there) = match words::theatre(now.cup_on_sale()) {
        theatre if now.map.is_world() => (format!("Buy chits for {theatre}"), format!(" in {theatre}")),
        _ => ("Buy impulse chits".into(), String::new()),
    };
    let text = format!("Your units{there} move and attack only when a chit of yours is drawn from the cup. {limit}");
    desk.offer.ask(title, "4.2", text);
    // With no HQ to mark, the screen would stay on the map of the last cup.
    desk.face_army(nation, |hex| now.map.is_world() && now.theatre_of(hex) == now.cup_on_sale());
}

pub fn declare_war(desk: &mut Desk) {
    let (now, nation) = (desk.now, desk.nation);
    let price = declaration::price(now, nation);
    let victim = now.power(nation).plans_war_on.iter().join("");
    let text = format!(
        "{nation} is bound to declare war on {victim}, for {price} BRPs. Surprise costs {COST_OF_SURPRISE} more, \
        and lets you send one of the enemy's chits back to the cup this turn."
    );
    desk.offer.ask("Declare war", "5.44", text);
    for (label, role, surprise) in
        [("Declare war", Role::Plain, false), ("Declare war with surprise", Role::Confirm, true)]
    {
        let action = Action::DeclareWar { surprise };
        desk.offer.option(label, role, declaration::decide(now, nation, &action).map(|_| act(action)));
    }
}

pub fn surprise(desk: &mut Desk, drawn: Drawn) {
    let chit = words::chit(desk.now, drawn.chit);
    let text = format!(
        "{} has drawn its {chit} chit. Your surprise lets you send one such chit back to the cup this turn.",
        drawn.nation
    );
    desk.offer.ask("Surprise", "5.44", text);
    desk.offer.option("Send it back", Role::Confirm, act(Action::ReturnChit));
    desk.finish("Let it stand");
}

/// For a major's Attrition chit, and for a minor's own impulse.
pub fn centre(desk: &mut Desk) {
    let (now, nation) = (desk.now, desk.nation);
    let how =
        "Tap a marked hex: the units within 3 hexes of it may then move, and make one attack. Its figure counts them.";
    match now.impulse {
        Some(_) => desk.offer.ask("Place the Attrition chit", "4.33", how),
        None => {
            let cost = activation::minor_impulse_cost(now, nation);
            let price = if cost == 0 { "free".into() } else { format!("for {}", count(cost, "BRP")) };
            desk.offer.ask("Minor's impulse", "5.59", format!("{nation} may act on its own, {price}. {how}"));
        }
    }
    for (hex, units) in activation::centres(now, nation) {
        desk.label(hex, Mark::Destination, units.to_string(), act(Action::Centre(hex)));
    }
    desk.finish("Pass");
}
