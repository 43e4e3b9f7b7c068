//! Saves as files, to and from the player's device.

use std::time::Duration;

use catalog::{Parcel, Table};
use js_sys::{Array, Promise, Reflect, Uint8Array};
use leptos::prelude::{document, set_timeout, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FilePropertyBag, HtmlAnchorElement, ShareData, Url};

/// Safari reads a download only once the player has agreed to it.
const DOWNLOAD_LIFETIME: Duration = Duration::from_secs(120);

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("The browser could not read the file.")]
    Read,
    #[error("The browser could not make the file.")]
    Write,
    #[error("The browser would not copy that. Send the game as a file instead.")]
    Copy,
}

pub async fn read(file: &File) -> Result<Vec<u8>, FileError> {
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| FileError::Read)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// Lets the page say that it is busy before long work begins.
pub async fn after_paint() {
    let wait =
        Promise::new(&mut |done, _| set_timeout(move || _ = done.call0(&JsValue::NULL), Duration::from_millis(30)));
    _ = JsFuture::from(wait).await;
}

/// Through the share sheet where the browser has one that takes the file, and otherwise as a download.
pub async fn send(parcel: &Parcel, json: &str) -> Result<(), FileError> {
    let was_cancelled = |error: &JsValue| Reflect::get(error, &"name".into()).is_ok_and(|name| name == "AbortError");
    match share(parcel, json).await {
        Err(error) if !was_cancelled(&error) => download(&parcel.file_name, json).map_err(|_| FileError::Write),
        _ => Ok(()),
    }
}

async fn share(parcel: &Parcel, json: &str) -> Result<JsValue, JsValue> {
    let (navigator, kind, data) = (window().navigator(), FilePropertyBag::new(), ShareData::new());
    kind.set_type("application/json");
    data.set_files(&Array::of1(
        &File::new_with_str_sequence_and_options(&Array::of1(&json.into()), &parcel.file_name, &kind)?.into(),
    ));
    data.set_title(&parcel.subject);
    data.set_text(&parcel.body);
    if !Reflect::has(&navigator, &"canShare".into())? || !navigator.can_share_with_data(&data) {
        return Err(JsValue::NULL);
    }
    JsFuture::from(navigator.share_with_data(&data)).await
}

pub async fn copy(text: &str) -> Result<(), FileError> {
    // A page served without HTTPS has no clipboard.
    let clipboard = Some(window().navigator().clipboard()).filter(|it| !it.is_undefined()).ok_or(FileError::Copy)?;
    JsFuture::from(clipboard.write_text(text)).await.map(drop).map_err(|_| FileError::Copy)
}

pub fn export(table: &dyn Table) -> Result<(), FileError> {
    let summary = table.summary();
    let name = format!("{} {} {} {}", summary.game, summary.scenario, summary.turn, summary.actions);
    let name: String = name.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '-' }).take(100).collect();
    download(&format!("{}.json", name.to_ascii_lowercase()), &table.export()).map_err(|_| FileError::Write)
}

pub fn download(name: &str, json: &str) -> Result<(), JsValue> {
    let kind = BlobPropertyBag::new();
    kind.set_type("application/json");
    download_blob(name, &Blob::new_with_str_sequence_and_options(&Array::of1(&json.into()), &kind)?)
}

pub fn download_blob(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let address = Url::create_object_url_with_blob(blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    set_timeout(move || _ = Url::revoke_object_url(&address), DOWNLOAD_LIFETIME);
    Ok(())
}
