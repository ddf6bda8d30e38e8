//! The order in which people sort ids: 2 before 10, and n2 before n10.

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Piece<'a> {
    /// The count of digits, then the digits, both without leading zeros.
    Number(usize, &'a [u8]),
    Letter(u8),
}

fn pieces(id: &str) -> impl Iterator<Item = Piece<'_>> {
    id.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(|run| {
        if run[0].is_ascii_digit() {
            let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
            Piece::Number(digits.len(), digits)
        } else {
            Piece::Letter(run[0].to_ascii_lowercase())
        }
    })
}

/// The indices of `ids`, which are all different, in natural order.
pub(crate) fn order(ids: &[&str]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..ids.len()).collect();
    let numbers: Option<Vec<f64>> = ids.iter().map(|id| id.parse().ok()).collect();
    match numbers {
        Some(numbers) => order
            .sort_unstable_by(|&a, &b| numbers[a].total_cmp(&numbers[b]).then(ids[a].cmp(ids[b]))),
        None => order
            .sort_unstable_by(|&a, &b| pieces(ids[a]).cmp(pieces(ids[b])).then(ids[a].cmp(ids[b]))),
    }
    order
}
