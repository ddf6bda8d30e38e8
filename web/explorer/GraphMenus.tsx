import { batch, computed } from '@preact/signals';
import type { VNode } from 'preact';
import { Menu, type MenuItem, Popover } from '../controls/Popover.tsx';
import { drawNew } from '../editor/editor.ts';
import { type MethodName, methods } from '../engine/methods/index.ts';
import { clipped } from '../engine/narration/names.ts';
import { putReportAway } from '../files/importing.ts';
import { gallery } from '../gallery/index.ts';
import { shown } from '../session/session.ts';
import { splitKey, unconnected } from '../state/graph-key.ts';
import { type LabDescriptor, type LabName, labs } from '../state/labs.ts';
import { isRecipe } from '../state/recipe.ts';
import { INITIAL } from '../state/state.ts';
import {
  asked,
  chooseGraph,
  chooseMethod,
  openLab,
  seek,
  state,
  update,
  workId,
} from '../state/store.ts';
import { describeWork, resumeWork, works } from '../state/work.ts';
import { OptionsForm } from './OptionsForm.tsx';

const WORKS_IN_MENU = 3;

const shownTitle = computed(() => shown.value?.recording.network.title ?? 'Loading…');

function graphItems(): MenuItem[] {
  const own = works.value.slice(0, WORKS_IN_MENU).map((work) => ({
    title: clipped(work.title, 50),
    about: describeWork(work),
    section: 'Your own',
    isCurrent: work.id === workId.value,
    choose: () => resumeWork(work),
  }));
  const isOwn = own.some((it) => it.isCurrent);
  const known = Object.entries(gallery).map(
    ([key, { title, about, arePoints, citation, linkage }]) => ({
      title,
      about,
      section: arePoints ? 'Points' : citation === 'Modscope' ? 'Small examples' : 'Graphs',
      isCurrent:
        !isOwn && key === splitKey(asked.graph)[0] && unconnected(asked.graph) === asked.graph,
      choose() {
        putReportAway();
        batch(() => {
          chooseGraph(key);
          if (!linkage) return;
          chooseMethod('linkage');
          update({ options: { linkage } });
        });
      },
    }),
  );
  return [
    ...known,
    ...own,
    { title: 'Generate a graph', section: 'Your own', choose: generate },
    { title: 'Draw a new graph', section: 'Your own', choose: () => drawNew(false) },
    { title: 'Place new points', section: 'Your own', choose: () => drawNew(true) },
  ];
}

function generate(): void {
  const { graph } = state.peek();
  openLab('generators', { make: isRecipe(graph) ? graph : undefined });
}

/** A lab that was made for other data brings its own, unless what is open suits it or is the user's. */
export function enterLab(lab: LabName): void {
  const { graph: own = INITIAL.graph, method, input = 'graph', uses }: LabDescriptor = labs[lab];
  const { graph } = state.peek();
  const arePoints = shown.peek()?.recording.network.edges.points !== undefined;
  const suits = input === 'any' || arePoints === (input === 'points');
  batch(() => {
    if (input === 'points' && unconnected(graph) !== graph)
      seek(0, { graph: unconnected(graph), overrides: [], start: undefined });
    else if (uses.length > 0 && graph !== own && (!suits || graph === INITIAL.graph))
      chooseGraph(own);
    if (method) chooseMethod(method);
    openLab(lab);
  });
}

export function labItems(): MenuItem[] {
  return Object.entries(labs).map(([name, { title, question, section }]) => ({
    title,
    section,
    about: question,
    isCurrent: name === asked.lab && !asked.page,
    choose: () => enterLab(name as LabName),
  }));
}

/** The lab, the graph and the method, as far as they bear on the screen. */
export function GraphMenus(): VNode {
  const { graph, method, options, lab } = asked;
  const uses: string[] = lab ? labs[lab].uses : ['graph', 'method'];
  const methodItems = Object.entries(methods).map(
    ([name, { title, summary, family }]): MenuItem => ({
      section: family,
      title,
      about: summary,
      isCurrent: name === method,
      choose: () => chooseMethod(name as MethodName),
    }),
  );
  const changed = Object.keys(options).length;
  return (
    <>
      {lab && (
        <Menu class="outlined lab-menu" label="Lab" face={labs[lab].title} items={labItems()} />
      )}
      {uses.includes('graph') && (
        <Menu
          class="outlined gallery-menu"
          label="Graph"
          face={gallery[graph]?.title ?? shownTitle.value}
          items={graphItems()}
        />
      )}
      {uses.includes('method') && (
        <>
          <Menu class="outlined" label="Method" face={methods[method].title} items={methodItems} />
          <Popover
            class="quiet whole"
            face={<>Options{changed > 0 && <span class="badge">{changed}</span>}</>}
          >
            <OptionsForm />
          </Popover>
        </>
      )}
    </>
  );
}
