//! The seas at a glance: boxes, control, trade and ports.

use engine::screen::{Counter, MapBox, Section, Sheet};
use geography::Hex;
use itertools::Itertools;
use strum::VariantArray;

use super::picker;
use crate::{
    Nation, Nations, SeaBox, Ship, Situation, Zone,
    sailing::Target,
    screen::{counters::livery, words},
    sea::{control, controllers, ports, raiding, trade},
};

const NOTES: [[&str; 2]; 6] = [
    [
        "Placement",
        "SURF, CV and coastal TAC in their own zone, SUB three zones further. 1 BRP a factor, 5 at most (6.4)",
    ],
    ["Battle", "Up to three rounds. TAC and CV hit on 5 or 6, SURF and SUB on 6 (6.31)"],
    ["Control", "SURF count 1, TAC and CV 2, SUB nothing. Outnumbered four to one, a side has no control (6.54)"],
    ["Escorts", "A die for each TAC and CV, and for every two SURF and SUB. A 6 destroys a raiding factor (6.61)"],
    ["Raiders", "SURF hit on 6, others on 5 or 6, with +1 unless the escorts threw two dice for each factor (6.61)"],
    ["Ports", "A major port holds 36 SURF. A minor one holds 18 SURF, 6 CV and 6 SUB (6.21)"],
];

/// The off-map boxes of Britain and the Middle East, which stand empty where Europe's map is played.
const SUPERSEDED: [(Hex, &str); 2] = [(Hex::annexed(37, 54), "Use Europe's map"), (Hex::annexed(17, 61), "Use Suez")];

pub fn sheets(now: &Situation) -> Vec<Sheet> {
    let moored = now.navy.iter().filter_map(|flotilla| Some((flotilla.nation, flotilla.berth.hex()?, flotilla)));
    let by_port = moored
        .sorted_by_key(|&(nation, port, it)| (nation, port, it.ship))
        .chunk_by(|&(nation, port, _)| (nation, port));
    let fleets = by_port.into_iter().map(|((nation, port), ships)| {
        let ships = ships.map(|(.., it)| format!("{} {}", it.factors, it.ship)).join(", ");
        [nation.to_string(), now.map.name(port), ships]
    });
    let state = now.sea.trade;
    let news = [
        (state.detour, "British trade goes round Africa, out of reach in the Mediterranean (18.2)."),
        (state.ore_lost, "Germany has no Swedish ore this year (21.2)."),
    ];
    let sections = vec![
        zones(now, |_| true).text(news.into_iter().filter_map(|(holds, text)| holds.then_some(text)).join(" ")),
        Section::new("Fleets in port").columns(["Nation", "Port", "Ships"]).rows(fleets),
        Section::new("How the boxes work").rows(NOTES),
    ];
    vec![Sheet { title: "Seas".into(), sections }]
}

pub fn zones(now: &Situation, wanted: impl Fn(Zone) -> bool) -> Section {
    let rows =
        Zone::VARIANTS.iter().copied().filter(|&zone| now.map.seas.all().contains(zone) && wanted(zone)).map(|zone| {
            let [patrols, raiders] = [SeaBox::Control(zone), SeaBox::Raiding(zone)]
                .map(|sea_box| words::forces(raiding::line(sea_box).forces(now)));
            let lines =
                [("Held by", controllers(now, zone).iter().join(", ")), ("Control:", patrols), ("Raiding:", raiders)];
            let mut lines = lines.iter().filter(|(_, who)| !who.is_empty()).map(|(what, who)| format!("{what} {who}"));
            [zone.to_string(), lines.join("\n"), at_risk(now, zone, "\n")]
        });
    let (section, rows) = (Section::new("Zones"), rows.collect_vec());
    // An empty column would squeeze the others.
    match rows.iter().all(|[_, at_sea, _]| at_sea.is_empty()) {
        true => section.columns(["Zone", "BRPs at risk"]).rows(rows.into_iter().map(|[zone, _, risk]| [zone, risk])),
        false => section.columns(["Zone", "At sea", "BRPs at risk"]).rows(rows),
    }
}

fn at_risk(now: &Situation, zone: Zone, separator: &str) -> String {
    trade::at_risk(now, zone).map(|(nation, brps)| format!("{nation}\u{a0}{brps}")).join(separator)
}

