use super::cross;
use super::graph::GraphHandle;
use crate::crossing;
use crate::data::TraceData;
use js_sys::{Float64Array, Uint8Array, Uint32Array};
use modscope_core::explanation::{Decision, ModularityWorking, Working};
use modscope_core::replay::{Cut, Fold, Frame, Links};
use modscope_core::sketch::Sketch;
use modscope_core::{Replay, Request};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

crossing! {
    /// Nodes gathered into groups, with the graph between the groups.
    struct FoldData {} arrays {
        /// The group of each node.
        groups: Uint32Array,
        /// The first node of each group.
        anchors: Uint32Array,
        sizes: Uint32Array,
        /// The number of each group's colour and letter; 2³² − 1 for a single node.
        slots: Uint32Array,
        /// From 1 through the groups that share a slot; 0 for one that has its own.
        ranks: Uint32Array,
        ends: Uint32Array,
        weights: Float64Array,
    }
}

impl From<Fold> for FoldData {
    fn from(fold: Fold) -> Self {
        Self {
            groups: fold.groups.of().into(),
            anchors: fold.groups.first_members()[..].into(),
            sizes: fold.groups.sizes()[..].into(),
            slots: fold.slots[..].into(),
            ranks: fold.ranks[..].into(),
            ends: fold.edges.as_flattened().into(),
            weights: fold.weights[..].into(),
        }
    }
}

crossing! {
    /// The edges in groups, as a frame has the nodes.
    struct LinkData {} arrays {
        membership: Uint32Array,
        anchors: Uint32Array,
        sizes: Uint32Array,
        slots: Uint32Array,
    }
}

impl From<Links> for LinkData {
    fn from(Links { groups, slots }: Links) -> Self {
        Self {
            membership: groups.of().into(),
            anchors: groups.first_members()[..].into(),
            sizes: groups.sizes()[..].into(),
            slots: slots[..].into(),
        }
    }
}

crossing! {
    /// The state after `step` decisions.
    struct FrameData {
        step: u32,
        modularity: Option<f64>,
        /// The super-nodes, once the run has aggregated.
        level: Option<FoldData>,
        /// Set in a run whose items are the edges.
        links: Option<LinkData>,
    } arrays {
        membership: Uint32Array,
        /// The first node of each community. The arrays below have one entry a community too.
        anchors: Uint32Array,
        sizes: Uint32Array,
        /// The number of each community's colour and letter; 2³² − 1 for a single node.
        slots: Uint32Array,
        inside: Float64Array,
        boundary: Float64Array,
        volumes: Float64Array,
        terms: Float64Array,
        /// 1 for each edge that is gone; empty in a run that removes none.
        removed: Uint8Array,
        /// Each node's part of its community; empty where those are whole.
        parts: Uint32Array,
    }
}

impl FrameData {
    pub fn new(step: u32, frame: Frame) -> Self {
        let removed: Vec<u8> = frame.removed.into_iter().flatten().map(u8::from).collect();
        Self {
            step,
            modularity: frame.modularity,
            level: frame.level.map(FoldData::from),
            links: frame.links.map(LinkData::from),
            parts: frame.parts.as_ref().map_or(&[][..], |it| it.of()).into(),
            membership: frame.membership.of().into(),
            anchors: frame.membership.first_members()[..].into(),
            sizes: frame.membership.sizes()[..].into(),
            slots: frame.slots[..].into(),
            inside: frame.totals.inside[..].into(),
            boundary: frame.totals.boundary[..].into(),
            volumes: frame.totals.volumes[..].into(),
            terms: frame.totals.terms[..].into(),
            removed: removed[..].into(),
        }
    }
}

crossing! {
    /// The hierarchy. The graph's nodes are the first entries, and the forks follow.
    struct DendrogramData {} arrays {
        /// 2³² − 1 for a root.
        parents: Uint32Array,
        tiers: Uint32Array,
        positions: Float64Array,
        /// The first leaf below each entry.
        anchors: Uint32Array,
        /// For each tier, finest first: its step, its number of communities and its objective.
        cut_steps: Uint32Array,
        cut_counts: Uint32Array,
        cut_scores: Float64Array,
    }
}

