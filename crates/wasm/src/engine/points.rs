use super::cross;
use super::graph::GraphHandle;
use crate::crossing;
use crate::data::EdgeData;
use js_sys::{Float64Array, Uint32Array};
use modscope_core::Graph;
use modscope_core::methods::{self, Linkage};
use modscope_core::points::{Connection, Detour, Distance, Metric, Points, SpacingProof};
use modscope_core::spectrum::{self, Energy, Laplacian, Spectrum, Sweep};
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

crossing! {
    struct ProjectionData {
        /// For two columns: the coordinates of the stage's origin, and its units to one of theirs.
        plane: Option<[f64; 3]>,
        /// The share of the variance that the picture shows.
        shown: f64,
    } arrays {
        positions: Float64Array,
    }
}

crossing! {
    struct SpectrumData {
        /// The sum of the diagonal, which is that of all eigenvalues.
        trace: f64,
        /// No eigenvalue is higher.
        ceiling: f64,
    } arrays {
        /// The lowest first.
        values: Float64Array,
        /// One after another.
        vectors: Float64Array,
    }
}

crossing! {
    /// Entry i parts the first i + 1 nodes of `order` from the rest.
    struct SweepData {} arrays {
        order: Uint32Array,
        cuts: Float64Array,
        ratio_cuts: Float64Array,
        normalised_cuts: Float64Array,
    }
}

#[wasm_bindgen]
impl GraphHandle {
    #[wasm_bindgen(js_name = ofPoints)]
    pub fn of_points(count: usize, dimensions: usize, values: Vec<f64>) -> Result<Self, JsError> {
        let graph = Rc::new(Graph::of_points(Points::new(count, dimensions, values)?)?);
        Ok(Self { graph, notes: Vec::new() })
    }

    fn points(&self) -> Result<&Points, JsError> {
        self.graph.points().ok_or_else(|| JsError::new("This is a graph, and has no points."))
    }

    fn metric(&self, distance: Option<Ts<Distance>>) -> Result<Metric<'_>, JsError> {
        Ok(Metric::new(&self.graph, distance.map(|it| it.to_rust()).transpose()?)?)
    }

    pub fn standardised(&self) -> Result<Vec<f64>, JsError> {
        Ok(self.points()?.standardised()?.values().to_vec())
    }

    pub fn projection(&self) -> Result<Ts<ProjectionData>, JsError> {
        let it = self.points()?.projection();
        Ok(ProjectionData {
            plane: it.plane,
            shown: it.shown,
            positions: it.positions.as_flattened().into(),
        }
        .into_ts()?)
    }

    pub fn distances(&self, distance: Option<Ts<Distance>>) -> Result<Vec<f64>, JsError> {
        Ok(self.metric(distance)?.matrix()?)
    }

    #[wasm_bindgen(js_name = distancesTo)]
    pub fn distances_to(
        &self,
        item: usize,
        places: &[f64],
        distance: Ts<Distance>,
    ) -> Result<Vec<f64>, JsError> {
        Ok(self.points()?.distances_to(item, places, distance.to_rust()?)?)
    }

    pub fn detour(&self, distance: Option<Ts<Distance>>) -> Result<Option<Ts<Detour>>, JsError> {
        cross(self.metric(distance)?.shortest_detour())
    }

    pub fn connect(
        &self,
        connection: Ts<Connection>,
        distance: Option<Ts<Distance>>,
    ) -> Result<Ts<EdgeData>, JsError> {
        Ok(EdgeData::from(&self.metric(distance)?.connect(connection.to_rust()?)?).into_ts()?)
    }

    #[wasm_bindgen(js_name = spacingProof)]
    pub fn spacing_proof(
        &self,
        labels: &[u32],
        distance: Option<Ts<Distance>>,
    ) -> Result<Ts<SpacingProof>, JsError> {
        Ok(SpacingProof::new(&self.metric(distance)?, labels)?.into_ts()?)
    }

    pub fn laplacian(&self, laplacian: Ts<Laplacian>) -> Result<Vec<f64>, JsError> {
        Ok(spectrum::matrix(&self.graph, laplacian.to_rust()?)?)
    }

    pub fn spectrum(
        &self,
        laplacian: Ts<Laplacian>,
        wanted: usize,
    ) -> Result<Ts<SpectrumData>, JsError> {
        let Spectrum { values, vectors, trace, ceiling } =
            Spectrum::new(&self.graph, laplacian.to_rust()?, wanted)?;
        Ok(SpectrumData {
            trace,
            ceiling,
            values: values[..].into(),
            vectors: vectors.concat()[..].into(),
        }
        .into_ts()?)
    }

    pub fn energy(&self, values: &[f64]) -> Result<Ts<Energy>, JsError> {
        Ok(Energy::new(&self.graph, values)?.into_ts()?)
    }

    pub fn sweep(&self, values: &[f64]) -> Result<Ts<SweepData>, JsError> {
        let it = Sweep::new(&self.graph, values)?;
        let data = SweepData {
            order: it.order[..].into(),
            cuts: it.cuts[..].into(),
            ratio_cuts: it.ratio_cuts[..].into(),
            normalised_cuts: it.normalised_cuts[..].into(),
        };
        Ok(data.into_ts()?)
    }
}

#[wasm_bindgen]
pub fn comparisons(count: usize, linkage: Ts<Linkage>) -> Result<Vec<f64>, JsError> {
    Ok(methods::comparisons(count, linkage.to_rust()?)?.into())
}