fn counters(now: &Situation, sea_box: SeaBox, caption: &str) -> Vec<(Counter, String)> {
    raiding::line(sea_box)
        .forces(now)
        .into_iter()
        .map(|force: Target| (picker::counter(force), caption.into()))
        .collect()
}

/// A control box, with what each nation in it counts for.
pub fn control(now: &Situation, zone: Zone) -> Section {
    let rows = control::occupants(now, SeaBox::Control(zone)).iter().map(|nation| {
        let weight = |nations: Nations| control::weight(now, nations, zone).to_string();
        let controls = if controllers(now, zone).contains(nation) { "yes" } else { "no" };
        [nation.to_string(), weight(now.friends(nation)), weight(now.enemies(nation)), controls.into()]
    });
    Section::new(format!("Control of the {zone}"))
        .text("SURF count 1, and TAC and CV 2. A side outnumbered four to one has no control (6.54).")
        .counters(counters(now, SeaBox::Control(zone), ""))
        .columns(["Nation", "Its side", "Its enemies", "Controls"])
        .rows(rows)
}

/// A raiding box, with the dice that its raiders and their hunters would throw.
pub fn raid(now: &Situation, zone: Zone) -> Section {
    let rows = control::occupants(now, SeaBox::Raiding(zone)).iter().map(|nation| {
        let hunters: u32 = raiding::escort_dice(now, zone, nation.into()).iter().map(|dice| dice.count).sum();
        let dice = raiding::raider_dice(now, zone, nation);
        let dice = dice.iter().map(|dice| format!("{} on {}", dice.count, words::roll(dice.hits_on))).join(", ");
        [nation.to_string(), hunters.to_string(), dice]
    });
    let text = match at_risk(now, zone, ", ") {
        trade if trade.is_empty() => "No trade can be raided here.".into(),
        trade => format!("BRPs at risk each turn: {trade} (6.62)."),
    };
    Section::new(format!("Raiding in the {zone}"))
        .text(text)
        .counters(
            [counters(now, SeaBox::Raiding(zone), "raider"), counters(now, SeaBox::Control(zone), "escort")].concat(),
        )
        .columns(["Raider", "Escort dice against it", "Its dice, if it survives"])
        .rows(rows)
}

/// What a hex has to do with the sea: its box or its port.
pub fn inspect(now: &Situation, hex: Hex) -> Option<Section> {
    let room = |ship| match ports::room(now, hex, ship) {
        u32::MAX => "any number".into(),
        room => room.to_string(),
    };
    match now.charts.sea.box_at(hex) {
        _ if !now.scenario.whole_war => None,
        Some(SeaBox::Control(zone)) => Some(Section { counters: Vec::new(), ..control(now, zone) }),
        Some(SeaBox::Raiding(zone)) => Some(Section { counters: Vec::new(), ..raid(now, zone) }),
        None => ports::kind(now, hex).map(|_| {
            let text = if ports::is_icebound(now, hex) { "Icebound: no ship enters or leaves (22.41)." } else { "" };
            let rows =
                Ship::VARIANTS.iter().filter(|&&ship| ship != Ship::Train).map(|&ship| [ship.to_string(), room(ship)]);
            Section::new("Port").text(text).columns(["Ships", "Room for"]).rows(rows)
        }),
    }
}

pub fn boxes(now: &Situation) -> Vec<MapBox> {
    let drawn = |hex, label: &str, nations: Nations| MapBox {
        space: now.map.space(hex),
        label: label.into(),
        held_by: nations.iter().map(livery).collect(),
    };
    let zones = now.charts.sea.boxes().filter(|_| now.scenario.whole_war).map(|(sea_box, hex)| match sea_box {
        SeaBox::Control(zone) => drawn(hex, "Control", controllers(now, zone)),
        SeaBox::Raiding(_) => drawn(hex, "Raiding", Nations::NONE),
    });
    // The Pacific map prints its boxes, with their trade.
    let zones =
        zones.filter(|it| !it.held_by.is_empty() || now.map.hex_at(it.space).is_some_and(|hex| !hex.is_annexed()));
    let unused =
        SUPERSEDED.into_iter().filter(|_| now.map.is_world()).map(|(hex, label)| drawn(hex, label, Nations::NONE));
    zones.chain(unused).chain(now.map.us_box.map(|hex| drawn(hex, "US box", Nation::UnitedStates.into()))).collect()
}