crossing! {
    /// What holds for a whole run.
    struct OutlineData {
        step_count: u32,
        /// The length of the finished run, where it is known.
        expected_steps: Option<u32>,
        answer_step: u32,
        start_score: Option<f64>,
        start_measure: Option<f64>,
        /// Whether the run goes from the top of the dendrogram down.
        divisive: bool,
        dendrogram: DendrogramData,
    } arrays {
        /// The step of each decision that changed something, and the objective after it.
        changes: Uint32Array,
        scores: Float64Array,
        /// The method's own measure after each of those; empty if that is Q.
        measures: Float64Array,
        /// The distance at which each merge is made, in a run that has one.
        heights: Float64Array,
        /// The ends of the levels, or the steps that the method marks in their place.
        marks: Uint32Array,
        passes: Uint32Array,
        cuts: Uint32Array,
    }
}

/// A replay inside wasm memory. Its owner in JavaScript can rebuild it at any time.
#[wasm_bindgen]
pub struct ReplayHandle(Replay);

#[wasm_bindgen]
impl ReplayHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(
        graph: &GraphHandle,
        request: Ts<Request>,
        trace: Ts<TraceData>,
    ) -> Result<Self, JsError> {
        Ok(Self(Replay::new(graph.graph.clone(), request.to_rust()?, trace.to_rust()?.into())))
    }

    pub fn frame(&self, step: u32) -> Result<Ts<FrameData>, JsError> {
        Ok(FrameData::new(step, self.0.frame(step)?).into_ts()?)
    }

    pub fn modules(&self, step: u32) -> Result<Ts<FoldData>, JsError> {
        Ok(FoldData::from(self.0.modules(step)?).into_ts()?)
    }

    pub fn outline(&self) -> Result<Ts<OutlineData>, JsError> {
        let (trace, stops, tree) = (self.0.trace(), self.0.stops(), self.0.dendrogram()?);
        let of_cuts =
            |part: fn(&Cut) -> u32| tree.cuts.iter().map(part).collect::<Vec<_>>()[..].into();
        let cut_scores: Vec<f64> = tree.cuts.iter().filter_map(|cut| cut.score).collect();
        let data = OutlineData {
            step_count: trace.step_count,
            expected_steps: self.0.expected_steps(),
            answer_step: self.0.answer_step(),
            start_score: trace.start_score,
            start_measure: self.0.method().first_measure(self.0.graph()),
            divisive: self.0.method().is_divisive(),
            dendrogram: DendrogramData {
                parents: tree.parents[..].into(),
                tiers: tree.tiers[..].into(),
                positions: tree.positions[..].into(),
                anchors: tree.anchors[..].into(),
                cut_steps: of_cuts(|cut| cut.step),
                cut_counts: of_cuts(|cut| cut.count),
                cut_scores: cut_scores[..].into(),
            },
            changes: stops.changes[..].into(),
            scores: trace.scores[..].into(),
            measures: if trace.measures.is_empty() { &trace.heights } else { &trace.measures }[..]
                .into(),
            heights: trace.heights[..].into(),
            marks: stops.marks[..].into(),
            passes: stops.passes[..].into(),
            cuts: stops.cuts[..].into(),
        };
        Ok(data.into_ts()?)
    }

    #[wasm_bindgen(js_name = cutStep)]
    pub fn cut_step(&self, k: u32) -> Result<u32, JsError> {
        Ok(self.0.cut_step(k)?)
    }

    #[wasm_bindgen(unchecked_return_type = "number[][]")]
    pub fn cover(&self, step: u32) -> Result<JsValue, JsError> {
        Ok(serde_wasm_bindgen::to_value(&self.0.cover(step)?)?)
    }

    pub fn branches(&self, nodes: &[u32]) -> Result<Vec<u32>, JsError> {
        Ok(self.0.branches(nodes)?.of().to_vec())
    }

    pub fn decision(&self, step: u32) -> Result<Option<Ts<Decision>>, JsError> {
        cross(self.0.decision(step)?)
    }

    pub fn sketch(
        &self,
        step: u32,
        a: Option<u32>,
        b: Option<u32>,
        source: Option<u32>,
    ) -> Result<Option<Ts<Sketch>>, JsError> {
        cross(self.0.sketch(step, a.zip(b).map(Into::into), source)?)
    }

    pub fn working(
        &self,
        step: u32,
        a: u32,
        b: u32,
        source: Option<u32>,
    ) -> Result<Option<Ts<Working>>, JsError> {
        cross(self.0.working(step, [a, b], source)?)
    }

    #[wasm_bindgen(js_name = modularityWorking)]
    pub fn modularity_working(&self, step: u32) -> Result<Option<Ts<ModularityWorking>>, JsError> {
        cross(self.0.modularity_working(step)?)
    }
}
