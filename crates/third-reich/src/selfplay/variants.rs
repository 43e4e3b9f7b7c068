//! What self-play counts of the optional rules.

use crate::variants::Event;

pub fn feat(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Roused { .. } => "sustained_offensives",
        Event::Evacuated { .. } => "evacuations",
        Event::Airlifted { .. } => "air_supplies",
        Event::Bought(_) => "automatic_bribes",
        Event::NoticeGiven { .. } => "notices_to_leave",
        _ => return None,
    })
}
