struct MinStack {
    /// Each value, with the minimum up to it.
    entries: Vec<(i32, i32)>,
}

impl MinStack {
    fn new() -> Self {
        MinStack { entries: Vec::new() }
    }

    fn push(&mut self, val: i32) {
        let minimum = self.entries.last().map_or(val, |last| last.1.min(val));
        self.entries.push((val, minimum));
    }

    fn pop(&mut self) {
        self.entries.pop();
    }

    fn top(&self) -> i32 {
        self.entries.last().unwrap().0
    }

    fn get_min(&self) -> i32 {
        self.entries.last().unwrap().1
    }
}
