//! A platform with a made-up clock, and storage that tabs can share and that
//! a test can break.

use crate::{
    picture::{Image, PictureError, Rectangle},
    platform::{
        AppleDevice, Batch, Database, Device, File, Images, Platform, Scanner,
        ShareOutcome, Table, Value,
    },
    solver::{Answer, Bounds, Question},
    stored::{Store, StoreFailed, tests::Memory},
    text::Message,
    toy::{Corners, Reading, ScanFailure, ScanRequest},
};
use futures_executor::LocalSpawner;
use futures_util::task::LocalSpawnExt;
use rearrange::{Search, Size, Solver};
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    future::poll_fn,
    pin::Pin,
    rc::Rc,
    task::{Poll, Waker},
};

/// Noon on 25 December 2026, in UTC.
const START_DATE: u64 = 1_798_200_000_000;
pub const ADDRESS: &str = "https://example.org/game.html";

/// One browser: what all of its tabs share.
#[derive(Default)]
pub struct World {
    pub local: RefCell<Memory>,
    pub tables: RefCell<BTreeMap<(Table, String), Value>>,
    pub reads_fail: Cell<bool>,
    pub writes_fail: Cell<bool>,
    pub ms: Cell<f64>,
    /// How long the solver takes, or none if it cannot run.
    pub solver_ms: Cell<Option<u32>>,
    /// Each search that is going on holds a clone.
    pub searches: Rc<()>,
    pub apple_device: Cell<AppleDevice>,
    pub clipboard: RefCell<String>,
    pub download: RefCell<Option<String>>,
    /// When each sleeper is to be woken.
    pub alarms: RefCell<Vec<(f64, Waker)>>,
}

/// One tab's way to its world.
#[derive(Clone)]
pub struct Fake {
    pub world: Rc<World>,
    pub spawner: LocalSpawner,
}

/// Makes a file. One of a picture holds `blank`, `varied` or something else.
pub fn file(name: &str, text: &str) -> File {
    let (bytes, handle) = (text.len() as f64, Rc::new(text.to_string()));
    File { name: name.into(), media_type: String::new(), bytes, handle }
}

impl Platform for Fake {
    type FilePart = String;

    fn spawn(&self, future: Pin<Box<dyn Future<Output = ()>>>) {
        self.spawner.spawn_local(future).unwrap();
    }

    async fn sleep(&self, ms: u32) {
        let end = self.now() + f64::from(ms);
        poll_fn(|task| {
            if self.now() >= end {
                return Poll::Ready(());
            }
            self.world.alarms.borrow_mut().push((end, task.waker().clone()));
            Poll::Pending
        })
        .await;
    }

    async fn pause(&self) {}

    /// Proves the shortest on up to 12 squares, and else gives a first solution.
    async fn solve(
        &self,
        question: &Question,
        _: Option<Box<dyn Fn(Bounds)>>,
    ) -> Option<Answer> {
        thread_local!(static SOLVER: RefCell<Solver> = RefCell::default());
        let _running = self.world.searches.clone();
        self.sleep(self.world.solver_ms.get()?).await;
        let mut search =
            Search::in_metric(&question.board, &question.goal, question.metric)
                .unwrap();
        search.assume(question.known.clone(), question.floor);
        if question.board.size().squares() <= 12 {
            SOLVER.with_borrow_mut(|solver| solver.run(&mut search, |_| true));
        }
        Some(Answer {
            metric: question.metric,
            moves: search.moves().to_vec(),
            lower_bound: search.lower_bound(),
        })
    }

    async fn read_text(&self, file: &File, most: usize) -> Option<String> {
        let text =
            String::from_utf8_lossy(&self.read_bytes(file, 0..most).await?)
                .into_owned();
        Some(text.trim_start_matches('\u{feff}').into())
    }

    async fn read_bytes(
        &self,
        file: &File,
        range: std::ops::Range<usize>,
    ) -> Option<Vec<u8>> {
        let bytes = file.handle.downcast_ref::<String>()?.as_bytes();
        Some(bytes[range.start..range.end.min(bytes.len())].into())
    }

    fn file_part(&self, text: &str) -> Option<String> {
        Some(text.into())
    }

    fn download(&self, _: &str, _: &str, parts: Vec<String>) -> bool {
        self.world.download.replace(Some(parts.concat()));
        true
    }

    fn words(&self, message: &Message) -> String {
        crate::text::tests::english(message)
    }

    async fn copy(&self, text: &str) -> bool {
        self.world.clipboard.replace(text.into());
        true
    }

    async fn share(&self, _: &str, _: Option<&Message>) -> ShareOutcome {
        ShareOutcome::Failed
    }
}

impl Device for Fake {
    fn store(&self) -> Box<dyn Store> {
        Box::new(self.clone())
    }

    fn now(&self) -> f64 {
        self.world.ms.get()
    }

    fn date(&self) -> u64 {
        START_DATE + self.now() as u64
    }

    fn utc_offset(&self, _: u64) -> i64 {
        0
    }

    fn address(&self) -> String {
        format!("{ADDRESS}?from=newsletter")
    }

    fn is_color(&self, text: &str) -> bool {
        ["red", "teal"].contains(&text)
    }

    fn prefers_reduced_motion(&self) -> bool {
        false
    }

    fn apple_device(&self) -> AppleDevice {
        self.world.apple_device.get()
    }

    fn can_share(&self) -> bool {
        false
    }
}

