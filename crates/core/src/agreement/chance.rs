//! What the measures give to labels that know nothing.

use super::Table;
use crate::random::{Draw, stream};
use crate::statistics::Spread;
use crate::{Error, Membership};
use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ByChance {
    pub rand: Spread,
    pub ari: Spread,
    pub nmi: Spread,
    pub ami: Spread,
}

/// Gives every item one of `k` labels at random, `draws` times, and compares each with `truth`.
pub fn by_chance(truth: &[u32], k: usize, draws: u32, seed: u32) -> Result<ByChance, Error> {
    let truth = Membership::by_first_member(truth);
    let draw = |index: u32| {
        let mut rng = stream(seed, index);
        let labels: Vec<u32> = truth.of().iter().map(|_| rng.below(k) as u32).collect();
        let it = Table::new(&truth, &Membership::by_first_member(&labels))?.agreement();
        Ok([it.rand, it.ari, it.nmi, it.ami])
    };
    let all = (0..draws).filter(|_| k > 0).map(draw).collect::<Result<Vec<_>, Error>>()?;
    let spread = |measure: usize| {
        Spread::of(&all.iter().map(|it| it[measure]).collect::<Vec<_>>())
            .ok_or_else(|| Error::Impossible("It takes at least one label and one draw.".into()))
    };
    Ok(ByChance { rand: spread(0)?, ari: spread(1)?, nmi: spread(2)?, ami: spread(3)? })
}
