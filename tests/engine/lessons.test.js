import { existsSync } from 'node:fs';
import * as fc from 'fast-check';
import { Graph } from 'modscope';
import { describe, expect, test } from 'vitest';
import { beside } from '../../web/lessons/bookmark.ts';
import { beatsOf, readLesson, writeLesson } from '../../web/lessons/script.ts';
import { course, keyInLink, lessonOf, playlists } from '../../web/lessons/shelf.ts';
import { settingsOf } from '../../web/state/labs.ts';
import { readLink, stateAt, viewOf, writeLink } from '../../web/state/link.ts';
import { readPainting } from '../../web/state/painting.ts';
import { isRecipe, readRecipe } from '../../web/state/recipe.ts';
import { FACTS } from './lesson-facts.js';
import { bytesOf, galleryGraph, galleryPoints } from './support.js';

function worked({ link }) {
  const state = viewOf(link);
  const settings = {
    ...Object.fromEntries(settingsOf(state.lab).map((it) => [it.name, it.initial])),
    ...state.settings,
  };
  const [key, change] = (settings.make ?? state.graph).split('~');
  const recipe = isRecipe(key) && readRecipe(key);
  const points = existsSync(`web/gallery/data/${key}.points.csv`) && galleryPoints(key);
  const [how, amount] = change?.split(':') ?? [];
  const graph = recipe
    ? Graph.generate(recipe.name, recipe.options)
    : points
      ? how
        ? points.connect({ [how]: Number(amount) })
        : points.graph
      : galleryGraph(key).joinNodeTable(bytesOf(`../web/gallery/data/${key}.nodes.csv`)).graph;
  const run = graph.run(state.method, state.options);
  const frame = run.replay.frame(
    { best: run.answerStep, end: run.stepCount }[state.step] ?? state.step,
  );
  return {
    state,
    settings,
    recipe,
    points,
    graph,
    run,
    frame,
    painted: state.paint && graph.partition(readPainting(state.paint)),
  };
}

/** Those of its words, and of formulas that hold no symbol but Q. A term's own nodes are names. */
function numbersIn(scene) {
  const words = [...new Set(beatsOf(scene).flatMap((it) => [it.note, it.answer ?? '']))];
  const text = [scene.title, ...words]
    .join(' ')
    .replace(/\$\$[^$]*\$\$|\$[^$]*\$/g, (tex) =>
      /[a-zA-PR-Z]/.test(tex.replaceAll('\\cdot', '')) ? '' : tex,
    )
    .replace(/\[([^\]]*)\]\(([^)]*)\)/g, (_, name, target) =>
      name.replace(/\d+/g, (it) => (target.split(/\D/).includes(it) ? '' : it)),
    );
  return text.match(/\d+(,\d{3})*(\.\d+)?/g)?.map((it) => it.replaceAll(',', '')) ?? [];
}

describe.each(Object.entries(course))('the lesson %s', (id, { scenes }) => {
  test.each(scenes.slice(0, -1).map((it) => [it.title, it]))(
    '“%s” states what the engine gives',
    (title, scene) => {
      const stated = numbersIn(scene);
      const views = beatsOf(scene).map(worked);
      const computed = FACTS[id][title]?.(views) ?? [];
      const rounded = computed.map((it, at) =>
        (it + 1e-12).toFixed(stated[at]?.split('.')[1]?.length ?? 0),
      );
      expect(stated).toEqual(rounded);
    },
  );

  test('opens with a question, ends with its papers, and has no fact without a scene', () => {
    expect([scenes[0].title.at(-1), scenes.at(-1).title]).toEqual(['?', 'The papers']);
    expect(scenes.map((it) => it.title)).toEqual(expect.arrayContaining(Object.keys(FACTS[id])));
  });
});

test.each(Object.keys(playlists))(
  'every press in the playlist %s has a link, and can be taken back',
  (playlist) => {
    const seen = new Set();
    for (
      let at = readLink(`playlist=${playlist}`).lesson, before;
      at;
      [before, at] = [at, beside(at, 1)]
    ) {
      expect(beside(at, -1)).toEqual(before);
      const link = writeLink(stateAt(at));
      expect(link).toMatch(/^#playlist=\w+&lesson=[\w-]+(&scene=\d+)?(&beat=\d+)?$/);
      expect(readLink(link)).toEqual(stateAt(at));
      seen.add(at.key);
    }
    expect([...seen]).toEqual(playlists[playlist].lessons);
  },
);

test('a scene that was changed keeps both the change and its place', () => {
  const state = { ...readLink('#lesson=louvain&scene=3'), step: 9 };
  expect(readLink(writeLink(state))).toEqual(state);
});

test('a lesson comes back from its text and from its link', () => {
  const line = fc
    .string({ unit: 'grapheme', minLength: 1 })
    .map((it) => `x${it}x`.replace(/\s+/g, ' '));
  const scene = fc.record({
    title: line,
    link: fc.constantFrom('graph=karate', 'lab=paint&hide=answer'),
    body: fc.array(line).map((it) => it.join('\n\n')),
  });
  const survives = (lesson) => {
    expect(lessonOf(keyInLink(lesson))).toEqual(lesson);
  };
  fc.assert(
    fc.property(
      fc.record({ title: line, about: line, scenes: fc.array(scene) }, { noNullPrototype: true }),
      survives,
    ),
    { seed: 5, numRuns: 100 },
  );
});

test('a lesson of version 1 opens whole, however it was saved', () => {
  const text = String(bytesOf('frozen/lesson-v1.md'));
  const lesson = readLesson(text);
  expect(writeLesson(lesson)).toBe(text);
  expect(
    lesson.scenes
      .flatMap(beatsOf)
      .map(({ link, answer }) => [viewOf(link).step, viewOf(link).hide.join(), answer]),
  ).toEqual([
    [0, 'answer,future', undefined],
    [0, 'future', 'Edge [1–32](edge:1-32), at $71.39$.'],
    [1, 'future', undefined],
    [2, 'future', undefined],
    [0, '', undefined],
  ]);
  for (const saved of [
    `\ufeff${text}`,
    text.replaceAll('\n', '\r\n'),
    text.replaceAll('\n', '  \r'),
    text.replaceAll('Show: ', 'show:https://example.org/#'),
  ])
    expect(readLesson(saved).scenes.map((it) => it.link)).toEqual(
      lesson.scenes.map((it) => it.link),
    );
  expect(
    lessonOf(readLink(String(bytesOf('frozen/lesson-link-v1.txt')).trim()).lesson.key),
  ).toEqual(lesson);
});

test.each([
  ['lesson=luvain', 'no lesson “luvain”'],
  ['lesson=louvain&scene=99', 'ends at scene'],
  ['scene=2', 'needs a lesson'],
  ['lesson=data:eJzz', 'may have been cut short'],
  ['playlist=brain&lesson=benchmarks', 'in this playlist'],
])('#%s is refused with its cause', (fragment, message) => {
  expect(() => readLink(fragment)).toThrow(message);
});

test('a link that is cut short never gives part of a lesson', () => {
  const key = keyInLink(readLesson(String(bytesOf('frozen/lesson-v1.md'))));
  for (let length = 6; length < key.length - 1; length++)
    expect(() => lessonOf(key.slice(0, length))).toThrow('cut short');
});
