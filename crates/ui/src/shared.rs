//! State that events, timers and answers take turns to change.

use crate::dom::property;
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise};
use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

/// The owner of some state. Dropping it frees the state and its listeners.
pub struct Shared<T>(Rc<Inner<T>>);

/// A way back to shared state, which does nothing once that is gone.
pub struct Handle<T>(Weak<Inner<T>>);

type Task<T> = Box<dyn FnOnce(&mut T)>;
type Handler<T> = Rc<dyn Fn(&mut T, &Event)>;

#[wasm_bindgen]
extern "C" {
    /// Calls a function with a promise's value.
    #[wasm_bindgen(js_namespace = ["Promise", "prototype", "then"], js_name = call)]
    fn then(promise: &Promise, callback: &JsValue);
}

struct Inner<T> {
    state: RefCell<T>,
    /// The tasks that the running one set off, such as by moving the focus.
    waiting: RefCell<Vec<Task<T>>>,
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
        self.run_boxed(Box::new(task));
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
        handler: impl Fn(&mut T, &Event) + 'static,
    ) {
        self.listen(target.as_ref(), name, Rc::new(handler));
    }

    /// Runs a task on a promise's value, or on its reason if it is rejected.
    pub fn settled(
        &self,
        promise: &Promise,
        task: impl FnOnce(&mut T, Result<JsValue, JsValue>) + 'static,
    ) {
        let handle = self.clone();
        let settle = Closure::once_into_js(move |outcomes: JsValue| {
            let outcome = property(&outcomes, "0");
            let is_kept = property(&outcome, "status") == "fulfilled";
            let value = match is_kept {
                true => Ok(property(&outcome, "value")),
                false => Err(property(&outcome, "reason")),
            };
            handle.run(|state| task(state, value));
        });
        // One callback for both ends, so that it is always called and freed.
        then(&Promise::all_settled(&Array::of1(promise)), &settle);
    }

    /// Runs a task after some time, unless the timeout is dropped first.
    pub fn after(&self, ms: u32, task: fn(&mut T)) -> Timeout {
        let handle = self.clone();
        Timeout::new(ms, move || handle.run(task))
    }

    /// Adds a listener. Not being generic, this is compiled only once.
    fn listen(
        &self,
        target: &EventTarget,
        name: &'static str,
        handler: Handler<T>,
    ) {
        let Some(inner) = self.0.upgrade() else { return };
        let handle = self.clone();
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(
            target,
            name,
            options,
            move |event| {
                let (handler, event) = (handler.clone(), event.clone());
                handle.run(move |state| handler(state, &event));
            },
        );
        inner.listeners.borrow_mut().push(listener);
    }

    /// Queues a task, and runs the queue if the state is free.
    fn run_boxed(&self, task: Task<T>) {
        if let Some(inner) = self.0.upgrade() {
            inner.waiting.borrow_mut().push(task);
            self.run_waiting();
        }
    }

    /// Runs the waiting tasks in order, unless one is running further up.
    fn run_waiting(&self) {
        let Some(inner) = self.0.upgrade() else { return };
        let Ok(mut state) = inner.state.try_borrow_mut() else { return };
        while !inner.waiting.borrow().is_empty() {
            let task = inner.waiting.borrow_mut().remove(0);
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
