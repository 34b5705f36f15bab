//! Lets a panel skip a costly drawing whose subject has not changed.

/// The value that was last drawn.
pub struct Memo<T>(Option<T>);

impl<T: PartialEq + Clone> Memo<T> {
    /// Remembers a value, and says whether it differs from the one before.
    pub fn is_new(&mut self, value: &T) -> bool {
        let is_new = self.0.as_ref() != Some(value);
        if is_new {
            self.0 = Some(value.clone());
        }
        is_new
    }
}

impl<T> Default for Memo<T> {
    /// Remembers nothing, so that any first value is new.
    fn default() -> Self {
        Self(None)
    }
}
