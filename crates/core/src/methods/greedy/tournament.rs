/// A max-heap whose entries keep their places, so that it can also find the first entry above a
/// threshold. An ordinary heap would have to pop every member of a tie to find the lowest.
pub(super) struct Tournament {
    /// A complete binary tree: node i has the children 2i and 2i + 1, and the root is 1.
    maxima: Vec<f64>,
    first_leaf: usize,
}

impl Tournament {
    /// Every entry starts at −∞.
    pub fn new(count: usize) -> Self {
        let first_leaf = count.next_power_of_two();
        Self { maxima: vec![f64::NEG_INFINITY; 2 * first_leaf], first_leaf }
    }

    #[inline]
    pub fn get(&self, entry: u32) -> f64 {
        self.maxima[self.first_leaf + entry as usize]
    }

    pub fn set(&mut self, entry: u32, mut value: f64) {
        let mut node = self.first_leaf + entry as usize;
        while node > 0 && self.maxima[node] != value {
            self.maxima[node] = value;
            let sibling = self.maxima[node ^ 1];
            value = if sibling > value { sibling } else { value };
            node /= 2;
        }
    }

    /// `None` when every entry is −∞.
    pub fn max(&self) -> Option<f64> {
        Some(self.maxima[1]).filter(|&max| max > f64::NEG_INFINITY)
    }

    /// The lowest entry that reaches `floor`, which must not exceed the maximum.
    pub fn first_reaching(&self, floor: f64) -> u32 {
        let mut node = 1;
        while node < self.first_leaf {
            node = 2 * node + usize::from(self.maxima[2 * node] < floor);
        }
        (node - self.first_leaf) as u32
    }
}
