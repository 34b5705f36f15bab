//! State that events take turns to change, and that can be freed.

use gloo_events::{EventListener, EventListenerOptions};
use std::{
    cell::RefCell,
    collections::VecDeque,
    rc::{Rc, Weak},
};
use web_sys::{Event, EventTarget};

/// The owner of some state. Dropping it frees the state and its listeners.
pub struct Shared<T>(Rc<Inner<T>>);

/// A way back to shared state, which does nothing once that is gone.
pub struct Handle<T>(Weak<Inner<T>>);

type Task<T> = Box<dyn FnOnce(&mut T)>;

struct Inner<T> {
    state: RefCell<T>,
    /// The tasks that the running one set off, such as by moving the focus.
    waiting: RefCell<VecDeque<Task<T>>>,
    listeners: RefCell<Vec<EventListener>>,
}

impl<T: 'static> Shared<T> {
    /// Makes state that holds a handle to itself.
    pub fn new(make: impl FnOnce(Handle<T>) -> T) -> Self {
        Self(Rc::new_cyclic(|weak| Inner {
            state: make(Handle(weak.clone())).into(),
            waiting: RefCell::default(),
            listeners: RefCell::default(),
        }))
    }

    /// Makes a handle.
    pub fn handle(&self) -> Handle<T> {
        Handle(Rc::downgrade(&self.0))
    }
}

impl<T: 'static> Handle<T> {
    /// Runs a task now, or else as soon as the running one has ended.
    pub fn run(&self, task: impl FnOnce(&mut T) + 'static) {
        if let Some(inner) = self.0.upgrade() {
            inner.waiting.borrow_mut().push_back(Box::new(task));
            self.run_waiting();
        }
    }

    /// Runs a task and gives its answer, unless another is running.
    pub fn ask<R>(&self, task: impl FnOnce(&mut T) -> R) -> Option<R> {
        let answer = task(&mut *self.0.upgrade()?.state.try_borrow_mut().ok()?);
        self.run_waiting();
        Some(answer)
    }

    /// Handles a target's events of a name, for as long as the state lives.
    pub fn on(
        &self,
        target: &dyn AsRef<EventTarget>,
        name: &'static str,
        handler: fn(&mut T, &Event),
    ) {
        let Some(inner) = self.0.upgrade() else { return };
        let handle = self.clone();
        let run = move |event: &Event| {
            let event = event.clone();
            handle.run(move |state| handler(state, &event));
        };
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(
            target.as_ref(),
            name,
            options,
            run,
        );
        inner.listeners.borrow_mut().push(listener);
    }

    /// Runs the waiting tasks in order, unless one is running further up.
    fn run_waiting(&self) {
        let Some(inner) = self.0.upgrade() else { return };
        let Ok(mut state) = inner.state.try_borrow_mut() else { return };
        let next = || inner.waiting.borrow_mut().pop_front();
        while let Some(task) = next() {
            task(&mut state);
        }
    }
}

impl<T> Clone for Handle<T> {
    /// Makes another way to the same state.
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
