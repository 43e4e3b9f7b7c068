//! The log's words for each event.

use engine::screen::{
    LogLine,
    Weight::{Detail, Heading, News, Turn},
};
use geography::Hex;
use itertools::Itertools;

use super::words::{self, count};
use crate::{
    Attack, Cause, Chit, Event, Fight, Mission, Nation, Place, PlayedChit, Post, Situation, Squadron, UnitId, Volley,
    combat::engagement::Engagement, economy::income,
};

pub fn describe(now: &Situation, event: &Event) -> Option<LogLine> {
    let (name, line) = (|hex| now.map.name(hex), LogLine::new);
    let at = |weight, hex, text: String| LogLine::new(weight, text).at(now.map.space(hex));
    Some(match event {
        Event::Economy(event) => super::sea::log::economy(event)?,
        Event::Sea(event) => super::sea::describe(now, event)?,
        Event::Sailing(event) => super::sailing::describe(now, event)?,
        Event::Politics(event) => super::politics::describe(now, event)?,
        Event::Umpired(edit) => super::umpire::describe(now, edit)?,
        Event::Markers(event) => super::markers::describe(now, event)?,
        Event::Variants(event) => super::variants::describe(now, event)?,
        Event::Pacific(event) => super::pacific::log::describe(now, event)?,
        Event::TurnBegan(turn) => line(Turn, turn.to_string()),
        Event::WeatherRolled { faces, weather } => {
            line(News, format!("In the East: {weather}.")).dice("Weather", faces, None)
        }
        Event::GameEnded { condition } => {
            line(Heading, now.scenario.victory.get(usize::from(*condition))?.headline.clone())
        }
        Event::Brps { nation, change, stockpile, cause: Cause::Income } => income(now, *nation, *change, *stockpile),
        Event::Brps { nation, change, stockpile, cause } => brps(*nation, *change, *stockpile, *cause),
        Event::BaseGrew { nation, base } => line(News, format!("The economy of {nation} grows to a base of {base}.")),
        Event::WarDeclared { by, on, surprise } => {
            line(Heading, format!("{by} declares war on {on}{}", if *surprise { ", by surprise" } else { "" }))
        }
        // A border dispute is no war.
        Event::WentToWar(..) if now.pacific.today.dispute.is_some() => return None,
        Event::WentToWar(one, other) if now.scenario.whole_war && !other.is_empty() => {
            line(News, format!("At war: {} against {}.", one.iter().join(", "), other.iter().join(", ")))
        }
        Event::Allied(one, other) => line(News, format!("{one} and {other} become allies.")),
        Event::Surrendered { nation, to } => line(Heading, format!("{nation} surrenders to {to}")),
        Event::Conquered { territory, by } => line(News, format!("{territory} falls to {by}.")),
        Event::ControlTaken { nation, hexes } => {
            let cities = hexes.iter().copied().filter(|&hex| now.map.site(hex).city.is_some()).collect_vec();
            let weight = if cities.iter().any(|&hex| now.map.site(hex).objective) { News } else { Detail };
            at(weight, *cities.first()?, format!("{nation} takes {}.", cities.iter().copied().map(name).join(", ")))
        }
        Event::FortressDestroyed(hex) => at(News, *hex, format!("The fortress of {} is destroyed.", name(*hex))),
        Event::AirbaseBuilt { nation, at: hex } => {
            at(Detail, *hex, format!("{nation} builds an airbase in {}.", name(*hex)))
        }
        Event::AirbaseRemoved(hex) => at(Detail, *hex, format!("The airbase in {} is removed.", name(*hex))),
        Event::ChitsBought { nation, slots, .. } => line(
            Detail,
            format!("{nation} puts {} in {}.", count(slots.len(), "chit"), words::cup(now, now.cup_on_sale())),
        ),
        Event::ChitReturned { by, victim } => {
            line(News, format!("Surprise: {by} sends a chit of {victim} back to the cup."))
        }
        Event::ChitPlayed { played, .. } => line(Heading, chit_played(now, *played)),
        Event::HaltRolled { faces, modifier, number, halted } => {
            let result =
                if *halted { "Operational Halt: no more chits are drawn this turn" } else { "Operations go on" };
            let modified = if *modifier == 0 { String::new() } else { format!(", with {modifier:+}") };
            line(News, format!("{result}.")).dice(format!("Halt on {number} or less{modified}"), faces, None)
        }
        Event::Activated(impulse) if impulse.chit == Chit::Attrition => {
            let hex = impulse.centre?;
            at(Detail, hex, format!("{} takes an Attrition impulse around {}.", impulse.nation, name(hex)))
        }
        Event::ExploitationBegan(_) => line(Detail, "Exploitation begins.".into()),
        Event::Placed { unit, place, cause } => placed(now, *unit, *place, *cause)?,
        Event::Flipped { unit, reduced, cause } => {
            let (weight, what) = match (reduced, cause) {
                (false, Cause::Marker) => (News, "is brought to full strength"),
                (false, _) => (Detail, "is repaired"),
                (_, Cause::Construction) => return None,
                (_, Cause::Disbanding) => (Detail, "is reduced by choice"),
                (_, Cause::Isolation) => (News, "is out of supply, and is reduced"),
                _ => (News, "is reduced"),
            };
            let space = now.unit(*unit).hex().map(|hex| now.map.space(hex));
            LogLine { space, ..line(weight, format!("{} {what}.", words::unit(now, *unit))) }
        }
        Event::Marched { path, .. } if path.len() == 1 => return None,
        Event::Marched { units, path, exploiting } => {
            let (from, to, who) =
                (*path.first()?, *path.last()?, words::units(now, units.iter().map(|&(unit, _)| unit)));
            at(
                Detail,
                to,
                format!("{who}: {} to {}{}.", name(from), name(to), if *exploiting { ", exploiting" } else { "" }),
            )
        }
        Event::TookOff(flight) => {
            let (who, target) = (words::unit(now, flight.para?), flight.target());
            at(Detail, target, format!("{who} takes off from {} for {}.", name(flight.base()), name(target)))
        }
        Event::Dropped { unit, at: hex } => {
            at(News, *hex, format!("{} drops on {}.", words::unit(now, *unit), name(*hex)))
        }
        Event::AttackDeclared(attack) => {
            let who = words::units(now, attack.units.iter().copied());
            at(Detail, attack.hex(), format!("Attack on {} by {who}.", places(now, attack)))
        }
        Event::BattleBegan(attack) => {
            let lapses = if Engagement::of(now, attack).sectors.is_empty() { ": nobody is left to fight" } else { "" };
            at(Heading, attack.hex(), format!("Battle for {}{lapses}", places(now, attack)))
        }
        Event::Fired { at: hex, fight, volleys } => fired(now, *hex, *fight, volleys),
        Event::ShipsMoved { flotilla, to, cause } => super::sea::log::ships_moved(now, *flotilla, *to, *cause)?,
        Event::UnitRaised(unit) => match unit.place {
            Place::Map(hex) => at(News, hex, format!("{} {unit} arrives in {}.", unit.nation, name(hex))),
            Place::Arrives(turn) => line(News, format!("{} {unit} will arrive in {turn}.", unit.nation)),
            _ => line(News, format!("{} {unit} joins the force pool.", unit.nation)),
        },
        Event::UnitTransferred { unit, to } => line(Detail, format!("{} passes to {to}.", words::unit(now, *unit))),
        Event::ShipsTransferred { flotilla, to, .. } => {
            let weight = if *to == Nation::Vichy { Detail } else { News };
            line(weight, format!("{} pass to {to}.", words::flotilla(*flotilla)))
        }
        Event::BeachheadPlaced { nation, at: hex } => {
            at(News, *hex, format!("{nation} has a beachhead in {}.", name(*hex)))
        }
        Event::BeachheadRemoved(hex) => at(Detail, *hex, format!("The beachhead in {} is removed.", name(*hex))),
        Event::AirMoved { squadron, to, cause } => air_moved(now, *squadron, *to, *cause)?,
        _ => return None,
    })
}

