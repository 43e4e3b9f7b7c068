//! The small symbols of an area map, and its key.

use geo::Coord;

use super::{HATCH, caption::text_width};
use crate::{
    areas::recipe::Space,
    art::{
        svg::{DEFAULTS, Path, escape},
        symbols::{DEEPS, INK, NAVY, PAPER, RED, WHITE},
    },
    shapes::{length, xy},
};

const CITY_FONT: f64 = 19.0;
const PRO_AXIS: Mark = Mark::Leaning("Axis", "#55565a");
const PRO_ALLIED: Mark = Mark::Leaning("Allies", "#3f6b8c");
const STRIPES: &str = "m-28-14l14-14m-14 28l28-28m-28 42l42-42m-42 56l56-56m-42 56l42-42m-28 42l28-28m-14 28l14-14";
const STAR: &str = "m0-13l3.2 8.6 9.2.4-7.2 5.7 2.4 8.8-7.6-5-7.6 5 2.4-8.8-7.2-5.7 9.2-.4z";
const SHIELD: &str = "m-13-15h26v15q0 11-13 16-13-5-13-16z";
const SHIP: &str = "m-17 1h34l-5 8h-26zm7-2v-6h7v-6h5v6h7v6z";
const DIVER: &str = "m0 15l-2.5-4v-3l-12.5-3v-4h12.5l1-10-5-2v-3h13v3l-5 2 1 10h12.5v4l-12.5 3v3z";

#[derive(Clone)]
pub enum Mark {
    Income(u8),
    Capital,
    VictoryCity,
    City(String),
    /// A shield with the size of the standing army.
    Army(u8),
    /// A tag with the side that a neutral leans to, and its colour.
    Leaning(&'static str, &'static str),
    Convoy,
    HouseConvoy,
    Kamikaze,
}

impl Mark {
    pub fn of(space: &Space) -> Vec<Self> {
        let leaning = match space.neutral.as_deref() {
            Some("pro_axis") => Some(PRO_AXIS),
            Some("pro_allied") => Some(PRO_ALLIED),
            _ => None,
        };
        let marks = [
            (space.income > 0).then_some(Self::Income(space.income)),
            space.capital.is_some().then_some(Self::Capital),
            (space.victory_city && space.capital.is_none()).then_some(Self::VictoryCity),
            space.city.clone().map(Self::City),
            (space.army > 0).then_some(Self::Army(space.army)),
            leaning,
            space.convoy.then_some(Self::Convoy),
            space.house_convoy.then_some(Self::HouseConvoy),
            space.kamikaze.then_some(Self::Kamikaze),
        ];
        marks.into_iter().flatten().collect()
    }

    pub fn width(&self) -> f64 {
        match self {
            Self::Income(_) | Self::Capital => 37.0,
            Self::VictoryCity | Self::Army(_) => 31.0,
            Self::City(name) => text_width(name, CITY_FONT) * 0.95,
            Self::Leaning(side, _) => text_width(side, 15.0) + 14.0,
            Self::Convoy | Self::HouseConvoy => 52.0,
            Self::Kamikaze => 42.0,
        }
    }

    pub fn draw(&self, at: Coord) -> String {
        let stamp = |figure: &str| Path::of_stamps([at], figure);
        let disc = |radius: f64| stamp(&format!("m-{radius} 0a{radius} {radius} 0 1 0 0-.1z"));
        let plate = |width: f64, height: f64| {
            stamp(&format!("m-{:.0}-{}h{width:.0}v{height}h-{width:.0}z", width / 2.0, height / 2.0))
        };
        let text = |text: &str, size: f64, style: &str| {
            let (x, y) = (at.x, at.y + size * 0.34);
            format!("<text x=\"{x:.0}\" y=\"{y:.0}\" font-size=\"{size}\" {style}>{}</text>", escape(text))
        };
        // Georgia's figures sit unevenly on the line, which shows in a roundel.
        let plain = |colour: &str| format!("fill=\"{colour}\" font-family=\"Arial, sans-serif\"");
        match self {
            Self::Income(income) => {
                disc(16.0).outlined(WHITE, INK, 2.0) + &text(&income.to_string(), 21.0, &plain(INK))
            }
            Self::Capital => disc(16.0).outlined(RED, WHITE, 2.0) + &stamp(STAR).fill(WHITE),
            Self::VictoryCity => disc(12.0).outlined(RED, WHITE, 2.0) + &disc(4.0).fill(WHITE),
            Self::City(name) => text(name, CITY_FONT, "fill=\"#7d1f1a\" font-style=\"italic\""),
            Self::Army(army) => {
                stamp(SHIELD).outlined("#776c5b", WHITE, 1.5) + &text(&army.to_string(), 19.0, &plain(WHITE))
            }
            Self::Leaning(side, colour) => {
                plate(self.width() - 6.0, 22.0).outlined(colour, WHITE, 1.5) + &text(side, 15.0, &plain(WHITE))
            }
            Self::Convoy => plate(44.0, 32.0).outlined(NAVY, NAVY, 3.0) + &stamp(SHIP).fill(WHITE),
            Self::HouseConvoy => {
                plate(44.0, 32.0).fill(WHITE) + &plate(44.0, 32.0).dashes(NAVY, 2.5, "4 6") + &stamp(SHIP).fill(NAVY)
            }
            Self::Kamikaze => disc(18.0).outlined(WHITE, RED, 2.0) + &stamp(DIVER).fill(RED),
        }
    }
}

/// A waterway with an arrowhead at each end.
pub fn canal(from: Coord, to: Coord) -> String {
    let (mut shaft, mut heads) = (Path::default(), Path::default());
    for (tip, tail) in [(from, to), (to, from)] {
        let back = (tail - tip) / length(tail - tip) * 16.0;
        let side = xy(back.y, -back.x) * 0.65;
        heads.line(&[tip, tip + back + side, tip + back - side, tip]);
        shaft.line(&[tip + back, (tip + tail) / 2.0]);
    }
    shaft.stroke(WHITE, 11.0) + &heads.outlined(WHITE, WHITE, 5.0) + &shaft.stroke(NAVY, 6.0) + &heads.fill(NAVY)
}

pub fn key() -> String {
    let mark = |mark: Mark| mark.draw(Coord::zero());
    let square = Path::of_stamps([Coord::zero()], "m-28-28h56v56h-56z");
    let entries = [
        ("capital", PAPER, mark(Mark::Capital)),
        ("victory-city", PAPER, mark(Mark::VictoryCity)),
        ("income", PAPER, mark(Mark::Income(3))),
        ("neutral", PAPER, mark(Mark::Army(4))),
        ("pro-axis", PAPER, mark(PRO_AXIS)),
        ("pro-allied", PAPER, mark(PRO_ALLIED)),
        ("convoy", DEEPS, mark(Mark::Convoy)),
        ("house-convoy", DEEPS, mark(Mark::HouseConvoy)),
        ("kamikaze", DEEPS, mark(Mark::Kamikaze)),
        ("canal", DEEPS, canal(xy(-24.0, 0.0), xy(24.0, 0.0))),
        ("impassable", PAPER, Path::of_stamps([Coord::zero()], STRIPES).stroke(HATCH, 2.0)),
    ];
    let symbol = |(name, ground, figure): (&str, &str, String)| {
        let content = square.outlined(ground, "#a39b88", 1.0) + &figure;
        let group = format!("<g {DEFAULTS} text-anchor=\"middle\" font-weight=\"bold\">{content}</g>");
        format!("<symbol id=\"key-{name}\" viewBox=\"-30 -30 60 60\">{group}</symbol>\n")
    };
    entries.map(symbol).concat()
}
