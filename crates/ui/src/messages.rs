//! The page's one place for messages.
//!
//! The game's own status is always there. A note on another topic lies over
//! it, and an alert over both, until it is withdrawn or the player acts.

use crate::{dom::El, elements};

elements! {
    /// The status, the note and the alert.
    pub struct Messages { said: El, noted: El, spoken: El, alert: El }
}

/// What a note or an alert is about, so that it can go when no longer true.
#[derive(Clone, Copy)]
pub enum Topic {
    Board,
    AlikeTiles,
    Picture,
    Results,
    Database,
    Loading,
    Storage,
}

impl Messages {
    /// Says how the game stands.
    pub fn say(&self, text: &str) {
        self.noted.text("");
        self.spoken.text("");
        self.said.0.set_text_content(Some(text));
    }

    /// Says one thing to a screen reader, and quietly shows another.
    pub fn speak(&self, heard: &str, shown: &str) {
        self.noted.text("");
        self.said.text(shown);
        self.spoken.0.set_text_content(Some(heard));
    }

    /// Gives news of something other than the game.
    pub fn note(&self, topic: Topic, text: &str) {
        self.withdraw(topic);
        self.noted.set("data-topic", topic.name()).text(text);
    }

    /// Pops up a refusal or an error, and has it read out even if repeated.
    pub fn alert(&self, topic: Topic, text: &str) {
        self.withdraw(topic);
        self.alert
            .set("data-topic", topic.name())
            .0
            .set_text_content(Some(text));
    }

    /// Takes down what was said on a topic.
    pub fn withdraw(&self, topic: Topic) {
        topic.clear(&self.noted);
        topic.clear(&self.alert);
    }

    /// Takes down an alert on a topic, and leaves a note on it.
    pub fn withdraw_alert(&self, topic: Topic) {
        topic.clear(&self.alert);
    }

    /// Says whether an alert is up.
    pub fn is_alerting(&self) -> bool {
        self.alert.0.has_child_nodes()
    }

    /// Takes the alert down.
    pub fn dismiss(&self) {
        self.alert.text("");
    }
}

impl Topic {
    /// Empties a line if it is on this topic.
    fn clear(self, line: &El) {
        if line.get("data-topic").as_deref() == Some(self.name()) {
            line.text("");
        }
    }

    /// Gives a mark for the page, which every module can read.
    fn name(self) -> &'static str {
        [
            "board", "alike", "picture", "results", "database", "loading",
            "storage",
        ][self as usize]
    }
}
