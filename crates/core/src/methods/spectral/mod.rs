//! Spectral clustering: give each node its entries of the first k eigenvectors of a Laplacian as
//! coordinates, and run k-means there.
//!
//! Nodes that are well connected get nearly the same coordinates, whatever shape their group has.
//! Without a k, the widest gap between the low eigenvalues suggests one. Of a few starts of k-means,
//! the run shows the one that ends best.
//!
//! Shi and Malik (2000); Ng, Jordan and Weiss (2002); von Luxburg (2007).

pub(super) mod explain;
mod means;

use super::Halt;
use super::scoring::Scorer;
use crate::explanation::Entry;
use crate::random::stream;
use crate::spectrum::{Laplacian, MAX_PAIRS, Spectrum};
use crate::ties::{Score, first_best};
use crate::{Error, Event, Graph, Membership, Observer};
use means::{Cloud, Course};
use serde::Deserialize;

/// The steps before the rounds of k-means.
const BUILD: u32 = 0;
const CHOOSE: u32 = 1;
const EMBED: u32 = 2;
const SEED: u32 = 3;
const EIGENVALUES: usize = 13;
const STARTS: u32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Spectral {
    pub k: Option<usize>,
    pub laplacian: Laplacian,
    pub seed: Option<u32>,
}

impl Spectral {
    pub(super) fn check(self, graph: &Graph) -> Result<(), Error> {
        super::check_k(self.k, MAX_PAIRS - 1, graph)
    }

    /// Enough eigenvalues to choose k from.
    fn survey(self, graph: &Graph) -> Result<Spectrum, Error> {
        let components = Membership::components(graph.adjacency()).count();
        Spectrum::new(
            graph,
            self.laplacian,
            EIGENVALUES.max(self.k.unwrap_or(components) + 1).min(MAX_PAIRS),
        )
    }

    fn cloud(self, mut vectors: Vec<Vec<f64>>, k: usize) -> Cloud {
        vectors.truncate(k);
        for node in (0..vectors[0].len()).filter(|_| self.laplacian == Laplacian::Symmetric) {
            let length = vectors
                .iter()
                .map(|it| it[node] * it[node])
                .sum::<f64>()
                .sqrt()
                .max(f64::MIN_POSITIVE);
            vectors.iter_mut().for_each(|it| it[node] /= length);
        }
        Cloud::of_axes(&vectors)
    }

    fn course(self, cloud: &Cloud) -> Course {
        let course =
            |start: u32| cloud.course(cloud.dimensions, &mut stream(self.seed.unwrap_or(1), start));
        let scatter = |it: &Course| it.rounds[it.rounds.len() - 1].scatter;
        (1..STARTS).map(course).fold(course(0), |best, it| {
            if scatter(&it) < scatter(&best) * (1.0 - 1e-9) { it } else { best }
        })
    }

    /// Takes the first decisions, and gives the nodes' coordinates.
    fn embed(self, graph: &Graph, observer: &mut impl Observer) -> Result<Cloud, Error> {
        observer.stay();
        let spectrum = self
            .k
            .map_or_else(|| self.survey(graph), |k| Spectrum::new(graph, self.laplacian, k))?;
        let gaps = gaps(&spectrum);
        let suggested = || {
            let chosen = observer.overrule(|ids| gaps.iter().position(|it| it.choice == ids));
            chosen
                .or_else(|| first_best(gaps.iter().map(|it| it.score)))
                .map_or(1, |at| gaps[at].choice[0] as usize + 1)
        };
        let k = self.k.unwrap_or_else(suggested);
        observer.stay();
        observer.stay();
        Ok(self.cloud(spectrum.vectors, k))
    }
}

/// For each k from 2, the gap from the k-th eigenvalue to the next. Its choice is k − 1, twice.
fn gaps(spectrum: &Spectrum) -> Vec<Entry> {
    let entry = |(&[low, high], last): (&[f64; 2], u32)| {
        let value = high - low;
        // An eigenvalue of a large graph is known to fewer digits than a gain is.
        Entry {
            choice: [last; 2],
            anchors: [last; 2],
            score: Score { value, scale: 10.0 * high },
            value,
        }
    };
    spectrum.values.array_windows().zip(0..).skip(1).map(entry).collect()
}

pub(super) fn run(
    graph: &Graph,
    options: Spectral,
    mut scorer: Scorer,
    observer: &mut impl Observer,
) -> Result<(), Halt> {
    let Course { seeds, rounds } = options.course(&options.embed(graph, observer)?);
    observer.stay();
    for round in &rounds {
        (0..)
            .zip(&round.groups)
            .for_each(|(node, &group)| scorer.shift(node, seeds[group as usize] as u32, observer));
        observer.measure(round.scatter);
        observer.stay();
    }
    observer.change(Event::Aggregate, 0.0);
    observer.measure(rounds[rounds.len() - 1].scatter);
    Ok(())
}
