//! A saved game's head: all of it but the parts that are in chains.

use super::{
    Stored,
    chain::{self, Chain},
};
use crate::{
    Leg, Rules, TimedMove,
    game::{Clock, Game, GameKind, Lapse, Phase, Rank},
    settings::View,
    stages::MUCH_HELP,
    stored::{ReadError, Store, hash, json, read_board},
};
use rearrange::Board;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// The start of every head's key.
pub const PREFIX: &str = "rearrange.saved.";
/// Versions 1 and 2 are read by [`released`](super::released).
pub const VERSION: usize = 3;

/// What names a saved game, in its keys and in its link.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(pub u64);

/// The stored form.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Head {
    pub play: Play,
    /// When that last changed, in milliseconds since 1970.
    pub played_at: u64,
    /// Whether it stays when other games are started.
    pub keep: bool,
    pub clock: ClockState,
    pub ms: u32,
    pub rank: Rank,
    pub result_id: GameId,
    pub opened: u64,
    pub first_move: u64,
    pub hints: usize,
    pub lapse: Option<Lapse>,
    pub paused: bool,
    pub tutor_off: bool,
    pub set_by_player: bool,
    pub speed_attempt: bool,
    pub given_up: bool,
    pub hole: usize,
    pub picture: Option<String>,
    pub view: String,
    pub next_rules: Option<String>,
}

/// What the player has made. Two tabs that differ here hold different games.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Play {
    pub kind: String,
    /// The part that holds the challenge.
    pub challenge: Option<String>,
    pub rules: String,
    /// The last part of the finished boards of a marathon or a relay.
    pub boards: Option<String>,
    pub start: String,
    /// The last part of the full pages of moves, and the moves after those.
    pub pages: Option<String>,
    pub steps: String,
    pub played: usize,
    pub won: bool,
}

/// What the clock of a game that is not won waits for.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClockState {
    FirstMove,
    NextMove,
    /// It runs whenever the game is in view.
    View,
}

/// A saved game, as far as a list needs it.
pub struct SavedGame {
    pub id: GameId,
    head: Head,
}

/// Reads a game back, with its clock paused, by replaying its moves.
pub fn load(
    id: GameId,
    text: String,
    store: &dyn Store,
) -> Result<Game, ReadError> {
    let head: Head = json::read(VERSION, &text)?;
    let play = &head.play;
    let (start, rules) =
        (read_board(&play.start)?, Rules::from_key(&play.rules));
    let rules = rules.filter(|rules| rules.target().goal() == start.goal());
    let (pages, page_texts) = Chain::read(id, &play.pages, store)?;
    let (boards, board_texts) = Chain::read(id, &play.boards, store)?;
    let (challenge, mut link) = Chain::read(id, &play.challenge, store)?;
    let history =
        TimedMove::read_all(&(page_texts.join(" ") + " " + &play.steps))?;
    let clock = match head.clock {
        _ if play.won => Clock::Stopped(head.ms),
        ClockState::FirstMove => Clock::Ready,
        ClockState::NextMove => Clock::Held(head.ms),
        ClockState::View => Clock::Paused(head.ms),
    };
    let rules = rules.ok_or(ReadError::Damaged)?;
    let mut game = Game {
        rank: head.rank,
        kind: GameKind::read(&play.kind, link.pop())?,
        done: board_texts
            .iter()
            .map(|text| Leg::read(text))
            .collect::<Result<_, _>>()?,
        id: head.result_id.0,
        opened: head.opened,
        date: head.first_move.min(u64::MAX / 2),
        hints: head.hints.min(MUCH_HELP),
        lapse: head.lapse,
        is_paused: head.paused,
        is_tutor_off: head.tutor_off,
        is_set_by_player: head.set_by_player,
        is_speed_attempt: head.speed_attempt,
        is_given_up: head.given_up,
        picture: head.picture.as_deref().and_then(|name| name.parse().ok()),
        view: head.view.parse().unwrap_or(View::Play),
        next_rules: head.next_rules.as_deref().and_then(Rules::from_key),
        ..replay(start, rules, history, play.played, clock)?
    };
    game.mark_hole(head.hole);
    game.stored = Stored::read(id, text, head, [pages, boards, challenge]);
    Ok(game)
}

/// Makes a loaded game from its moves, of which some are made and the rest undone.
pub fn replay(
    start: Board,
    rules: Rules,
    history: Vec<TimedMove>,
    played: usize,
    clock: Clock,
) -> Result<Game, ReadError> {
    TimedMove::replay(&start, &history).ok_or(ReadError::Damaged)?;
    let board =
        history.get(..played).and_then(|made| TimedMove::replay(&start, made));
    let (board, is_won) =
        (board.ok_or(ReadError::Damaged)?, matches!(clock, Clock::Stopped(_)));
    ReadError::unless(!is_won || board == rules.target())?;
    ReadError::unless(clock != Clock::Ready || history.is_empty())?;
    Ok(Game {
        board,
        phase: if is_won { Phase::Won } else { Phase::Playing },
        clock,
        saved_moves: history.len(),
        history,
        played,
        was_loaded: true,
        ..Game::on(start, rules)
    })
}

/// Gives a kind's name, and the chain of one part that holds its challenge.
pub fn describe_kind(kind: &GameKind) -> (String, Option<String>) {
    let part =
        kind.challenge().map(|sent| Chain::default().push(&sent.to_stored()));
    (kind.name(), part.map(|part| part.0))
}

impl SavedGame {
    /// Reads a head, if it is there and can be read.
    pub fn read(id: GameId, store: &dyn Store) -> Option<Self> {
        Some(Self {
            id,
            head: json::read(VERSION, &store.get(&id.key())?).ok()?,
        })
    }

    /// Says whether it stays when other games are started.
    pub fn is_worth_keeping(&self) -> bool {
        self.head.keep
    }

    /// Says whether it is won.
    pub fn is_finished(&self) -> bool {
        self.head.play.won
    }

    /// Gives when it was last played, in milliseconds since 1970.
    pub fn played_at(&self) -> u64 {
        self.head.played_at
    }

    /// Says whether it has a kind, as [`describe_kind`] gives it.
    pub(super) fn is_of_kind(
        &self,
        (name, challenge): &(String, Option<String>),
    ) -> bool {
        (&self.head.play.kind, &self.head.play.challenge) == (name, challenge)
    }

    /// Lists its keys, with its head's last.
    pub(super) fn keys(&self, store: &dyn Store) -> Vec<String> {
        let Play { pages, boards, challenge, .. } = &self.head.play;
        let chains = [pages, boards, challenge]
            .map(|last| Chain::read(self.id, last, store));
        let names = chains.into_iter().flatten().flat_map(|chain| chain.0.0);
        names
            .map(|name| chain::key(self.id, &name))
            .chain([self.id.key()])
            .collect()
    }
}

impl GameId {
    /// Makes an id that depends only on some value.
    pub(super) fn of(value: &impl Serialize) -> Self {
        Self(hash(&serde_json::to_vec(value).unwrap_or_default()))
    }

    /// Gives the key of the game's head.
    pub(super) fn key(self) -> String {
        format!("{PREFIX}{self}")
    }

    /// Reverses [`GameId::key`].
    pub(super) fn of_key(key: &str) -> Option<Self> {
        key.strip_prefix(PREFIX)?.parse().ok()
    }
}

impl fmt::Display for GameId {
    /// Writes the id in hexadecimal.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = std::num::ParseIntError;

    /// Reads what `Display` writes.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl From<GameId> for String {
    /// Writes the id as text, since JSON's numbers hold only 53 bits.
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = std::num::ParseIntError;

    /// Reads that text.
    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
