//! Exports results to a file, and imports them from one.

use super::shelf;
use js_sys::Array;
use rearrange_play::{coach::exchange, stored::Record, words::count};
use rearrange_ui::{
    dom::{El, wait},
    message,
};
use std::collections::BTreeSet;
use web_sys::{Blob, File, Url};

/// Well over 100,000 results, and still little enough to read at once.
const MOST_BYTES: f64 = 256e6;

/// Saves every result, of all sizes, as a download.
pub async fn export() {
    let counted = shelf::list("").await.0;
    let counted: BTreeSet<_> =
        counted.iter().map(|result| &result.key).collect();
    let mut records: Vec<_> =
        shelf::read("").await.into_iter().flatten().collect();
    records.retain(|record| counted.contains(&record.key()));
    records.sort_by_key(|record| record.date);
    let text = Array::of1(&exchange::export(&records).into());
    let url = Blob::new_with_str_sequence(&text)
        .and_then(|b| Url::create_object_url_with_blob(&b));
    let Ok(url) = url else {
        return message::alert("The browser would not make the file.");
    };
    El::new("a")
        .set("href", &url)
        .set("download", "rearrange-results.json")
        .0
        .click();
    message::dismiss();
    message::say(&format!("Exported {}.", count(records.len(), "result")));
    if let unread @ 1.. = counted.len().saturating_sub(records.len()) {
        let unread = count(unread, "stored result");
        message::alert(&format!(
            "The export leaves out {unread} that this version cannot read."
        ));
    }
}

/// Merges all of a file's results, or none of them.
pub async fn import(file: &File) {
    message::dismiss();
    let before = shelf::list("").await.0.len();
    match file_all(file).await {
        Ok(records) => {
            let new = shelf::list("").await.0.len().saturating_sub(before);
            let (new, old) =
                (count(new, "new result"), records.len().saturating_sub(new));
            message::say(&format!("Imported {new}, and already had {old}."));
        }
        Err(fault) => message::refuse_file(
            file,
            &format!("{fault}: nothing was imported."),
        ),
    }
}

/// Reads and files a file's results, or ends a sentence about it with why not.
async fn file_all(file: &File) -> Result<Vec<Record>, String> {
    if file.size() > MOST_BYTES {
        return Err("is over 256 MB".into());
    }
    let bytes =
        wait(file.array_buffer()).await.map_err(|_| "could not be read")?;
    let text =
        rearrange::internal::decode(&js_sys::Uint8Array::new(&bytes).to_vec());
    let records = exchange::import(text.trim_start_matches('\u{feff}'))?;
    let filed = shelf::file(&records).await;
    filed.map_err(
        |_| "does not fit, as the browser's storage is blocked or full",
    )?;
    Ok(records)
}
