//! Keeps the one photo that the solver's page is working from.
//!
//! It is in neither the gallery nor a backup, and the next one replaces it.

use crate::{
    picture::Image,
    platform::{Platform, Table, Value},
    stored::{StoreFailed, hash},
};
use std::rc::Rc;

/// Its key among the pictures.
pub const KEY: &str = "toy";
const VERSION: usize = 1;

/// A photo of a puzzle, ready to show and to read.
#[derive(Clone)]
pub struct ToyPhoto {
    /// The hash of its bytes.
    pub id: u64,
    pub bytes: Rc<[u8]>,
    pub image: Image,
}

/// Makes a file's bytes a photo, if they can be decoded.
pub async fn open(
    platform: &impl Platform,
    bytes: Vec<u8>,
) -> Option<ToyPhoto> {
    let image = platform.open_jpeg(&bytes).await?;
    Some(ToyPhoto { id: hash(&bytes), bytes: bytes.into(), image })
}

/// Opens the stored photo, if it is the one with an id.
pub async fn load(platform: &impl Platform, id: u64) -> Option<ToyPhoto> {
    let stored =
        platform.get(Table::Pictures, &[KEY.into()]).await.ok()?.pop()??;
    open(platform, stored.into_bytes()).await.filter(|photo| photo.id == id)
}

/// Stores a photo's bytes, or removes the stored one.
pub async fn keep(
    platform: &impl Platform,
    bytes: Option<&[u8]>,
) -> Result<(), StoreFailed> {
    let Some(bytes) = bytes else {
        return platform.delete(Table::Pictures, KEY).await;
    };
    let value = Value::Picture { version: Some(VERSION), jpeg: bytes.into() };
    platform.put(Table::Pictures, vec![(KEY.into(), value)]).await
}

impl PartialEq for ToyPhoto {
    /// Compares the hashes.
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
