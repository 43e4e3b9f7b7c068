//! The whole map with its pieces, as a PNG.

use engine::screen::{ArrowKind, Atlas, View};
use js_sys::{Array, Promise};
use leptos::prelude::*;
use maud::Markup;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, CssStyleSheet, HtmlCanvasElement, HtmlImageElement, Url,
    XmlSerializer,
};

use super::{
    Artwork, Detail, Rect, Scene, arrows,
    boxes::Boxes,
    camera::TILE,
    corrections::Corrections,
    ground::{Holdings, Tints, Veil},
    lettering,
    stacks::stack,
};
use crate::files;

/// The most pixels to ask for: first what a desktop allows, then what a tablet does.
const CANVASES: [f64; 2] = [100e6, 16e6];
const LONGEST_SIDE: f64 = 16_000.0;
/// The strip under the map that says what it shows, as a share of the map's width.
const CAPTION: f64 = 0.025;

/// Draws at once, and returns the slow part.
pub fn save_picture(
    artwork: &Artwork,
    board: StoredValue<Atlas>,
    view: Signal<View>,
) -> impl Future<Output = Result<(), JsValue>> + use<> {
    let caption = [board.read_value().title.clone()].into_iter().chain(view.read_untracked().headline.clone());
    let caption = caption.collect::<Vec<_>>().join(" · ");
    let words = caption.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let name = format!("{}.png", words.take(12).collect::<Vec<_>>().join("-").to_ascii_lowercase());
    let map = worth_keeping(artwork.bounds, &board.read_value());
    let page = Rect { bottom: map.bottom + CAPTION * map.width(), ..map };
    let tints = markup(move || view! { <Tints board view /> });
    let svg = drawing(map, page, board, view, caption).and_then(|pieces| Ok(sheet(artwork, page, &tints?, &pieces)));
    async move {
        let png = rasterise(&svg?, page).await?;
        files::save_as(&name, "image/png", &png).await.map(drop).map_err(|_| JsValue::NULL)
    }
}

/// Of a vast map, only the part that is in play.
fn worth_keeping(map: Rect, board: &Atlas) -> Rect {
    let in_play = Rect::around(board.spaces.iter().filter(|space| !space.out_of_play).map(|space| space.centre));
    in_play.filter(|_| board.is_vast()).map_or(map, |in_play| in_play.grown(TILE).within(map))
}

/// The markup of all that lies on the map, in full detail.
fn drawing(
    map: Rect,
    page: Rect,
    board: StoredValue<Atlas>,
    view: Signal<View>,
    caption: String,
) -> Result<String, JsValue> {
    markup(move || {
        let window = map.snapped(TILE);
        let (prompt, flurry) = (Signal::stored(None), Signal::default());
        let scene = Scene {
            board,
            view,
            prompt,
            window: Signal::stored(window),
            detail: Memo::new(|_| Detail::Numbers),
            flurry,
        };
        let (strip, board, view) = (page.bottom - map.bottom, board.read_value(), view.read_untracked());
        let lettered =
            |draw: fn(&Atlas, Rect) -> Markup| if board.is_grid() { draw(&board, window).0 } else { String::new() };
        let arrows = |kind| arrows::all(scene, view.arrows.iter().filter(|arrow| arrow.kind == kind));
        let stacks: String = view.stacks.iter().map(|it| stack(&board, it, Detail::Numbers, false).0).collect();
        view! {
            <svg x=page.left y=page.top width=page.width() height=page.height() viewBox=page.view_box()>
                <Corrections scene />
                <Veil scene />
                <g class="numbers" inner_html=lettered(lettering::numbers) />
                <Holdings scene />
                <Boxes scene />
                <g inner_html=arrows(ArrowKind::Voyage) />
                <g inner_html=arrows(ArrowKind::Flight) />
                <g inner_html=stacks />
                <g class="places" inner_html=lettered(lettering::names) />
                <g inner_html=arrows(ArrowKind::Attack) />
                <g class="picture-caption">
                    <rect x=map.left y=map.bottom width=map.width() height=strip />
                    <text x=map.left + strip / 2.0 y=map.bottom + 0.68 * strip font-size=strip / 2.0>{caption}</text>
                </g>
            </svg>
        }
    })
}

fn markup<V: IntoView>(draw: impl FnOnce() -> V + 'static) -> Result<String, JsValue> {
    let easel = document().create_element("div")?;
    let _mounted = leptos::mount::mount_to(easel.clone().unchecked_into(), draw);
    XmlSerializer::new()?.serialize_to_string(&easel.first_element_child().ok_or(JsValue::NULL)?.into())
}

/// An image sees nothing of the page, so it takes the page's styles with it.
fn sheet(Artwork { ground, print, bounds, .. }: &Artwork, page: Rect, tints: &str, pieces: &str) -> String {
    let sheets = document().style_sheets();
    let sheets =
        (0..sheets.length()).filter_map(|index| sheets.item(index)?.unchecked_into::<CssStyleSheet>().css_rules().ok());
    let rules =
        sheets.flat_map(|rules| (0..rules.length()).filter_map(move |index| Some(rules.item(index)?.css_text())));
    let styles = rules.collect::<String>().replace('&', "&amp;").replace('<', "&lt;");
    let (Rect { left, top, .. }, width, height) = (*bounds, bounds.width(), bounds.height());
    let frame = format!(r#"x="{left}" y="{top}" width="{width}" height="{height}""#);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" class="picture printed" viewBox="{}" width="{}" height="{}">
        <style>{styles}</style><svg {frame}>{ground}</svg>{tints}<svg {frame}>{print}</svg>{pieces}</svg>"#,
        page.view_box(),
        page.width(),
        page.height(),
    )
}

async fn rasterise(svg: &str, page: Rect) -> Result<Blob, JsValue> {
    let (kind, image) = (BlobPropertyBag::new(), HtmlImageElement::new()?);
    kind.set_type("image/svg+xml");
    let source = Blob::new_with_str_sequence_and_options(&Array::of1(&svg.into()), &kind)?;
    image.set_src(&Url::create_object_url_with_blob(&source)?);
    let mut png = Err(JsValue::NULL);
    let is_decoded = JsFuture::from(image.decode()).await.is_ok();
    for pixels in CANVASES {
        let scale =
            (pixels / (page.width() * page.height())).sqrt().min(LONGEST_SIDE / page.width().max(page.height()));
        if is_decoded && png.is_err() {
            png = encode(&image, page.width() * scale.min(1.0), page.height() * scale.min(1.0)).await;
        }
    }
    Url::revoke_object_url(&image.src())?;
    png
}

async fn encode(image: &HtmlImageElement, width: f64, height: f64) -> Result<Blob, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width, height)?;
    let encoded = Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob(&resolve) {
            _ = reject.call1(&JsValue::NULL, &error);
        }
    });
    // A canvas that is too large gives null.
    JsFuture::from(encoded).await?.dyn_into()
}