fn places(now: &Situation, attack: &Attack) -> String {
    attack.targets.iter().map(|&hex| now.map.name(hex)).join(", ")
}

fn chit_played(now: &Situation, PlayedChit { nation, chit, .. }: PlayedChit) -> String {
    let wasted = matches!(chit, Chit::Hq(hq) if now.unit(hq).spent || now.unit(hq).hex().is_none());
    format!(
        "Chit drawn: {nation}, {}{}",
        words::chit(now, chit),
        if wasted { ", but that HQ is spent or lost" } else { "" }
    )
}

/// 14.2: the Spring's income, item by item.
fn income(now: &Situation, nation: Nation, change: i32, stockpile: i32) -> LogLine {
    let (mut line, statement) = (brps(nation, change, stockpile, Cause::Income), income::statement(now, nation));
    if statement.len() > 1 && income::total(&statement) == change {
        line.text += &format!(" {}.", statement.iter().map(|(item, amount)| format!("{item} {amount:+}")).join("; "));
    }
    LogLine { weight: if nation.is_major() || now.takes_part(nation) { News } else { Detail }, ..line }
}

fn brps(nation: Nation, change: i32, stockpile: i32, cause: Cause) -> LogLine {
    let amount = count(change.unsigned_abs(), "BRP");
    let (weight, what) = match cause {
        Cause::Income if change < 0 => (News, format!("has an income of minus {amount}")),
        Cause::Income => (News, format!("receives {amount} for the year")),
        Cause::Plunder => (News, format!("seizes {amount}")),
        Cause::Battle => (News, format!("loses {amount} to leftover hits")),
        Cause::Raiding => (News, format!("loses {amount} to raiders")),
        Cause::Transfer | Cause::Scrapping if change > 0 => (Detail, format!("receives {amount}")),
        Cause::Bombing => (News, format!("loses {amount} to bombing")),
        Cause::AirBattle => (News, format!("loses {amount} in carrier aircraft")),
        Cause::YearEnd => (News, format!("gives up {amount} unspent at the year's end")),
        Cause::Marker => (News, format!("pays {amount}")),
        Cause::Surrender => (Detail, format!("loses {amount} by its surrender")),
        _ => (Detail, format!("pays {amount}")),
    };
    LogLine::new(weight, format!("{nation} {what}, and has {stockpile}."))
}

