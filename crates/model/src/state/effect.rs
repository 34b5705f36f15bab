//! What the model asks to have done.

use super::{
    Action,
    hint::HintAction,
    home::HomeAction,
    review_dialog::ReviewAction,
    solve_page::{FollowAction, SolveAction, SolveJob},
};
use crate::{
    Record, Snapshot,
    challenge::Challenge,
    picture::{Crop, Image},
    platform::File,
    solver::Question,
    stored::Entries,
    tasks::{export::ExportFormat, listing::Query, photos::Photo},
    text::Message,
};
use rearrange::{Board, Direction, Size};
use std::rc::Rc;

/// Something to do once, after an action.
pub enum Effect {
    Task(Task),
    Cue(Cue),
}

/// Work that runs to its end, whatever happens meanwhile.
pub enum Task {
    /// Copies text, and makes an action of whether that was allowed.
    Copy(String, fn(bool) -> Action),
    /// Copies a message's words, with a link on the next line.
    CopyWords(Message, String),
    /// Sends a link, perhaps with some words, through the share sheet.
    Share(String, Option<Message>),
    ReadBoardFile(File),
    /// Stores a photo's JPEG.
    StorePhoto(Photo, Vec<u8>),
    RemovePhoto(u64),
    /// Stores the photo that the solver page's board was read from, or removes it.
    KeepToyPhoto(Option<Rc<[u8]>>),
    /// Reads the result with a key, for its review.
    ReadResult(String),
    /// Deletes a game's result, which has some number in the list.
    DeleteResult {
        game: String,
        number: usize,
    },
    RestoreResult,
    Export(ExportFormat),
    /// Takes in a file of results, or a backup.
    Import(File),
    /// Saves a backup, with these entries for the small store.
    SaveBackup(Entries),
    /// Finds out whether the browser keeps the data, perhaps by asking it to.
    CheckDataIsKept {
        asks: bool,
    },
}

/// Work that runs only for as long as [`Model::jobs`](super::Model::jobs) lists it.
#[derive(Clone, PartialEq)]
pub enum Job {
    /// Waits for some milliseconds.
    Wait(u32, Timer),
    SolveForHint(Question),
    SolveForWin(Question),
    SolveForReview(Question),
    /// Looks for the shortest solution of the result with a key.
    SolveForResult(String, Question),
    /// Moves new results into the database.
    FileResults,
    /// Does the same, and then reads the list.
    ReadResults(Query),
    /// Finds out whether a result beats all earlier ones.
    FindBests(Snapshot<Record>),
    /// Opens the stored photo with an id, or else all that are not at hand.
    ReadPhotos(Option<u64>),
    PreparePhoto(File),
    OpenPhoto(Rc<Challenge>),
    /// Does some of the solver page's work.
    ForSolvePage(SolveJob),
    /// Finds out whether any two tiles of a goal look alike.
    CompareTiles(Image, Crop, Board),
    ShrinkPhoto {
        image: Image,
        crop: Crop,
        size: Size,
        most_bytes: usize,
    },
}

/// What a wait is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    Clock,
    /// The next move of a shuffle or of Solve.
    Playback,
    /// The moment from which a search shows its progress.
    SlowSearch,
    /// The next move of a review's replay.
    Replay,
    /// The home screen's next look at the date and the store.
    Home,
    /// The next step of those that play by themselves.
    Step,
}

/// Something for the view to do that leaves no state behind in the model.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    FocusBoard,
    /// Moves the focus one square some way, on a board whose squares can be swapped.
    FocusSquare(Direction),
    FocusGallery,
    /// Shakes the tile on a square.
    Shake(usize),
    Chime {
        is_win: bool,
    },
    /// Shows the browser's own alert.
    Warn(Message),
    /// Takes the fragment off the page's address, so that a reload resumes.
    DropFragment,
    /// Selects text that the browser would not copy.
    Select(TextToCopy),
    /// Loads the page again, if its language is no longer the stored one.
    TakeUpLanguage,
    RevealPhotos,
    RevealFraming,
    RevealPlayback,
    /// Opens the browser's dialog for printing.
    Print,
    RevealWin {
        takes_focus: bool,
    },
}

/// A field whose text can be copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextToCopy {
    BoardLink,
    ReviewedGame,
    ShareLink,
    DayText,
}

impl Timer {
    /// Gives the action for when the wait is over.
    pub fn action(self) -> Action {
        match self {
            Self::Clock => Action::Redraw,
            Self::Home => Action::Home(HomeAction::Tick),
            Self::Step => {
                Action::Solve(SolveAction::Follow(FollowAction::PlayOn))
            }
            Self::Playback => Action::Hint(HintAction::PlayOn),
            Self::SlowSearch => Action::Hint(HintAction::TakesLong),
            Self::Replay => Action::Review(ReviewAction::PlayOn),
        }
    }
}
