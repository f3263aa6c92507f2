//! Gives the workers of all jobs their turns, in the order in which they ask.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use judge_run::Cancel;

/// How soon a waiting worker notices that its job is cancelled.
const CANCEL_CHECK: Duration = Duration::from_millis(50);

/// What else may run during a turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sharing {
    WithOthers,
    Alone,
}

pub struct Queue {
    /// How many turns may run at once.
    slots: usize,
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    /// The tickets of those who wait, oldest first.
    waiting: VecDeque<u64>,
    next_ticket: u64,
    taken: usize,
}

/// The right to run. It ends when it is dropped.
pub struct Turn<'a> {
    queue: &'a Queue,
    slots: usize,
}

impl Queue {
    pub fn new(slots: usize) -> Self {
        Self {
            slots,
            state: Mutex::default(),
            changed: Condvar::new(),
        }
    }

    pub fn slots(&self) -> usize {
        self.slots
    }

    /// Waits for a turn. A cancelled job gets none, since it starts nothing anyway.
    pub fn wait(&self, sharing: Sharing, cancel: &Cancel) -> Option<Turn<'_>> {
        let slots = if sharing == Sharing::Alone {
            self.slots
        } else {
            1
        };
        let mut state = self.state();
        let ticket = state.next_ticket;
        state.next_ticket += 1;
        state.waiting.push_back(ticket);
        // Only the oldest may start, so one who wants every slot is never passed.
        let is_due =
            |state: &State| state.waiting[0] == ticket && state.taken + slots <= self.slots;
        while !is_due(&state) && !cancel.is_cancelled() {
            (state, _) = self
                .changed
                .wait_timeout(state, CANCEL_CHECK)
                .unwrap_or_else(PoisonError::into_inner);
        }
        let turn = is_due(&state).then(|| Turn { queue: self, slots });
        state.taken += turn.as_ref().map_or(0, |turn| turn.slots);
        state.waiting.retain(|other| *other != ticket);
        self.wake(&state);
        turn
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wake(&self, state: &State) {
        if !state.waiting.is_empty() {
            self.changed.notify_all();
        }
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        let mut state = self.queue.state();
        state.taken -= self.slots;
        self.queue.wake(&state);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wait_for_line(queue: &Queue, length: usize) {
        while queue.state().waiting.len() != length {
            std::thread::yield_now();
        }
    }

    #[test]
    fn nobody_passes_one_who_waits_to_run_alone() {
        let (queue, order, cancel) = (Queue::new(2), Mutex::new(Vec::new()), Cancel::default());
        let first = queue.wait(Sharing::WithOthers, &cancel);
        std::thread::scope(|scope| {
            for (place, sharing) in [Sharing::Alone, Sharing::WithOthers]
                .into_iter()
                .enumerate()
            {
                let (queue, order, cancel) = (&queue, &order, &cancel);
                scope.spawn(move || {
                    let _turn = queue.wait(sharing, cancel);
                    order.lock().unwrap().push((place, queue.state().taken));
                });
                wait_for_line(queue, place + 1);
            }
            drop(first);
        });
        assert_eq!(*order.lock().unwrap(), [(0, 2), (1, 1)]);
    }

    #[test]
    fn a_cancelled_job_leaves_the_line() {
        let (queue, cancel) = (Queue::new(1), Cancel::default());
        let _held = queue.wait(Sharing::WithOthers, &Cancel::default());
        std::thread::scope(|scope| {
            let waiter = scope.spawn(|| queue.wait(Sharing::WithOthers, &cancel).is_some());
            wait_for_line(&queue, 1);
            cancel.cancel();
            assert!(!waiter.join().unwrap());
        });
        let state = queue.state();
        assert_eq!((state.waiting.len(), state.taken), (0, 1));
    }
}
