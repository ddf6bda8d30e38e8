// Generated from the Rust types.
export type {
  Attribute,
  Balance,
  BetweennessWorking,
  Candidate,
  Decision,
  DendrogramData,
  FoldData,
  FrameData,
  GainWorking,
  Method,
  ModularityWorking,
  Note,
  OutlineData,
  Override,
  Quantity,
  ReadError,
  ReadOptions,
  Remedy,
  TraceData,
  WorkedBond,
  Working,
} from './wasm/modscope.js';

/** The ids of a candidate: an item and a community, two communities, or an edge's two ends. */
export type Choice = [number, number];
