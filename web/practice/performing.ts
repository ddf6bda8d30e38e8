// Exercises in which a student takes a method's decisions. Each answer is an override of the run.
import type { Graph } from '../engine/graph.ts';
import type { Context, Sheet } from '../engine/methods/descriptor.ts';
import { type MethodName, methods } from '../engine/methods/index.ts';
import { contextOf, sheetOf, verdictOf } from '../engine/narration/caption.ts';
import type { Selection } from '../engine/narration/selection.ts';
import { say, short, type Text } from '../engine/narration/text.ts';
import type { RunOptions } from '../engine/options.ts';
import type { Replay } from '../engine/replay.ts';
import type { Candidate, Choice, Decision } from '../engine/types.ts';
import { graphFor } from './graphs.ts';
import type { Draw, Exercise, Given, Posed } from './model.ts';
import { numberQuestion, plainly } from './numbers.ts';

const RANKED = 12;

function nameOf([a, b]: Choice): string {
  return `${a + 1}-${b + 1}`;
}

export interface Moment {
  replay: Replay;
  context: Context;
}

export function momentOf(
  graph: Graph,
  method: MethodName,
  options: RunOptions,
  step: number,
): Moment {
  const { replay } = graph.run(method, options);
  return {
    replay,
    context: contextOf(
      { edges: graph.data.edges, labels: graph.labels },
      replay.frame(step),
      replay.outline(),
      options,
    ),
  };
}

/** The run after `answers`. One that names no candidate leaves its step to the method. */
export function after(
  graph: Graph,
  method: MethodName,
  { order, opening }: Given,
  answers: string[],
  options: RunOptions = {},
): Moment {
  const choices = [...(opening ? [nameOf(opening as Choice)] : []), ...answers];
  const overrides = choices.flatMap((text, step) =>
    /^[1-9]\d{0,3}-[1-9]\d{0,3}$/.test(text)
      ? [{ step, choice: text.split('-').map((it) => Number(it) - 1) as Choice }]
      : [],
  );
  return momentOf(
    graph,
    method,
    { ...options, overrides, seed: order as number | undefined },
    choices.length,
  );
}

export function decisionQuestion(
  name: MethodName,
  { replay, context }: Moment,
  rules: string,
): Posed {
  const [method, { frame }] = [methods[name], context];
  const decision = replay.decision(frame.step) as Decision;
  const { candidates } = decision;
  const verdict = verdictOf(method, decision);
  if (!verdict) throw new Error('This step has nothing to choose.');
  const { best, favourite } = verdict;
  const label = (it: Candidate): Text => method.candidateName(it, context, decision);
  const value = (it: Candidate): string => verdict.value(it).text;
  const working = replay.working(frame.step, favourite.choice);
  const worked: Sheet['blocks'] = (working && sheetOf(method, working, context)?.blocks) ?? [];
  // A key is read without the picture, so a community's letter comes with its members.
  const spelled = (piece: Text[0]): Text => {
    const slot = typeof piece === 'object' && 'slot' in piece ? piece.slot : undefined;
    const members = [...frame.membership.keys()].filter(
      (it) => frame.slots[frame.membership[it]] === slot,
    );
    return members.length > 0
      ? [piece, ` {${members.map((it) => context.names.node(it).term.text).join(', ')}}`]
      : [piece];
  };
  const key = best.flatMap((it, at) => [at > 0 ? ' or ' : '', ...label(it).flatMap(spelled)]);
  return {
    frame,
    subject: method.poses?.(decision),
    prompt: method.riddle(decision, context),
    rules: [`${rules} In a tie, any of the best will do.`],
    input: {
      kind: 'choice',
      options: candidates
        .toSorted((a, b) => a.choice[0] - b.choice[0] || a.choice[1] - b.choice[1])
        .map((it) => ({
          value: nameOf(it.choice),
          label: label(it),
          selects: method.selects(it.anchors, context),
        })),
    },
    right: nameOf(favourite.choice),
    key,
    solution: [
      {
        heading: ['The candidates, best first'],
        formula: candidates
          .slice(0, RANKED)
          .flatMap((it) => say`${label(it)}:\u00a0${value(it)}   `),
      },
      ...worked,
    ],
    judge(answer) {
      const chosen = candidates.find((it) => nameOf(it.choice) === answer);
      if (!chosen) return { isRight: false, feedback: [] };
      if (chosen.best)
        return {
          isRight: true,
          feedback: say`It scores ${value(chosen)}${best.length > 1 ? ', in a tie for the best' : ''}.`,
        };
      return {
        isRight: false,
        feedback: say`Yours scores ${value(chosen)}, and the best ${value(favourite)}. What follows goes on from your choice.`,
      };
    },
  };
}

