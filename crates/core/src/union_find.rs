/// Follows `parents` from `id` to the id that is its own parent, halving the path on the way.
#[inline]
pub(crate) fn root(parents: &mut [u32], mut id: u32) -> u32 {
    while parents[id as usize] != id {
        parents[id as usize] = parents[parents[id as usize] as usize];
        id = parents[id as usize];
    }
    id
}
