use super::graph::GraphHandle;
use crate::crossing;
use crate::data::EdgeData;
use js_sys::{Float64Array, Uint8Array};
use modscope_core::Membership;
use modscope_core::centrality::{Question, Scores, Sum};
use modscope_core::explanation::SimilarityWorking;
use modscope_core::null_models::stubs::{self, PairCount};
use modscope_core::structure::{Cliques, Clustering, Cores, Paths, ROLE_BOUNDS, Roles, SetScores};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

crossing! {
    struct ClusteringData {
        mean: f64,
        /// The share of all pairs of neighbours that are linked.
        transitivity: f64,
        /// The share of all pairs of nodes that are linked.
        density: f64,
    } arrays {
        /// For each node: its triangles, the pairs of its neighbours, and their ratio.
        triangles: Float64Array,
        pairs: Float64Array,
        coefficients: Float64Array,
    }
}

crossing! {
    struct RolesData {
        /// The least z of a hub; the largest P of roles 1 to 3; that of roles 5 and 6.
        bounds: (f64, [f64; 3], [f64; 2]),
    } arrays {
        z: Float64Array,
        participation: Float64Array,
        /// From 1 to 7.
        roles: Uint8Array,
        /// Each node's weight inside its module, and that module's mean and deviation of it.
        inside: Float64Array,
        means: Float64Array,
        deviations: Float64Array,
    }
}

crossing! {
    struct CentralityData {
        /// For an iteration: its rounds, and whether they were enough.
        rounds: Option<u32>,
        is_settled: bool,
        /// The largest eigenvalue of the adjacency matrix, where it plays a part.
        eigenvalue: Option<f64>,
        alpha: Option<f64>,
        /// The working of the node that was asked for.
        opened: Option<Sum>,
    } arrays {
        values: Float64Array,
    }
}

#[wasm_bindgen]
impl GraphHandle {
    pub fn centrality(&self, question: Ts<Question>) -> Result<Ts<CentralityData>, JsError> {
        let Scores { values, rounds, is_settled, eigenvalue, alpha, opened } =
            question.to_rust()?.answer(&self.graph)?;
        Ok(CentralityData {
            values: values[..].into(),
            rounds,
            is_settled,
            eigenvalue,
            alpha,
            opened,
        }
        .into_ts()?)
    }

    #[wasm_bindgen(js_name = setScores)]
    pub fn set_scores(&self, nodes: &[u32]) -> Result<Ts<SetScores>, JsError> {
        Ok(SetScores::new(&self.graph, nodes)?.into_ts()?)
    }

    #[wasm_bindgen(js_name = linkSimilarity)]
    pub fn link_similarity(
        &self,
        a: u32,
        b: u32,
    ) -> Result<Option<Ts<SimilarityWorking>>, JsError> {
        super::cross(SimilarityWorking::new(&self.graph, [a, b]))
    }

    pub fn components(&self) -> Vec<u32> {
        Membership::components(self.graph.adjacency()).of().to_vec()
    }

    pub fn cores(&self) -> Vec<u32> {
        Cores::new(self.graph.adjacency()).numbers
    }

    pub fn cliques(&self) -> Result<Ts<Cliques>, JsError> {
        Ok(Cliques::new(self.graph.adjacency()).into_ts()?)
    }

    pub fn paths(&self) -> Result<Ts<Paths>, JsError> {
        Ok(Paths::new(self.graph.adjacency()).into_ts()?)
    }

    pub fn clustering(&self) -> Result<Ts<ClusteringData>, JsError> {
        let Clustering { triangles, pairs, coefficients, mean, transitivity, density } =
            Clustering::new(self.graph.adjacency());
        let [triangles, pairs, coefficients] =
            [triangles, pairs, coefficients].map(|it| it[..].into());
        Ok(ClusteringData { mean, transitivity, density, triangles, pairs, coefficients }
            .into_ts()?)
    }

    pub fn roles(&self, labels: &[u32]) -> Result<Ts<RolesData>, JsError> {
        let Roles { z, participation, roles, inside, means, deviations } =
            Roles::new(self.graph.adjacency(), &Membership::of_graph(&self.graph, labels)?);
        let [z, participation, inside, means, deviations] =
            [z, participation, inside, means, deviations].map(|it| it[..].into());
        let (bounds, roles) = (ROLE_BOUNDS, roles[..].into());
        Ok(RolesData { bounds, z, participation, roles, inside, means, deviations }.into_ts()?)
    }

    pub fn rewired(&self, seed: u32, draw: u32) -> Result<Ts<EdgeData>, JsError> {
        Ok(EdgeData::from(&self.graph.rewired(seed, draw)?).into_ts()?)
    }

    pub fn stubs(&self, seed: u32, draw: u32) -> Vec<u32> {
        stubs::matching(&self.graph, seed, draw)
    }

    #[wasm_bindgen(js_name = countPair)]
    pub fn count_pair(
        &self,
        u: u32,
        v: u32,
        draws: u32,
        seed: u32,
    ) -> Result<Ts<PairCount>, JsError> {
        Ok(stubs::count_pair(&self.graph, [u, v], draws, seed)?.into_ts()?)
    }
}
