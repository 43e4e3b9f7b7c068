//! Declarations, offers and annexations. Each has a page of its own, so that none is made by a slip.

use engine::screen::{Help, Mark, Role};

use crate::{
    Action, Side, Situation,
    campaign::peace::{self, Claim, Command},
    screen::desk::{Desk, Topic},
};

const HELP: Help = Help {
    purpose: "Two players who are not at war are associates: they neither fight nor share hexes, railways or ports. \
              One can declare war, and it takes both to end it.",
    advice: "Declare before you move, since a declaration takes effect at once. The War and peace chart has the dates.",
    rules: &["37.0", "38.0", "45.5", "U7.0"],
};

pub fn label(command: Command) -> String {
    match command {
        Command::Declare(on) => format!("Declare war on the {}", on.name()),
        Command::LimitedWar => "Declare Limited War on neutrals".into(),
        Command::TotalWar => "Declare Total War".into(),
        Command::Associate(with) => format!("Offer peace to the {}", with.name()),
        Command::SueForPeace => "Ask to return to Peace".into(),
        Command::Annex(Claim::Karelia) => "Fight the Winter War".into(),
        Command::Annex(Claim::Bessarabia) => "Demand Bessarabia".into(),
        Command::Annex(claim) => format!("Occupy {}", claim.name()),
        Command::SeizeBaltic => "Seize the Baltic States".into(),
        Command::Rest => "End turn".into(),
    }
}

/// Its rule, and what comes of it.
fn meaning(now: &Situation, command: Command) -> (&'static str, &'static str) {
    match command {
        Command::Declare(Side::Soviet) if peace::is_at_peace(now) => {
            ("38.1", "The Soviet Union goes to Total War for good, with its militia and its full production.")
        }
        Command::Declare(_) | Command::LimitedWar if now.player == Side::Soviet && peace::is_at_peace(now) => (
            "38.1",
            "You go to Limited War, and may leave your own land. Forts within the old borders are given up, and only \
             both the other players can restore Peace.",
        ),
        Command::Declare(_) | Command::LimitedWar => {
            ("37.0", "The war begins at once, and it takes both of you to end it.")
        }
        Command::TotalWar => {
            ("U7.0", "You are at war with the Axis, call up the militia and produce in full, for good.")
        }
        Command::Associate(_) => ("37.0", "If the offer is accepted, each of you keeps the ground that he holds."),
        Command::SueForPeace => ("38.0", "Both the other players must agree. You then have four turns to redeploy."),
        Command::Annex(Claim::Karelia) => (
            "39.0",
            "You gain the marked hexes, and must guard them from 4/2/40. Finland will join the Axis when you fight it.",
        ),
        Command::Annex(Claim::Bessarabia) => (
            "45.53",
            "The Axis must give up the marked hexes, or go to war. You have four turns to guard the new border.",
        ),
        Command::Annex(_) => ("45.52", "You gain the marked hexes, and have four turns to guard the new border."),
        Command::SeizeBaltic => ("45.52", "You may enter them at once. The Soviet Union goes to Total War on 1/11/39."),
        Command::Rest => ("4.2", "The rest of your turn passes."),
    }
}

pub fn menu(desk: &mut Desk) {
    let now = desk.now;
    let commands = Side::ALL.into_iter().flat_map(|side| [Command::Declare(side), Command::Associate(side)]);
    let others = [Command::LimitedWar, Command::TotalWar, Command::SueForPeace, Command::SeizeBaltic];
    let commands = commands.chain(others).chain(Claim::ALL.map(Command::Annex));
    let open: Vec<_> = commands.filter(|command| command.check(now).is_ok()).collect();
    let text = if open.is_empty() {
        "You have nothing to declare or to offer."
    } else {
        "Each is explained before it is done."
    };
    desk.say("37.0", text);
    desk.offer.prompt.subject = "war and peace".into();
    desk.offer.prompt.help = Some(HELP);
    desk.offer.figure("Soviet Union", peace::status(now).name());
    open.into_iter().for_each(|command| desk.button(label(command), desk.draft.to(Topic::Diplomacy(Some(command)))));
    desk.cancel();
}

pub fn confirm(desk: &mut Desk, command: Command) {
    let (now, (rule, text)) = (desk.now, meaning(desk.now, command));
    desk.say(rule, text);
    desk.offer.prompt.subject = label(command);
    desk.offer.prompt.help = Some(HELP);
    if let Command::Annex(claim) = command {
        claim.hexes(now.map).iter().for_each(|hex| desk.mark(hex, Mark::Selected, "", None));
    }
    let is_warlike =
        matches!(command, Command::Declare(_) | Command::LimitedWar | Command::TotalWar | Command::SeizeBaltic);
    let next = desk.judged(Action::Commands(vec![crate::Command::Peace(command)]));
    // Cancel comes first, and no war is the main button, so that a double tap starts none.
    desk.cancel();
    if is_warlike { desk.offer.option("Go to war", Role::Plain, next) } else { desk.confirm("Confirm", next) }
}
