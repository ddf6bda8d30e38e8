// Generated from the Rust types.
export type {
  Balance,
  BetweennessWorking,
  Candidate,
  Decision,
  DendrogramData,
  EdgeData,
  FoldData,
  FrameData,
  GainWorking,
  Method,
  ModularityWorking,
  OutlineData,
  Override,
  Quantity,
  TraceData,
  WorkedBond,
  Working,
} from './wasm/engine.js';
export type {
  Attribute,
  Format,
  Note,
  Preview,
  ReadError,
  ReadOptions,
  Remedy,
} from './wasm/files.js';

/** The ids of a candidate: an item and a community, two communities, or an edge's two ends. */
export type Choice = [number, number];
