//! What the player has chosen, and its stored form (docs/stored-data.md).

use crate::{
    Mode,
    journey::Journey,
    lessons,
    picture::{Crops, Theme},
    splits::SplitsBy,
    stored::{Fields, Format, ReadError, Store},
};
use rearrange::{Metric, internal::plain_form};
use std::{fmt, ops::RangeInclusive, str::FromStr};

/// The key that they are stored under.
pub const KEY: &str = "rearrange.settings";
const FORMAT: Format = Format {
    kind: "settings",
    migrations: &[name_the_only_photo, version_2_to_3],
};

/// The steps that Shuffle accepts.
pub const SHUFFLE_STEPS: RangeInclusive<usize> = 1..=20;

/// Declares the settings: each one's field, stored name and default.
macro_rules! settings {
    ($($(#[$doc:meta])* $field:ident: $type:ty = ($name:literal, $default:expr),)*) => {
        /// The choices that outlast a game.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Settings {
            $($(#[$doc])* pub $field: $type,)*
        }

        impl Settings {
            /// Reads the stored form. What it lacks gets its default.
            pub fn read(text: &str) -> Result<Self, ReadError> {
                let fields = FORMAT.read(text)?;
                Ok(Self { $($field: fields.or($name, $default)?,)* })
            }

            /// Takes their settings, but mine wherever I have changed one from
            /// a base. A lesson that either of us has done is done, and a level keeps its best.
            pub fn merge(base: &Self, mine: &Self, theirs: &Self) -> Self {
                let whole = Self {
                    $($field: if mine.$field == base.$field { theirs } else { mine }.$field.clone(),)*
                };
                let crops = Crops::merge(&base.crops, &mine.crops, &theirs.crops);
                Self { crops, lessons: mine.lessons | theirs.lessons, journey: mine.journey.merge(&theirs.journey), ..whole }
            }

            /// Writes the stored form.
            pub fn write(&self) -> String {
                FORMAT.write(&[$(($name, &self.$field),)*])
            }
        }

        impl Default for Settings {
            /// Gives the classic game's choices.
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }
    };
}

settings! {
    shuffle_steps: usize = ("shuffle-steps", 10),
    /// A CSS colour, or empty.
    background: String = ("background", String::new()),
    theme: Theme = ("theme", Theme::default()),
    /// Whether the player chose that picture. Otherwise each win brings another.
    keeps_picture: bool = ("keeps-picture", false),
    /// Speed keeps a look of its own.
    speed_theme: Theme = ("speed-theme", Theme::Fringe),
    crops: Crops = ("crops", Crops::default()),
    /// Whether the player asked for numbers. Alike tiles turn them on too.
    numbers: bool = ("numbers", false),
    /// The theme and rules for which the player turned those off again.
    no_numbers_on: String = ("no-numbers-on", String::new()),
    hide_clock: bool = ("hide-clock", false),
    whole_rows: bool = ("whole-rows", false),
    hover: bool = ("hover", false),
    /// The playback's speed, from 1 to 10.
    speed: usize = ("speed", 4),
    view: View = ("view", View::Classic),
    /// A tag such as `de`, or empty for the browser's. `js/app/language.ts` reads it too.
    language: String = ("language", String::new()),
    sound: bool = ("sound", false),
    /// Whether Teach me is on, and whether it marks each move.
    teach: bool = ("teach", false),
    show_moves: bool = ("show-moves", true),
    /// One bit for each lesson that has been done.
    lessons: u32 = ("lessons", 0),
    journey: Journey = ("journey", Journey::default()),
    /// What Speed scrambles for, and the boards of its last marathon.
    mode: Mode = ("mode", Mode::Single),
    boards: usize = ("boards", 5),
    /// When the session began, in milliseconds since 1970, or 0 for the first.
    session: u64 = ("session", 0),
    splits_by: SplitsBy = ("splits-by", SplitsBy::Rows),
    /// What Speed counts as a move.
    count: Metric = ("count", Metric::Single),
    /// The percentage of its room that the board takes in Speed.
    board_size: usize = ("board-size", 100),
    /// When a backup was last saved or restored here, or 0.
    backed_up: u64 = ("backed-up", 0),
}

/// Which controls show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Play,
    Speed,
    Classic,
}

impl View {
    /// Gives the name that links and stored data use.
    pub fn name(self) -> &'static str {
        ["play", "speed", "classic"][self as usize]
    }
}

impl fmt::Display for View {
    /// Writes the name.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl FromStr for View {
    type Err = ();

    /// Reads a name in either case.
    fn from_str(name: &str) -> Result<Self, ()> {
        let mut all = [Self::Play, Self::Speed, Self::Classic].into_iter();
        all.find(|view| view.name().eq_ignore_ascii_case(name)).ok_or(())
    }
}

impl Settings {
    /// Reads the stored settings. A store without any gives the defaults.
    pub fn load(store: &dyn Store) -> Result<Self, ReadError> {
        store.get(KEY).map_or(Ok(Self::default()), |text| Self::read(&text))
    }

    /// Gives the percentage of its room that the board takes.
    pub fn board_scale(&self) -> usize {
        if self.view == View::Speed {
            self.board_size.clamp(25, 100)
        } else {
            100
        }
    }

    /// Gives the theme of the present view.
    pub fn view_theme(&self) -> Theme {
        if self.view == View::Speed { self.speed_theme } else { self.theme }
    }

    /// Chooses the theme of the present view.
    pub fn set_view_theme(&mut self, theme: Theme) {
        match self.view {
            View::Speed => self.speed_theme = theme,
            _ => self.theme = theme,
        }
    }

    /// Gives what counts as a move in the present view, on a board with so many holes.
    pub fn metric(&self, holes: usize) -> Metric {
        if self.view == View::Speed && holes == 1 {
            self.count
        } else {
            Metric::Single
        }
    }

    /// Says whether a lesson has ever been done.
    pub fn has_done_lesson(&self, lesson: usize) -> bool {
        lesson < lessons::COUNT && self.lessons >> lesson & 1 == 1
    }

    /// Notes that a lesson has been done.
    pub fn tick_lesson(&mut self, lesson: usize) {
        if lesson < lessons::COUNT {
            self.lessons |= 1 << lesson;
        }
    }

    /// Gives the playback's milliseconds a tick, and moves a tick.
    pub fn pace(&self) -> (u32, usize) {
        let speed = self.speed.clamp(1, 10) - 1;
        let ms = [1000, 600, 350, 200, 120, 60, 30, 30, 30, 30];
        (ms[speed], [1, 1, 1, 1, 1, 1, 1, 4, 16, 64][speed])
    }
}

/// Reads a typed whole number, in any keyboard's digits, if it is in a range.
pub fn whole_number(text: &str, range: RangeInclusive<usize>) -> Option<usize> {
    let digits: String = text.chars().filter_map(plain_form).collect();
    digits.trim().parse().ok().filter(|number| range.contains(number))
}

/// Gives version 1's one framing to its one photo, whose id is 0.
fn name_the_only_photo(fields: &mut Fields) {
    if let Ok(crop) = fields.text("photo-crop") {
        fields.set("photo-crops", &format!("0 {crop}"));
    }
}

/// Brings version 2 up to date. A player who was in Speed keeps their picture there.
fn version_2_to_3(fields: &mut Fields) {
    frame_each_drawing(fields);
    if fields.text("theme").is_ok_and(|theme| theme != Theme::default().kind())
    {
        fields.set("keeps-picture", "true");
    }
    if let (Ok("speed"), Ok(theme)) =
        (fields.text("view"), fields.text("theme").map(String::from))
    {
        fields.set("speed-theme", &theme);
    }
    if fields.text("splits-by-fringe") == Ok("true") {
        fields.set("splits-by", "fringe");
    }
}

/// Gives each drawing the one framing that all of them shared up to version 2.
fn frame_each_drawing(fields: &mut Fields) {
    let photos =
        fields.text("photo-crops").unwrap_or_default().split_terminator(',');
    let mut crops: String =
        photos.map(|entry| format!("own.{entry},")).collect();
    if let Ok(crop) = fields.text("drawing-crop") {
        crops.extend(
            Theme::drawings()
                .take(10)
                .map(|drawing| format!("{drawing} {crop},")),
        );
    }
    fields.set("crops", &crops);
}
