//! Merges all of a file's results, or none of them.

use crate::{
    reading::make_digest,
    store::{ResultStore, entry},
    transfer::{Running, SLICE_MS, Transfer, pause},
};
use rearrange_model::{
    Flaw,
    export::{EntryError, ImportError, Merge, Outline, Tally},
};
use rearrange_ui::{
    Topic,
    database::{self, ObjectStore::Results},
    dom,
    words::{self, count},
};
use std::{cell::RefCell, rc::Rc};
use web_sys::File;

/// Well over 100,000 results, and still little enough to hold at once.
const MOST_BYTES: f64 = 256e6;
/// The UTF-16 units of the file that are copied in at a time.
const READ_UNITS: u32 = 2_000_000;
/// The most results that are handed to the database at a time.
const BATCH: usize = 400;

/// Why nothing was imported.
enum Failure {
    TooBig,
    Unreadable,
    File(ImportError),
    Storage,
}

/// Imports a file, and says how that went.
pub async fn import(
    file: &File,
    store: &ResultStore,
    transfer: &'static Transfer,
) {
    let Some(running) = transfer.begin(store.messages, "Importing…") else {
        return;
    };
    match merge(file, store, &running).await {
        Ok(tally) => {
            // Many new results open at once, because they are digested now.
            for (rules, _) in tally.added.iter().filter(|added| added.1 > BATCH)
            {
                let _ = make_digest(store, rules, 0, 0).await;
            }
            running.messages.note(Topic::Results, &report(&tally));
            database::persist();
        }
        Err(failure) => {
            let cause = format!("{}: nothing was imported.", explain(failure));
            running.messages.alert(Topic::Results, &words::about(file, &cause));
        }
    }
}

/// Checks and stores a file's results in one transaction, a batch at a time.
async fn merge(
    file: &File,
    store: &ResultStore,
    running: &Running,
) -> Result<Tally, Failure> {
    let (outline, meter) = (outline(file, running).await?, running.meter());
    let mut merge = Merge::default();
    let held = store.each_summary("", |result| merge.hold(&result)).await;
    held.map_err(|_| Failure::Storage)?;
    let state = Rc::new(RefCell::new((merge, None)));
    let (shared, mut next) = (state.clone(), 0);
    let written = Results.put_batches(move || {
        let (merge, error) = &mut *shared.borrow_mut();
        let (mut batch, first, end) = (Vec::new(), next, dom::now() + SLICE_MS);
        while batch.len() < BATCH
            && (next == first || dom::now() < end)
            && let Some(record) = outline.result(next)
        {
            let record = record.map_err(|why| *error = Some(why))?;
            batch.extend(merge.admit(&record).then(|| entry(&record)));
            next += 1;
        }
        meter(0.1 + 0.9 * next as f64 / outline.count().max(1) as f64);
        Ok((next > first).then_some(batch))
    });
    match (written.await, state.take()) {
        (Ok(()), (merge, _)) => Ok(merge.tally),
        (Err(_), (_, error)) => {
            Err(error.map_or(Failure::Storage, Failure::File))
        }
    }
}

/// Reads a file, and finds its results.
async fn outline(file: &File, running: &Running) -> Result<Outline, Failure> {
    if file.size() > MOST_BYTES {
        return Err(Failure::TooBig);
    }
    let text = dom::read_text(file).await.ok_or(Failure::Unreadable)?;
    let (mut bytes, mut start) =
        (Vec::with_capacity(text.length() as usize), 0);
    while start < text.length() {
        let end = start + READ_UNITS;
        let splits_pair = text.char_code_at(end) as u16 >> 10 == 0xDC00 >> 10;
        let part = text.slice(start, end + u32::from(splits_pair));
        bytes.extend_from_slice(String::from(&part).as_bytes());
        start += part.length();
        pause().await;
    }
    let (mut outline, mut end) = (Outline::new(bytes), 0.0);
    while outline.advance().map_err(Failure::File)? {
        if dom::now() > end {
            running.meter()(0.1 * outline.progress());
            pause().await;
            end = dom::now() + SLICE_MS;
        }
    }
    Ok(outline)
}

/// Says what became of a file's results, and under which rules to find them.
fn report(tally: &Tally) -> String {
    let added = tally.added.iter().map(|entry| entry.1).sum();
    let mut text = format!("Imported {}", count(added, "new result"));
    let mut parts: Vec<_> = (tally.added.iter().take(4))
        .map(|(rules, number)| format!("{number} for {}", words::rules(rules)))
        .collect();
    parts.extend((tally.added.len() > 4).then(|| "and more".into()));
    if added > 0 {
        text += &format!(" ({})", parts.join("; "));
    }
    if tally.known > 0 {
        text += &format!(", and already had {}", tally.known);
    }
    text += ".";
    if tally.finished > 0 {
        text +=
            &format!(" A finish replaced {}.", count(tally.finished, "DNF"));
    }
    if tally.clashing > 0 {
        let clashing = count(tally.clashing, "result");
        text += &format!(
            " Left out {clashing} with the id of a different one: yours is kept."
        );
    }
    text
}

/// Ends a sentence about a file with why it is not imported.
fn explain(failure: Failure) -> String {
    let damage = match failure {
        Failure::TooBig => return "is over 256 MB".into(),
        Failure::Unreadable => return "could not be read".into(),
        Failure::Storage => {
            return "could not be stored, as the browser's storage is blocked or full".into();
        }
        Failure::File(ImportError::Foreign) => {
            return "is not a file of Rearrange results".into();
        }
        Failure::File(ImportError::Version(error)) => {
            return words::unreadable(error).into();
        }
        Failure::File(ImportError::CutShort) => "its end is missing".into(),
        Failure::File(ImportError::Malformed(at)) => {
            format!("it is not JSON after byte {at}")
        }
        Failure::File(ImportError::Result(number, error)) => {
            format!("result {number}: {}", explain_entry(error))
        }
    };
    format!("is damaged ({damage})")
}

/// Says what is wrong with one result.
fn explain_entry(error: EntryError) -> String {
    let text = match error {
        EntryError::Json(error) => return error.to_string(),
        EntryError::Board(error) => return error.to_string(),
        EntryError::Moves(error) => return error.to_string(),
        EntryError::Rules => "its goal or mode is unknown",
        EntryError::Times => "it needs one time for each move",
        EntryError::Flaw(Flaw::Id) => "its id is not 1 to 64 plain characters",
        EntryError::Flaw(Flaw::Date) => "its date is out of range",
        EntryError::Flaw(Flaw::Unsolvable) => "its board cannot be solved",
        EntryError::Flaw(Flaw::Moves) => {
            "its moves are illegal or out of time order"
        }
        EntryError::Flaw(Flaw::Unfinished) => {
            "it has a time, but its moves do not solve its board"
        }
        EntryError::Flaw(Flaw::NothingToSolve) => {
            "its board is solved before any move"
        }
        EntryError::Flaw(Flaw::TooFast) => {
            "its time is less than that of its last move"
        }
    };
    text.into()
}
