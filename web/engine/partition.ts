import { graphHandle } from './handles.ts';
import { requireCount } from './options.ts';
import type {
  EdgeData,
  FoldData,
  FrameData,
  ModularityWorking,
  RolesData,
  WorkedBond,
} from './types.ts';

/** A partition of a graph that no run made: a painting, a known split, another tool's answer. */
export class Partition {
  readonly #edges: EdgeData;
  readonly #slots: Uint32Array;
  readonly #resolution: number;

  constructor(edges: EdgeData, slots: Uint32Array, resolution: number) {
    this.#edges = edges;
    this.#slots = slots;
    this.#resolution = resolution;
  }

  /** Q, and each community's size, inside weight, volume and term. */
  frame(): FrameData {
    return graphHandle(this.#edges).frame(this.#slots, this.#resolution);
  }

  /** The graph whose nodes are the communities. */
  modules(): FoldData {
    return graphHandle(this.#edges).modules(this.#slots);
  }

  /** The share of the edges inside, its expectation and Q: in all, and for each community. */
  working(): ModularityWorking | undefined {
    return graphHandle(this.#edges).modularityWorking(this.#slots, this.#resolution);
  }

  /** A − γ·ddᵀ/2m summed by community, row by row. */
  matrix(): Float64Array {
    return graphHandle(this.#edges).modularityMatrix(this.#slots, this.#resolution);
  }

  /** What Q would gain if the communities of two nodes became one. */
  bond(u: number, v: number): WorkedBond {
    const [a, b] = [u, v].map((it) => requireCount('A node', it));
    return graphHandle(this.#edges).bond(this.#slots, a, b, this.#resolution);
  }

  /** Each node's z, P and role. */
  roles(): RolesData {
    return graphHandle(this.#edges).roles(this.#slots);
  }
}
