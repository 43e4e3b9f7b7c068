//! The markers that ask for a yes or a no, and the pact's choice of lands.

use engine::screen::{Mark, Role, Section};

use super::{cards::card, order};
use crate::{
    economy::funds,
    markers::{Action, Marker, Proposal, counters::ukrainian_corps, upgrades},
    screen::{counters, desk::Desk},
};

/// The hexes that can be outlined without hiding the map.
const MOST_OUTLINED: usize = 12;

/// Points out every hex of a country or region.
pub fn show_land(desk: &mut Desk, land: &str, mark: Mark, next: impl Fn(&Desk) -> Option<super::Then>) {
    let map = desk.now.map;
    for site in map.sites().iter().filter(|site| site.lies_in(land)) {
        desk.mark(site.id, mark, next(desk));
    }
}

/// Outlines a small land, and of a large one only the cities and ports.
fn point_out(desk: &mut Desk, land: &str) {
    let sites = desk.now.map.sites().iter().filter(|site| site.lies_in(land));
    let is_small = sites.clone().count() <= MOST_OUTLINED;
    sites.filter(|site| is_small || site.name().is_some()).for_each(|site| desk.mark(site.id, Mark::Selected, None));
}

pub fn lay_out(desk: &mut Desk, proposal: Proposal) {
    let (now, nation) = (desk.now, desk.nation);
    let (text, land, [yes, no], outcomes) = match proposal {
        Proposal::TankLicence => (
            "Italy asks for German tank designs.",
            "",
            ["Grant the licence", "Refuse"],
            ["Those on the map reach 4-5 by repair, for 4 BRPs. Those in the pool are built as 4-5.", "They stay 2-5."],
        ),
        Proposal::OilWells => (
            "There is oil in Libya. This is the only chance to develop it.",
            "Libya",
            ["Invest 10 BRPs", "Leave it"],
            ["From two turns on, Libya pays 20 each Spring to whoever holds it.", "Libya keeps its value."],
        ),
        Proposal::ClaimSudtirol => (
            "Germany may claim Südtirol. An Italy that is not beaten must agree.",
            "Südtirol",
            ["Claim it", "Leave it"],
            ["It counts as an objective for Germany. If Italy gives it up, Italy needs one more.", "Nothing changes."],
        ),
        Proposal::YieldSudtirol => (
            "Germany claims Südtirol.",
            "Südtirol",
            ["Give it up", "Refuse"],
            ["Germany gains an objective, and Italy needs one more at each level of victory.", "Nothing changes."],
        ),
        Proposal::SouthStyria => (
            "Germany may make Slovenia its own soil.",
            "Slovenia",
            ["Annex it", "Leave it"],
            ["Germany gains an objective, and 3 BRPs move from its conquests to its base.", "It stays a conquest."],
        ),
        Proposal::Ukraine => (
            "Germany may found a Ukrainian state.",
            "Ukraine",
            ["Found Ukraine", "Keep the land"],
            ["It pays 10 each Spring in place of its cities, until Kiev is lost.", "Its cities pay as before."],
        ),
        Proposal::DefendRomania(_) => (
            "The USSR demands Bessarabia, and Romania looks to you.",
            "Bessarabia",
            ["Declare war on the USSR", "Stand aside"],
            [
                "Romania keeps Bessarabia and fights. The declaration is free.",
                "Bessarabia is lost. British and French influence in Romania fall by 3, to no less than 2.",
            ],
        ),
    };
    desk.offer.ask(proposal.marker().to_string(), "3.14", text);
    let pieces = match proposal {
        Proposal::TankLicence => upgrades::light_tanks(now).map(|id| now.unit(id).clone()).collect(),
        Proposal::Ukraine => ukrainian_corps().into(),
        _ => Vec::new(),
    };
    let pieces = pieces.iter().map(|unit| (counters::unit(unit), unit.place.to_string()));
    let choice = Section::new("Your choice").counters(pieces).rows([[yes, outcomes[0]], [no, outcomes[1]]]);
    desk.offer.prompt.card = Some(card(desk.now, proposal.marker(), [choice]));
    if proposal == Proposal::OilWells {
        desk.offer.figure("BRPs to spend", funds(now, nation));
    }
    point_out(desk, land);
    desk.offer.option(yes, Role::Confirm, order(Action::Accept));
    desk.finish(no);
}

pub fn share(desk: &mut Desk) {
    let marker = Marker::MolotovRibbentrop;
    desk.offer.ask(
        marker.to_string(),
        "17.6",
        "Poland has fallen. Take Lithuania or Masovia with the rest of your share.",
    );
    let choices = [
        ("Lithuania", false, "Germany keeps Masovia, which is worth 6 BRPs a year."),
        (
            "Masovia",
            true,
            "It is worth 6 BRPs a year. Lithuania becomes Germany's ally, and German influence in Hungary falls by 1.",
        ),
    ];
    desk.offer.prompt.card =
        Some(card(desk.now, marker, [Section::new("Your choice").rows(choices.map(|(land, _, so)| [land, so]))]));
    for (land, masovia, _) in choices {
        show_land(desk, land, Mark::Destination, |_| Some(order(Action::Share { masovia })));
        desk.offer.option(format!("Take {land}"), Role::Plain, order(Action::Share { masovia }));
    }
}
