use crate::crossing;
use js_sys::{Float64Array, Uint32Array};
use modscope_core::agreement::{
    self, Agreement, ByChance, Cell, Cover, CoverAgreement, GeneralisedDistance, Landscape, Phi,
    Table,
};
use modscope_core::statistics::{Spread, Standing};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

crossing! {
    /// The generalised distance under one φ, and φ of every count in the table.
    struct DistanceData {
        sums: GeneralisedDistance,
    } arrays {
        rows: Float64Array,
        columns: Float64Array,
        cells: Float64Array,
    }
}

crossing! {
    /// A contingency table with all that is read from it.
    struct Contingency {
        total: u32,
        agreement: Agreement,
        pairs: DistanceData,
        entropy: DistanceData,
        square: DistanceData,
    } arrays {
        /// The size of each group.
        rows: Uint32Array,
        columns: Uint32Array,
        /// Row, column and count of each cell above zero, and of each in the best matching.
        cells: Uint32Array,
        matched: Uint32Array,
    }
}

fn cross(table: Table) -> Result<Ts<Contingency>, JsError> {
    let flat = |cells: &[Cell]| {
        cells.iter().flat_map(|it| [it.row, it.column, it.count]).collect::<Vec<_>>()[..].into()
    };
    let [pairs, entropy, square] = [Phi::Pairs, Phi::Entropy, Phi::Square].map(|phi| {
        let [rows, columns, cells] = table.terms(phi).map(|it| it[..].into());
        DistanceData { sums: table.distance(phi), rows, columns, cells }
    });
    let data = Contingency {
        total: table.total,
        agreement: table.agreement(),
        pairs,
        entropy,
        square,
        rows: table.rows[..].into(),
        columns: table.columns[..].into(),
        cells: flat(&table.cells),
        matched: flat(&table.best_matching()),
    };
    Ok(data.into_ts()?)
}

#[wasm_bindgen(js_name = compareLabels)]
pub fn compare_labels(a: &[u32], b: &[u32]) -> Result<Ts<Agreement>, JsError> {
    Ok(Table::of_labels(a, b)?.agreement().into_ts()?)
}

#[wasm_bindgen(js_name = tableOfLabels)]
pub fn table_of_labels(a: &[u32], b: &[u32]) -> Result<Ts<Contingency>, JsError> {
    cross(Table::of_labels(a, b)?)
}

#[wasm_bindgen(js_name = tableOfCounts)]
pub fn table_of_counts(counts: &[f64], width: usize) -> Result<Ts<Contingency>, JsError> {
    cross(Table::of_counts(counts, width)?)
}

#[wasm_bindgen(js_name = slotsLike)]
pub fn slots_like(labels: &[u32], model: Option<Vec<u32>>) -> Result<Vec<u32>, JsError> {
    Ok(agreement::slots_like(labels, model.as_deref())?)
}

/// Groups of items, numbered from 0, that may overlap.
#[derive(serde::Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CoverData {
    item_count: usize,
    groups: Vec<Vec<u32>>,
}

fn cover(data: Ts<CoverData>) -> Result<Cover, JsError> {
    let CoverData { item_count, groups } = data.to_rust()?;
    Ok(Cover::new(item_count, groups)?)
}

#[wasm_bindgen(js_name = compareCovers)]
pub fn compare_covers(a: Ts<CoverData>, b: Ts<CoverData>) -> Result<Ts<CoverAgreement>, JsError> {
    Ok(cover(a)?.agreement(&cover(b)?)?.into_ts()?)
}

#[wasm_bindgen(js_name = coMembership)]
pub fn co_membership(data: Ts<CoverData>) -> Result<Vec<u32>, JsError> {
    Ok(cover(data)?.co_membership()?)
}

#[wasm_bindgen]
pub fn overlaps(data: Ts<CoverData>) -> Result<Vec<u32>, JsError> {
    Ok(cover(data)?.overlaps()?)
}

#[wasm_bindgen(js_name = byChance)]
pub fn by_chance(truth: &[u32], k: usize, draws: u32, seed: u32) -> Result<Ts<ByChance>, JsError> {
    Ok(agreement::by_chance(truth, k, draws, seed)?.into_ts()?)
}

crossing! {
    /// How many partitions of the same items differ.
    struct LandscapeData {} arrays {
        /// For each partition, its number among the different ones.
        kinds: Uint32Array,
        /// x0, y0, x1, y1, … for the first kinds. Distances are close to their VI.
        map: Float64Array,
        /// For each item, the share of the partitions that put it elsewhere than the first does.
        instability: Float64Array,
    }
}

/// `labels` holds one partition of `item_count` items after another.
#[wasm_bindgen]
pub fn landscape(labels: &[u32], item_count: usize) -> Result<Ts<LandscapeData>, JsError> {
    let Landscape { kinds, map, instability } = Landscape::new(labels.chunks(item_count.max(1)))?;
    let (kinds, instability) = (kinds[..].into(), instability[..].into());
    Ok(LandscapeData { kinds, map: map.as_flattened().into(), instability }.into_ts()?)
}

#[wasm_bindgen]
pub fn spread(values: &[f64]) -> Result<Option<Ts<Spread>>, JsError> {
    super::cross(Spread::of(values))
}

#[wasm_bindgen]
pub fn standing(observed: f64, draws: &[f64]) -> Result<Option<Ts<Standing>>, JsError> {
    super::cross(Standing::of(observed, draws))
}
