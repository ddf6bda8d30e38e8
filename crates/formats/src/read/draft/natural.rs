//! The order in which people sort ids: 2 before 10, and n2 before n10.

/// Bytes that sort naturally: letters in lower case, and each run of digits behind its length.
fn push_key(id: &str, key: &mut Vec<u8>) {
    for run in id.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
            key.extend([0, digits.len().min(255) as u8]);
            key.extend(digits);
        } else {
            key.push(run[0].to_ascii_lowercase());
        }
    }
}

/// Bits that sort as the number `id` does.
#[inline(never)]
fn rank(id: &str) -> Option<u64> {
    let bits = id.parse::<f64>().ok()?.to_bits();
    Some(if bits >> 63 == 1 { !bits } else { bits | 1 << 63 })
}

/// The indices of `ids`, which are all different, in natural order.
pub(crate) fn order(ids: &[&str]) -> Vec<usize> {
    let numbers: Option<Vec<(u64, usize)>> =
        ids.iter().zip(0..).map(|(id, index)| Some((rank(id)?, index))).collect();
    if let Some(mut numbers) = numbers {
        numbers.sort_unstable_by_key(|it| it.0);
        for equal in numbers.chunk_by_mut(|a, b| a.0 == b.0).filter(|equal| equal.len() > 1) {
            equal.sort_unstable_by_key(|it| ids[it.1]);
        }
        return numbers.into_iter().map(|(_, index)| index).collect();
    }
    let (mut bytes, mut starts) = (Vec::new(), vec![0]);
    for id in ids {
        push_key(id, &mut bytes);
        starts.push(bytes.len());
    }
    let key = |index: usize| &bytes[starts[index]..starts[index + 1]];
    // The first bytes, as one number, settle most comparisons without a visit to the keys.
    let head = |index: usize| {
        key(index)
            .iter()
            .chain(&[0; 16])
            .take(16)
            .fold(0, |head, &byte| head << 8 | u128::from(byte))
    };
    let mut order: Vec<(u128, usize)> = (0..ids.len()).map(|index| (head(index), index)).collect();
    order.sort_unstable_by(|a, b| {
        a.0.cmp(&b.0).then_with(|| (key(a.1), ids[a.1]).cmp(&(key(b.1), ids[b.1])))
    });
    order.into_iter().map(|(_, index)| index).collect()
}
