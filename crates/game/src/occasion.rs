//! Shows what a game is played for, keeps what comes of it, and offers the win.

use crate::{App, wording};
use rearrange_model::{
    daily::Score,
    game::{Action, Aid, Event, Occasion, Phase},
    lessons,
    picture::Theme,
};
use rearrange_ui::{
    LocalStore,
    dom::{self, El, body},
    elements,
    seam::{Message, ToCoach, Win},
};

elements! {
    struct Elements {
        occasion: El, challenge: El, lessons: El, next_lesson: El,
        win_new: El, win_retry: El,
    }
}

/// The line above the messages, and the lessons' buttons.
pub struct Banner {
    ui: &'static Elements,
    /// Whether the coach has been told of a win, and not of its end.
    has_win: bool,
}

impl Banner {
    /// Finds the elements.
    pub fn new() -> Self {
        Self { ui: Elements::find(), has_win: false }
    }
}

impl App {
    /// Makes the buttons of the lessons and of the win work.
    pub fn attach_occasions(&self) {
        let ui = self.banner.ui;
        self.button(&ui.win_new, || Action::Scramble);
        self.button(&ui.win_retry, || Action::Retry);
        self.me.on(&ui.lessons, "click", |app, event| {
            let button = El::around(event, "[data-lesson]");
            button
                .and_then(|b| b.number("data-lesson"))
                .inspect(|&at| app.open_lesson(at));
        });
        self.me.on(&ui.next_lesson, "click", |app, _| {
            if let Occasion::Lesson(done) = app.game.occasion {
                app.open_lesson(done + 1);
            }
        });
    }

    /// Keeps a day's score and a lesson's tick, and shows the occasion.
    pub fn follow_occasion(&mut self, events: &[Event]) {
        match self.game.occasion {
            Occasion::Daily(day) if events.contains(&Event::Won) => {
                let record = self.game.record();
                let score = Score {
                    moves: record.moves.len(),
                    ms: record.ms.unwrap_or(0),
                    was_aided: self.game.aid() != Aid::None,
                    is_on_time: dom::day_of(record.date) <= day,
                };
                self.note_saving(score.keep(day, &mut LocalStore::open()));
            }
            Occasion::Lesson(at)
                if self.game.has_done_lesson() && !self.has_done(at) =>
            {
                self.change(&|settings| {
                    settings.lessons |= 1 << (at % lessons::COUNT)
                });
            }
            _ => {}
        }
        self.show_banner();
        self.offer_win(events);
    }

    /// Starts a lesson, with the board in hand.
    fn open_lesson(&mut self, lesson: usize) {
        self.dispatch(Action::Begin(Occasion::Lesson(lesson)), None);
        self.page.panel.0.set_scroll_top(0);
        self.page.board.focus();
    }

    /// Says whether a lesson has ever been done.
    fn has_done(&self, lesson: usize) -> bool {
        self.settings.lessons >> (lesson % lessons::COUNT) & 1 == 1
    }

    /// Names the occasion, and ticks the lessons that are done.
    fn show_banner(&self) {
        let (ui, occasion) = (self.banner.ui, &self.game.occasion);
        let mut text = wording::occasion(occasion);
        for (at, button) in ui.lessons.children().enumerate() {
            button
                .children()
                .last()
                .inspect(|tick| _ = tick.show(self.has_done(at)));
            if *occasion == Occasion::Lesson(at) {
                let title =
                    button.children().next().and_then(|t| t.0.text_content());
                text += &title.unwrap_or_default();
            }
        }
        // Only Play has the tutor.
        if !self.is_play()
            && matches!(occasion, Occasion::Lesson(_) | Occasion::Practice)
        {
            text.clear();
        }
        body().flag("data-occasion", !text.is_empty());
        if let Occasion::Challenge(sent) = occasion {
            ui.challenge.set("data-moves", &sent.moves.to_string());
            ui.challenge.set("data-ms", &sent.ms.to_string());
            ui.challenge.text(&std::mem::take(&mut text)).show(true);
        } else {
            ui.challenge
                .flag("data-moves", false)
                .flag("data-ms", false)
                .show(false);
        }
        ui.occasion.text(&text);
        let has_next =
            matches!(occasion, Occasion::Lesson(at) if at + 1 < lessons::COUNT);
        self.offer(
            &ui.next_lesson,
            has_next && self.game.has_done_lesson() && self.is_play(),
        );
    }

    /// Has the coach show a win in Play, or take the last one away.
    fn offer_win(&mut self, events: &[Event]) {
        let game = &self.game;
        let is_lesson = matches!(game.occasion, Occasion::Lesson(_));
        let is_won =
            game.phase == Phase::Won && game.draft.is_none() && !is_lesson;
        let is_due = is_won && self.is_play();
        let was_due = std::mem::replace(&mut self.banner.has_win, is_due);
        if is_due && (!was_due || events.contains(&Event::Replaced)) {
            let win = Win {
                record: game.record(),
                was_aided: game.aid() != Aid::None,
                is_ranked: game.is_ranked(),
                is_fresh: events.contains(&Event::Won),
                occasion: game.occasion.clone(),
            };
            self.tell_coach();
            ToCoach::Win(Some(win.into())).send();
        } else if was_due && !is_due {
            ToCoach::Win(None).send();
        } else if self.is_play() && game.moves() == 1 {
            // The win is to come without a wait for its module.
            self.tell_coach();
        }
    }

    /// Says whether the coach shows a win, which it shares as the board looks.
    pub fn has_win(&self) -> bool {
        self.banner.has_win
    }

    /// Gives the picture that comes with the occasion, if one does.
    pub fn given_theme(&self) -> Option<Theme> {
        match &self.game.occasion {
            Occasion::Daily(day) => Some(day.theme()),
            Occasion::Challenge(sent) => Some(sent.theme),
            Occasion::Lesson(_) => Some(Theme::Rows),
            Occasion::Free | Occasion::Practice => None,
        }
    }
}
