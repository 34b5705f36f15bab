//! Stores the player's photos (docs/stored-data.md), and measures pictures.

use crate::{
    picture::{
        Crop, Image, PictureError, SAMPLES, Theme, has_alike_tiles,
        is_modest_jpeg,
    },
    platform::{File, Platform, Table, Value},
    stored::{ReadError, StoreFailed, hash},
};
use rearrange::{Board, Size};
use std::collections::BTreeMap;

const VERSION: usize = 1;
/// The start of the keys of pictures that could not be read.
const ASIDE: &str = "aside.";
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

/// What a look at the stored photos found.
#[derive(Default)]
pub struct FoundPhotos {
    /// The ids of all of them.
    pub ids: Vec<u64>,
    /// Those that were opened, with the reason in place of each that was set aside.
    pub opened: Vec<Result<Photo, ReadError>>,
}

/// The stored pictures, known by their bytes, so that none is stored twice.
#[derive(Default)]
pub struct Album {
    /// The hash of each picture's bytes, by its key.
    hashes: BTreeMap<String, u64>,
    /// The key that each added picture has here, by the one that it came with.
    renamed: BTreeMap<String, String>,
}

/// Opens the stored photos that are wanted, and sets aside any that cannot be used.
pub async fn open_some(
    platform: &impl Platform,
    is_wanted: impl Fn(u64) -> bool,
) -> Result<FoundPhotos, StoreFailed> {
    let (ids, mut opened) = (stored_ids(platform).await?, Vec::new());
    for &id in ids.iter().filter(|&&id| is_wanted(id)) {
        let Some(image) = open(platform, &key(id)).await? else { continue };
        if image.is_err() {
            let aside = format!("{ASIDE}{}", platform.date().wrapping_add(id));
            platform
                .rename(Table::Pictures, Table::Pictures, &[(key(id), aside)])
                .await?;
        }
        opened.push(image.map(|image| Photo { id, image }));
    }
    Ok(FoundPhotos { ids, opened })
}

/// Makes a photo again of each picture that was set aside and can now be read.
pub async fn read_back(platform: &impl Platform) -> Result<(), StoreFailed> {
    for aside in platform.all_keys(Table::Pictures, ASIDE).await? {
        if let Some(Ok(_)) = open(platform, &aside).await? {
            let after = stored_ids(platform)
                .await?
                .pop()
                .unwrap_or(0)
                .saturating_add(1);
            let keys = [(aside, key(platform.date().max(after)))];
            platform.rename(Table::Pictures, Table::Pictures, &keys).await?;
        }
    }
    Ok(())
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

/// Stores a photo, and gives its id: the one that is offered, unless that is
/// taken or the same photo is there already.
pub async fn store(
    platform: &impl Platform,
    id: u64,
    jpeg: Vec<u8>,
) -> Result<u64, StoreFailed> {
    let mut album = Album::read(platform).await?;
    album.add(platform, &key(id), Some(VERSION), jpeg).await?;
    platform.persist();
    Ok(album.rename(Theme::Photo(id)).photo_id().unwrap_or(id))
}

/// Removes a photo, and gives its JPEG for a change of mind.
pub async fn remove(
    platform: &impl Platform,
    id: u64,
) -> Result<Option<Vec<u8>>, StoreFailed> {
    let value =
        platform.get(Table::Pictures, &[key(id)]).await?.pop().flatten();
    platform.delete(Table::Pictures, &key(id)).await?;
    Ok(value.map(Value::into_bytes))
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
    let id = |key: String| key.parse::<Theme>().ok()?.photo_id();
    let keys = platform.all_keys(Table::Pictures, "").await?;
    let mut ids: Vec<_> = keys.into_iter().filter_map(id).collect();
    ids.sort_unstable();
    Ok(ids)
}

/// Reads a stored picture, if there is one, and makes it ready to show.
async fn open(
    platform: &impl Platform,
    key: &str,
) -> Result<Option<Result<Image, ReadError>>, StoreFailed> {
    Ok(
        match platform
            .get(Table::Pictures, &[key.into()])
            .await?
            .pop()
            .flatten()
        {
            None => None,
            Some(Value::Text(_)) => Some(Err(ReadError::Damaged)),
            Some(Value::Picture { version, jpeg }) => {
                Some(match ReadError::check_version(version, VERSION) {
                    Ok(_) => platform
                        .open_jpeg(&jpeg)
                        .await
                        .ok_or(ReadError::Damaged),
                    Err(error) => Err(error),
                })
            }
        },
    )
}

/// Lists the keys of the gallery's photos, and of those that were set aside.
pub async fn all_keys(
    platform: &impl Platform,
) -> Result<Vec<String>, StoreFailed> {
    let mut keys = platform.all_keys(Table::Pictures, "").await?;
    keys.retain(|key| key != super::toy_photo::KEY);
    Ok(keys)
}

/// Gives a photo's key.
fn key(id: u64) -> String {
    Theme::Photo(id).to_string()
}

impl Album {
    /// Goes through the stored pictures.
    pub async fn read(platform: &impl Platform) -> Result<Self, StoreFailed> {
        let mut album = Self::default();
        for keys in all_keys(platform).await?.chunks(1) {
            let bytes =
                platform.get(Table::Pictures, keys).await?.pop().flatten();
            album.hashes.extend(
                bytes.map(|it| (keys[0].clone(), hash(&it.into_bytes()))),
            );
        }
        Ok(album)
    }

    /// Stores a picture under its key or the next free one, unless it is there.
    /// It says whether the picture was new.
    pub async fn add(
        &mut self,
        platform: &impl Platform,
        wanted: &str,
        version: Option<usize>,
        jpeg: Vec<u8>,
    ) -> Result<bool, StoreFailed> {
        let (own, id) =
            (hash(&jpeg), wanted.parse().ok().and_then(Theme::photo_id));
        // A copy that was set aside does not stand for a photo.
        let is_same = |held: &(&String, &u64)| {
            *held.1 == own && !(id.is_some() && held.0.starts_with(ASIDE))
        };
        if let Some((held, _)) = self.hashes.iter().find(is_same) {
            self.renamed.insert(wanted.into(), held.clone());
            return Ok(false);
        }
        let candidate = |step| match id {
            Some(id) => key(id.wrapping_add(step)),
            None => format!("{ASIDE}{}", own.wrapping_add(step)),
        };
        let free =
            (0..).map(candidate).find(|key| !self.hashes.contains_key(key));
        let free = free.ok_or(StoreFailed)?;
        platform
            .put(
                Table::Pictures,
                vec![(free.clone(), Value::Picture { version, jpeg })],
            )
            .await?;
        self.hashes.insert(free.clone(), own);
        self.renamed.insert(wanted.into(), free);
        Ok(true)
    }

    /// Gives what a theme that came with an added picture is called here.
    pub fn rename(&self, theme: Theme) -> Theme {
        self.renamed
            .get(&theme.to_string())
            .and_then(|key| key.parse().ok())
            .unwrap_or(theme)
    }
}
