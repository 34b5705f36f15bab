//! The game page's text fields: what they hold, and what comes of it.

use super::{
    Action, Context, Cue, Task, TextToCopy, command, links, notices::Topic,
    setting,
};
use crate::{
    GameGoal, Mode, Record, Rules, Snapshot,
    game::{Event, GameAction},
    link::{Link, outgoing},
    message,
    pasted::{self, PasteError},
    platform::File,
    settings::{SHUFFLE_STEPS, Settings, View, whole_number},
    text::{Message, faults},
};
use rearrange::{Board, Size, internal::Excerpt};

/// The text of each field.
#[derive(Default)]
pub struct Form {
    texts: [Snapshot<String>; TextField::ALL.len()],
    /// The settings as their three fields were last given them.
    setting_texts: [String; 3],
    /// The link to the board.
    pub link: Snapshot<String>,
    /// The part of that link after its address.
    pub fragment: String,
    /// The colour behind the page in Classic, if a real one is set.
    pub background: Option<String>,
}

/// A field that the player can type in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextField {
    Steps,
    Color,
    Boards,
    Rows,
    Columns,
    Holes,
    Board,
    Solve,
}

/// What can happen to the fields.
#[derive(Clone)]
pub enum FormAction {
    Type(TextField, String),
    /// The player has changed a field, and left it.
    Leave(TextField),
    /// The player has pressed Enter in a field.
    Submit(TextField),
    Shuffle,
    ClearColor,
    /// Sets the board that the Board field holds.
    SetBoard,
    /// Puts text that was dropped or pasted into the Board field, and sets it.
    TakeBoardText(String),
    TakeBoardFile(File),
    /// A board file's name, and its text unless that could not be read.
    FileRead(String, Option<String>),
    /// Makes the swap that an unsolvable board needs.
    Mend,
    CopyLink,
    LinkCopied(bool),
}

impl Form {
    /// Acts on the fields.
    pub(super) fn update(&mut self, action: FormAction, cx: &mut Context) {
        match action {
            FormAction::Type(field, text) => {
                cx.notices.withdraw(Topic::Field);
                self.set(field, text);
            }
            FormAction::Leave(field) => _ = self.commit(field, cx),
            FormAction::Submit(field) => {
                let is_taken = match field {
                    TextField::Steps | TextField::Color => self.shuffle(cx),
                    _ => self.commit(field, cx),
                };
                if is_taken {
                    cx.cue(Cue::FocusBoard);
                }
            }
            FormAction::Shuffle => _ = self.shuffle(cx),
            FormAction::ClearColor => {
                self.set(TextField::Color, "");
                cx.change(|settings| settings.background.clear());
            }
            FormAction::SetBoard => self.set_board(cx),
            FormAction::TakeBoardText(text) => {
                self.set(TextField::Board, text);
                self.set_board(cx);
            }
            FormAction::TakeBoardFile(file) => {
                cx.start(Task::ReadBoardFile(file))
            }
            FormAction::FileRead(name, None) => {
                cx.refuse(message!("board-file-unreadable", name = name));
            }
            FormAction::FileRead(name, Some(text)) => match start_on(&text, cx)
            {
                Ok(()) => self.write_board(&cx.game.board),
                Err(why) => {
                    cx.refuse(
                        message!("board-file-unusable", name = name).then(why),
                    );
                }
            },
            FormAction::Mend => {
                cx.play(GameAction::Mend);
                if !self.text(TextField::Board).is_empty() {
                    self.write_board(&cx.game.board);
                }
            }
            FormAction::CopyLink => {
                let outcome =
                    |is_copied| Action::Form(FormAction::LinkCopied(is_copied));
                cx.start(Task::Copy(self.link.to_string(), outcome));
            }
            FormAction::LinkCopied(true) => {
                cx.notices.note(
                    Topic::Board,
                    message!("link-copied").then(outgoing::warning(&self.link)),
                );
            }
            FormAction::LinkCopied(false) => {
                cx.refuse(message!("not-copied"));
                cx.cue(Cue::Select(TextToCopy::BoardLink));
            }
        }
    }

    /// Brings the size fields, the link and the background up to date.
    pub(super) fn sync(&mut self, cx: &Context) {
        self.write_settings(cx.settings);
        let color = &cx.settings.background;
        let is_shown = cx.is_in(View::Classic) && cx.device.is_color(color);
        self.background = is_shown.then(|| color.clone());
        if !cx.has_played {
            return;
        }
        let game = &*cx.game;
        let is_new_board =
            cx.is_new_game() || cx.events.contains(&Event::NewBoard);
        if is_new_board || self.link.is_empty() {
            self.write_rules(&game.plain_rules());
        }
        // The link must not show where the blank tiles of Blindfold are.
        let board = if game.is_blank() { game.start() } else { &game.board };
        self.fragment = Link::to_board(board, &game.rules.goal);
        self.link = (outgoing::base(&cx.device.address()).to_string()
            + &self.fragment)
            .into();
    }

    /// Fills each field that stands for a setting, if that setting is new.
    fn write_settings(&mut self, settings: &Settings) {
        let texts = [
            (TextField::Steps, settings.shuffle_steps.to_string()),
            (TextField::Color, settings.background.clone()),
            (TextField::Boards, settings.boards.to_string()),
        ];
        for (index, (field, text)) in texts.into_iter().enumerate() {
            if self.setting_texts[index] != text {
                self.set(field, &text);
                self.setting_texts[index] = text;
            }
        }
    }

