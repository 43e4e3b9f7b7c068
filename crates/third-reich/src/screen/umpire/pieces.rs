//! The pieces on the map.

use geography::Hex;

use super::{Held, Pen, Slate, held};
use crate::{Berth, Place, Post, Situation, umpire::Edit};

pub fn attend(now: &Situation, pen: &mut Pen, tapped: Option<Hex>, slate: &mut Slate) {
    if let Some(hex) = tapped {
        if pen.held.as_ref().is_none_or(|held| pen.hex == tapped || held.put(now, hex, slate)) {
            (pen.hex, pen.held) = (tapped, None);
        }
        return;
    }
    let Some(hex) = pen.hex else { return slate.say("Tap a hex to move, flip, spend or eliminate its pieces.") };
    let pieces: Vec<_> = pieces_in(now, hex).map(|piece| (piece, String::new())).collect();
    let is_empty = pieces.is_empty();
    slate.row(now.map.name(hex));
    if now.map.site(hex).fortress
        && let Some(ruined) = slate.switch("Fortress destroyed", now.ruins.contains(&hex))
    {
        slate.edit(Edit::Ruin { at: hex, ruined });
    }
    held::offer(now, pieces, &mut pen.held, slate);
    slate.say(match pen.held {
        Some(_) => "Tap where it should go, or change it below. To eliminate it, send it to the force pool.",
        None if is_empty && now.impulse.is_some() => {
            "Nothing here can be picked up. To reach pieces in flight or at sea, end the impulse under Turn."
        }
        None if is_empty => "Nothing stands here. Tap another hex.",
        None => "Pick a piece, or tap another hex.",
    });
}

fn pieces_in(now: &Situation, hex: Hex) -> impl Iterator<Item = Held> {
    let units = now.all_units().filter(move |(_, unit)| [Place::Map(hex), Place::Fortress(hex)].contains(&unit.place));
    let sea_box = now.charts.sea.box_at(hex);
    let air = now.air.based(hex).chain(sea_box.into_iter().flat_map(|it| now.air.at(Post::Box(it))));
    let ships = now
        .navy
        .in_port(hex)
        .chain(now.navy.at(Berth::Docked(hex)))
        .chain(sea_box.into_iter().flat_map(|it| now.navy.at(Berth::Box(it))));
    (units.map(|(id, _)| Held::Unit(id)).chain(air.map(Held::Air)).chain(ships.map(Held::Ships)))
        .chain(now.airbases.get(&hex).map(|&nation| Held::Airbase(nation, Some(hex))))
        .chain(now.beachheads.get(&hex).map(|&nation| Held::Beachhead(nation, Some(hex))))
}
