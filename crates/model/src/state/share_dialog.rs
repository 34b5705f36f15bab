//! Share: a link that challenges a friend to the same game.

use super::{
    Action, Context, Cue, Job, Task, TextToCopy, gallery::RECEIVED_PHOTO,
};
use crate::{
    Record, Snapshot,
    challenge::{Challenge, MOST_CHARACTERS},
    daily::{Score, streak},
    link::{Link, outgoing},
    message,
    picture::{Crop, Face, Look, Theme},
    platform::ShareOutcome,
    text::{Message, figures, names},
};

/// A photo of fewer bytes is not worth looking at.
const LEAST_PHOTO_BYTES: usize = 2500;

/// The open dialog.
pub struct ShareDialog {
    pub challenge: Challenge,
    /// How the player's own board looks.
    look: Look,
    /// Whether that is a photo, which the player may choose to include.
    pub has_photo: bool,
    /// Whether the photo came with a friend's challenge.
    pub is_friend_s_photo: bool,
    /// The bytes that the photo may take, while a copy of it is being made.
    packing: Option<usize>,
    pub link: Snapshot<String>,
    /// Whether the game has a score for the friend to beat.
    pub has_score: bool,
    pub has_share_sheet: bool,
    pub note: Option<Message>,
    /// For a daily puzzle, a few words for a chat, and the link to its day.
    pub day_text: Option<(Message, String)>,
}

/// What can happen to the dialog.
#[derive(Clone)]
pub enum ShareAction {
    IncludePhoto(bool),
    /// The small copy of the photo, unless none fits.
    Shrunk(Option<Vec<u8>>),
    Send,
    Sent(ShareOutcome),
    Copied(bool),
    CopyDay,
    DayCopied(bool),
    Close,
}

/// Acts on the dialog, if it is open.
pub(super) fn update(
    dialog: &mut Option<ShareDialog>,
    action: ShareAction,
    cx: &mut Context,
) {
    let Some(open) = dialog else { return };
    match action {
        ShareAction::IncludePhoto(is_included) => {
            open.include_photo(is_included, cx)
        }
        ShareAction::Shrunk(jpeg) => open.take_photo(jpeg, cx),
        ShareAction::Send if open.has_share_sheet => {
            let score = names::score_of(&open.challenge.record);
            let text =
                open.has_score.then(|| message!("share-text", score = score));
            cx.start(Task::Share(open.link.to_string(), text));
        }
        ShareAction::Send | ShareAction::Sent(ShareOutcome::Failed) => {
            let outcome =
                |is_copied| Action::Share(ShareAction::Copied(is_copied));
            cx.start(Task::Copy(open.link.to_string(), outcome));
        }
        ShareAction::Sent(ShareOutcome::Sent) => {
            open.note = Some(message!("share-sent"))
        }
        ShareAction::Sent(ShareOutcome::Cancelled) => {}
        ShareAction::Copied(true) => open.note = Some(message!("share-copied")),
        ShareAction::Copied(false) => {
            open.note = Some(message!("not-copied"));
            cx.cue(Cue::Select(TextToCopy::ShareLink));
        }
        ShareAction::CopyDay => {
            open.day_text
                .clone()
                .into_iter()
                .for_each(|(text, link)| cx.start(Task::CopyWords(text, link)));
        }
        ShareAction::DayCopied(true) => {
            open.note = Some(message!("share-day-copied"))
        }
        ShareAction::DayCopied(false) => {
            open.note = Some(message!("not-copied"));
            cx.cue(Cue::Select(TextToCopy::DayText));
        }
        ShareAction::Close => *dialog = None,
    }
}

