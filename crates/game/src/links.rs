//! Follows links, from the address or from the Board field.

use crate::{App, wording};
use rearrange_model::{
    Rules,
    challenge::Invitation,
    game::{Action, Occasion, Phase},
    lessons,
    link::{Link, LinkError},
    settings::View,
};
use rearrange_ui::{
    Topic,
    dom::{self, window},
    seam::{Message, ToChallenge, ToReader},
};
use wasm_bindgen::JsValue;

impl App {
    /// Follows the address, and drops its fragment so that a reload resumes.
    pub fn open_link(&mut self) {
        let fragment = window().location().hash().unwrap_or_default();
        if let Some(link) = Link::read(&fragment) {
            let address = Some(&dom::address()[..]);
            let history = window().history();
            let _ = history
                .map(|h| h.replace_state_with_url(&JsValue::NULL, "", address));
            self.follow(link);
        }
        if !self.awaits_link {
            self.end_link();
        }
    }

    /// Sees that there is a game, and lets the loader know the first time.
    pub fn end_link(&mut self) {
        self.awaits_link = false;
        self.fill_empty_board();
        self.on_ready.take().inspect(|ready| _ = ready.call0(&JsValue::NULL));
    }

    /// Does what a link asks, or says why not.
    pub fn follow(&mut self, link: Result<Link, LinkError>) {
        let (view, action) = match link {
            Ok(link) => self.request(link),
            Err(error) => {
                return self
                    .messages
                    .alert(Topic::Board, &wording::link_error(&error));
            }
        };
        // A game that is about to be replaced must not be shown to the tutor.
        self.change(&|settings| settings.view = view);
        self.act(action.unwrap_or(Action::Refresh), dom::now());
        self.refresh_results();
    }

    /// Turns to Play, on the challenge that a link held, if any.
    pub fn take_challenge(&mut self, sent: Option<Invitation>) {
        self.change(&|settings| settings.view = View::Play);
        if sent.as_ref().is_some_and(|sent| sent.is_cut) {
            self.messages.alert(Topic::Board, wording::PHOTO_LOST);
        }
        let begin =
            sent.map(|sent| Action::Begin(Occasion::Challenge(sent.into())));
        self.act(begin.unwrap_or(Action::Refresh), dom::now());
        self.end_link();
    }

    /// Gives the view that a link asks for, and what the game is to do.
    fn request(&mut self, link: Link) -> (View, Option<Action>) {
        let begin = |occasion| (View::Play, Some(Action::Begin(occasion)));
        self.messages.withdraw(Topic::Board);
        match link {
            Link::View(view) => (view, None),
            Link::Board(board, goal, view) => (
                view.unwrap_or(self.settings.view),
                Some(Action::SetBoard(board, goal)),
            ),
            Link::BoardText(text, goal, view) => {
                ToReader::Link(text, goal).send();
                self.awaits_link = true;
                (view.unwrap_or(self.settings.view), None)
            }
            Link::New(rules) => (View::Play, Some(Action::NewGame(rules))),
            Link::Daily(Some(day)) if day > dom::today() => {
                self.messages.alert(Topic::Board, wording::DAY_TO_COME);
                begin(Occasion::Daily(dom::today()))
            }
            Link::Daily(day) => {
                begin(Occasion::Daily(day.unwrap_or_else(dom::today)))
            }
            Link::Challenge(fragment) => {
                ToChallenge(fragment).send();
                self.awaits_link = true;
                (self.settings.view, None)
            }
            Link::Learn => {
                begin(Occasion::Lesson(lessons::next(self.settings.lessons)))
            }
            Link::Photo => {
                self.offer_photos();
                (View::Play, Some(Action::NewGame(Rules::fifteen())))
            }
            Link::Classic => {
                let rules = Rules::default();
                let is_lesson =
                    matches!(self.game.occasion, Occasion::Lesson(_));
                let is_kept = (self.game.is_under_way() && !is_lesson)
                    || self.game.phase == Phase::Placeholders;
                (
                    View::Classic,
                    (!is_kept)
                        .then(|| Action::SetBoard(rules.target(), rules.goal)),
                )
            }
        }
    }
}
