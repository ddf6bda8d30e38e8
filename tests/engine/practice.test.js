import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { init } from '../../web/engine/init.ts';
import { plainText } from '../../web/engine/narration/text.ts';
import { readSubmission, unpackHomework } from '../../web/homework/formats.ts';
import { exercises, LEVELS } from '../../web/practice/catalogue.ts';
import { practiceJobs } from '../../web/practice/jobs.ts';
import { readNumber } from '../../web/practice/numbers.ts';
import { bytesOf, jsonOf } from './support.js';

await init();
const { setExercise, workExercise } = practiceJobs;
const SEEDS = Array.from({ length: 12 }, (_, it) => it + 1);

function graphOf(nodeCount, ends, weights = []) {
  const ids = Array.from({ length: nodeCount }, (_, it) => String(it + 1));
  return {
    version: 1,
    title: '',
    ids,
    ends,
    weights,
    positions: ids.flatMap((_, it) => [it, it % 2]),
    attributes: [],
    notes: [],
  };
}

// Two triangles and a bridge: m = 7, and each triangle has 3 edges and degrees that sum to 7.
const BARBELL = graphOf(6, [0, 1, 0, 2, 1, 2, 2, 3, 3, 4, 3, 5, 4, 5]);
const SQUARE = graphOf(4, [0, 1, 0, 3, 1, 2, 2, 3]);
const judged = (instance, ...answers) =>
  workExercise(instance, answers)
    .rows.filter((it) => it.answer)
    .map((it) => [it.isRight, plainText(it.feedback)]);

describe.each(Object.keys(exercises))('the exercise %s', (exercise) => {
  const instances = LEVELS.flatMap((level) =>
    SEEDS.map((seed) => setExercise(exercise, level, seed)),
  );

  test('accepts its own key, refuses blanks, and asks as many questions either way', () => {
    for (const instance of instances) {
      const key = workExercise(instance);
      const blank = workExercise(instance, Array(key.count).fill('?'));
      expect(key.rows.map((it) => it.isRight)).toEqual(Array(key.count).fill(true));
      expect(blank.rows.map((it) => it.isRight)).toEqual(Array(key.count).fill(false));
      expect(
        key.rows
          .map((it) =>
            plainText([...it.prompt, ...it.key, ...it.solution.flatMap((block) => block.formula)]),
          )
          .join(),
      ).not.toMatch(/NaN|undefined/);
    }
  });

  test('gives the instances that links name', () => {
    const essence = JSON.stringify(
      instances.map(({ graph, given }) => [graph?.points ?? graph?.ends, given]),
    );
    expect(createHash('sha256').update(essence).digest('hex').slice(0, 16)).toBe(
      jsonOf('frozen/exercises.json')[exercise],
    );
  });

  if (!exercises[exercise].takesGraph) return;
  test('can be set on any graph with a link, and differs between students', () => {
    const awkward = [graphOf(2, [0, 1]), graphOf(5, [0, 0, 0, 1, 2, 3], [2, 0.5, 3]), SQUARE];
    for (const graph of awkward)
      for (const seed of SEEDS)
        expect(
          workExercise(setExercise(exercise, 3, seed, graph)).rows.every((it) => it.isRight),
        ).toBe(true);
    const karate = jsonOf('../web/gallery/built/karate.json');
    expect(
      new Set(SEEDS.map((seed) => JSON.stringify(setExercise(exercise, 1, seed, karate).given)))
        .size,
    ).toBeGreaterThan(6);
  });
});

test('every tied removal is right, and the next is marked from it', () => {
  const instance = { exercise: 'girvan-newman', graph: SQUARE, given: { steps: 2 } };
  // What is left is a path, whose middle edge lies opposite.
  const marks = (...answers) => judged(instance, ...answers).map(([it]) => it);
  expect([
    marks('1-2', '3-4'),
    marks('2-3', '1-4'),
    marks('2-3', '3-4'),
    marks('1-2', '1-2'),
  ]).toEqual([
    [true, true],
    [true, true],
    [true, false],
    [true, false],
  ]);
});

