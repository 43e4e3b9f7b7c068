//! What is printed in a space: its name, and a row of marks below.

use geo::Coord;

use super::marks::Mark;
use crate::{
    areas::recipe::Space,
    art::{
        svg::escape,
        symbols::{INK, NAVY},
    },
    shapes::xy,
};

const MARK_ROW: f64 = 36.0;
const LEADING: f64 = 1.05;

#[derive(Clone, Default)]
pub struct Caption {
    pub size: Coord,
    lines: Vec<String>,
    font: f64,
    marks: Vec<Mark>,
    /// The marks follow the name on its own line.
    is_inline: bool,
}

impl Caption {
    /// The ways to set a space's caption, best first.
    pub fn choices(space: &Space, area: f64) -> Vec<Self> {
        let name = space.short_name();
        let marks = Mark::of(space);
        if space.sea && name != space.name {
            return [true, false].map(|is_inline| Self::new(vec![name.to_owned()], 40.0, &marks, is_inline)).into();
        }
        let font = (area.sqrt() / 10.5).clamp(if space.capital.is_some() { 30.0 } else { 24.0 }, 38.0).round();
        let mut choices = Vec::new();
        for font in [font, (font * 0.82).round()] {
            let mut settings = vec![wrap(name, 16), wrap(name, 9)];
            settings.dedup();
            choices.extend(settings.into_iter().map(|lines| Self::new(lines, font, &marks, false)));
            if !marks.is_empty() && space.city.is_none() && name.len() <= 16 {
                choices.push(Self::new(vec![name.to_owned()], font, &marks, true));
            }
        }
        choices
    }

    fn new(lines: Vec<String>, font: f64, marks: &[Mark], is_inline: bool) -> Self {
        let mut caption = Self { size: Coord::zero(), lines, font, marks: marks.to_vec(), is_inline };
        let (text, row) = (caption.text_size(), caption.row_size());
        caption.size =
            if is_inline { xy(text.x + row.x, text.y.max(row.y)) } else { xy(text.x.max(row.x), text.y + row.y) };
        caption
    }

    fn text_size(&self) -> Coord {
        let widest = self.lines.iter().map(|line| text_width(line, self.font)).fold(0.0, f64::max);
        xy(widest + 6.0, self.lines.len() as f64 * self.font * LEADING)
    }

    fn row_size(&self) -> Coord {
        xy(self.marks.iter().map(Mark::width).sum(), if self.marks.is_empty() { 0.0 } else { MARK_ROW })
    }

    pub fn draw(&self, space: &Space, at: Coord) -> String {
        let (text, row, corner) = (self.text_size(), self.row_size(), at - self.size / 2.0);
        let (text_top, mut cursor) = if self.is_inline {
            (xy(corner.x + text.x / 2.0, at.y - text.y / 2.0), xy(corner.x + text.x, at.y))
        } else {
            (xy(at.x, corner.y), xy(at.x - row.x / 2.0, corner.y + text.y + row.y / 2.0))
        };
        let style = match (space.sea, space.impassable) {
            (true, _) => format!("fill=\"{NAVY}\" fill-opacity=\".75\""),
            (_, true) => format!("fill=\"{INK}\" font-style=\"italic\""),
            _ => format!("fill=\"{INK}\""),
        };
        let mut svg = String::new();
        for (index, line) in self.lines.iter().enumerate() {
            let (x, y, font) = (text_top.x, text_top.y + (index as f64 * LEADING + 0.82) * self.font, self.font);
            svg += &format!("<text x=\"{x:.0}\" y=\"{y:.0}\" font-size=\"{font}\" {style}>{}</text>", escape(line));
        }
        for mark in &self.marks {
            svg += &mark.draw(cursor + xy(mark.width() / 2.0, 0.0));
            cursor.x += mark.width();
        }
        svg
    }
}

/// About right for bold Georgia, the widest of the fonts that may be used.
pub fn text_width(text: &str, font: f64) -> f64 {
    let em = |letter: char| match letter {
        ' ' | '.' | '-' | 'i' | 'j' | 'l' => 0.32,
        'f' | 't' | 'r' | 's' | 'I' => 0.46,
        'm' | 'w' | 'M' | 'W' => 0.98,
        'A'..='Z' => 0.75,
        _ => 0.61,
    };
    text.chars().map(em).sum::<f64>() * font
}

fn wrap(name: &str, letters: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in name.split_inclusive([' ', '-']) {
        match lines.last_mut() {
            Some(line) if line.len() + word.trim_end().len() <= letters => *line += word,
            _ => lines.push(word.to_owned()),
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}
