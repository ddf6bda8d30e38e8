/// Sums of positive weights by id. Clearing it costs only as much as the ids touched.
pub(crate) struct Tally {
    sums: Vec<f64>,
    touched: Vec<u32>,
    len: usize,
}

impl Tally {
    /// For ids below `count`.
    pub fn new(count: usize) -> Self {
        Self { sums: vec![0.0; count], touched: vec![0; count + 1], len: 0 }
    }

    #[inline(always)]
    pub fn extend(&mut self, weights: impl Iterator<Item = (u32, f64)>) {
        let (sums, touched, mut len) = (&mut self.sums[..], &mut self.touched[..], self.len);
        for (id, weight) in weights {
            // Written always and kept only when new: a branch here would be unpredictable.
            let sum = &mut sums[id as usize];
            touched[len] = id;
            len += usize::from(sum.to_bits() == 0);
            *sum += weight;
        }
        self.len = len;
    }

    #[inline]
    pub fn get(&self, id: u32) -> f64 {
        self.sums[id as usize]
    }

    /// Sets the sum of `id` back to zero. If it had one, it is still listed.
    #[inline]
    pub fn withdraw(&mut self, id: u32) {
        self.sums[id as usize] = 0.0;
    }

    /// The ids with a sum, in the order in which they were first met.
    #[inline]
    pub fn ids(&self) -> &[u32] {
        &self.touched[..self.len]
    }

    /// Hands over every sum and leaves the tally empty.
    #[inline(always)]
    pub fn drain(&mut self, mut take: impl FnMut(u32, f64)) {
        let sums = &mut self.sums[..];
        for &id in &self.touched[..self.len] {
            take(id, std::mem::take(&mut sums[id as usize]));
        }
        self.len = 0;
    }
}
