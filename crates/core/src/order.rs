//! Sorting where speed matters less than size. Each closure given to the standard sorts is compiled
//! into two kilobytes of the first load; these share one copy.

use std::cmp::Ordering;

/// Both keep equal items in their order.
pub(crate) trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let partners = swaps(self.len(), &|a, b| compare(&self[a], &self[b]));
        for (place, partner) in partners.into_iter().enumerate() {
            self.swap(place, partner);
        }
    }
}

/// As `order_by_key`, which would allocate for every pair.
#[inline]
pub(crate) fn lesser_first<T, K: Ord>([a, b]: [T; 2], key: impl Fn(&T) -> K) -> [T; 2] {
    if key(&b) < key(&a) { [b, a] } else { [a, b] }
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut wanted: Vec<usize> = (0..count).collect();
    let (mut place_of, mut item_at) = (wanted.clone(), wanted.clone());
    wanted.sort_by(|&a, &b| compare(a, b));
    for (place, entry) in wanted.iter_mut().enumerate() {
        *entry = place_of[*entry];
        item_at[*entry] = item_at[place];
        place_of[item_at[place]] = *entry;
    }
    wanted
}

#[cfg(test)]
mod tests {
    use super::Order;

    proptest::proptest! {
        #[test]
        fn agrees_with_the_stable_sort(mut items: Vec<(bool, u8)>) {
            let mut expected = items.clone();
            expected.sort_by_key(|it| it.1 % 7);
            items.order_by_key(|it| it.1 % 7);
            assert_eq!(items, expected);
        }
    }
}
