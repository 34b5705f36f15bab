//! A finished or abandoned game, whole enough to be reviewed.

use crate::{
    Rules, TimedMove,
    stored::{Format, ReadError, read_board},
};
use rearrange::{Board, Metric, Move};

const FORMAT: Format =
    Format { kind: "result", migrations: &[Rules::add_to_version_1] };

/// The last moment that a JavaScript `Date` can hold.
const LAST_DATE: u64 = 8_640_000_000_000_000;

/// One attempt at a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: String,
    /// When the first move was made, in milliseconds since 1970.
    pub date: u64,
    /// The time taken, or none for a DNF.
    pub ms: Option<u32>,
    pub rules: Rules,
    pub start: Board,
    pub moves: Vec<TimedMove>,
    /// The boards after the first, in a marathon or a relay.
    pub later: Vec<Leg>,
    /// When its session began, in milliseconds since 1970, or 0 for the first.
    pub session: u64,
}

/// One board of a game, with its moves timed on the whole game's clock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leg {
    pub start: Board,
    pub moves: Vec<TimedMove>,
}

/// Why a record could not have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It is not 1 to 64 plain characters.
    Id,
    Date,
    Unsolvable,
    /// They are illegal, or out of time order.
    Moves,
    /// It has a time, but does not reach its goal.
    Unfinished,
    /// Its board was solved before any move.
    NothingToSolve,
    /// Its time is less than that of its last move.
    TooFast,
}

impl Record {
    /// The start of the keys where results wait to be filed.
    pub const OUTBOX: &str = "rearrange.result.";

    /// The most milliseconds by which a sound system clock is ever set back.
    pub const CLOCK_SLACK: u64 = 10 * 60_000;

    /// Makes a game of one board that is nobody's result.
    pub fn alone(
        rules: Rules,
        Leg { start, moves }: Leg,
        ms: Option<u32>,
    ) -> Self {
        let (id, later) = ("alone".into(), Vec::new());
        Self { id, date: 0, ms, rules, start, moves, later, session: 0 }
    }

    /// Lists each board's start and moves.
    pub fn legs(&self) -> impl Iterator<Item = (&Board, &[TimedMove])> {
        let later = self.later.iter().map(|leg| (&leg.start, &leg.moves[..]));
        [(&self.start, &self.moves[..])].into_iter().chain(later)
    }

    /// Lists the first board's moves, without their times.
    pub fn slides(&self) -> Vec<Move> {
        self.moves.iter().map(|made| made.slide).collect()
    }

    /// Says whether the moves have times. Those of a pasted solve have none.
    pub fn is_timed(&self) -> bool {
        self.moves.last().is_some_and(|made| made.ms > 0)
    }

    /// Counts the moves of all boards.
    pub fn move_count(&self) -> usize {
        self.legs().map(|(_, moves)| moves.len()).sum()
    }

    /// Counts the moves of all boards in a metric.
    pub fn count(&self, metric: Metric) -> usize {
        if metric == Metric::Multi {
            self.multi_tile_count()
        } else {
            self.move_count()
        }
    }

    /// Counts the runs of moves in one direction, each of which one push can make.
    pub fn multi_tile_count(&self) -> usize {
        let runs = |(start, moves): (&Board, &[TimedMove])| {
            let (mut board, mut last) = (start.clone(), None);
            let starts_run = |made: &&TimedMove| {
                let (from, to) = board.slide(made.slide).unwrap_or_default();
                let way = made.slide.direction;
                last.replace((from, way)) != Some((to, way))
            };
            moves.iter().filter(starts_run).count()
        };
        self.legs().map(runs).sum()
    }

    /// Makes each board a game of its own, timed from the end of the one before.
    pub fn boards(&self) -> Vec<Self> {
        let mut began = 0;
        let board =
            |(index, (start, moves)): (usize, (&Board, &[TimedMove]))| {
                let end = moves.last().map_or(began, |made| made.ms);
                let end =
                    if index == self.later.len() { self.ms } else { Some(end) };
                let zero = std::mem::replace(&mut began, end.unwrap_or(0));
                let timed = |made: &TimedMove| TimedMove {
                    ms: made.ms.saturating_sub(zero),
                    ..*made
                };
                let leg = Leg {
                    start: start.clone(),
                    moves: moves.iter().map(timed).collect(),
                };
                let ms = end.map(|end| end.saturating_sub(zero));
                Self::alone(Rules::of(start, &self.rules.goal), leg, ms)
            };
        self.legs().enumerate().map(board).collect()
    }

