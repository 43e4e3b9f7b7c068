//! Compact SVG text.

use geo::{Coord, LineString, MultiPolygon};

use crate::shapes::xy;

/// Path data. Many shapes share one path, because a browser's cost grows with the number of elements.
#[derive(Default)]
pub struct Path(String);

impl Path {
    pub fn of_shape(shape: &MultiPolygon) -> Self {
        Self::of_lines(shape.iter().flat_map(|part| [part.exterior()].into_iter().chain(part.interiors())))
    }

    pub fn of_lines<'a>(lines: impl IntoIterator<Item = &'a LineString>) -> Self {
        let mut path = Self::default();
        lines.into_iter().for_each(|line| path.line(&line.0));
        path
    }

    /// The same figure at each of some points.
    pub fn of_stamps(points: impl IntoIterator<Item = Coord>, figure: &str) -> Self {
        let mut path = Self::default();
        points.into_iter().for_each(|point| path.stamp(point, figure));
        path
    }

    pub fn line(&mut self, points: &[Coord]) {
        // Steps are taken between rounded points, so that rounding errors do not add up.
        let tenths: Vec<Coord> = points.iter().map(|at| xy((at.x * 10.0).round(), (at.y * 10.0).round())).collect();
        let [first, _, ..] = tenths[..] else { return };
        let mut steps: Vec<String> = tenths.windows(2).map(|ends| pair((ends[1] - ends[0]) / 10.0)).collect();
        let is_ring = steps.len() > 1 && tenths.last() == Some(&first);
        steps.truncate(steps.len() - usize::from(is_ring));
        let close = if is_ring { "z" } else { "" };
        self.0 += &format!("M{}l{}{close}", pair(first / 10.0), steps.join(" ")).replace(" -", "-");
    }

    /// Adds a figure, written in relative commands, at a point.
    pub fn stamp(&mut self, at: Coord, figure: &str) {
        self.0 += &format!("M{:.0} {:.0}{figure}", at.x, at.y);
    }

    pub fn element(&self, attributes: &str) -> String {
        if self.0.is_empty() { String::new() } else { format!("<path {attributes} d=\"{}\"/>", self.0) }
    }

    pub fn fill(&self, colour: &str) -> String {
        self.element(&format!("fill=\"{colour}\""))
    }

    pub fn stroke(&self, colour: &str, width: f64) -> String {
        self.element(&format!("stroke=\"{colour}\" stroke-width=\"{width}\""))
    }

    pub fn dashes(&self, colour: &str, width: f64, pattern: &str) -> String {
        self.element(&format!("stroke=\"{colour}\" stroke-width=\"{width}\" stroke-dasharray=\"{pattern}\""))
    }

    pub fn outlined(&self, fill: &str, stroke: &str, width: f64) -> String {
        self.element(&format!("fill=\"{fill}\" stroke=\"{stroke}\" stroke-width=\"{width}\""))
    }
}

fn pair(point: Coord) -> String {
    let number = |value: f64| {
        let digits = value.abs().to_string();
        let sign = if value < 0.0 { "-" } else { "" };
        format!("{sign}{}", digits.strip_prefix('0').filter(|rest| !rest.is_empty()).unwrap_or(&digits))
    };
    format!("{} {}", number(point.x), number(point.y))
}

/// The attributes that every path relies on.
pub const DEFAULTS: &str = r#"fill="none" stroke-linecap="round" stroke-linejoin="round""#;

#[derive(Clone)]
pub struct Document(String);

impl Document {
    pub fn new(frame: geo::Rect, definitions: &str) -> Self {
        let view = format!("{:.0} {:.0} {:.0} {:.0}", frame.min().x, frame.min().y, frame.width(), frame.height());
        Self(format!("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{view}\">\n<defs>\n{definitions}</defs>\n"))
    }

    pub fn layer(&mut self, class: &str, content: &str) {
        self.0 += &format!("<g class=\"map-{class}\" {DEFAULTS}>{content}</g>\n");
    }

    pub fn finish(self) -> String {
        self.0 + "</svg>\n"
    }
}

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_rounded_and_relative() {
        let mut path = Path::default();
        path.line(&[xy(10.04, 20.0), xy(10.5, 18.0), xy(10.0, 20.0)]);
        assert_eq!(path.0, "M10 20l.5-2z");
    }
}
