//! What the app needs of the world outside it.
//!
//! `crates/app` implements these traits with the browser's own functions. The
//! tests implement them with a fake clock and fake storage.

#![allow(async_fn_in_trait, reason = "the app runs on one thread")]

use crate::{
    daily::Day,
    picture::{Image, PictureError, Rectangle},
    solver::{Answer, Bounds, Question},
    stored::{Store, StoreFailed},
    text::Message,
    toy::{Corners, Reading, ScanFailure, ScanRequest},
};
use chrono::{DateTime, NaiveDateTime};
use rearrange::Size;
use std::{any::Any, ops::Range, pin::Pin, rc::Rc};

/// Everything that takes time: the solver, files, the clipboard and timers.
///
/// Dropping one of these futures stops its work, where that can be stopped.
pub trait Platform:
    Device + Database + Images + Scanner + Clone + 'static
{
    /// A piece of a file that is being written, kept outside the app's memory.
    type FilePart;

    /// Runs a future in the background.
    fn spawn(&self, future: Pin<Box<dyn Future<Output = ()>>>);

    /// Waits for some milliseconds.
    async fn sleep(&self, ms: u32);

    /// Lets the page draw and listen before long work goes on.
    async fn pause(&self);

    /// Asks the solver, and gives nothing if it could not run.
    async fn solve(
        &self,
        question: &Question,
        on_progress: Option<Box<dyn Fn(Bounds)>>,
    ) -> Option<Answer>;

    /// Decodes the first so many bytes of a file as text.
    async fn read_text(&self, file: &File, most_bytes: usize)
    -> Option<String>;

    /// Reads some of a file's bytes.
    async fn read_bytes(
        &self,
        file: &File,
        range: Range<usize>,
    ) -> Option<Vec<u8>>;

    /// Takes over some text for a later [`Platform::download`].
    fn file_part(&self, text: &str) -> Option<Self::FilePart>;

    /// Offers a file to the player, and says whether that worked.
    fn download(
        &self,
        name: &str,
        media_type: &str,
        parts: Vec<Self::FilePart>,
    ) -> bool;

    /// Gives a message in the player's language.
    fn words(&self, message: &Message) -> String;

    /// Puts text on the clipboard, and says whether that was allowed.
    async fn copy(&self, text: &str) -> bool;

    /// Hands a link to the system's share sheet.
    async fn share(&self, link: &str, text: Option<&Message>) -> ShareOutcome;
}

/// What the model may ask while it updates. Each answer comes at once.
pub trait Device {
    /// Opens the store for small texts.
    fn store(&self) -> Box<dyn Store>;

    /// Gives the milliseconds on a clock that never jumps.
    fn now(&self) -> f64;

    /// Gives the milliseconds since 1970, by the system's clock.
    fn date(&self) -> u64;

    /// Gives the minutes by which local time was ahead of UTC at a moment.
    fn utc_offset(&self, date: u64) -> i64;

    /// Gives the page's address without its fragment.
    fn address(&self) -> String;

    /// Says whether some text is a CSS colour.
    fn is_color(&self, text: &str) -> bool;

    /// Says whether the player has asked for reduced motion.
    fn prefers_reduced_motion(&self) -> bool;

    /// Says whether the system has a share sheet.
    fn can_share(&self) -> bool;

    /// Says how the page runs on an iPhone or an iPad, if it does.
    fn apple_device(&self) -> AppleDevice;

    /// Gives a moment's local date and time, to the second.
    fn local_time(&self, date: u64) -> NaiveDateTime {
        let seconds = (date / 1000) as i64 + 60 * self.utc_offset(date);
        DateTime::from_timestamp(seconds, 0).unwrap_or_default().naive_utc()
    }

    /// Gives the day that a moment falls on, by the player's own calendar.
    fn day_of(&self, date: u64) -> Day {
        Day::of(self.local_time(date).date()).unwrap_or(Day(0))
    }

    /// Gives today, by the player's own calendar.
    fn today(&self) -> Day {
        self.day_of(self.date())
    }
}

/// The store for results and photos: tables of values, sorted by their keys.
pub trait Database {
    /// Lists up to so many of the keys with a prefix, after some key.
    async fn keys(
        &self,
        table: Table,
        prefix: &str,
        after: Option<&str>,
        most: usize,
    ) -> Result<Vec<String>, StoreFailed>;

    /// Counts the keys with a prefix.
    async fn count(
        &self,
        table: Table,
        prefix: &str,
    ) -> Result<usize, StoreFailed>;

    /// Lists the different first words of the keys, in order.
    async fn first_words(
        &self,
        table: Table,
    ) -> Result<Vec<String>, StoreFailed>;

    /// Reads the value of each of some keys, where it has one.
    async fn get(
        &self,
        table: Table,
        keys: &[String],
    ) -> Result<Vec<Option<Value>>, StoreFailed>;

    /// Writes each batch that a function gives, until it gives none.
    /// Nothing at all is kept if the function or a write fails.
    async fn put_batches(
        &self,
        table: Table,
        next: impl FnMut() -> Result<Option<Batch>, StoreFailed> + 'static,
    ) -> Result<(), StoreFailed>;

