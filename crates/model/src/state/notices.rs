//! The page's one place for messages.
//!
//! The game's own status is always there. A note on another topic lies over
//! it, and an alert over both, until it is withdrawn or the player acts.

use crate::{Snapshot, text::Message};

/// What the page is saying.
#[derive(Default)]
pub struct Notices {
    pub status: Option<Snapshot<Message>>,
    /// Words for a screen reader alone.
    pub spoken: Option<Snapshot<Message>>,
    pub note: Option<Notice>,
    pub alert: Option<Notice>,
    /// The tile that the last action could not move.
    pub stuck_tile: Option<u16>,
}

/// A note or an alert.
pub struct Notice {
    topic: Topic,
    pub message: Snapshot<Message>,
}

/// What a note or an alert is about, so that it can go when no longer true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Board,
    Field,
    AlikeTiles,
    Picture,
    Results,
    Database,
    Storage,
}

impl Notices {
    /// Says how the game stands.
    pub fn say(&mut self, status: Message) {
        (self.note, self.spoken) = (None, None);
        self.status = Some(status.into());
    }

    /// Says one thing to a screen reader, and quietly shows another.
    pub fn speak(&mut self, heard: Message, shown: Message) {
        (self.note, self.spoken) = (None, Some(heard.into()));
        if self.status.as_deref() != Some(&shown) {
            self.status = Some(shown.into());
        }
    }

    /// Gives news of something other than the game.
    pub fn note(&mut self, topic: Topic, message: Message) {
        self.withdraw(topic);
        self.note = Some(Notice { topic, message: message.into() });
    }

    /// Gives news that nobody asked for, unless it would hide what an import did.
    pub fn remark(&mut self, topic: Topic, message: Message) {
        if self.note.as_ref().is_none_or(|note| note.topic != Topic::Results) {
            self.note(topic, message);
        }
    }

    /// Pops up a refusal or an error.
    pub fn alert(&mut self, topic: Topic, message: Message) {
        self.withdraw(topic);
        self.alert = Some(Notice { topic, message: message.into() });
    }

    /// Takes down what was said on a topic.
    pub fn withdraw(&mut self, topic: Topic) {
        self.note.take_if(|note| note.topic == topic);
        self.withdraw_alert(topic);
    }

    /// Takes down an alert on a topic, and leaves a note on it.
    pub fn withdraw_alert(&mut self, topic: Topic) {
        self.alert.take_if(|alert| alert.topic == topic);
    }

    /// Takes any alert down.
    pub fn dismiss(&mut self) {
        self.alert = None;
    }
}
