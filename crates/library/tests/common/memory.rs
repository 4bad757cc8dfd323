use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use wuzi_library::Pairs;

/// Clones share their contents, as tabs do.
#[derive(Clone, Default)]
pub struct Memory {
    pub pairs: Rc<RefCell<BTreeMap<String, String>>>,
    changed: Rc<RefCell<Vec<String>>>,
    /// How many of the changes this clone has heard of.
    heard: usize,
}

impl Pairs for Memory {
    fn name(&self) -> String {
        "memory".to_owned()
    }

    fn keys(&self) -> Vec<String> {
        self.pairs.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.pairs.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) {
        self.pairs.borrow_mut().insert(key.to_owned(), value.to_owned());
        self.changed.borrow_mut().push(key.to_owned());
    }

    fn remove(&mut self, key: &str) {
        self.pairs.borrow_mut().remove(key);
        self.changed.borrow_mut().push(key.to_owned());
    }

    fn take_changed(&mut self) -> Vec<String> {
        let changed = self.changed.borrow();
        changed[std::mem::replace(&mut self.heard, changed.len())..].to_vec()
    }
}
