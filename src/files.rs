//! Saves as files, to and from the player's device.

use std::time::Duration;

use catalog::Table;
use engine::save::{MAX_FILE_BYTES, SaveError};
use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

/// Safari reads a download only once the player has agreed to it.
const DOWNLOAD_LIFETIME: Duration = Duration::from_secs(120);

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("The browser could not read the file.")]
    Read,
    #[error("The browser could not make the file.")]
    Write,
    #[error(transparent)]
    Refused(#[from] SaveError),
}

pub async fn import(file: &File) -> Result<Box<dyn Table>, FileError> {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(SaveError::TooLarge.into());
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| FileError::Read)?;
    Ok(catalog::import(&Uint8Array::new(&buffer).to_vec())?)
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
