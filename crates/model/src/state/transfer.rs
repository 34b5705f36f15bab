//! Saves and takes in files of results and backups, one at a time, and says how
//! that went.

use super::{Context, Task, notices::Topic};
use crate::{
    Flaw, Rules,
    export::{EntryError, ImportError, Tally},
    message,
    platform::File,
    tasks::{
        backup::{Restored, SaveFailure},
        export::{ExportFormat, Exported},
        import::ImportFailure,
    },
    text::{Message, faults, names},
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
    SaveBackup,
    /// Takes in a file of results, or a backup.
    Import(File),
    Progress(f64),
    Exported(Exported),
    BackedUp(Result<(), SaveFailure>),
    /// A backup's name, and what it added.
    Restored(String, Result<Restored, ImportFailure>),
    /// The file's name, and what became of its results.
    Imported(String, Result<Tally, ImportFailure>),
}

impl Transfer {
    /// Starts a transfer or takes its news, and says whether data has come in.
    pub(super) fn update(
        &mut self,
        action: TransferAction,
        cx: &mut Context,
    ) -> bool {
        let (date, was_read) = (
            cx.device.date(),
            matches!(
                action,
                TransferAction::Imported(_, Ok(_))
                    | TransferAction::Restored(_, Ok(_))
            ),
        );
        match action {
            TransferAction::Export(format) => {
                self.begin(Task::Export(format), message!("exporting"), cx);
            }
            TransferAction::SaveBackup => {
                let entries =
                    cx.saving.everything(cx.game, cx.settings, cx.device);
                self.begin(
                    Task::SaveBackup(entries),
                    message!("backup-saving"),
                    cx,
                );
            }
            TransferAction::Import(file) => {
                self.begin(Task::Import(file), message!("importing"), cx);
            }
            TransferAction::Progress(done) => self.done = Some(done.min(1.0)),
            TransferAction::Exported(exported) => {
                self.end(report_export(exported), cx)
            }
            TransferAction::BackedUp(Ok(())) => {
                cx.change(|settings| settings.backed_up = date);
                self.end(Ok(message!("backup-saved")), cx);
            }
            TransferAction::BackedUp(Err(SaveFailure::Unreadable)) => {
                self.end(Err(message!("backup-unreadable")), cx);
            }
            TransferAction::BackedUp(Err(SaveFailure::Refused)) => {
                self.end(Err(message!("export-refused")), cx);
            }
            TransferAction::Imported(_, Ok(tally)) => {
                // On a device without results, the file's latest session goes on.
                if let Some(session) =
                    tally.first_session.filter(|&began| began <= date)
                {
                    cx.change(|settings| settings.session = session);
                }
                self.end(Ok(report_import(tally)), cx);
            }
            TransferAction::Restored(_, Ok(restored)) => {
                self.end(report_restore(restored), cx)
            }
            TransferAction::Imported(name, Err(why))
            | TransferAction::Restored(name, Err(why)) => {
                self.end(Err(explain(name, why)), cx);
            }
        }
        if was_read {
            cx.has_store_changed = true;
            cx.tell_other_tabs();
        }
        was_read
    }

    /// Ends the transfer, with a note or an alert.
    fn end(&mut self, outcome: Result<Message, Message>, cx: &mut Context) {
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

/// Says what a backup added, and whether that was all that it had to add.
fn report_restore(restored: Restored) -> Result<Message, Message> {
    let Restored {
        results,
        days,
        games,
        photos,
        lessons,
        levels,
        unreadable,
        clashing,
        ..
    } = restored;
    let parts = [
        (results, message!("result-count", results = results)),
        (days, message!("restored-days", count = days)),
        (games, message!("restored-games", count = games)),
        (photos, message!("restored-photos", count = photos)),
        (levels, message!("restored-levels", count = levels)),
        (lessons, message!("restored-lessons", count = lessons)),
        (restored.has_settings.into(), message!("restored-settings")),
        (unreadable, message!("restored-unreadable", count = unreadable)),
    ];
    let added = parts.into_iter().filter(|part| part.0 > 0).map(|part| part.1);
    let added: Vec<_> = added.collect();
    let report =
        (!added.is_empty()).then(|| message!("restored", added = added));
    if restored.is_partial {
        return Err(message!("restore-failed").then(report));
    }
    let clashes =
        (clashing > 0).then(|| message!("import-clashes", results = clashing));
    Ok(report.unwrap_or(message!("restored-nothing")).then(clashes))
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
fn report_import(
    Tally { added, known, finished, clashing, .. }: Tally,
) -> Message {
    let count: usize = added.values().sum();
    let added = added
        .iter()
        .filter_map(|(key, count)| Some((Rules::from_key(key)?, *count)));
    let added: Vec<_> = added.collect();
    let groups = added.iter().take(MOST_GROUPS).map(|(rules, results)| {
        message!(
            "imported-group",
            results = *results,
            rules = names::rules(rules)
        )
    });
    let more = (added.len() > MOST_GROUPS).then(|| message!("imported-more"));
    let groups =
        Some(Vec::from_iter(groups.chain(more))).filter(|all| !all.is_empty());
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
        ImportFailure::BackupTooBig => message!("backup-too-big", name = name),
        ImportFailure::File(ImportError::BadItem(byte)) => {
            message!("backup-bad-item", name = name, byte = byte)
        }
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
        EntryError::Json(_) => message!("flaw-form"),
        EntryError::Board(error) => faults::board(&error),
        EntryError::Moves(error) => faults::bad_move(&error),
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
