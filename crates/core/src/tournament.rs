/// The children of a node. Comparing four at once halves the depth at little cost.
const WIDTH: usize = 4;

/// A max-heap whose entries keep their places, so that it can also find the first entry above a
/// threshold. An ordinary heap would have to pop every member of a tie to find the lowest.
pub(crate) struct Tournament {
    /// A complete tree, by families: the children of the entry at flat index i are family i + 1.
    families: Vec<[i64; WIDTH]>,
    /// The flat index of the first leaf.
    first_leaf: usize,
    max: i64,
}

impl Tournament {
    /// Every entry starts at −∞.
    pub fn new(count: usize) -> Self {
        let (mut first_leaf, mut leaves) = (0, WIDTH);
        while leaves < count {
            first_leaf += leaves;
            leaves *= WIDTH;
        }
        let max = key(f64::NEG_INFINITY);
        Self { families: vec![[max; WIDTH]; (first_leaf + count).div_ceil(WIDTH)], first_leaf, max }
    }

    #[inline]
    pub fn set(&mut self, entry: u32, value: f64) {
        let (mut index, mut key) = (self.first_leaf + entry as usize, key(value));
        loop {
            let family = &mut self.families[index / WIDTH];
            if std::mem::replace(&mut family[index % WIDTH], key) == key {
                return;
            }
            key = family[0].max(family[1]).max(family[2].max(family[3]));
            if index < WIDTH {
                self.max = key;
                return;
            }
            index = index / WIDTH - 1;
        }
    }

    /// `None` when every entry is −∞.
    #[inline]
    pub fn max(&self) -> Option<f64> {
        Some(value(self.max)).filter(|&max| max > f64::NEG_INFINITY)
    }

    /// The lowest entry that reaches `floor`, which must not exceed the maximum.
    #[inline]
    pub fn first_reaching(&self, floor: f64) -> u32 {
        let (floor, mut family) = (key(floor), 0);
        loop {
            let [a, b, c, _] = self.families[family].map(|child| usize::from(child < floor));
            let index = WIDTH * family + a + (a & b) + (a & b & c);
            if index >= self.first_leaf {
                return (index - self.first_leaf) as u32;
            }
            family = index + 1;
        }
    }
}

/// An integer that sorts as `value` does. Integers can be compared without branching.
#[inline]
fn key(value: f64) -> i64 {
    // Adding zero turns −0 into 0.
    flip((value + 0.0).to_bits() as i64)
}

/// The inverse of [`key`].
#[inline]
fn value(key: i64) -> f64 {
    f64::from_bits(flip(key) as u64)
}

#[inline]
fn flip(bits: i64) -> i64 {
    bits ^ ((bits >> 63) as u64 >> 1) as i64
}
