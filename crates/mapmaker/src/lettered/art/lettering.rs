//! Names, BRP values, the grid's coordinates and the boxes.

use geo::Coord;

use super::symbols::GREY_INK;
use crate::{
    art::{
        self,
        svg::{Path, escape},
        symbols::{INK, RED, STONE, WHITE},
    },
    lettered::{Hex, board::Board, recipe::Frame},
    recipe::Label,
    shapes::{centre, xy},
};

const SERIF: &str = r#"font-family="Georgia, 'Times New Roman', serif" text-anchor="middle""#;
const SANS: &str = r#"font-family="Helvetica, Arial, sans-serif" text-anchor="middle""#;

fn text(at: Coord, words: &str) -> String {
    format!("<text x=\"{:.0}\" y=\"{:.0}\">{}</text>", at.x, at.y, escape(words))
}

fn group(font: &str, size: f64, ink: &str, texts: impl IntoIterator<Item = String>) -> String {
    format!("<g {font} font-size=\"{size}\" fill=\"{ink}\">{}</g>", texts.into_iter().collect::<String>())
}

/// A pale edge keeps a name legible on mountains.
pub fn names(board: &Board) -> String {
    let names = art::names(&board.recipe.labels);
    format!(r#"<g stroke="{WHITE}" stroke-opacity=".4" stroke-width="4" paint-order="stroke">{names}</g>"#)
}

pub fn values(board: &Board) -> String {
    let values = board.recipe.politics.countries.iter().filter_map(|country| country.value);
    plaques(&values.map(|(brps, spot)| (brps, spot.0)).collect::<Vec<_>>())
}

pub fn plaques(values: &[(u16, Coord)]) -> String {
    let mut plaques = Path::default();
    for &(brps, at) in values {
        let width = 10 * brps.to_string().len() - 8;
        plaques.stamp(at, &format!("m-{} -11h{width}a11 11 0 0 1 0 22h-{width}a11 11 0 0 1 0-22z", width / 2));
    }
    let figures = values.iter().map(|&(brps, at)| text(at + xy(0.0, 5.5), &brps.to_string()));
    plaques.element(&format!(r#"fill="{WHITE}" fill-opacity=".75" stroke="{GREY_INK}" stroke-width="1.3""#))
        + &group(&format!(r#"{SANS} font-weight="bold""#), 15.0, STONE, figures)
}

pub fn fronts(board: &Board) -> String {
    let name = |Label(words, spot, size, turn): &Label| {
        let placing = format!("translate({:.0} {:.0}) rotate({turn})", spot.0.x, spot.0.y + size / 3.0);
        format!("<text transform=\"{placing}\" font-size=\"{size}\">{}</text>", escape(words))
    };
    let names: String = board.recipe.politics.front_labels.iter().map(name).collect();
    format!(r#"<g {SERIF} fill="{RED}" fill-opacity=".7" letter-spacing="3">{names}</g>"#)
}

/// Each row's letters at both its ends, and each diagonal's number where it meets the top or the bottom.
pub fn coordinates() -> String {
    let mut texts = Vec::new();
    for hex in Hex::all() {
        let [_, east, south_east, _, west, north_west] = hex.sides();
        let name = hex.to_string();
        let (letters, number) = name.split_at(name.trim_end_matches(|digit: char| digit.is_ascii_digit()).len());
        // The margin has room beside every other row only, so the letters stand inside the end hexes.
        let marks = [
            (west.is_none(), xy(-33.0, 6.0), letters),
            (east.is_none(), xy(33.0, 6.0), letters),
            (north_west.is_none() && hex.row() == 0, xy(-39.0, -42.0), number),
            (south_east.is_none() && Hex::new(hex.row() + 1, 20).is_none(), xy(39.0, 54.0), number),
        ];
        texts.extend(marks.iter().filter(|mark| mark.0).map(|&(_, offset, words)| text(centre(hex) + offset, words)));
    }
    group(SANS, 15.0, STONE, texts)
}

pub fn frame(frame: &Frame) -> String {
    let middle = frame.middle.0;
    let stamp = |figure| Path::of_stamps([middle], figure);
    let stands = Path::of_stamps(frame.stands.iter().map(|&(_, hex, _)| centre(hex)), "m-42-42h84v84h-84z");
    let captions = frame.stands.iter().filter(|(_, _, caption)| !caption.is_empty());
    [
        stamp("m-145-105h290v190h-290z").outlined("#efe8d2", STONE, 3.0),
        stamp("m-138-98h276v176h-276z").stroke(STONE, 1.0),
        stands.dashes(GREY_INK, 1.3, "4 5"),
        group(&format!(r#"{SERIF} font-weight="bold""#), 21.0, INK, [text(middle - xy(0.0, 62.0), &frame.title)]),
        group(SERIF, 15.0, STONE, captions.map(|(_, hex, caption)| text(centre(*hex) + xy(0.0, 65.0), caption))),
    ]
    .concat()
}