    /// Gives a field's text.
    pub fn text(&self, field: TextField) -> &Snapshot<String> {
        &self.texts[field as usize]
    }

    /// Reads the field Scramble and solution, or says why it holds no solve.
    pub(super) fn pasted_solve(&self, cx: &mut Context) -> Option<Record> {
        cx.notices.dismiss();
        let why = match pasted::read(
            self.text(TextField::Solve),
            &cx.game.rules.goal,
        ) {
            Ok(record) => return Some(record),
            Err(PasteError::TooLong) => message!("solve-too-long"),
            Err(PasteError::NoMoves) => message!("solve-has-no-moves"),
            Err(PasteError::Board(error)) => faults::board(&error),
            Err(PasteError::Moves(problem)) => faults::solve(&problem),
            Err(PasteError::Unsolvable(why)) => message!(
                "fault-unsolvable",
                first = why.tiles()[0],
                second = why.tiles()[1]
            ),
        };
        cx.notices.alert(Topic::Results, why);
        None
    }

    /// Acts on a field that takes effect by itself, and says whether its text
    /// was good. Bad text gives way to the value that is in force.
    fn commit(&mut self, field: TextField, cx: &mut Context) -> bool {
        let mut rules = cx.game.plain_rules();
        let mut boards = cx.settings.boards;
        let (label, range, value) = match field {
            TextField::Rows => {
                (message!("rows"), Size::SIDES, &mut rules.size.rows)
            }
            TextField::Columns => {
                (message!("columns"), Size::SIDES, &mut rules.size.columns)
            }
            TextField::Holes => (
                message!("holes"),
                1..=rules.size.squares() - 1,
                &mut rules.holes,
            ),
            TextField::Boards => {
                (message!("boards"), Mode::BOARDS, &mut boards)
            }
            _ => return false,
        };
        let number = whole_number(self.text(field), range.clone());
        *value = number.unwrap_or(*value);
        self.set(field, *value);
        // A smaller board keeps as many of the holes as it has room for.
        rules.holes = rules.holes.min(rules.size.squares() - 1);
        if number.is_none() {
            cx.refuse_number(label, *range.start(), *range.end());
        } else if boards != cx.settings.boards {
            setting::choose_mode(Mode::Marathon(boards), cx);
        } else if rules != cx.game.plain_rules() {
            let board = Board::in_order(rules.size, rules.holes);
            let rules = Rules::of(&board, &rules.goal);
            command::change_rules(rules, cx.is_in(View::Play), cx);
        }
        number.is_some()
    }

    /// Sets the background and starts a shuffle, and says whether the number
    /// of steps allowed that.
    fn shuffle(&mut self, cx: &mut Context) -> bool {
        let Some(steps) =
            whole_number(self.text(TextField::Steps), SHUFFLE_STEPS)
        else {
            cx.cue(Cue::Warn(message!("bad-steps")));
            return false;
        };
        let color = self.text(TextField::Color).trim();
        let is_color = cx.device.is_color(color);
        cx.play(GameAction::Shuffle(steps));
        cx.change(|settings| {
            settings.shuffle_steps = steps;
            if is_color {
                settings.background = color.into();
            }
        });
        if cx.device.prefers_reduced_motion() {
            cx.apply(GameAction::Tick(steps));
        }
        if !is_color && !color.is_empty() {
            cx.refuse(message!(
                "bad-color",
                color = Excerpt::of(color).to_string()
            ));
        }
        true
    }

    /// Starts a game on the board or the link in the Board field, or says why not.
    fn set_board(&self, cx: &mut Context) {
        let text = self.text(TextField::Board);
        if let Some(link) = Link::read(text) {
            links::open(link, cx);
        } else if let Err(why) = start_on(text, cx) {
            cx.refuse(why);
        }
    }

    /// Writes a board into the Board field, a row to a line.
    fn write_board(&mut self, board: &Board) {
        self.set(TextField::Board, board.to_string().replace('/', "\n"));
    }

    /// Writes rules into the size fields.
    fn write_rules(&mut self, rules: &Rules) {
        self.set(TextField::Rows, rules.size.rows);
        self.set(TextField::Columns, rules.size.columns);
        self.set(TextField::Holes, rules.holes);
    }

    /// Replaces a field's text.
    fn set(&mut self, field: TextField, text: impl ToString) {
        self.texts[field as usize] = text.to_string().into();
    }
}

impl TextField {
    /// Every field.
    pub const ALL: [Self; 8] = [
        Self::Steps,
        Self::Color,
        Self::Boards,
        Self::Rows,
        Self::Columns,
        Self::Holes,
        Self::Board,
        Self::Solve,
    ];
}

/// Starts a game on the board in some text. A second board there is its goal.
fn start_on(text: &str, cx: &mut Context) -> Result<(), Message> {
    let (board, goal) = read_board_text(text)?;
    let has_goal = goal.is_some();
    cx.play(GameAction::SetBoard(
        board,
        goal.unwrap_or(cx.game.rules.goal.clone()),
    ));
    if has_goal {
        cx.notices.note(Topic::Board, message!("second-board-is-goal"));
    }
    Ok(())
}

/// Reads the board in some text, and its goal if there is a second board.
pub(super) fn read_board_text(
    text: &str,
) -> Result<(Board, Option<GameGoal>), Message> {
    let (board, goal) =
        Board::read_pair(text).map_err(|error| faults::board(&error))?;
    if goal.as_ref().is_some_and(|goal| goal.goal() != board.goal()) {
        return Err(message!("second-board-is-no-goal"));
    }
    Ok((board, goal.map(GameGoal::of)))
}
