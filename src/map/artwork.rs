use super::geometry::Rect;

/// The printed map: an SVG file of the site's own.
#[derive(Clone)]
pub struct Artwork {
    pub(super) svg: String,
    pub bounds: Rect,
}

impl Artwork {
    pub fn parse(svg: String) -> Option<Self> {
        let (view_box, _) = svg.split_once("viewBox=\"")?.1.split_once('"')?;
        let numbers: Vec<f64> = view_box.split_whitespace().map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let [left, top, width, height] = numbers[..] else { return None };
        Some(Self { svg, bounds: Rect { left, top, right: left + width, bottom: top + height } })
    }
}