impl Store for Fake {
    fn get(&self, key: &str) -> Option<String> {
        self.world.local.borrow().get(key)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreFailed> {
        self.world.local.borrow_mut().set(key, text)
    }

    fn remove(&mut self, key: &str) {
        self.world.local.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.world.local.borrow().keys(prefix)
    }
}

impl Database for Fake {
    async fn keys(
        &self,
        table: Table,
        prefix: &str,
        after: Option<&str>,
        most: usize,
    ) -> Result<Vec<String>, StoreFailed> {
        fail_if(&self.world.reads_fail)?;
        let keys = self.world.keys(table).into_iter();
        Ok(keys
            .filter(|key| key.starts_with(prefix) && Some(&key[..]) > after)
            .take(most)
            .collect())
    }

    async fn count(
        &self,
        table: Table,
        prefix: &str,
    ) -> Result<usize, StoreFailed> {
        Ok(self.all_keys(table, prefix).await?.len())
    }

    async fn first_words(
        &self,
        table: Table,
    ) -> Result<Vec<String>, StoreFailed> {
        let mut words = self.all_keys(table, "").await?;
        words
            .iter_mut()
            .for_each(|key| key.truncate(key.find(' ').unwrap_or(key.len())));
        words.dedup();
        Ok(words)
    }

    async fn get(
        &self,
        table: Table,
        keys: &[String],
    ) -> Result<Vec<Option<Value>>, StoreFailed> {
        fail_if(&self.world.reads_fail)?;
        let tables = self.world.tables.borrow();
        Ok(keys
            .iter()
            .map(|key| tables.get(&(table, key.clone())).cloned())
            .collect())
    }

    async fn put_batches(
        &self,
        table: Table,
        mut next: impl FnMut() -> Result<Option<Batch>, StoreFailed> + 'static,
    ) -> Result<(), StoreFailed> {
        fail_if(&self.world.writes_fail)?;
        let mut all = Vec::new();
        while let Some(batch) = next()? {
            all.extend(
                batch.into_iter().map(|(key, value)| ((table, key), value)),
            );
        }
        self.world.tables.borrow_mut().extend(all);
        Ok(())
    }

    async fn rename(
        &self,
        from: Table,
        to: Table,
        keys: &[(String, String)],
    ) -> Result<(), StoreFailed> {
        fail_if(&self.world.writes_fail)?;
        let mut tables = self.world.tables.borrow_mut();
        for (old, new) in keys.iter().cloned() {
            let value = tables.remove(&(from, old));
            tables.extend(value.map(|value| ((to, new), value)));
        }
        Ok(())
    }

    async fn delete(&self, table: Table, key: &str) -> Result<(), StoreFailed> {
        fail_if(&self.world.writes_fail)?;
        self.world.tables.borrow_mut().remove(&(table, key.into()));
        Ok(())
    }

    fn persist(&self) {}

    async fn is_persistent(&self, asks: bool) -> bool {
        asks
    }
}

impl Images for Fake {
    async fn copy_as_jpeg(&self, file: &File) -> Result<Vec<u8>, PictureError> {
        let text = self.read_text(file, usize::MAX).await.unwrap();
        let is_picture =
            text.starts_with("blank") || text.starts_with("varied");
        is_picture.then(|| text.into_bytes()).ok_or(PictureError::Undecodable)
    }

    async fn open_jpeg(&self, jpeg: &[u8]) -> Option<Image> {
        let url = String::from_utf8_lossy(jpeg).into();
        (!jpeg.is_empty()).then_some(Image { url, aspect: 1.0, owner: None })
    }

    async fn pixels(
        &self,
        image: &Image,
        _: Rectangle,
        size: (u32, u32),
    ) -> Option<Vec<u8>> {
        let mut pixels = vec![0; (4 * size.0 * size.1) as usize];
        if !image.url.starts_with("blank") {
            rand::Rng::fill_bytes(&mut crate::common::rng(1), &mut pixels);
        }
        Some(pixels)
    }

    async fn jpeg(
        &self,
        _: &Image,
        _: Rectangle,
        size: (u32, u32),
        _: f64,
    ) -> Option<Vec<u8>> {
        Some(vec![7; (size.0 * size.1 / 8) as usize])
    }
}

/// A photo's file holds its reading as JSON, after "faint " if that needs corners.
impl Scanner for Fake {
    async fn copy_for_scan(
        &self,
        file: &File,
    ) -> Result<Vec<u8>, PictureError> {
        let bytes = self.read_bytes(file, 0..usize::MAX).await;
        bytes.filter(|bytes| !bytes.is_empty()).ok_or(PictureError::Undecodable)
    }

    async fn scan(
        &self,
        photo: &[u8],
        request: &ScanRequest,
    ) -> Result<Reading, ScanFailure> {
        let json =
            photo.strip_prefix(b"faint ").filter(|_| request.corners.is_some());
        let mut reading: Reading =
            serde_json::from_slice(json.unwrap_or(photo))
                .or(Err(ScanFailure::NoBoard))?;
        reading.corners = request.corners.unwrap_or(reading.corners);
        Ok(reading)
    }

    async fn straighten(&self, _: &[u8], _: Corners, _: Size) -> Option<Image> {
        self.open_jpeg(b"tiles").await
    }
}

impl World {
    /// Lists a table's keys.
    pub fn keys(&self, table: Table) -> Vec<String> {
        let tables = self.tables.borrow();
        tables
            .keys()
            .filter(|key| key.0 == table)
            .map(|key| key.1.clone())
            .collect()
    }
}

/// Fails if a switch is on.
fn fail_if(switch: &Cell<bool>) -> Result<(), StoreFailed> {
    if switch.get() { Err(StoreFailed) } else { Ok(()) }
}
