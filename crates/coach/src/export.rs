//! Saves every result, under all rules, as a download.

use crate::{
    store::ResultStore,
    transfer::{Transfer, pause},
};
use js_sys::Array;
use rearrange_model::{
    Record,
    export::{self, csv},
    results::Results,
};
use rearrange_ui::{
    Topic,
    dom::{self, El},
    words::count,
};
use std::collections::BTreeMap;
use wasm_bindgen::JsValue;
use web_sys::{Blob, BlobPropertyBag, Url};

/// The results that are joined into a piece of the file at a time.
const PIECE: usize = 2000;

/// A kind of file: what comes first, between results and last, and each result.
pub struct Kind {
    name: &'static str,
    /// Without it, phones would rename the file.
    media_type: &'static str,
    opening: fn() -> String,
    separator: &'static str,
    closing: &'static str,
    write: fn(&Record) -> String,
}

pub const JSON: Kind = Kind {
    name: "rearrange-results.json",
    media_type: "application/json",
    opening: export::opening,
    separator: export::SEPARATOR,
    closing: export::CLOSING,
    write: export::write,
};

pub const CSV: Kind = Kind {
    name: "rearrange-results.csv",
    media_type: "text/csv",
    opening: || csv::HEADER.into(),
    separator: "",
    closing: "",
    write: |record| csv::write(record, &local_time),
};

/// Exports what can be read, and says how that went.
pub async fn export(
    kind: Kind,
    store: &ResultStore,
    transfer: &'static Transfer,
) {
    let Some(running) = transfer.begin(store.messages, "Exporting…") else {
        return;
    };
    let mut all = Vec::new();
    let listed = store.each_summary("", |result| all.push(result)).await;
    let counted = Results::new(all, dom::date()).0;
    pause().await;
    let (mut lines, meter) = (BTreeMap::new(), running.meter());
    let read = store.each_record("", |record| {
        if let Ok(record) = record {
            lines.insert(record.key(), JsValue::from((kind.write)(&record)));
            meter(lines.len() as f64 / counted.len().max(1) as f64);
        }
    });
    let is_whole = read.await.and(listed).is_ok();
    let (pieces, mut written) = (Array::of1(&(kind.opening)().into()), 0);
    for results in counted.chunks(PIECE) {
        let piece = Array::new();
        for line in
            results.iter().filter_map(|result| lines.remove(&result.key))
        {
            piece.push(&if written == 0 { "" } else { kind.separator }.into());
            piece.push(&line);
            written += 1;
        }
        pieces.push(
            &Blob::new_with_str_sequence(&piece)
                .map_or(piece.join("").into(), JsValue::from),
        );
        pause().await;
    }
    pieces.push(&kind.closing.into());
    let (saved, left_out) = (count(written, "result"), counted.len() - written);
    let fault = match (is_whole, written) {
        (false, 0) => "The stored results could not be read, so nothing was \
                       exported: try again."
            .into(),
        _ if download(&kind, &pieces).is_none() => {
            "The browser would not make the file.".into()
        }
        (false, _) => format!(
            "The stored results could not be read, so the file holds only the \
             {saved} at hand: try again."
        ),
        _ if left_out > 0 => format!(
            "The file holds {saved}, and leaves out {left_out} that this \
             version cannot read."
        ),
        _ => {
            return running
                .messages
                .note(Topic::Results, &format!("Exported {saved}."));
        }
    };
    running.messages.alert(Topic::Results, &fault);
}

/// Offers the pieces as one file.
fn download(kind: &Kind, pieces: &Array) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type(kind.media_type);
    let file =
        Blob::new_with_blob_sequence_and_options(pieces, &options).ok()?;
    let link = El::new("a");
    link.set("href", &Url::create_object_url_with_blob(&file).ok()?);
    link.set("download", kind.name).0.click();
    Some(())
}

/// Writes a moment in the player's time, as every spreadsheet reads it.
fn local_time(date: u64) -> String {
    let at = js_sys::Date::new(&(date as f64).into());
    let (year, month, day) =
        (at.get_full_year(), at.get_month() + 1, at.get_date());
    let (hour, minute, second) =
        (at.get_hours(), at.get_minutes(), at.get_seconds());
    format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
}
