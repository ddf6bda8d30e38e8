import { describe, expect, test } from 'vitest';
import { galleryGraph, groupsOf } from './support.js';

const karate = galleryGraph('karate');
const INSTRUCTOR = [1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 14, 17, 18, 20, 22];
const splitOff = (members) => karate.labels.map((label) => Number(members.includes(Number(label))));

test('the two published splits and the singletons have their known Q', () => {
  expect(karate.modularity(splitOff(INSTRUCTOR))).toBeCloseTo(0.358235, 6);
  expect(karate.modularity(splitOff(INSTRUCTOR.filter((it) => it !== 9)))).toBeCloseTo(0.371466, 6);
  expect(karate.modularity(karate.labels)).toBeCloseTo(-0.049803, 6);
  expect(galleryGraph('karate-weighted').modularity(splitOff(INSTRUCTOR))).toBeCloseTo(0.391438, 6);
});

describe('Girvan–Newman', () => {
  const run = karate.run('girvan-newman');
  const decisions = Array.from({ length: run.stepCount }, (_, step) => run.replay.decision(step));

  test('removes the known edges at the known betweenness', () => {
    const removals = decisions
      .slice(0, 12)
      .map(
        ({ candidates: [{ choice, value }] }) =>
          `${choice.map((it) => it + 1).join('–')} ${value.toFixed(6)}`,
      );
    expect(removals.join(', ')).toBe(
      '1–32 71.392857, 1–3 66.895177, 1–9 77.317399, 14–34 82.002906, 20–34 123.232917, ' +
        '3–33 100.205556, 2–31 143.626984, 2–3 109.250000, 3–4 107.666667, 3–8 142.750000, ' +
        '3–14 285.000000, 10–34 16.833333',
    );
  });

  test('has ties at 36 of its 78 removals, the first at the tenth', () => {
    expect(run.stepCount).toBe(78);
    expect(decisions.filter((it) => it.bestCount > 1)).toHaveLength(36);
    expect(decisions.findIndex((it) => it.bestCount > 1)).toBe(9);
    expect(run.at(9).caption).toMatch(/^Edges 3–8 and 3–14 tie/);
  });

  test('first splits at removal 11, and peaks at five groups after removal 24', () => {
    expect(new Set(run.at(10).membership).size).toBe(1);
    expect(groupsOf(karate, run.at(11).membership)).toMatch(
      /^1 2 4 5 6 7 8 11 12 13 14 17 18 20 22 \| [^|]*$/,
    );
    const scores = [2, 3, 4, 5, 6].map((k) => karate.modularity(run.cut(k)).toFixed(4));
    expect(scores).toEqual(['0.3600', '0.3488', '0.3632', '0.4013', '0.3925']);
    expect([run.answerStep, new Set(run.membership).size]).toEqual([24, 5]);
    expect(run.modularity).toBeCloseTo(0.401298, 6);
  });

  test('reaches the same peak along the other branch of the first tie', () => {
    const other = karate.run('girvan-newman', { overrides: [{ step: 9, choice: [2, 13] }] });
    expect(other.at(10).caption).toMatch(/^Edge 3–8 has/);
    expect(other.modularity).toBeCloseTo(0.401298, 6);
  });

  test('does far worse without recomputation', () => {
    expect(karate.run('girvan-newman', { recompute: false }).modularity).toBeLessThan(0.2);
  });
});

test('greedy merging finds the known three groups, and goes on past them', () => {
  const run = karate.run('greedy');
  expect(run.modularity).toBeCloseTo(0.380671, 6);
  expect(groupsOf(karate, run.membership)).toMatch(
    /^1 5 6 7 11 12 17 20 \| 2 3 4 8 10 13 14 18 22 \| [^|]*$/,
  );
  expect([run.answerStep, run.stepCount]).toEqual([31, 33]);
});

describe('Louvain', () => {
  const run = karate.run('louvain');

  test('takes 170 visits and 39 moves for its first level', () => {
    const { cuts, changes } = run.replay.outline();
    expect([cuts[1], changes.filter((step) => step < 170).length]).toEqual([170, 39]);
    expect(new Set(run.at(170).membership).size).toBe(6);
    expect(run.at(170).modularity).toBeCloseTo(0.3614, 4);
    expect(run.at(171).modularity).toBe(run.at(170).modularity);
  });

  test('meets a tie at its second visit, which opens into an exact fraction', () => {
    expect(run.at(1).caption).toMatch(/^Node 2 could join 18 or 22: they tie/);
    // 1/78 − 9·2/(2·78²)
    expect(run.replay.working(1, [1, 17]).gain.exact).toEqual(['23', '2028']);
  });

  test('over a thousand seeds, spreads as NetworkX and igraph do', () => {
    const scores = Array.from(
      { length: 1000 },
      (_, seed) => karate.run('louvain', { seed }).modularity,
    );
    expect(scores.reduce((sum, it) => sum + it) / 1000).toBeCloseTo(0.4157, 2.5);
    expect(Math.max(...scores)).toBeCloseTo(0.41979, 6);
    const optimal = scores.filter((it) => it > 0.41978).length;
    expect(optimal).toBeGreaterThan(190);
    expect(optimal).toBeLessThan(300);
  });
});