fn placed(now: &Situation, unit: UnitId, place: Place, cause: Cause) -> Option<LogLine> {
    let (hex, weight, what) = match (place, cause) {
        (_, Cause::Surrender | Cause::Mobilisation) => return None,
        (Place::Map(hex), Cause::Breakdown) => (Some(hex), Detail, format!("is formed again in {}", now.map.name(hex))),
        (_, Cause::Breakdown) if now.unit(unit).division => return None,
        (_, Cause::Breakdown) => (None, Detail, "has lost both of its divisions".to_owned()),
        (Place::Pool, Cause::Marker) if now.unit(unit).hex().is_some() => {
            (now.unit(unit).hex(), News, "is withdrawn to the force pool".to_owned())
        }
        (Place::Map(hex), Cause::Withdrawal) => (Some(hex), News, format!("withdraws to {}", now.map.name(hex))),
        (_, Cause::Withdrawal) => (now.unit(unit).hex(), News, "is interned, and returns to the force pool".to_owned()),
        (_, Cause::Desertion) => (now.unit(unit).hex(), News, "deserts".to_owned()),
        (_, Cause::Reinforcement | Cause::Liberation) => (None, Detail, "joins the force pool".to_owned()),
        (Place::Lost, Cause::Marker | Cause::Transfer) => (now.unit(unit).hex(), News, "leaves the game".to_owned()),
        (Place::Dormant, Cause::Marker) => (None, Detail, "is held back".to_owned()),
        (Place::Pool, Cause::Marker) => (None, Detail, "joins the force pool".to_owned()),
        (Place::Fortress(hex), _) => (Some(hex), Detail, format!("becomes a fortress in {}", now.map.name(hex))),
        (Place::Arrives(turn), _) => (None, Detail, format!("is built, to arrive in {turn}")),
        (Place::Map(hex), _) => {
            let (weight, verb) = match cause {
                Cause::Retreat => (News, "retreats to"),
                Cause::Sailing => (Detail, "goes ashore in"),
                Cause::Advance => (Detail, "advances to"),
                Cause::Construction => (Detail, "is built in"),
                Cause::Redeployment => (Detail, "redeploys to"),
                _ => (Detail, "sets up in"),
            };
            (Some(hex), weight, format!("{verb} {}", now.map.name(hex)))
        }
        (_, Cause::Disbanding) => (now.unit(unit).hex(), Detail, "is disbanded".to_owned()),
        _ => {
            let why = match cause {
                Cause::NoRetreat => "has no retreat, and ",
                Cause::FailedDrop => "has not cleared its drop zone, and ",
                Cause::NavalBattle => "has lost its ships, and ",
                Cause::NoPort => "can reach no port, and ",
                Cause::Overstacking => "is overstacked, and ",
                Cause::Isolation => "is out of supply, and ",
                _ => "",
            };
            (
                now.unit(unit).hex(),
                News,
                format!("{why}is eliminated{}", if place == Place::Lost { " for good" } else { "" }),
            )
        }
    };
    Some(LogLine {
        space: hex.map(|hex| now.map.space(hex)),
        ..LogLine::new(weight, format!("{} {what}.", words::unit(now, unit)))
    })
}

