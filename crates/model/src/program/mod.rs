//! The loop that runs the app: update the model, start its work, draw it.

mod work;

use crate::{
    platform::Platform,
    state::{Action, Cue, Effect, Job, Model},
};
use futures_util::future::{AbortHandle, Abortable};
use std::{
    cell::{Ref, RefCell},
    collections::VecDeque,
    rc::Rc,
};

/// A running model. Clones share it.
#[derive(Clone)]
pub struct Program<P>(Rc<Shared<P>>);

/// Whatever shows a model.
pub trait View {
    /// Makes the view match the model. Drawing twice changes nothing.
    fn render(&mut self, model: &Model);

    /// Does something that happens once, such as moving the focus.
    fn perform(&mut self, _cue: &Cue) {}
}

/// What the clones of a program share.
struct Shared<P> {
    platform: P,
    model: RefCell<Model>,
    /// Borrowed for as long as an action is being handled.
    view: RefCell<Option<Box<dyn View>>>,
    /// Actions with their times. Drawing can cause one, by moving the focus.
    queue: RefCell<VecDeque<(Action, f64)>>,
    running: RefCell<Vec<(Job, AbortHandle)>>,
}

impl<P: Platform> Program<P> {
    /// Handles an action that happened at some time on the platform's clock.
    /// If another is being handled, this one follows it.
    pub fn dispatch_at(&self, action: Action, ms: f64) {
        let Shared { platform, model, view, queue, .. } = &*self.0;
        queue.borrow_mut().push_back((action, ms));
        let Ok(mut view) = view.try_borrow_mut() else { return };
        let Some(view) = view.as_mut() else { return };
        let next = || queue.borrow_mut().pop_front();
        while let Some((action, ms)) = next() {
            let effects = model.borrow_mut().update(action, ms, platform);
            self.run_jobs();
            view.render(&model.borrow());
            for effect in effects {
                match effect {
                    Effect::Cue(cue) => view.perform(&cue),
                    Effect::Task(task) => {
                        let work = work::run_task(self.clone(), task);
                        platform.spawn(Box::pin(work));
                    }
                }
            }
        }
    }

    /// Handles an action that happens now.
    pub fn dispatch(&self, action: Action) {
        self.dispatch_at(action, self.0.platform.now());
    }

    /// Makes a program, and its view, which may keep the program to send it
    /// actions. Nothing is drawn before the first action.
    pub fn new(
        platform: P,
        model: Model,
        make_view: impl FnOnce(&Self) -> Box<dyn View>,
    ) -> Self {
        let program = Self(Rc::new(Shared {
            platform,
            model: model.into(),
            view: RefCell::default(),
            queue: RefCell::default(),
            running: RefCell::default(),
        }));
        program.0.view.replace(Some(make_view(&program)));
        program
    }

    /// Lends the model. The loan must end before the next action.
    pub fn model(&self) -> Ref<'_, Model> {
        self.0.model.borrow()
    }

    /// Says whether an action is being handled. Between the browser's tasks,
    /// that means that an exception has cut the handling short for good.
    pub fn is_busy(&self) -> bool {
        self.0.view.try_borrow_mut().is_err()
    }

    /// Stops the jobs that the model no longer wants, and starts its new ones.
    fn run_jobs(&self) {
        let wanted = self.model().jobs();
        let mut running = self.0.running.borrow_mut();
        for (_, stop) in running.extract_if(.., |run| !wanted.contains(&run.0))
        {
            stop.abort();
        }
        for job in wanted {
            if running.iter().all(|run| run.0 != job) {
                running.push((job.clone(), self.start(job)));
            }
        }
    }

    /// Starts a job, and gives the means to stop it.
    fn start(&self, job: Job) -> AbortHandle {
        let (stop, registration) = AbortHandle::new_pair();
        let (program, own) = (self.clone(), stop.clone());
        let report = Rc::new({
            let (program, own) = (program.clone(), own.clone());
            move |action| {
                if !own.is_aborted() {
                    program.dispatch(action);
                }
            }
        });
        let work = async move {
            let last = work::run_job(&program, job.clone(), report).await;
            if !own.is_aborted() {
                // If the model still wants the job after this, it starts again.
                program.0.running.borrow_mut().retain(|run| run.0 != job);
                program.dispatch(last);
            }
        };
        let work = Abortable::new(work, registration);
        self.0.platform.spawn(Box::pin(async { _ = work.await }));
        stop
    }
}

impl View for Vec<Box<dyn View>> {
    /// Draws each of some views.
    fn render(&mut self, model: &Model) {
        self.iter_mut().for_each(|view| view.render(model));
    }

    /// Offers a cue to each.
    fn perform(&mut self, cue: &Cue) {
        self.iter_mut().for_each(|view| view.perform(cue));
    }
}