    /// Moves values from their old keys to new ones: all of them, or none.
    async fn rename(
        &self,
        from: Table,
        to: Table,
        keys: &[(String, String)],
    ) -> Result<(), StoreFailed>;

    /// Removes a key.
    async fn delete(&self, table: Table, key: &str) -> Result<(), StoreFailed>;

    /// Asks the browser to keep the site's data, unless it would ask the player.
    fn persist(&self);

    /// Says whether the browser has promised to keep the site's data. If it is
    /// to ask for that first, it may ask the player.
    async fn is_persistent(&self, asks: bool) -> bool;

    /// Writes all of some entries, or none.
    async fn put(
        &self,
        table: Table,
        entries: Batch,
    ) -> Result<(), StoreFailed> {
        let mut entries = Some(entries);
        self.put_batches(table, move || Ok(entries.take())).await
    }

    /// Lists every key with a prefix, a page at a time.
    async fn all_keys(
        &self,
        table: Table,
        prefix: &str,
    ) -> Result<Vec<String>, StoreFailed> {
        // A page of this size takes some tens of milliseconds to copy in.
        const PAGE: usize = 4000;
        let mut keys: Vec<String> = Vec::new();
        loop {
            let after = keys.last().map(String::as_str);
            let page = self.keys(table, prefix, after, PAGE).await?;
            let is_last = page.len() < PAGE;
            keys.extend(page);
            if is_last {
                return Ok(keys);
            }
        }
    }
}

/// Decodes, scales and encodes pictures.
pub trait Images {
    /// Checks a picture file, and gives a small, upright JPEG copy of it.
    async fn copy_as_jpeg(&self, file: &File) -> Result<Vec<u8>, PictureError>;

    /// Makes a JPEG ready to show, if it can be decoded.
    async fn open_jpeg(&self, jpeg: &[u8]) -> Option<Image>;

    /// Shrinks a part of an image to a width and a height, as RGBA bytes.
    async fn pixels(
        &self,
        image: &Image,
        part: Rectangle,
        size: (u32, u32),
    ) -> Option<Vec<u8>>;

    /// Does the same, as a JPEG with a quality from 0 to 1.
    async fn jpeg(
        &self,
        image: &Image,
        part: Rectangle,
        size: (u32, u32),
        quality: f64,
    ) -> Option<Vec<u8>>;
}

/// Reads boards from photos, off the page's thread.
pub trait Scanner {
    /// Checks a picture file, and gives its bytes or, if it is large, a smaller copy's.
    async fn copy_for_scan(&self, file: &File)
    -> Result<Vec<u8>, PictureError>;

    /// Reads the board in such a copy.
    async fn scan(
        &self,
        photo: &[u8],
        request: &ScanRequest,
    ) -> Result<Reading, ScanFailure>;

    /// Makes an upright picture of the board between some corners.
    async fn straighten(
        &self,
        photo: &[u8],
        corners: Corners,
        size: Size,
    ) -> Option<Image>;
}

/// How the page runs on an iPhone or an iPad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AppleDevice {
    #[default]
    None,
    Browser,
    /// As an app on the home screen, which has storage of its own.
    HomeScreenApp,
}

/// A table of the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Table {
    Pictures,
    Results,
    /// Results that can be restored.
    Deleted,
}

/// What the database holds under a key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    /// Damaged data may have no version, and no bytes.
    Picture {
        version: Option<usize>,
        jpeg: Vec<u8>,
    },
}

/// Keys with the values to write under them.
pub type Batch = Vec<(String, Value)>;

/// A file that the player chose, dropped or pasted.
#[derive(Clone)]
pub struct File {
    pub name: String,
    pub media_type: String,
    pub bytes: f64,
    /// The platform's own way to the contents.
    pub handle: Rc<dyn Any>,
}

/// How a visit to the share sheet ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareOutcome {
    Sent,
    Cancelled,
    Failed,
}

impl Value {
    /// Gives a picture's JPEG, or the bytes of a text.
    pub fn into_bytes(self) -> Vec<u8> {
        match self {
            Self::Text(text) => text.into_bytes(),
            Self::Picture { jpeg, .. } => jpeg,
        }
    }
}

impl File {
    /// Says whether a dropped file may be a backup or exported results.
    pub fn is_json(&self) -> bool {
        self.media_type == "application/json"
            || self.name.to_lowercase().ends_with(".json")
    }

    /// Says whether a dropped file holds a board rather than a picture: by its
    /// type, or else by whether it was dropped on the Board field.
    pub fn is_board_text(&self, is_on_board_field: bool) -> bool {
        self.media_type.starts_with("text/")
            || self.name.ends_with(".csv")
            || (is_on_board_field && !self.media_type.starts_with("image/"))
    }
}

impl PartialEq for File {
    /// Says whether both came from the same choice, drop or paste.
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.handle, &other.handle)
    }
}
