//! The photos' stored form (docs/stored-data.md).

use crate::canvas::load;
use js_sys::{Array, Object};
use rearrange_model::{
    picture::{Refusal, Theme},
    stored::{ReadError, StoreFailed},
};
use rearrange_ui::{
    database::ObjectStore::Pictures,
    dom::{self, property, set_property},
    seam::Photo,
};
use wasm_bindgen::JsValue;
use web_sys::{Blob, Url};

const VERSION: usize = 1;

/// Opens a JPEG as a photo and stores it, and says whether the storing worked.
pub async fn add(id: u64, jpeg: &JsValue) -> Result<(Photo, bool), Refusal> {
    let entry = Object::new().into();
    set_property(&entry, "version", &VERSION.into());
    set_property(&entry, "jpeg", jpeg);
    let photo = open(id, &entry).await.map_err(|_| Refusal::Undecodable)?;
    Ok((photo, Pictures.put(&[(key(id), entry)]).await.is_ok()))
}

/// Opens the stored photos but some, and sets aside any that cannot be used.
pub async fn read_others(
    known: &[u64],
) -> Result<Vec<Result<Photo, ReadError>>, StoreFailed> {
    let mut photos = Vec::new();
    for id in ids().await?.into_iter().filter(|id| !known.contains(id)) {
        let Some(entry) = Pictures.get(&key(id)).await? else { continue };
        let photo = open(id, &entry).await;
        if photo.is_err() {
            let aside = [(format!("aside.{}", dom::date() + id), entry)];
            Pictures.exchange(vec![key(id)], Pictures, &aside).await?;
        }
        photos.push(photo);
    }
    Ok(photos)
}

/// Lists the stored photos' ids, oldest first.
pub async fn ids() -> Result<Vec<u64>, StoreFailed> {
    let mut ids = Vec::new();
    let note = |key: String| {
        if let Ok(Theme::Photo(id)) = key.parse() {
            ids.insert(ids.partition_point(|&other| other < id), id);
        }
    };
    Pictures.each_key("", note).await?;
    Ok(ids)
}

/// Removes a photo.
pub async fn remove(id: u64) -> Result<(), StoreFailed> {
    Pictures.exchange(vec![key(id)], Pictures, &[]).await
}

/// Checks an entry, and opens its picture.
async fn open(id: u64, entry: &JsValue) -> Result<Photo, ReadError> {
    let version = property(entry, "version").as_f64().map(|v| v as usize);
    ReadError::check_version(version, VERSION)?;
    show(id, &property(entry, "jpeg")).await
}

/// Gives a JPEG's bytes an address, if the browser can open them.
pub async fn show(id: u64, jpeg: &JsValue) -> Result<Photo, ReadError> {
    let blob = Blob::new_with_buffer_source_sequence(&Array::of1(jpeg));
    let url = blob.and_then(|blob| Url::create_object_url_with_blob(&blob));
    let url = url.map_err(|_| ReadError::Damaged)?;
    let image = load(&url).await.ok_or(ReadError::Damaged)?;
    let aspect =
        f64::from(image.natural_width()) / f64::from(image.natural_height());
    Ok(Photo { id, url, aspect })
}

/// Gives a photo's key.
fn key(id: u64) -> String {
    Theme::Photo(id).to_string()
}