test('a step after a mistake is marked from that mistake', () => {
  const instance = { exercise: 'greedy', graph: BARBELL, given: { steps: 2 } };
  expect(judged(instance, '3-4', '1-2').map(([it]) => it)).toEqual([false, true]);
  const sweep = { exercise: 'louvain', graph: BARBELL, given: {} };
  const stayed = workExercise(sweep, ['1-1', '2-2', '3-4', '4-4', '5-4', '6-6', '2', '1']).rows;
  // The student's own community is 3, 4 and 5, with two edges inside.
  expect([stayed[0].isRight, stayed[6].isRight, stayed[7].isRight]).toEqual([false, true, true]);
});

test.each([
  [
    'modularity',
    { membership: [0, 0, 0, 1, 1, 1] },
    ['5/14', '0,357', '.3571'],
    [
      ['-8/7', 'm where 2m'],
      ['26/49', 'diagonal'],
      ['6/7', 'chance expects'],
      ['0.36', 'close'],
      ['-5/14', 'sign'],
    ],
  ],
  [
    'betweenness',
    { edge: [2, 3] },
    ['9', '9.00'],
    [
      ['18', 'Halve'],
      ['8', 'own two ends'],
    ],
  ],
  [
    'gain',
    { step: 0, choice: [0, 1] },
    ['5/49', '0.1020'],
    [
      ['3/49', 'm where 2m'],
      ['5/98', 'half'],
    ],
  ],
  [
    'ari',
    { width: 4, counts: [12, 6, 0, 0, 0, 0, 11, 0, 0, 0, 0, 5] },
    ['0.713', '0.712'],
    [['489/561', 'Rand index']],
  ],
  [
    'nmi',
    { width: 4, counts: [12, 6, 0, 0, 0, 0, 11, 0, 0, 0, 0, 5] },
    ['0.854'],
    [['0.984', 'nats']],
  ],
  [
    'ring',
    { size: 5, distant: 0, resolution: 1 },
    ['23'],
    [
      ['22', 'tie'],
      ['23.4', ''],
    ],
  ],
])('%s takes the answer worked by hand, and names the slips', (exercise, given, right, slips) => {
  const instance = { exercise, graph: BARBELL, given };
  for (const answer of right) expect(judged(instance, answer)[0][0]).toBe(true);
  for (const [answer, words] of slips)
    expect(judged(instance, answer)).toEqual([[false, expect.stringContaining(words)]]);
});

test('greedy merging is beaten by more, and not by as much', () => {
  const instance = setExercise('beat-greedy', 1, 1, jsonOf('../web/gallery/built/karate.json'));
  expect(judged(instance, 'AAAABBBACCBAAACCBACACACDDDCDDCCDCC')).toEqual([
    [true, 'Yours scores 0.4198.'],
  ]);
  expect(judged(instance, 'ABBBAAABCBAABBCCABCACBCCCCCCCCCCCC')).toEqual([
    [false, 'Yours scores 0.3807, which only equals it.'],
  ]);
});

test('numbers are read as people type them', () => {
  expect([' − 3 / 8', '= 0,5', '１２', '+.25', '2.'].map(readNumber)).toEqual([
    -0.375, 0.5, 12, 0.25, 2,
  ]);
  expect(['', '1/0', '1/2/3', '1 2', '0x10', 'half', '1,2,3'].map(readNumber)).toEqual(
    Array(7).fill(undefined),
  );
});

test('homework and answers of version 1 open whole, and get the same marks', () => {
  const { homework, student, work } = readSubmission(String(bytesOf('frozen/answers-v1.json')));
  expect(
    unpackHomework(String(bytesOf('frozen/homework-link-v1.txt')).trim().split('=')[1]),
  ).toEqual(homework);
  expect([student, homework.tasks.length]).toEqual(['Zürich 007', 10]);
  const marks = work.map((it) =>
    workExercise(it.instance, it.answers)
      .rows.map((row) => Number(row.isRight))
      .join(''),
  );
  expect(marks).toEqual(jsonOf('frozen/exercises.json').marks);
});
