//! The stored form of the solver page's board (docs/stored-data.md).

use super::{Source, Steps, Toy};
use crate::{
    GameGoal,
    stored::{ReadError, Store, StoreFailed, json, read_board},
};
use rearrange::{Direction, Move};
use serde::{Deserialize, Serialize};

const VERSION: usize = 1;

/// The members of its JSON.
#[derive(Serialize, Deserialize)]
struct Stored {
    board: String,
    goal: String,
    source: Option<Source>,
    /// Each step's slides, such as `5L 6L`.
    steps: Option<Vec<String>>,
    done: usize,
    following: bool,
    one_at_a_time: bool,
}

impl Toy {
    /// The key that it is stored under.
    pub const KEY: &str = "rearrange.toy";

    /// Reads the stored board, if there is one.
    pub fn load(store: &dyn Store) -> Option<Result<Self, ReadError>> {
        let stored = json::read(VERSION, &store.get(Self::KEY)?);
        Some(
            stored.and_then(|stored| {
                Self::read(stored).ok_or(ReadError::Damaged)
            }),
        )
    }

    /// Stores it, in place of any other.
    pub fn save(&self, store: &mut dyn Store) -> Result<(), StoreFailed> {
        let write = |slide: &Move| {
            format!("{}{}", slide.tile, slide.direction.letter())
        };
        let step = |slides: &Vec<Move>| {
            Vec::from_iter(slides.iter().map(write)).join(" ")
        };
        let stored = Stored {
            board: self.board.to_string(),
            goal: self.goal.name(),
            source: self.source.clone(),
            steps: self
                .steps
                .as_ref()
                .map(|steps| steps.all.iter().map(step).collect()),
            done: self.steps.as_ref().map_or(0, |steps| steps.done),
            following: self.is_following,
            one_at_a_time: self.is_one_at_a_time,
        };
        store.set(Self::KEY, &json::write(VERSION, &stored))
    }

    /// Stores it unless the store has another, and says whether it is there now.
    pub fn offer(&self, store: &mut dyn Store) -> Result<bool, StoreFailed> {
        match Self::load(store) {
            None => self.save(store).map(|()| true),
            Some(held) => Ok(held.is_ok_and(|held| held.board == self.board)),
        }
    }

    /// Checks what was stored. Its steps must lead to its goal.
    fn read(stored: Stored) -> Option<Self> {
        let mut toy = Self {
            source: stored.source,
            is_following: stored.following,
            is_one_at_a_time: stored.one_at_a_time,
            ..Self::of(
                read_board(&stored.board).ok()?,
                GameGoal::read(&stored.goal)?,
            )
        };
        if let Some(texts) = stored.steps {
            let step =
                |text: &String| text.split(' ').map(read_slide).collect();
            let steps = Steps {
                all: texts.iter().map(step).collect::<Option<_>>()?,
                done: stored.done,
            };
            let is_sound = steps.done <= texts.len()
                && steps.after(texts.len(), &toy.board)? == toy.target();
            toy.steps = Some(is_sound.then_some(steps)?);
        }
        Some(toy)
    }
}

/// Reads a slide such as `5L`.
fn read_slide(text: &str) -> Option<Move> {
    let (tile, letter) = text.split_at_checked(text.len().checked_sub(1)?)?;
    Some(Move {
        tile: tile.parse().ok()?,
        direction: Direction::from_letter(letter)?,
    })
}
