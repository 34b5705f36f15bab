//! Solve my puzzle: getting someone's own board, checking it, and following
//! its steps. The page saves its board and its place after every change.

mod checking;
mod following;
mod photo;
mod typing;

pub use following::{FollowAction, PACES, Pace, Step};
pub use photo::{Framing, PhotoAction, SolveJob};
pub use typing::Typing;

use super::{Context, Cue, Job, Task, links, notices::Topic};
use crate::{
    GameGoal,
    game::Input,
    link::Link,
    message,
    platform::File,
    stored::{StoreFailed, set_aside},
    text::{Message, names},
    toy::Toy,
};
use photo::Photos;
use rearrange::{Board, Size};

/// What the page has to work on.
#[derive(Clone, Default, PartialEq)]
pub enum Stage {
    /// Nothing yet.
    #[default]
    Empty,
    Typing(Typing),
    /// A photo in which no board has been found.
    Unread(u64),
    Entered(Box<Toy>),
}

/// The state of the page.
#[derive(Default)]
pub struct SolvePage {
    pub stage: Stage,
    /// The stages that Undo goes back to, newest last.
    earlier: Vec<Stage>,
    /// The shown square that waits for another to be swapped with.
    picked: Option<usize>,
    photos: Photos,
    pub pace: Pace,
    /// Whether the steps that are to come must be found afresh.
    needs_steps: bool,
    /// The board and the photo that the store is known to hold.
    saved: Option<Toy>,
    saved_photo: Option<u64>,
}

/// What can happen on the page.
pub enum SolveAction {
    /// The page has loaded, at a fragment.
    Open(String),
    OpenLink(String),
    /// A picture or a board file was chosen, dropped or pasted.
    TakeFile(File),
    /// Board text, or a link to a board.
    TakeText(String),
    /// A board file's name, and its text unless that could not be read.
    FileRead(String, Option<String>),
    /// Starts typing a board of a size.
    Type(Size),
    /// Rows or Columns was changed.
    Resize(Size),
    /// Something was done to a square that is shown.
    Input(Input),
    /// Swaps the two tiles that are likeliest to be mixed up.
    Mend,
    SetGoal(GameGoal),
    StartOver,
    Photo(PhotoAction),
    PhotoKept(Result<(), StoreFailed>),
    Follow(FollowAction),
}

impl SolvePage {
    /// Acts, and saves what has changed.
    pub(super) fn update(&mut self, action: SolveAction, cx: &mut Context) {
        if !matches!(action, SolveAction::Photo(_) | SolveAction::PhotoKept(_))
        {
            cx.notices.withdraw(Topic::Board);
        }
        match action {
            SolveAction::Open(fragment) => {
                self.load(cx);
                self.open_link(&fragment, cx);
            }
            SolveAction::OpenLink(fragment) => self.open_link(&fragment, cx),
            SolveAction::TakeFile(file) => self.take_file(file),
            SolveAction::TakeText(text) => {
                self.take_text(&text).unwrap_or_else(|why| cx.refuse(why))
            }
            SolveAction::FileRead(name, text) => {
                self.photos.drop_unfinished();
                let text =
                    text.ok_or(message!("board-file-unreadable", name = name));
                text.and_then(|text| self.take_text(&text))
                    .unwrap_or_else(|why| cx.refuse(why));
            }
            SolveAction::Resize(size) if self.photo_id().is_some() => {
                self.read_at_size(size)
            }
            SolveAction::Type(size) | SolveAction::Resize(size) => {
                self.start_typing(size)
            }
            SolveAction::Input(Input::Undo) => self.undo(),
            SolveAction::Input(Input::Arrow(way)) => {
                cx.cue(Cue::FocusSquare(way))
            }
            SolveAction::Input(Input::Click(square))
                if matches!(self.stage, Stage::Typing(_)) =>
            {
                self.type_on(square, cx);
            }
            SolveAction::Input(input) => self.edit(input),
            SolveAction::Mend => self.mend(),
            SolveAction::SetGoal(goal) => self.change(|toy| toy.set_goal(goal)),
            SolveAction::StartOver => self.go_to(Stage::Empty),
            SolveAction::Photo(action) => self.update_photo(action, cx),
            SolveAction::PhotoKept(Err(_)) if self.saved_photo.is_some() => {
                warn(cx)
            }
            SolveAction::PhotoKept(_) => {}
            SolveAction::Follow(action) => self.follow(action, cx),
        }
        self.save(cx);
    }

    /// Lists the work that the page is waiting for.
    pub(super) fn jobs(&self) -> impl Iterator<Item = Job> {
        let own = self.photo_jobs().chain(self.question().map(SolveJob::Solve));
        own.map(Job::ForSolvePage).chain(self.pace.job())
    }

