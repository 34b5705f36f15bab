//! A game with a made-up clock and a seeded generator, for the tests below.

mod keeping;
mod kinds;
mod modes;
mod playing;

use super::*;
use crate::{
    Record,
    common::{board, rng},
    solver::Answer,
};
use rand::rngs::StdRng;
use rearrange::{
    Direction::{self, *},
    Goal, Search, Solver,
};

/// A game, and the results that it has reported.
pub struct Sitting {
    pub game: Game,
    pub ms: f64,
    pub date: u64,
    rng: StdRng,
    pub results: Vec<Record>,
}

impl Sitting {
    /// Starts a game on a board.
    pub fn on(text: &str) -> Self {
        let mut sitting = Self {
            game: Game::default(),
            ms: 0.0,
            date: 7,
            rng: rng(1),
            results: Vec::new(),
        };
        sitting.act(GameAction::SetBoard(
            board(text),
            GameGoal::Named(Goal::Rows),
        ));
        sitting
    }

    /// Starts a ranked game.
    pub fn scrambled() -> Self {
        let mut sitting = Self::on("1 2 3/4 5 0");
        sitting.act(GameAction::Scramble);
        sitting
    }

    /// Applies an action 100 ms after the last.
    pub fn act(&mut self, action: GameAction) -> Vec<Event> {
        self.ms += 100.0;
        let events = self.game.update(
            action,
            Moment { ms: self.ms, date: self.date },
            &mut self.rng,
        );
        for event in &events {
            if let Event::Recorded(record) = event {
                self.results.push(*record.clone());
            }
        }
        events
    }

    /// Applies several actions.
    pub fn all(&mut self, actions: impl IntoIterator<Item = GameAction>) {
        actions.into_iter().for_each(|action| _ = self.act(action));
    }

    /// Applies an input on the board.
    pub fn input(&mut self, input: Input) -> Vec<Event> {
        self.act(GameAction::Input(input))
    }

    /// Presses arrow keys.
    pub fn keys(&mut self, ways: &[Direction]) {
        ways.iter().for_each(|&way| _ = self.input(Input::Arrow(way)));
    }

    /// Gives a shortest solution.
    fn solution(&self) -> Vec<Move> {
        let mut search =
            Search::with_goal(&self.game.board, &self.game.target).unwrap();
        Solver::default().run(&mut search, |_| true);
        search.moves().to_vec()
    }

    /// Plays the first so many moves of a shortest solution, and counts them.
    pub fn advance(&mut self, count: usize) -> usize {
        let moves = self.solution().into_iter().take(count);
        let ways: Vec<_> = moves.map(|slide| slide.direction).collect();
        self.keys(&ways);
        ways.len()
    }

    /// Makes the answer to the open question.
    pub fn answer(&self) -> GameAction {
        assert!(self.game.question().is_some());
        let moves = self.solution();
        GameAction::Answer(Answer {
            lower_bound: moves.len(),
            moves,
            metric: Default::default(),
        })
    }

    /// Gives the board's text and the count.
    pub fn state(&self) -> (String, usize) {
        (self.game.board.to_string(), self.game.moves())
    }
}

/// Lists the slides among some events.
fn slides(events: &[Event]) -> Vec<(usize, usize)> {
    let slide = |event: &Event| match *event {
        Event::Slid(from, to) => Some((from, to)),
        _ => None,
    };
    events.iter().filter_map(slide).collect()
}

/// Gives the news that a view would show.
fn last_news(events: &[Event]) -> News {
    let news = |event: &Event| match *event {
        Event::News(news) => Some(news),
        _ => None,
    };
    events.iter().rev().find_map(news).unwrap()
}