    /// Reads the stored form.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let fields = FORMAT.read(text)?;
        let (start, rules) = Rules::read(&fields)?;
        let record = Self {
            id: fields.text("id")?.into(),
            date: fields.get("date")?,
            ms: match fields.text("ms")? {
                "DNF" => None,
                _ => Some(fields.get("ms")?),
            },
            rules,
            start,
            moves: TimedMove::read_all(fields.text("steps")?)?,
            later: (fields.text("later").unwrap_or("").split_terminator('|'))
                .map(Leg::read)
                .collect::<Result<_, _>>()?,
            session: fields.or("session", 0)?,
        };
        record.check().map_err(|_| ReadError::Damaged)?;
        Ok(record)
    }

    /// Says whether some text is a result that belongs under a key, and that
    /// has earned its time.
    pub fn is_sound(key: &str, text: &str) -> bool {
        Self::read(text)
            .is_ok_and(|it| it.key() == key && it.check_score().is_ok())
    }

    /// Writes the stored form.
    pub fn write(&self) -> String {
        let mut later = String::new();
        self.later.iter().for_each(|leg| later += &(leg.write() + "|"));
        FORMAT.write(&[
            ("id", &self.id),
            ("date", &self.date),
            ("ms", &self.time()),
            ("goal", &self.rules.goal.name()),
            ("mode", &self.rules.mode),
            ("session", &self.session),
            ("start", &self.start),
            ("steps", &TimedMove::write_all(&self.moves)),
            ("later", &later),
        ])
    }

    /// Gives the key to file under, which holds all that a list shows.
    pub fn key(&self) -> String {
        let Self { id, date, rules, session, .. } = self;
        let (time, moves) = (self.time(), self.move_count());
        let key = format!("{} {id} {date} {time} {moves}", rules.key());
        if *session == 0 { key } else { format!("{key} {session}") }
    }

    /// Gives the key to wait under.
    pub fn outbox_key(&self) -> String {
        format!("{}{}", Self::OUTBOX, self.key())
    }

    /// Checks that this could have been played.
    pub fn check(&self) -> Result<(), Flaw> {
        let plain = |byte: u8| byte.is_ascii_graphic();
        if !(1..=64).contains(&self.id.len()) || !self.id.bytes().all(plain) {
            return Err(Flaw::Id);
        }
        if self.date.max(self.session) > LAST_DATE {
            return Err(Flaw::Date);
        }
        let (mut due, mut ms, mut is_solved) =
            (Some(self.rules.clone()), 0, true);
        for (index, (start, moves)) in self.legs().enumerate() {
            let rules = due.filter(|_| is_solved).ok_or(Flaw::Moves)?;
            if !start.can_reach(&rules.target()) {
                return Err(Flaw::Unsolvable);
            }
            let end = TimedMove::replay(start, moves);
            let end =
                end.filter(|_| moves.first().is_none_or(|made| made.ms >= ms));
            is_solved = end.ok_or(Flaw::Moves)? == rules.target();
            ms = moves.last().map_or(ms, |made| made.ms);
            due = rules.mode.next(&rules, index + 1);
        }
        match self.ms {
            Some(_) if !is_solved || due.is_some() => Err(Flaw::Unfinished),
            _ => Ok(()),
        }
    }

    /// Checks that this could have been played, and have earned its time.
    pub fn check_as_score(&self) -> Result<(), Flaw> {
        self.check().and_then(|()| self.check_score())
    }

    /// Checks that a game which could have been played has earned its time.
    fn check_score(&self) -> Result<(), Flaw> {
        let moves = self.later.last().map_or(&self.moves, |leg| &leg.moves);
        let last = moves.last().map_or(0, |made| made.ms);
        let is_home = |start: &Board| {
            *start == Rules::of(start, &self.rules.goal).target()
        };
        match self.ms {
            Some(_) if self.legs().any(|(start, _)| is_home(start)) => {
                Err(Flaw::NothingToSolve)
            }
            Some(ms) if ms < last => Err(Flaw::TooFast),
            _ => Ok(()),
        }
    }

    /// Writes the time taken, or `DNF`.
    fn time(&self) -> String {
        self.ms.map_or("DNF".into(), |ms| ms.to_string())
    }
}

impl Leg {
    /// Writes the board, a semicolon, and the moves.
    pub(crate) fn write(&self) -> String {
        format!("{};{}", self.start, TimedMove::write_all(&self.moves))
    }

    /// Reverses [`Leg::write`].
    pub(crate) fn read(text: &str) -> Result<Self, ReadError> {
        let (start, moves) = text.split_once(';').ok_or(ReadError::Damaged)?;
        Ok(Self {
            start: read_board(start)?,
            moves: TimedMove::read_all(moves)?,
        })
    }
}