impl ShareDialog {
    /// Opens on a game of one board, with a link that holds no photo.
    pub(super) fn open(
        record: &Record,
        was_aided: bool,
        theme: Theme,
        look: Look,
        cx: &Context,
    ) -> Self {
        let has_photo = matches!(theme, Theme::Photo(_));
        let challenge = Challenge {
            record: record.clone(),
            was_aided,
            theme: if has_photo { Theme::default() } else { theme },
            crop: match look.face {
                Face::Picture(_, crop) if !has_photo => crop,
                _ => Crop::default(),
            },
            numbers: look.numbers,
            photo: Vec::new(),
            is_cut: false,
        };
        let mut dialog = Self {
            challenge,
            look,
            has_photo,
            is_friend_s_photo: theme == RECEIVED_PHOTO,
            packing: None,
            link: Snapshot::default(),
            has_score: record.ms.is_some() && record.check_as_score().is_ok(),
            has_share_sheet: cx.device.can_share(),
            note: None,
            day_text: day_text(record, cx),
        };
        dialog.include_photo(false, cx);
        dialog
    }

    /// Gives the copying of the photo, while that is going on.
    pub(super) fn job(&self) -> Option<Job> {
        let Face::Picture(image, crop) = &self.look.face else { return None };
        Some(Job::ShrinkPhoto {
            most_bytes: self.packing?,
            image: image.clone(),
            crop: *crop,
            size: self.challenge.record.rules.size,
        })
    }

    /// Says why the link might not work for the friend, if there is a reason.
    pub fn warning(&self) -> Option<Message> {
        outgoing::warning(&self.link)
    }

    /// Says whether the link has the photo, or is about to.
    pub fn includes_photo(&self) -> bool {
        self.is_packing() || !self.challenge.photo.is_empty()
    }

    /// Says whether the link waits for its photo.
    pub fn is_packing(&self) -> bool {
        self.packing.is_some()
    }

    /// Gives what the friend's board will show.
    pub fn preview(&self) -> Look {
        let mut look = self.look.clone();
        if self.has_photo && self.challenge.photo.is_empty() {
            look.face =
                Face::built_in(self.challenge.theme, self.challenge.crop);
        }
        look
    }

    /// Leaves the photo out, or starts to make a small copy of it.
    fn include_photo(&mut self, is_included: bool, cx: &Context) {
        self.challenge.photo.clear();
        self.packing = None;
        let room =
            self.challenge.room_for_photo(outgoing::base(&cx.device.address()));
        if !is_included {
            self.write_link(
                self.has_photo.then(|| message!("share-without-photo")),
                cx,
            );
        } else if room < LEAST_PHOTO_BYTES {
            self.take_photo(None, cx);
        } else {
            (self.packing, self.note) =
                (Some(room), Some(message!("share-packing")));
        }
    }

    /// Puts the small copy of the photo into the link, if there is one.
    fn take_photo(&mut self, jpeg: Option<Vec<u8>>, cx: &Context) {
        let note = match jpeg {
            Some(_) => message!("share-with-photo"),
            None => message!("share-photo-too-big"),
        };
        (self.challenge.photo, self.packing) = (jpeg.unwrap_or_default(), None);
        self.write_link(Some(note), cx);
    }

    /// Writes the link, with a note unless there is worse news.
    fn write_link(&mut self, note: Option<Message>, cx: &Context) {
        let (address, record) = (
            outgoing::base(&cx.device.address()).to_string(),
            &self.challenge.record,
        );
        let board_only =
            Link::to_board(&record.start, &record.rules.goal) + "&view=play";
        let (fragment, note) = match self.challenge.write() {
            _ if !self.has_score => {
                (board_only, Some(message!("share-no-score")))
            }
            whole if address.len() + whole.len() >= MOST_CHARACTERS => {
                (board_only, Some(message!("share-too-long")))
            }
            whole => (whole, note),
        };
        (self.link, self.note) = ((address + &fragment).into(), note);
    }
}

/// Sums up the day's score, if a game is the daily puzzle on the board.
fn day_text(record: &Record, cx: &Context) -> Option<(Message, String)> {
    let day =
        cx.game.day(cx.device).filter(|_| record.start == *cx.game.start())?;
    let score = Score::of(day, &*cx.store)?;
    let stars =
        "★".repeat(score.stars(day)) + &"☆".repeat(3 - score.stars(day));
    let text = message!(
        "share-day",
        day = day,
        stars = stars,
        moves = score.moves,
        time = figures::minutes(score.ms),
        days = streak(cx.device.today(), &*cx.store),
    );
    Some((
        text,
        format!("{}#daily={day}", outgoing::base(&cx.device.address())),
    ))
}
