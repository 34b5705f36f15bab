//! Stores the player's photos (docs/stored-data.md), and measures pictures.

use crate::{
    picture::{
        Crop, Image, PictureError, SAMPLES, Theme, has_alike_tiles,
        is_modest_jpeg,
    },
    platform::{File, Platform, Table, Value},
    stored::{ReadError, StoreFailed},
};
use rearrange::{Board, Size};

const VERSION: usize = 1;
/// The photos that are kept.
const MOST_PHOTOS: usize = 12;
/// The pixels and the JPEG quality of each copy to try for a link, best first.
const LINK_COPIES: [(f64, f64); 8] = [
    (400_000.0, 0.7),
    (260_000.0, 0.6),
    (190_000.0, 0.5),
    (130_000.0, 0.5),
    (90_000.0, 0.45),
    (50_000.0, 0.4),
    (20_000.0, 0.4),
    (8_000.0, 0.3),
];

/// One of the player's photos, ready to show.
#[derive(Clone, Debug, PartialEq)]
pub struct Photo {
    /// It rises with each photo that is taken in.
    pub id: u64,
    pub image: Image,
}

/// The stored photos, with the reason in place of each that was set aside.
pub type FoundPhotos = Result<Vec<Result<Photo, ReadError>>, StoreFailed>;

/// Opens the stored photos but some, and sets aside any that cannot be used.
pub async fn list_others(
    platform: &impl Platform,
    known: &[u64],
) -> FoundPhotos {
    let mut photos = Vec::new();
    let ids = stored_ids(platform).await?;
    for id in ids.into_iter().filter(|id| !known.contains(id)) {
        let mut values = platform.get(Table::Pictures, &[key(id)]).await?;
        let Some(value) = values.pop().flatten() else { continue };
        let image = open(platform, value).await;
        if image.is_err() {
            let aside = format!("aside.{}", platform.date().wrapping_add(id));
            let keys = [(key(id), aside)];
            platform.rename(Table::Pictures, Table::Pictures, &keys).await?;
        }
        photos.push(image.map(|image| Photo { id, image }));
    }
    Ok(photos)
}

/// Turns a file into a JPEG of modest size, and makes that ready to show.
pub async fn prepare(
    platform: &impl Platform,
    file: &File,
) -> Result<(Vec<u8>, Image), PictureError> {
    let jpeg = platform.copy_as_jpeg(file).await?;
    let image = platform.open_jpeg(&jpeg).await;
    Ok((jpeg, image.ok_or(PictureError::Undecodable)?))
}

/// Stores a photo, and lists the oldest ones that were removed to make room.
pub async fn store(
    platform: &impl Platform,
    id: u64,
    jpeg: Vec<u8>,
) -> Result<Vec<u64>, StoreFailed> {
    let value = Value::Picture { version: Some(VERSION), jpeg };
    platform.put(Table::Pictures, vec![(key(id), value)]).await?;
    platform.persist();
    let mut removed = Vec::new();
    let ids = stored_ids(platform).await.unwrap_or_default();
    for &old in ids.iter().rev().skip(MOST_PHOTOS) {
        // One that stays is removed with the next photo.
        removed.extend(remove(platform, old).await.map(|()| old));
    }
    Ok(removed)
}

/// Removes a photo.
pub async fn remove(
    platform: &impl Platform,
    id: u64,
) -> Result<(), StoreFailed> {
    platform.delete(Table::Pictures, &key(id)).await
}

/// Opens a stranger's bytes as a photo, if they are a JPEG of modest size.
pub async fn open_received(
    platform: &impl Platform,
    jpeg: &[u8],
) -> Option<Image> {
    is_modest_jpeg(jpeg).then_some(())?;
    platform.open_jpeg(jpeg).await
}

/// Makes a JPEG of at most some bytes, of just what a board of a size shows.
pub async fn shrink_for_link(
    platform: &impl Platform,
    (image, crop): (&Image, Crop),
    size: Size,
    most_bytes: usize,
) -> Option<Vec<u8>> {
    let part = crop.rectangle(image.aspect, size);
    for (pixels, quality) in LINK_COPIES {
        let tile_side = (pixels / size.squares() as f64).sqrt();
        let length = |tiles: usize| (tiles as f64 * tile_side) as u32;
        let sides = (length(size.columns), length(size.rows));
        let jpeg = platform.jpeg(image, part, sides, quality).await?;
        if jpeg.len() <= most_bytes {
            return Some(jpeg);
        }
    }
    None
}

/// Says whether two tiles look alike, if the browser lets their pixels be read.
pub async fn compare_tiles(
    platform: &impl Platform,
    (image, crop): (&Image, Crop),
    goal: &Board,
) -> Option<bool> {
    let size = goal.size();
    let sides = ((size.columns * SAMPLES) as u32, (size.rows * SAMPLES) as u32);
    let part = crop.rectangle(image.aspect, size);
    Some(has_alike_tiles(&platform.pixels(image, part, sides).await?, goal))
}

/// Lists the stored photos' ids, oldest first.
async fn stored_ids(platform: &impl Platform) -> Result<Vec<u64>, StoreFailed> {
    let id = |key: String| match key.parse() {
        Ok(Theme::Photo(id)) => Some(id),
        _ => None,
    };
    let keys = platform.all_keys(Table::Pictures, "").await?;
    let mut ids: Vec<_> = keys.into_iter().filter_map(id).collect();
    ids.sort_unstable();
    Ok(ids)
}

/// Checks a stored value, and opens its picture.
async fn open(
    platform: &impl Platform,
    value: Value,
) -> Result<Image, ReadError> {
    let Value::Picture { version, jpeg } = value else {
        return Err(ReadError::Damaged);
    };
    ReadError::check_version(version, VERSION)?;
    platform.open_jpeg(&jpeg).await.ok_or(ReadError::Damaged)
}

/// Gives a photo's key.
fn key(id: u64) -> String {
    Theme::Photo(id).to_string()
}
