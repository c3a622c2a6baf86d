//! A small cache that forgets what was used longest ago.

use std::collections::VecDeque;

#[derive(Debug)]
pub struct Recent<K, V> {
    /// The most recently used first.
    entries: VecDeque<(K, V)>,
    capacity: usize,
}

impl<K: PartialEq, V: Clone> Recent<K, V> {
    pub fn new(capacity: usize) -> Self {
        Self { entries: VecDeque::new(), capacity }
    }

    pub fn get(&mut self, key: &K) -> Option<V> {
        let entry =
            self.entries.remove(self.entries.iter().position(|(known, _)| known == key)?)?;
        Some(self.entries.push_front_mut(entry).1.clone())
    }

    pub fn insert(&mut self, key: K, value: V) -> V {
        self.entries.truncate(self.capacity - 1);
        self.entries.push_front_mut((key, value)).1.clone()
    }
}
