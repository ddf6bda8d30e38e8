use super::graph::GraphHandle;
use crate::crossing;
use crate::data::TraceData;
use js_sys::{Function, Reflect, Uint32Array};
use modscope_core::replay::Answer;
use modscope_core::{Request, Trace};
use std::ops::ControlFlow;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The first chunk comes soon, so that playback can start; later ones wait twice as long each.
const FIRST_CHUNK_MS: f64 = 60.0;
const LONGEST_CHUNK_MS: f64 = 500.0;

impl TraceData {
    fn since(trace: &Trace, first_change: usize) -> Self {
        Self {
            start_score: trace.start_score,
            step_count: trace.step_count,
            rejected: trace.rejected.clone(),
            complete: trace.complete,
            records: trace.records[first_change..].as_flattened().into(),
            scores: trace.scores[first_change..].into(),
            measures: trace.measures.get(first_change..).unwrap_or_default().into(),
            heights: trace.heights.get(first_change..).unwrap_or_default().into(),
            trial: trace.trial,
            pass_ends: trace.pass_ends[..].into(),
        }
    }
}

crossing! {
    struct RunData {
        trace: TraceData,
        answer_step: u32,
        modularity: Option<f64>,
    } arrays {
        membership: Uint32Array,
    }
}

/// Hands the growing trace to JavaScript, at most as often as the clock allows.
struct ChunkSender {
    send: Function,
    clock: web_sys::Performance,
    sent: usize,
    wait: f64,
    due: f64,
}

impl ChunkSender {
    fn new(send: Function) -> Result<Self, JsValue> {
        let clock: web_sys::Performance =
            Reflect::get(&js_sys::global(), &"performance".into())?.unchecked_into();
        let due = clock.now() + FIRST_CHUNK_MS;
        Ok(Self { send, clock, sent: 0, wait: FIRST_CHUNK_MS, due })
    }

    fn offer(&mut self, trace: &Trace) -> Result<(), JsValue> {
        if self.clock.now() >= self.due {
            let chunk = serde_wasm_bindgen::to_value(&TraceData::since(trace, self.sent))?;
            self.send.call1(&JsValue::NULL, &chunk)?;
            self.sent = trace.scores.len();
            self.wait = (2.0 * self.wait).min(LONGEST_CHUNK_MS);
            self.due = self.clock.now() + self.wait;
        }
        Ok(())
    }
}

#[wasm_bindgen]
impl GraphHandle {
    /// Runs a method. An exception from `on_chunk` stops the run and is thrown on.
    pub fn run(
        &self,
        request: Ts<Request>,
        #[wasm_bindgen(unchecked_param_type = "((chunk: TraceData) => void) | undefined")]
        on_chunk: Option<Function>,
    ) -> Result<Ts<RunData>, JsValue> {
        let request = request.to_rust().map_err(JsError::from)?;
        let mut sender = on_chunk.map(ChunkSender::new).transpose()?;
        let mut sending = Ok(());
        let mut on_pause = |trace: &Trace| {
            sending = sender.as_mut().map_or(Ok(()), |sender| sender.offer(trace));
            if sending.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let trace = request.run_watched(&self.graph, &mut on_pause).map_err(JsError::from)?;
        sending?;
        let Answer { step, membership, modularity } = Answer::new(&self.graph, &request, &trace);
        let data = RunData {
            trace: TraceData::since(&trace, 0),
            answer_step: step,
            modularity,
            membership: membership.of().into(),
        };
        Ok(data.into_ts().map_err(JsError::from)?)
    }
}
