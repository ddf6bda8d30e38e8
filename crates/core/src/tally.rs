/// Sums of positive weights by id. Clearing it costs only as much as the ids touched.
pub(crate) struct Tally {
    /// Counts are kept as integers in these bits. Put under those of `offset`, they read as a double.
    sums: Vec<f64>,
    offset: f64,
    touched: Vec<u32>,
    len: usize,
}

#[inline(always)]
fn read(sum: f64, offset: f64) -> f64 {
    f64::from_bits(sum.to_bits() | offset.to_bits()) - offset
}

impl Tally {
    /// For ids below `count`.
    pub fn new(count: usize) -> Self {
        Self { sums: vec![0.0; count], offset: 0.0, touched: vec![0; count + 1], len: 0 }
    }

    /// One that is only given ids to [count](Self::count), which takes less time than adding.
    pub fn of_counts(count: usize) -> Self {
        Self { offset: (1u64 << 52) as f64, ..Self::new(count) }
    }

    #[inline(always)]
    fn update<T>(&mut self, items: impl Iterator<Item = (u32, T)>, add: impl Fn(f64, T) -> f64) {
        let (sums, touched, mut len) = (&mut self.sums[..], &mut self.touched[..], self.len);
        for (id, item) in items {
            // Written always and kept only when new: a branch here would be unpredictable.
            let sum = &mut sums[id as usize];
            let old = *sum;
            *sum = add(old, item);
            touched[len] = id;
            len += usize::from(old.to_bits() == 0);
        }
        self.len = len;
    }

    #[inline(always)]
    pub fn extend(&mut self, weights: impl Iterator<Item = (u32, f64)>) {
        debug_assert!(self.offset == 0.0);
        self.update(weights, |sum, weight| sum + weight);
    }

    #[inline(always)]
    pub fn count(&mut self, ids: impl Iterator<Item = u32>) {
        debug_assert!(self.offset > 0.0);
        self.update(ids.map(|id| (id, ())), |sum, ()| f64::from_bits(sum.to_bits() + 1));
    }

    #[inline]
    pub fn get(&self, id: u32) -> f64 {
        read(self.sums[id as usize], self.offset)
    }

    /// Gives what `fill` adds under `id`, which must have no sum yet, and keeps that out of the tally.
    #[inline(always)]
    pub fn apart(&mut self, id: u32, fill: impl FnOnce(&mut Self)) -> f64 {
        // This zero has a bit set, so the id does not seem new.
        self.sums[id as usize] = -0.0;
        fill(self);
        read(std::mem::take(&mut self.sums[id as usize]).abs(), self.offset)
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

    /// Leaves the tally empty, and gives its ids with what `score` makes of each id, its sum and its fact.
    #[inline(always)]
    pub fn drain_scored<'a, F, S>(
        &'a mut self,
        facts: &[F],
        room: &'a mut [S],
        mut score: impl FnMut(u32, f64, &F) -> S,
    ) -> (&'a [u32], &'a [S]) {
        let len = std::mem::take(&mut self.len);
        // With equal lengths, one check of an index serves two lists.
        let (sums, offset) = (&mut self.sums[..facts.len()], self.offset);
        let (ids, scores) = (&self.touched[..len], &mut room[..len]);
        for at in 0..len {
            let id = ids[at] as usize;
            scores[at] = score(ids[at], read(std::mem::take(&mut sums[id]), offset), &facts[id]);
        }
        (ids, scores)
    }

    /// Appends the ids and their sums, and leaves the tally empty.
    #[inline(always)]
    pub fn drain_onto(&mut self, ids: &mut Vec<u32>, values: &mut Vec<f64>) {
        let touched = &self.touched[..std::mem::take(&mut self.len)];
        let (sums, offset) = (&mut self.sums[..], self.offset);
        ids.extend_from_slice(touched);
        values.extend(
            touched.iter().map(move |&id| read(std::mem::take(&mut sums[id as usize]), offset)),
        );
    }

    /// Hands over every sum and leaves the tally empty.
    #[inline(always)]
    pub fn drain(&mut self, mut take: impl FnMut(u32, f64)) {
        let (sums, offset) = (&mut self.sums[..], self.offset);
        for &id in &self.touched[..self.len] {
            take(id, read(std::mem::take(&mut sums[id as usize]), offset));
        }
        self.len = 0;
    }
}
