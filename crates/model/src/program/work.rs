//! Does each job and task on a platform, and makes an action of the outcome.

use super::Program;
use crate::{
    platform::Platform,
    state::{
        Action, Job, Task, form::FormAction, gallery::GalleryAction,
        hint::HintAction, home::HomeAction, numbers::NumbersAction,
        result_list::ResultsAction, review_dialog::ReviewAction,
        share_dialog::ShareAction, solve_page::SolveAction,
        transfer::TransferAction, win::WinAction,
    },
    tasks::{
        backup, export::export, import::import, listing, photos,
        result_store::ResultStore, toy_photo,
    },
};
use rearrange::Board;
use std::rc::Rc;

/// Does a job, which may report on its way, and gives its last action.
pub async fn run_job<P: Platform>(
    program: &Program<P>,
    job: Job,
    report: Rc<dyn Fn(Action)>,
) -> Action {
    let platform = &program.0.platform;
    match job {
        Job::Wait(ms, timer) => {
            platform.sleep(ms).await;
            timer.action()
        }
        Job::SolveForHint(question) => {
            let progress = Box::new(move |bounds| {
                report(Action::Hint(HintAction::Progress(bounds)));
            });
            let answer = platform.solve(&question, Some(progress)).await;
            Action::Hint(HintAction::Answer(answer))
        }
        Job::SolveForWin(question) => Action::Win(WinAction::Answer(
            platform.solve(&question, None).await,
        )),
        Job::SolveForReview(question) => {
            let answer = platform.solve(&question, None).await;
            Action::Review(ReviewAction::Answer(answer))
        }
        Job::SolveForResult(key, question) => {
            let answer = platform.solve(&question, None).await;
            Action::Results(ResultsAction::Answer(key, answer))
        }
        Job::ForSolvePage(job) => Action::Solve(job.run(platform).await),
        Job::FileResults => {
            report(Action::Results(ResultsAction::FilingBegan));
            open_results(program).await;
            Action::Results(ResultsAction::WorkEnded)
        }
        Job::ReadResults(query) => {
            report(Action::Results(ResultsAction::ReadingBegan));
            let store = open_results(program).await;
            let known = program.model().results.known_details();
            let show = |listing| {
                report(Action::Results(ResultsAction::Listed(Box::new(
                    listing,
                ))));
            };
            listing::read(&store, &query, &known, show).await;
            Action::Results(ResultsAction::WorkEnded)
        }
        Job::FindBests(record) => {
            let store = open_results(program).await;
            let bests = listing::personal_bests(&store, &record).await;
            Action::Win(WinAction::Bests(bests))
        }
        Job::ReadPhotos(Some(id)) => {
            let found = photos::open_some(platform, |other| other == id).await;
            Action::Gallery(GalleryAction::Listed(found))
        }
        Job::ReadPhotos(None) => {
            // Whatever stays set aside is tried again the next time.
            let _ = photos::read_back(platform).await;
            let known: Vec<_> =
                program.model().gallery.photos.iter().map(|it| it.id).collect();
            let found =
                photos::open_some(platform, |id| !known.contains(&id)).await;
            Action::Gallery(GalleryAction::Listed(found))
        }
        Job::PreparePhoto(file) => {
            let prepared = photos::prepare(platform, &file).await;
            Action::Gallery(GalleryAction::Prepared(file.name, prepared))
        }
        Job::OpenPhoto(challenge) => {
            let image = photos::open_received(platform, &challenge.photo).await;
            Action::Gallery(GalleryAction::Received(image))
        }
        Job::CompareTiles(image, crop, goal) => {
            let alike = photos::compare_tiles(platform, (&image, crop), &goal);
            Action::Numbers(NumbersAction::Compared(alike.await))
        }
        Job::ShrinkPhoto { image, crop, size, most_bytes } => {
            let photo = (&image, crop);
            let jpeg =
                photos::shrink_for_link(platform, photo, size, most_bytes);
            Action::Share(ShareAction::Shrunk(jpeg.await))
        }
    }
}

/// Does a task, and sends the model the outcome.
pub async fn run_task<P: Platform>(program: Program<P>, task: Task) {
    let platform = &program.0.platform;
    let progress = {
        let program = program.clone();
        move |done| {
            program.dispatch(Action::Transfer(TransferAction::Progress(done)));
        }
    };
    let action = match task {
        Task::Copy(text, outcome) => outcome(platform.copy(&text).await),
        Task::CopyWords(message, link) => {
            let text = format!("{}\n{link}", platform.words(&message));
            Action::Share(ShareAction::DayCopied(platform.copy(&text).await))
        }
        Task::Share(link, text) => {
            let outcome = platform.share(&link, text.as_ref()).await;
            Action::Share(ShareAction::Sent(outcome))
        }
        Task::ReadBoardFile(file) => {
            // A longer start is enough for the reader to call the file too long.
            let text = platform.read_text(&file, Board::MOST_FILE_BYTES + 4);
            let text = text.await;
            Action::Form(FormAction::FileRead(file.name, text))
        }
        Task::CheckDataIsKept { asks } => {
            let is_kept = platform.is_persistent(asks).await;
            Action::Home(HomeAction::DataIsKept { is_kept, was_asked: asks })
        }
        Task::SaveBackup(entries) => {
            let saved =
                backup::save(&open_results(&program).await, entries, progress)
                    .await;
            Action::Transfer(TransferAction::BackedUp(saved))
        }
        Task::Import(file) if backup::is_backup(platform, &file).await => {
            let restored =
                backup::restore(&open_results(&program).await, &file, progress)
                    .await;
            Action::Transfer(TransferAction::Restored(file.name, restored))
        }
        Task::StorePhoto(photo, jpeg) => {
            let stored = photos::store(platform, photo.id, jpeg).await;
            Action::Gallery(GalleryAction::Stored(photo, stored))
        }
        Task::KeepToyPhoto(bytes) => Action::Solve(SolveAction::PhotoKept(
            toy_photo::keep(platform, bytes.as_deref()).await,
        )),
        Task::RemovePhoto(id) => {
            let removed = photos::remove(platform, id).await;
            Action::Gallery(GalleryAction::Removed(id, removed))
        }
        Task::ReadResult(key) => {
            let mut read = open_results(&program).await.records(&[key]).await;
            match read.remove(0) {
                Ok(record) => Action::ReviewResult(Box::new(record)),
                Err(error) => Action::Results(ResultsAction::Unreadable(error)),
            }
        }
        Task::DeleteResult { game, number } => {
            let deleted = open_results(&program).await.delete(&game).await;
            Action::Results(ResultsAction::Deleted(number, deleted))
        }
        Task::RestoreResult => {
            let restored = open_results(&program).await.restore().await;
            Action::Results(ResultsAction::Restored(restored))
        }
        Task::Export(format) => {
            let store = open_results(&program).await;
            let exported = export(&store, format, progress).await;
            Action::Transfer(TransferAction::Exported(exported))
        }
        Task::Import(file) => {
            let store = open_results(&program).await;
            let imported = import(&store, &file, progress).await;
            Action::Transfer(TransferAction::Imported(file.name, imported))
        }
    };
    program.dispatch(action);
}

/// Opens the stored results, and tells the model which new ones were filed.
async fn open_results<P: Platform>(program: &Program<P>) -> ResultStore<P> {
    let unsaved = program.model().saving.unsaved.clone();
    let platform = program.0.platform.clone();
    let (store, filing) = ResultStore::open(platform, unsaved).await;
    program.dispatch(Action::Results(ResultsAction::Filed(filing)));
    store
}
