//! Lets a panel tell at no cost whether it has drawn a large value before.

use std::{ops::Deref, rc::Rc};

/// A shared value that is replaced whole, and never changed.
///
/// Two snapshots are equal only if one is a clone of the other. So a message
/// that is said again counts as new, and a screen reader repeats it.
#[derive(Debug, Default)]
pub struct Snapshot<T>(Rc<T>);

impl<T> From<T> for Snapshot<T> {
    /// Takes a value, as a snapshot that equals no other.
    fn from(value: T) -> Self {
        Self(Rc::new(value))
    }
}

impl<T> Clone for Snapshot<T> {
    /// Shares the value.
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Snapshot<T> {
    /// Says whether both share one value.
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Snapshot<T> {
    type Target = T;

    /// Lends the value.
    fn deref(&self) -> &T {
        &self.0
    }
}