    /// Gives the board that was entered, if one was.
    pub fn toy(&self) -> Option<&Toy> {
        match &self.stage {
            Stage::Entered(toy) => Some(toy),
            _ => None,
        }
    }

    /// Gives the size that Rows and Columns show.
    pub fn size(&self) -> Size {
        let known = match &self.stage {
            Stage::Typing(typing) => Some(typing.size),
            _ => self.toy().map(|toy| toy.board.size()),
        };
        self.photos
            .chosen_size()
            .or(known)
            .unwrap_or(Size { rows: 4, columns: 4 })
    }

    /// Says whether there is a change to take back.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Moves on to another stage, in a way that can be undone.
    fn go_to(&mut self, stage: Stage) {
        if stage != self.stage {
            let old = self.replace(stage);
            self.earlier.push(old);
        }
    }

    /// Goes back to the stage before the last change.
    fn undo(&mut self) {
        if let Some(stage) = self.earlier.pop() {
            self.replace(stage);
        }
    }

    /// Swaps in a stage, and drops whatever was about the one before.
    fn replace(&mut self, stage: Stage) -> Stage {
        self.leave_steps();
        self.picked = None;
        self.photos.drop_unfinished();
        std::mem::replace(&mut self.stage, stage)
    }

    /// Changes the board that was entered, in a way that can be undone.
    fn change(&mut self, change: impl FnOnce(&mut Toy)) {
        if let Some(mut toy) = self.toy().cloned() {
            change(&mut toy);
            self.go_to(Stage::Entered(Box::new(toy)));
        }
    }

    /// Takes a board, unless it is the one in hand, whose place is then kept.
    fn enter(&mut self, board: Board, goal: GameGoal) {
        if self
            .toy()
            .is_none_or(|toy| (&toy.board, &toy.goal) != (&board, &goal))
        {
            self.go_to(Stage::Entered(Box::new(Toy::of(board, goal))));
        }
    }

    /// Takes the board that the page's address names.
    fn open_link(&mut self, fragment: &str, cx: &mut Context) {
        match Link::read(fragment) {
            Some(Ok(Link::Board(board, goal, _))) => self.enter(board, goal),
            Some(Err(error)) => cx.refuse(links::explain(&error)),
            _ => return,
        }
        cx.cue(Cue::DropFragment);
    }

    /// Takes the board in some text. A second board there is its goal.
    fn take_text(&mut self, text: &str) -> Result<(), Message> {
        let (board, goal) = match Link::read(text) {
            Some(Ok(Link::Board(board, goal, _))) => (board, Some(goal)),
            Some(Err(error)) => return Err(links::explain(&error)),
            _ => super::form::read_board_text(text)?,
        };
        self.enter(board, goal.unwrap_or(GameGoal::ROWS));
        Ok(())
    }

    /// Takes up the stored board, which an older release may have left in its editor.
    fn load(&mut self, cx: &mut Context) {
        (*cx.settings, _) =
            cx.saving.load(&mut *cx.store, cx.device.date(), cx.notices);
        match Toy::load(&*cx.store) {
            Some(Ok(toy)) => {
                (self.stage, self.saved) =
                    (Stage::Entered(Box::new(toy.clone())), Some(toy));
                self.saved_photo = self.photo_id();
            }
            Some(Err(error)) => {
                let _ = set_aside(&mut *cx.store, Toy::KEY, cx.device.date());
                cx.notices.alert(
                    Topic::Storage,
                    message!("data-set-aside", cause = names::cause(error)),
                );
            }
            None => {}
        }
    }

    /// Stores the board and its photo if they have changed. The last board stays
    /// until another is entered, or the player starts over.
    fn save(&mut self, cx: &mut Context) {
        let is_cleared = self.stage == Stage::Empty;
        if self.toy() == self.saved.as_ref()
            || (self.toy().is_none() && !is_cleared)
        {
            return;
        }
        self.saved = self.toy().cloned();
        match &self.saved {
            Some(toy) if toy.save(&mut *cx.store).is_err() => warn(cx),
            Some(_) => {}
            None => cx.store.remove(Toy::KEY),
        }
        if self.saved_photo != self.photo_id() {
            self.saved_photo = self.photo_id();
            cx.start(Task::KeepToyPhoto(
                self.photo().map(|photo| photo.bytes.clone()),
            ));
        }
    }
}

/// Says that the board or its photo could not be stored.
fn warn(cx: &mut Context) {
    cx.notices.alert(Topic::Storage, message!("toy-not-saved"));
}