/** A method that takes no seed. On a graph that a whole class shares, its first step is drawn. */
function series(name: MethodName, steps: [number, number, number], rules: string): Exercise {
  const opened = (graph: Graph, { below }: Draw): Given => {
    const { candidates } = graph.run(name).replay.decision(0) ?? { candidates: [] };
    return candidates.length > 2 ? { opening: candidates[below(candidates.length)].choice } : {};
  };
  return {
    make(draw) {
      const graph = graphFor(draw);
      return {
        graph,
        given: { steps: steps[draw.level - 1], ...(draw.graph && opened(graph, draw)) },
      };
    },
    count: (graph, { steps: wanted, opening }) =>
      Math.min(wanted as number, graph.run(name).stepCount - (opening ? 1 : 0)),
    pose: (graph, given, earlier) =>
      decisionQuestion(name, after(graph, name, given, earlier), rules),
  };
}

export const girvanNewman = series(
  'girvan-newman',
  [2, 3, 4],
  'Dashed edges are gone. Paths count hops.',
);
export const greedy = series('greedy', [3, 5, 7], 'Take the pair with the largest change in Q.');

function foldQuestion(graph: Graph, { context: { frame, names } }: Moment, isLoop: boolean): Posed {
  const [first, second] = [...frame.sizes.keys()].sort((a, b) => frame.sizes[b] - frame.sizes[a]);
  const [a, b] = [first, second ?? first].map((it) => frame.anchors[it]);
  const groups: Selection['groups'] = [{ community: a }, { community: b }];
  const folded = say`Now fold each community into a super-node.`;
  const name = names.community(a).term;
  const ask = (
    prompt: Text,
    value: number,
    how: string,
    slips: [number, string][],
    rules: Text = [],
  ): Posed => ({
    frame,
    prompt,
    solution: [{ heading: [how], formula: [short(value)] }],
    ...numberQuestion(plainly(value), graph.weights ? 2 : 0, slips, rules),
  });
  const [inside, volume] = [frame.inside[first], frame.volumes[first]];
  if (isLoop)
    return ask(
      say`${folded} What does the self-loop of ${name} weigh?`,
      inside,
      'The edges inside it, each counted once',
      [[2 * inside, 'That is what the loop adds to the degree. Its weight counts each edge once.']],
      ['Count each edge once.'],
    );
  if (second === undefined)
    return ask(
      say`What is the degree of the super-node ${name}?`,
      volume,
      'The sum of its members’ degrees',
      [[inside, 'A loop adds twice its weight to the degree.']],
    );
  const { link } = graph.partition(frame.membership).bond(a, b).bond;
  const between = ask(
    say`What does the edge between ${name} and ${names.community(b).term} weigh?`,
    link,
    'All the edges between the two',
    [],
    ['If there is none, it weighs 0.'],
  );
  return {
    ...between,
    solution: [
      {
        ...between.solution[0],
        formula: [{ text: short(link), selects: { groups, edges: 'between' } }],
      },
    ],
  };
}

export const louvain: Exercise = {
  make: (draw) => ({
    graph: graphFor(draw),
    given: draw.graph ? { order: draw.below(2 ** 31) } : ({} as Given),
  }),
  count: (graph) => graph.nodeCount + 2,
  pose(graph, given, earlier) {
    const visits = graph.nodeCount;
    const moment = after(graph, 'louvain', given, earlier.slice(0, visits));
    return earlier.length < visits
      ? decisionQuestion('louvain', moment, 'It takes the move that raises Q most, or stays.')
      : foldQuestion(graph, moment, earlier.length === visits);
  },
};
