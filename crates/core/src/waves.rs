//! Breadth-first searches from 64 sources at once, one to a bit (Then and others 2014).

pub(crate) const SOURCES: usize = u64::BITS as usize;

pub(crate) struct Waves {
    seen: Vec<u64>,
    /// For each node, the sources that reach it with the next hop.
    arriving: Vec<u64>,
    front: Vec<(u32, u64)>,
    touched: Vec<u32>,
    /// The nodes and arcs passed so far.
    pub work: usize,
}

impl Waves {
    pub fn new(count: usize) -> Self {
        let (seen, arriving) = (vec![0; count], vec![0; count]);
        Self { seen, arriving, front: Vec::new(), touched: vec![0; count + 1], work: 0 }
    }

    /// Shows `visit` each distance from 1 on, with the nodes at it and a bit for each source that
    /// is so far from them.
    #[inline(never)]
    pub fn spread<'a>(
        &mut self,
        heads: impl Fn(u32) -> &'a [u32],
        sources: &[u32],
        mut visit: impl FnMut(usize, &[(u32, u64)]),
    ) {
        let Self { seen, arriving, front, touched, work } = self;
        seen.fill(0);
        *work += seen.len();
        front.extend(sources.iter().zip(0..).map(|(&source, bit)| (source, 1 << bit)));
        front.iter().for_each(|&(source, bit)| seen[source as usize] = bit);
        for hops in 1.. {
            let mut count = 0;
            for (node, bits) in front.drain(..) {
                *work += 1 + heads(node).len();
                for &head in heads(node) {
                    let (fresh, known) = (bits & !seen[head as usize], arriving[head as usize]);
                    arriving[head as usize] = known | fresh;
                    touched[count] = head;
                    count += usize::from((known == 0) & (fresh != 0));
                }
            }
            if count == 0 {
                return;
            }
            front.extend(touched[..count].iter().map(|&node| {
                let bits = std::mem::take(&mut arriving[node as usize]);
                seen[node as usize] |= bits;
                (node, bits)
            }));
            visit(hops, front);
        }
    }
}
