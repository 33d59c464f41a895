//! Undo and redo.

const MAX_STEPS: usize = 100;

pub struct History<T> {
    steps: Vec<T>,
    present: usize,
}

impl<T> History<T> {
    pub fn new(first: T) -> Self {
        Self {
            steps: vec![first],
            present: 0,
        }
    }

    /// `None` unless `present` is one of the steps.
    pub fn from_steps(steps: Vec<T>, present: usize) -> Option<Self> {
        (present < steps.len()).then_some(Self { steps, present })
    }

    pub fn steps(&self) -> (&[T], usize) {
        (&self.steps, self.present)
    }

    pub fn present(&self) -> &T {
        &self.steps[self.present]
    }

    pub fn push(&mut self, step: T) {
        self.steps.truncate(self.present + 1);
        if self.steps.len() > MAX_STEPS {
            self.steps.remove(0);
        }
        self.present = self.steps.len();
        self.steps.push(step);
    }

    pub fn replace(&mut self, step: T) {
        self.steps[self.present] = step;
    }

    pub fn can_undo(&self) -> bool {
        self.present > 0
    }

    pub fn can_redo(&self) -> bool {
        self.present + 1 < self.steps.len()
    }

    pub fn undo(&mut self) {
        self.present -= usize::from(self.can_undo());
    }

    pub fn redo(&mut self) {
        self.present += usize::from(self.can_redo());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_step_drops_what_was_undone_and_the_oldest_steps_fall_away() {
        let mut history = History::new(0);
        (1..=150).for_each(|step| history.push(step));
        history.undo();
        history.push(999);
        assert!(!history.can_redo());
        (0..200).for_each(|_| history.undo());
        assert_eq!(*history.present(), 50);
    }
}
