//! The way to everything that the header has no room for.

use leptos::prelude::*;

use crate::table::{
    history,
    session::{Panel, Session},
    stage::Stage,
    umpire,
};

#[component]
pub fn Menu(session: Session, stage: Stage) -> impl IntoView {
    let summary = session.peek(|table| table.summary());
    // The computer may play on while the menu is open.
    let (now, real_dice) = (move || session.peek(|table| table.summary().actions), summary.real_dice);
    let open = move |panel, name, what| entry(name, what, move || session.panel.set(Some(panel)));
    let act = move |name, what, act: Box<dyn Fn()>| {
        entry(name, what, move || {
            session.panel.set(None);
            act();
        })
    };
    let is_sealed = session.peek(|table| table.is_sealed());
    let (dice_name, dice_effect) = match real_dice {
        false => ("Use real dice", "Players roll their own dice and type the faces in."),
        true => ("Stop using real dice", "Hexfront rolls the dice again."),
    };
    let change_dice = move || {
        let carry_out = move |by: &str| _ = session.change(|table| table.use_real_dice(by, !real_dice));
        session.propose(format!("{dice_name}?"), vec![dice_effect.into()], carry_out);
    };

    view! {
        <div class="menu">
            <h3>"Look"</h3>
            <ul>
                {open(Panel::Find, "Find", "A place or a unit.")}
                {open(Panel::Key, "Key", "Terrain, counters and keys.")}
                {act("History", "Step through the game, or go back.", Box::new(move || history::show(session, now())))}
                {open(Panel::Figures, "Plots and dice", "How the war and the luck have run.")}
            </ul>
            <h3>"Plan"</h3>
            <ul>
                {open(Panel::Calculator, "Odds calculator", "Any battle that you can think of.")}
                {open(Panel::Orders(None), "Standing orders", "Steps to skip, and replies to give for you.")}
                {act("Try it out", "A copy to play with. Nothing counts.", Box::new(move || session.try_out(now())))}
            </ul>
            <h3>"With the other seats"</h3>
            <ul>
                {(!summary.sandbox).then(|| open(Panel::Seats, "Seats and mail", "The computer, email, or conceding."))}
                {act("Umpire", "Edit pieces, tracks and the map.", Box::new(move || umpire::begin(session)))}
                {(!is_sealed).then(|| act(dice_name, dice_effect, Box::new(change_dice)))}
            </ul>
            <h3>"Your own"</h3>
            <ul>
                {open(Panel::Data, "Map, charts and scenario", "Export, correct and load them.")}
                {act("Save the map as an image", "With every piece on it.", Box::new(move || stage.save_image()))}
                {open(Panel::Settings, "Settings", "Theme, playing offline and updates.")}
            </ul>
        </div>
    }
}

fn entry(name: &'static str, what: &'static str, press: impl Fn() + 'static) -> AnyView {
    view! { <li><button aria-label=name on:click=move |_| press()><b>{name}</b> <small>{what}</small></button></li> }
        .into_any()
}
