//! Wording for what markers demand and leave behind.

use crate::{
    Situation,
    markers::{Duty, Note, Task, schemes},
    screen::words::{self, count},
};

pub fn task(now: &Situation, task: &Task) -> String {
    match task {
        Task::Reinforce(port) => {
            let units = if schemes::units_to_ship(now) == 1 { "a ground unit" } else { "two ground units" };
            format!("ship {units} to {}", now.map.name(*port))
        }
        Task::Assault(beach) => format!("land on the beach at {}", now.map.name(*beach)),
        Task::Invade(land) => format!("invade {land}"),
        Task::StrikeVichyFleet => "strike the Vichy fleet".into(),
    }
}

pub fn duty(now: &Situation, duty: &Duty) -> String {
    match duty {
        Duty::Partition => "The USSR takes its share when Germany has conquered Poland".into(),
        Duty::Toulon(factors) => format!("The {factors} French SURF in German service return to Toulon each turn"),
        Duty::LeaveHungary(nation) => format!("{nation} must leave Hungary or go to war with it"),
        Duty::Churchill(scheme, shipped) if shipped.is_empty() => format!("Britain must {}", task(now, scheme)),
        Duty::Churchill(scheme, shipped) => {
            format!("Britain must {}, and has sent {}", task(now, scheme), shipped.len())
        }
        Duty::Fine(amount) => format!("Britain owes {} for a scheme not carried out", count(*amount, "BRP")),
        Duty::Belfast => "Britain must garrison Belfast".into(),
        Duty::IraqOrders => "Britain must redeploy a unit to Iraq".into(),
        Duty::Iraq(unit) => format!("{} must stay in Iraq", words::unit(now, *unit)),
        Duty::ArabCapitals => "The Arab capitals must be garrisoned, or pay nothing".into(),
        Duty::PolishExiles => "Polish exiles will join Britain three turns after Germany conquers Poland".into(),
        Duty::SovietPoles => {
            "Poles will join the USSR when it fights Germany, three turns or more after Poland falls".into()
        }
        Duty::Partisans => "Partisans will cost Yugoslavia's conqueror 10 BRPs when it fights the USSR".into(),
        Duty::ImperialEdict => "Japanese ground units must attack".into(),
        Duty::InvadeAmerica => "Japan must take Dutch Harbor or its goal in Hawaii".into(),
        Duty::Aif if now.map.is_world() => "All ANZAC units but one must be near Australia".into(),
        Duty::Aif => "An ANZAC corps will come home".into(),
        Duty::JapanFirst => "The American base will fall by 90".into(),
        Duty::SecretWeapons(hex) => format!("Germany adds 1 to its dice against {}", now.map.name(*hex)),
    }
}

pub fn note(note: &Note) -> Option<&'static str> {
    Some(match note {
        Note::OilWells => "Wells are sunk in Libya, which is worth 20 from two turns on",
        Note::Sudtirol { yielded: true } => "Italy gives Südtirol to Germany, and needs one objective more",
        Note::Sudtirol { yielded: false } => "Germany annexes Südtirol",
        Note::SouthStyria => "Germany annexes Slovenia",
        Note::Ukraine => "Ukraine is founded as Germany's ally",
        Note::IndiaMutinied => "India takes back all that it gave the war",
        Note::SouthAfrica { loyal: true } => "South Africa stands by Britain (18.32)",
        Note::SouthAfrica { loyal: false } => "South Africa stays neutral (18.31)",
        Note::Hawaii(_) => "Japan names its goal in Hawaii",
        Note::AnzacsCameHome | Note::AifCorps(_) => "The AIF is home, under American command",
        Note::TankLicence => "Italy may build German tanks",
        Note::FrenchUpgrade(_) | Note::SecretWeapons | Note::BombFlown => return None,
    })
}
