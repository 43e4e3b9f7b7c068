//! Politics in the log.

use engine::screen::{LogLine, Weight::*};

use super::neutrals;
use crate::{
    Situation,
    campaign::politics::{self, Award, Event, Milestone, Prize},
    screen::terms::{self, adjective},
};

pub fn describe(now: &Situation, event: &Event) -> Option<LogLine> {
    Some(match *event {
        Event::Scored { award, change, now: total } => {
            LogLine::new(News, format!("Political points {change:+}, now {total}: {}.", reason(now, award)))
        }
        Event::Allegiance { country, now: allegiance } => match (politics::occupier(now, country), allegiance.occupier)
        {
            _ if now.turn == 0 => return None,
            (None, Some(side)) => LogLine::new(Heading, format!("{country} is under {} occupation", adjective(side))),
            (Some(_), None) => LogLine::new(Heading, format!("{country} is liberated")),
            _ => return None,
        },
        Event::Reached { milestone, .. } if now.turn > 0 => LogLine::new(News, news(now, milestone)?),
        Event::Tossed { die, side } => {
            LogLine::new(News, format!("Turkey falls to the {} (41.11).", side.name())).dice("Turkey", &[die], None)
        }
        Event::Counted { .. } | Event::Reached { .. } => return None,
    })
}

pub fn prize(now: &Situation, prize: Prize) -> String {
    match prize {
        Prize::City(hex) => format!("the Axis holds {}", terms::place(now, hex)),
        Prize::Egypt => "the Axis is in Egypt".into(),
        Prize::FrenchNorthAfrica => "the Axis is in French North Africa".into(),
        Prize::Suez => "the Axis reaches Suez".into(),
        Prize::Rome => "Rome falls".into(),
        Prize::Berlin => "Berlin falls".into(),
        Prize::Industry => "the first German manufacturing centre falls".into(),
    }
}

fn reason(now: &Situation, award: Award) -> String {
    match award {
        Award::Violation { country, by } => format!("the {} violation of {}", adjective(by), neutrals::name(country)),
        Award::Occupation(country) => format!("the occupation of {country}"),
        Award::Liberation(country) => format!("the liberation of {country}"),
        Award::Prize { prize: it, on: true } => prize(now, it),
        Award::Prize { prize: it, on: false } => {
            prize(now, it).replace(" holds ", " has lost ").replace(" is in ", " is out of ")
        }
        Award::America => "Germany declares war on the United States".into(),
        Award::PactBroken(by) => format!("the {} breach of the Pact", adjective(by)),
        Award::EasternFront => "news from the eastern front".into(),
    }
}

fn news(now: &Situation, milestone: Milestone) -> Option<String> {
    Some(match milestone {
        Milestone::Mobilized(nation) => format!("{} calls up its reserves (47.0).", nation.name()),
        Milestone::ArmisticeAccepted => {
            "The Axis accepts an armistice. France fights for one more turn (43.72).".into()
        }
        Milestone::ArmisticeRefused => "The Axis refuses an armistice, and there will be no Vichy (43.71).".into(),
        Milestone::VichyFounded => "Vichy France is founded, as a neutral (43.72).".into(),
        Milestone::LevantTaken => "The Levant States fall to the Allies (43.75).".into(),
        Milestone::BritainConquered => "Britain is conquered. The Commonwealth fights on overseas (43.48).".into(),
        Milestone::YugoslaviaOverrun => "With Zagreb and Belgrade lost, Yugoslavia has one more turn (47.38).".into(),
        Milestone::Detached(country, id) => format!("The {} is sent to {country} (48.6).", terms::unit(now, id)),
        Milestone::Invited(_) | Milestone::LevantInvaded | Milestone::GermansInGreece | Milestone::IranEntered => {
            return None;
        }
    })
}
