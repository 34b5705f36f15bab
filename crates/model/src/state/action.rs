//! Everything that can happen to the model.

use super::{
    command::Command, form::FormAction, gallery::GalleryAction,
    hint::HintAction, home::HomeAction, numbers::NumbersAction,
    opening::Opening, result_list::ResultsAction, review_dialog::ReviewAction,
    setting::Setting, share_dialog::ShareAction, solve_page::SolveAction,
    transfer::TransferAction, win::WinAction,
};
use crate::{Record, platform::File};

/// An input from the player, or the outcome of a job or a task.
pub enum Action {
    /// The game page has loaded.
    OpenGame(Opening),
    /// The page's address has a new fragment, given with its `#`.
    OpenLink(String),
    /// The tab has gone out of sight.
    Hide,
    /// The tab is in sight again.
    Show,
    /// Another tab has changed a key of the store, or cleared it.
    StoreChanged(Option<String>),
    /// Only the drawing is out of date, as when the running clock moves on.
    Redraw,
    /// Opens or closes Play's sheet of sizes and pictures.
    ShowSheet(bool),
    Command(Command),
    Set(Setting),
    /// A file was dropped on the page or pasted into it.
    TakeFile {
        file: File,
        is_on_board_field: bool,
    },

    Form(FormAction),
    Gallery(GalleryAction),
    Hint(HintAction),
    Home(HomeAction),
    Numbers(NumbersAction),
    Results(ResultsAction),
    Review(ReviewAction),
    Share(ShareAction),
    Solve(SolveAction),
    Transfer(TransferAction),
    Win(WinAction),

    /// Opens the review of the game on the board.
    ReviewGame,
    /// Opens the review of a stored result.
    ReviewResult(Box<Record>),
    /// Opens the review of the solve in the field Scramble and solution.
    ReviewPasted,
    /// Opens the review of the game that the win panel judges.
    ReviewWin,
    /// Opens the review of the game that came in a challenge.
    WatchFriend,
    /// Opens Share on the game that the win panel judges.
    ShareWin,
    /// Opens Share on the game that is under review.
    ShareReview,
}
