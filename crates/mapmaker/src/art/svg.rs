//! Compact SVG text.

use std::collections::BTreeMap;

use geo::{BoundingRect, Coord, LineString, MultiPolygon};

use crate::shapes::xy;

/// A browser strokes the whole of a path for each tile that it touches. So one that has more than so many bytes, and
/// is wider than so many units, is stroked in blocks of the last size.
const LONG: usize = 12_000;
const WIDE: f64 = 2400.0;
const BLOCK: f64 = 800.0;

/// Path data. Many shapes share one path, because a browser's cost grows with the number of elements.
#[derive(Default)]
pub struct Path {
    data: String,
    figures: Vec<Figure>,
}

enum Figure {
    Line(Vec<Coord>),
    Stamp(Coord, String),
}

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
        self.data += &format!("M{}l{}{close}", pair(first / 10.0), steps.join(" ")).replace(" -", "-");
        self.figures.push(Figure::Line(points.into()));
    }

    /// Adds a figure, written in relative commands, at a point.
    pub fn stamp(&mut self, at: Coord, figure: &str) {
        self.data += &format!("M{:.0} {:.0}{figure}", at.x, at.y);
        self.figures.push(Figure::Stamp(at, figure.into()));
    }

    pub fn element(&self, attributes: &str) -> String {
        if self.data.is_empty() { String::new() } else { format!("<path {attributes} d=\"{}\"/>", self.data) }
    }

    pub fn fill(&self, colour: &str) -> String {
        self.element(&format!("fill=\"{colour}\""))
    }

    pub fn stroke(&self, colour: &str, width: f64) -> String {
        self.in_blocks(&format!("stroke=\"{colour}\" stroke-width=\"{width}\""), true)
    }

    /// Its lines are left whole, since their ends would show where they overlap.
    pub fn faint(&self, colour: &str, opacity: &str, width: f64) -> String {
        self.in_blocks(&format!("stroke=\"{colour}\" stroke-opacity=\"{opacity}\" stroke-width=\"{width}\""), false)
    }

    pub fn dashes(&self, colour: &str, width: f64, pattern: &str) -> String {
        self.element(&format!("stroke=\"{colour}\" stroke-width=\"{width}\" stroke-dasharray=\"{pattern}\""))
    }

    pub fn outlined(&self, fill: &str, stroke: &str, width: f64) -> String {
        self.element(&format!("fill=\"{fill}\" stroke=\"{stroke}\" stroke-width=\"{width}\""))
    }

    fn sprawls(&self) -> bool {
        let points = self.figures.iter().flat_map(|figure| match figure {
            Figure::Line(points) => &points[..],
            Figure::Stamp(at, _) => std::slice::from_ref(at),
        });
        let bounds = points.copied().collect::<LineString>().bounding_rect();
        self.data.len() > LONG && bounds.is_some_and(|bounds| bounds.width().max(bounds.height()) > WIDE)
    }

    fn in_blocks(&self, attributes: &str, may_cut: bool) -> String {
        if !self.sprawls() {
            return self.element(attributes);
        }
        let (mut blocks, block) = (BTreeMap::<_, Self>::new(), |at: Coord| [at.x, at.y].map(|it| (it / BLOCK) as i32));
        for figure in &self.figures {
            match figure {
                Figure::Stamp(at, figure) => blocks.entry(block(*at)).or_default().stamp(*at, figure),
                Figure::Line(points) => {
                    let mut start = 0;
                    for run in points.chunk_by(|&one, &next| !may_cut || block(one) == block(next)) {
                        let end = start + run.len();
                        blocks.entry(block(run[0])).or_default().line(&points[start..points.len().min(end + 1)]);
                        start = end;
                    }
                }
            }
        }
        let paths = blocks.values().filter(|path| !path.data.is_empty());
        format!("<g {attributes}>{}</g>", paths.map(|path| format!("<path d=\"{}\"/>", path.data)).collect::<String>())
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
        assert_eq!(path.data, "M10 20l.5-2z");
    }

    #[test]
    fn a_sprawling_line_is_stroked_in_blocks_that_meet() {
        let mut path = Path::default();
        path.line(&(0..3100).map(|x| xy(x.into(), 0.0)).collect::<Vec<_>>());
        let steps =
            |svg: String| svg.split("<path").skip(1).map(|path| path.matches("1 0").count()).collect::<Vec<_>>();
        assert_eq!(steps(path.stroke("red", 2.0)), [800, 800, 800, 699]);
        assert_eq!(steps(path.faint("red", ".5", 2.0)), [3099]);
    }
}
