//! Imports and exports results, one file at a time, and says how that went.

use super::{Context, Task, notices::Topic, result_list::ResultList};
use crate::{
    Flaw,
    export::{EntryError, ImportError, Tally},
    message,
    platform::File,
    tasks::{
        export::{ExportFormat, Exported},
        import::ImportFailure,
    },
    text::{Message, names},
};

/// An import's report names the rules of at most so many groups of results.
const MOST_GROUPS: usize = 4;

/// The import or export that is running, if one is.
#[derive(Default)]
pub struct Transfer {
    pub is_running: bool,
    /// The share of the work that is done, once that is known.
    pub done: Option<f64>,
}

/// What can happen to a transfer.
pub enum TransferAction {
    Export(ExportFormat),
    Import(File),
    Progress(f64),
    Exported(Exported),
    /// The file's name, and what became of its results.
    Imported(String, Result<Tally, ImportFailure>),
}

impl Transfer {
    /// Starts a transfer, or takes its news.
    pub(super) fn update(
        &mut self,
        action: TransferAction,
        results: &mut ResultList,
        cx: &mut Context,
    ) {
        let outcome = match action {
            TransferAction::Export(format) => {
                return self.begin(
                    Task::Export(format),
                    message!("exporting"),
                    cx,
                );
            }
            TransferAction::Import(file) => {
                return self.begin(
                    Task::Import(file),
                    message!("importing"),
                    cx,
                );
            }
            TransferAction::Progress(done) => {
                return self.done = Some(done.min(1.0));
            }
            TransferAction::Exported(exported) => report_export(exported),
            TransferAction::Imported(name, imported) => {
                results.refresh();
                imported.map(report_import).map_err(|why| explain(name, why))
            }
        };
        *self = Self::default();
        match outcome {
            Ok(note) => cx.notices.note(Topic::Results, note),
            Err(alert) => cx.notices.alert(Topic::Results, alert),
        }
    }

    /// Starts a task with a note, unless a transfer is running.
    fn begin(&mut self, task: Task, note: Message, cx: &mut Context) {
        if std::mem::replace(&mut self.is_running, true) {
            return cx
                .notices
                .alert(Topic::Results, message!("transfer-running"));
        }
        cx.notices.dismiss();
        cx.notices.note(Topic::Results, note);
        cx.start(task);
    }
}

/// Says that an export is whole, or else what it lacks.
fn report_export(exported: Exported) -> Result<Message, Message> {
    match exported {
        Exported::Whole { written, unreadable: 0 } => {
            Ok(message!("exported", results = written))
        }
        Exported::Whole { written, unreadable } => Err(message!(
            "exported-but-some",
            results = written,
            left_out = unreadable
        )),
        Exported::Partly(0) => Err(message!("exported-nothing")),
        Exported::Partly(written) => {
            Err(message!("exported-partly", results = written))
        }
        Exported::Refused => Err(message!("export-refused")),
    }
}

/// Says what became of a file's results, and under which rules to find them.
fn report_import(Tally { added, known, finished, clashing }: Tally) -> Message {
    let count: usize = added.iter().map(|group| group.1).sum();
    let groups = added.iter().take(MOST_GROUPS).map(|(rules, results)| {
        message!(
            "imported-group",
            results = *results,
            rules = names::rules(rules)
        )
    });
    let more = (added.len() > MOST_GROUPS).then(|| message!("imported-more"));
    let groups = groups.chain(more).reduce(|first, second| {
        message!("imported-groups", first = first, second = second)
    });
    let report = match groups {
        Some(groups) => message!(
            "imported",
            results = count,
            groups = groups,
            known = known
        ),
        None => message!("imported-nothing-new", known = known),
    };
    report
        .then(
            (finished > 0)
                .then(|| message!("imported-finishes", results = finished)),
        )
        .then(
            (clashing > 0)
                .then(|| message!("import-clashes", results = clashing)),
        )
}

/// Says why nothing was imported from the file with a name.
fn explain(name: String, failure: ImportFailure) -> Message {
    match failure {
        ImportFailure::TooBig => message!("import-too-big", name = name),
        ImportFailure::Unreadable => message!("import-unreadable", name = name),
        ImportFailure::Storage => message!("import-not-stored", name = name),
        ImportFailure::File(ImportError::Foreign) => {
            message!("import-foreign", name = name)
        }
        ImportFailure::File(ImportError::Version(error)) => {
            message!(
                "import-bad-version",
                name = name,
                cause = names::cause(error)
            )
        }
        ImportFailure::File(ImportError::CutShort) => {
            message!("import-cut", name = name)
        }
        ImportFailure::File(ImportError::Malformed(byte)) => {
            message!("import-malformed", name = name, byte = byte)
        }
        ImportFailure::File(ImportError::Result(number, error)) => {
            let cause = explain_entry(error);
            message!(
                "import-bad-result",
                name = name,
                number = number,
                cause = cause
            )
        }
    }
}

/// Says what is wrong with one result of a file.
fn explain_entry(error: EntryError) -> Message {
    match error {
        EntryError::Json(error) => Message::from_library(&error),
        EntryError::Board(error) => Message::from_library(&error),
        EntryError::Moves(error) => Message::from_library(&error),
        EntryError::Rules => message!("flaw-rules"),
        EntryError::Times => message!("flaw-times"),
        EntryError::Flaw(Flaw::Id) => message!("flaw-id"),
        EntryError::Flaw(Flaw::Date) => message!("flaw-date"),
        EntryError::Flaw(Flaw::Unsolvable) => message!("flaw-unsolvable"),
        EntryError::Flaw(Flaw::Moves) => message!("flaw-moves"),
        EntryError::Flaw(Flaw::Unfinished) => message!("flaw-unfinished"),
        EntryError::Flaw(Flaw::NothingToSolve) => {
            message!("flaw-nothing-to-solve")
        }
        EntryError::Flaw(Flaw::TooFast) => message!("flaw-too-fast"),
    }
}
