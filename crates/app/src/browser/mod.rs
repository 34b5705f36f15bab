//! The browser, as the platform that the model runs on.

mod call;
mod canvas;
mod database;
mod files;
mod images;
mod intake;
mod scanner;
mod solver;
mod vector;

pub use files::file_of;

use gloo_timers::future::TimeoutFuture;
use js_sys::{Date, Function, Object, Promise};
use rearrange_model::{
    platform::{AppleDevice, Device, File, Platform, ShareOutcome},
    solver::{Answer, Bounds, Question},
    stored::Store,
    text::Message,
};
use rearrange_ui::{
    LocalStore,
    dom::{self, property, set_property, window},
    words,
};
use std::{ops::Range, pin::Pin};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, css};

/// The page's own window. Each method is described where its trait is.
#[derive(Clone, Copy)]
pub struct Browser;

impl Platform for Browser {
    type FilePart = Blob;

    fn spawn(&self, future: Pin<Box<dyn Future<Output = ()>>>) {
        spawn_local(future);
    }

    async fn sleep(&self, ms: u32) {
        TimeoutFuture::new(ms).await;
    }

    async fn pause(&self) {
        let _ = wait(next_task()).await;
    }

    async fn solve(
        &self,
        question: &Question,
        on_progress: Option<Box<dyn Fn(Bounds)>>,
    ) -> Option<Answer> {
        solver::solve(question, on_progress).await
    }

    async fn read_text(
        &self,
        file: &File,
        most_bytes: usize,
    ) -> Option<String> {
        files::read_text(file, most_bytes).await
    }

    async fn read_bytes(
        &self,
        file: &File,
        range: Range<usize>,
    ) -> Option<Vec<u8>> {
        let part = files::handle_of(file)?
            .slice_with_f64_and_f64(range.start as f64, range.end as f64);
        canvas::bytes_of(&part.ok()?).await
    }

    fn file_part(&self, text: &str) -> Option<Blob> {
        Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()
    }

    fn download(&self, name: &str, media_type: &str, parts: Vec<Blob>) -> bool {
        files::download(name, media_type, parts).is_some()
    }

    fn words(&self, message: &Message) -> String {
        words(message)
    }

    async fn copy(&self, text: &str) -> bool {
        let navigator = window().navigator();
        // Only a secure page has a clipboard.
        property(&navigator, "clipboard").is_object()
            && wait(navigator.clipboard().write_text(text)).await.is_ok()
    }

    async fn share(&self, link: &str, text: Option<&Message>) -> ShareOutcome {
        let data = Object::new();
        text.inspect(|text| set_property(&data, "text", &words(text).into()));
        set_property(&data, "url", &link.into());
        let sending = share_sheet()
            .map(|share| share.call1(&window().navigator(), &data));
        let Some(Ok(sending)) = sending else { return ShareOutcome::Failed };
        match wait(Promise::resolve(&sending)).await {
            Ok(_) => ShareOutcome::Sent,
            Err(error) if property(&error, "name") == "AbortError" => {
                ShareOutcome::Cancelled
            }
            Err(_) => ShareOutcome::Failed,
        }
    }
}

impl Device for Browser {
    fn store(&self) -> Box<dyn Store> {
        Box::new(LocalStore::open())
    }

    fn now(&self) -> f64 {
        dom::now()
    }

    fn date(&self) -> u64 {
        dom::date()
    }

    fn utc_offset(&self, date: u64) -> i64 {
        -Date::new(&(date as f64).into()).get_timezone_offset() as i64
    }

    fn address(&self) -> String {
        dom::address()
    }

    fn is_color(&self, text: &str) -> bool {
        let fits =
            |property| css::supports_with_value(property, text) == Ok(true);
        // Whatever also fits a width is `inherit`, `var()` or one of their kin.
        fits("color") && !fits("width")
    }

    fn prefers_reduced_motion(&self) -> bool {
        let query = window().match_media("(prefers-reduced-motion: reduce)");
        query.ok().flatten().is_some_and(|query| query.matches())
    }

    fn apple_device(&self) -> AppleDevice {
        match property(&window().navigator(), "standalone").as_bool() {
            Some(true) => AppleDevice::HomeScreenApp,
            Some(false) => AppleDevice::Browser,
            None => AppleDevice::None,
        }
    }

    fn can_share(&self) -> bool {
        share_sheet().is_some()
    }
}

/// Gives the function that opens the system's share sheet, if there is one.
fn share_sheet() -> Option<Function> {
    property(&window().navigator(), "share").dyn_into().ok()
}

/// Waits for a promise.
fn wait(promise: Promise) -> JsFuture {
    JsFuture::from(promise)
}

#[wasm_bindgen(raw_module = "js/app/tasks.ts")]
extern "C" {
    /// Lets the page draw and listen.
    #[wasm_bindgen(js_name = nextTask)]
    fn next_task() -> Promise;
}
