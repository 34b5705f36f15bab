//! Saves every result, under all rules, as a download.

use super::result_store::{RecordError, ResultStore};
use crate::{
    Record,
    export::{self, csv},
    platform::Platform,
    results::SortedResults,
};

/// The results that are read and written at a time.
const PIECE: usize = 200;

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportFormat {
    /// The form that Import results takes.
    Json,
    Csv,
}

/// How an export ended.
#[derive(Debug, PartialEq, Eq)]
pub enum Exported {
    /// The file lacks only results that this version cannot read.
    Whole { written: usize, unreadable: usize },
    /// The database failed, so the file has only so many. With none, there is
    /// no file.
    Partly(usize),
    /// The browser would not make the file.
    Refused,
}

/// Exports what can be read, oldest first, and reports the share that is done.
pub async fn export<P: Platform>(
    store: &ResultStore<P>,
    format: ExportFormat,
    progress: impl Fn(f64),
) -> Exported {
    let platform = &store.platform;
    let (all, listed) = store.summaries("").await;
    let SortedResults(all) = SortedResults::new(all, platform.date());
    let (mut is_whole, mut written) = (listed.is_ok(), 0);
    let mut parts = vec![platform.file_part(&format.opening())];
    for piece in all.chunks(PIECE) {
        let keys: Vec<_> = piece.iter().map(|one| one.key.clone()).collect();
        let records = store.records(&keys).await;
        is_whole &= !records.contains(&Err(RecordError::StoreFailed));
        let records: Vec<_> = records.into_iter().flatten().collect();
        let text = format.write(&records, written == 0, platform);
        parts.push(platform.file_part(&text));
        written += records.len();
        progress(written as f64 / all.len() as f64);
    }
    if !is_whole && written == 0 {
        return Exported::Partly(0);
    }
    // Without the media type, phones would rename the file.
    let (name, media_type) = match format {
        ExportFormat::Json => {
            parts.push(platform.file_part(export::CLOSING));
            ("rearrange-results.json", "application/json")
        }
        ExportFormat::Csv => ("rearrange-results.csv", "text/csv"),
    };
    let parts: Option<_> = parts.into_iter().collect();
    match parts.is_some_and(|parts| platform.download(name, media_type, parts))
    {
        false => Exported::Refused,
        _ if !is_whole => Exported::Partly(written),
        _ => Exported::Whole { written, unreadable: all.len() - written },
    }
}

impl ExportFormat {
    /// Writes what comes before the first result.
    fn opening(self) -> String {
        match self {
            Self::Json => export::opening(),
            Self::Csv => csv::header(),
        }
    }

    /// Writes some results, which may be the file's first.
    fn write(
        self,
        records: &[Record],
        are_first: bool,
        platform: &impl Platform,
    ) -> String {
        if self == Self::Csv {
            return csv::rows(records, &|date| platform.local_time(date));
        }
        let mut text = String::new();
        for record in records {
            if !are_first || !text.is_empty() {
                text += export::SEPARATOR;
            }
            text += &export::write(record);
        }
        text
    }
}
