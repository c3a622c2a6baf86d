//! The reloader's updates, kept where a frame that is being drawn can look at them.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::live::Update;

#[derive(Clone, Default)]
pub struct Inbox(Arc<Mutex<Vec<Update>>>);

impl Inbox {
    pub fn put(&self, update: Update) {
        self.updates().push(update);
    }

    pub fn take(&self) -> Vec<Update> {
        std::mem::take(&mut self.updates())
    }

    pub fn has_program(&self) -> bool {
        let is_program =
            |update: &Update| matches!(update, Update::Loaded(it, _) if it.prepared.is_some());
        self.updates().iter().any(is_program)
    }

    fn updates(&self) -> MutexGuard<'_, Vec<Update>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
