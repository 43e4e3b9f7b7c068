//! Production in the log.

use engine::screen::{LogLine, Weight::*};
use itertools::Itertools;

use super::words;
use crate::{
    Date, Side, Situation,
    campaign::production::{Event, Work, soviet::DISRUPTING_LOSSES},
    screen::{space, terms},
};

pub fn describe(now: &Situation, event: &Event) -> Option<LogLine> {
    let at = |weight, hex, what: &str| LogLine::new(weight, format!("{} {what}.", now.map.name(hex))).at(space(hex));
    let owner = |works: &[Work]| Some(works.first()?.product.side()?.leader());
    let state = &now.campaign.production;
    Some(match *event {
        Event::Started(ref works) => {
            let line = |due: Date| {
                format!("For {}: {}", due.as_cycle(), words::products(works.iter().filter(|work| work.due == due)))
            };
            let lines = works.iter().map(|work| work.due).sorted().dedup().map(line).join("\n");
            LogLine::new(News, format!("{} production is started\n{lines}", owner(works)?))
        }
        Event::Completed(ref works) => {
            LogLine::new(News, format!("{} production is finished: {}.", owner(works)?, words::products(works)))
        }
        Event::Abandoned(side) => LogLine::new(News, format!("All {} work in progress is lost.", side.leader())),
        Event::Shut { hex, until: None } if now.holds(Side::Allies, hex) => return None,
        Event::Shut { hex, until: None } => at(Detail, hex, "produces nothing until it is restored"),
        Event::Shut { hex, until: Some(date) } => {
            at(News, hex, &format!("will produce again from {}", date.as_cycle()))
        }
        Event::Reopened(hex) => at(News, hex, "is back in production"),
        Event::Disbanded { hex, on: true } => at(News, hex, "is no longer a placement hex"),
        Event::Disbanded { hex, on: false } => at(News, hex, "is a placement hex again"),
        Event::Collapsed(true) => {
            LogLine::new(Heading, "The German economy collapses\nNo Axis unit can be supplied any more (26.41).")
        }
        Event::Collapsed(false) => LogLine::new(News, "The German economy works again."),
        Event::Losses(count) if count >= DISRUPTING_LOSSES && state.losses < DISRUPTING_LOSSES => {
            LogLine::new(News, "Soviet losses disrupt the arms centres until the fifth cycle of the war (30.7).")
        }
        Event::Stockpiles(_) => LogLine::new(News, "The Soviet Union opens its stockpile of arms (45.34)."),
        Event::SiberiansFreed => LogLine::new(News, "Part of the army in Siberia is released (45.72)."),
        Event::Surplus { on: true, .. } => {
            LogLine::new(Detail, "It joins the army in Siberia, and comes back with it unless it is used (45.28).")
        }
        Event::Granted(more) => {
            let centres = terms::count(u16::from(more) + 1, "resource centre");
            LogLine::new(News, format!("The Soviet Union grants Germany the output of {centres} (45.41)."))
        }
        Event::Aid(None) => LogLine::new(News, "Lend-Lease is sent in full."),
        Event::Aid(Some(most)) => {
            LogLine::new(News, format!("Lend-Lease is cut to {} in a cycle.", terms::count(most, "arms point")))
        }
        Event::Planned { .. }
        | Event::Surplus { .. }
        | Event::Doubled(_)
        | Event::Relocated { .. }
        | Event::Losses(_)
        | Event::Quarters(_) => {
            return None;
        }
    })
}