fn fired(now: &Situation, hex: Hex, fight: Fight, volleys: &[Volley]) -> LogLine {
    let sides = volleys.iter().filter(|volley| !volley.faces.is_empty()).chunk_by(|volley| volley.nation);
    let scores = sides.into_iter().map(|(nation, volleys)| (nation, volleys.map(Volley::hits).sum::<u32>()));
    let scores = scores.map(|(nation, hits)| match fight {
        Fight::Escape => format!("{nation} saves {}", count(hits, "factor")),
        _ => format!("{nation} scores {}", count(hits, "hit")),
    });
    let setting = match fight {
        Fight::Ground => String::new(),
        Fight::Air => format!("Air battle over {}: ", now.map.name(hex)),
        Fight::Strafing => format!("Strafing of {}: ", now.map.name(hex)),
        Fight::Escape => format!("The airfields of {} are overrun: ", now.map.name(hex)),
    };
    let line = LogLine::new(News, format!("{setting}{}.", scores.into_iter().join(", "))).at(now.map.space(hex));
    volleys.iter().fold(line, |line, volley| line.dice(volley.nation.to_string(), &volley.faces, Some(volley.hits_on)))
}

fn air_moved(now: &Situation, squadron: Squadron, to: Post, cause: Cause) -> Option<LogLine> {
    let (hex, weight, what) = match (to, cause) {
        (_, Cause::Surrender | Cause::Mobilisation) | (Post::Flight(_), Cause::Overrun) | (Post::Aboard(_), _) => {
            return None;
        }
        (_, Cause::Reinforcement | Cause::Liberation) => (None, Detail, "join the force pool".to_owned()),
        (Post::Flight(id), _) => {
            let flight = now.flight(id);
            let purpose = match flight.mission {
                Mission::Strafe => "strafe",
                Mission::Strike => "strike the ships in",
                Mission::Bomb => "bomb",
                Mission::Supply => "drop supplies on",
                Mission::AtomicBomb => "drop an atomic bomb on",
                Mission::Cover => "cover the landing at",
                Mission::CoastDefence => "attack the landing force off",
                Mission::Drop => "escort a drop on",
                Mission::OffensiveSupport => "support the attack on",
                Mission::DefensiveSupport => "defend",
                Mission::Intercept(_) => "intercept over",
                _ => "reach",
            };
            let (from, to) = (now.map.name(flight.base()), now.map.name(flight.target()));
            (Some(flight.target()), Detail, format!("leave {from} to {purpose} {to}"))
        }
        (Post::Box(sea_box), _) => {
            (now.charts.sea.hex_of(sea_box), Detail, format!("go to {}", words::sea_box(sea_box)))
        }
        (Post::Ready(hex) | Post::Spent(hex), _) => {
            let verb = match cause {
                Cause::Construction => "are built in",
                Cause::Deployment => "set up in",
                Cause::Redeployment => "are shipped to",
                _ => "land in",
            };
            (Some(hex), Detail, format!("{verb} {}", now.map.name(hex)))
        }
        (Post::Pool, Cause::Marker) => (None, Detail, "join the force pool".to_owned()),
        (_, Cause::Marker) => (squadron.post.base(), News, "are taken out of play".to_owned()),
        (_, Cause::Disbanding) => (squadron.post.base(), Detail, "are disbanded".to_owned()),
        (_, Cause::Desertion) => (squadron.post.base(), News, "desert".to_owned()),
        (_, Cause::Kamikaze) => (None, News, "lost as kamikazes".to_owned()),
        (_, Cause::NoBase) => (None, News, "lost, with nowhere to land".to_owned()),
        (_, Cause::Isolation) => (squadron.post.base(), News, "lost for lack of supply".to_owned()),
        _ => (squadron.post.base(), News, "lost".to_owned()),
    };
    Some(LogLine {
        space: hex.map(|hex| now.map.space(hex)),
        ..LogLine::new(weight, format!("{} {what}.", words::squadron(squadron)))
    })
}
