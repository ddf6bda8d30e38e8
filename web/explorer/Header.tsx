import type { VNode } from 'preact';
import { IconButton } from '../controls/Icon.tsx';
import { Menu, type MenuItem, Popover } from '../controls/Popover.tsx';
import { drawNewGraph } from '../editor/editor.ts';
import { type MethodName, methods } from '../engine/methods/index.ts';
import { clipped } from '../engine/narration/names.ts';
import { isExportOpen } from '../files/ExportDialog.tsx';
import { isImportOpen, putReportAway } from '../files/importing.ts';
import { SharePanel } from '../files/SharePanel.tsx';
import { gallery } from '../gallery/index.ts';
import { shown } from '../session/session.ts';
import { type LabName, labs } from '../state/labs.ts';
import { writeLink } from '../state/link.ts';
import { isRecipe } from '../state/recipe.ts';
import { chooseGraph, chooseMethod, openLab, state, workId } from '../state/store.ts';
import { theme, toggleTheme } from '../state/theme.ts';
import { describeWork, resumeWork, works } from '../state/work.ts';
import { isHelpOpen } from './keys.ts';
import { OptionsForm } from './OptionsForm.tsx';

const WORKS_IN_MENU = 3;

function opens(dialog: { value: boolean }): () => void {
  return () => {
    dialog.value = true;
  };
}

function graphItems(): MenuItem[] {
  const own = works.value.slice(0, WORKS_IN_MENU).map((work) => ({
    title: clipped(work.title, 50),
    about: describeWork(work),
    isCurrent: work.id === workId.value,
    choose: () => resumeWork(work),
  }));
  const isOwn = own.some((it) => it.isCurrent);
  const known = Object.entries(gallery).map(([key, { title, about }]) => ({
    title,
    about,
    isCurrent: !isOwn && key === state.value.graph,
    choose() {
      putReportAway();
      chooseGraph(key);
    },
  }));
  return [
    ...own,
    ...known,
    { title: 'Generate a graph', choose: generate },
    { title: 'Draw a new graph', choose: drawNewGraph },
  ];
}

function generate(): void {
  const { graph } = state.peek();
  openLab('generators', { make: isRecipe(graph) ? graph : undefined });
}

function labItems(): MenuItem[] {
  return Object.entries(labs).map(([name, { title, question, section }]) => ({
    title,
    section,
    about: question,
    isCurrent: name === state.value.lab,
    choose: () => openLab(name as LabName),
  }));
}

export function Header(): VNode {
  const { graph, method, options, lab } = state.value;
  const uses: string[] = lab ? labs[lab].uses : ['graph', 'method'];
  const network = shown.value?.recording.network;
  const methodItems = Object.entries(methods).map(
    ([name, { title, summary }]): MenuItem => ({
      title,
      about: summary,
      isCurrent: name === method,
      choose: () => chooseMethod(name as MethodName),
    }),
  );
  const changed = Object.keys(options).length;
  const other = theme.value === 'dark' ? 'light' : 'dark';
  const [latest] = works.value;
  return (
    <header class="masthead">
      <h1>Modscope</h1>
      {lab && (
        <Menu class="outlined lab-menu" label="Lab" face={labs[lab].title} items={labItems()} />
      )}
      {uses.includes('graph') && (
        <Menu
          class="outlined"
          label="Graph"
          face={gallery[graph]?.title ?? network?.title ?? 'Loading…'}
          items={graphItems()}
        />
      )}
      {uses.includes('method') && (
        <>
          <Menu class="outlined" label="Method" face={methods[method].title} items={methodItems} />
          <Popover face={<>Options{changed > 0 && <span class="badge">{changed}</span>}</>}>
            <OptionsForm />
          </Popover>
        </>
      )}
      <span class="spacer" />
      {latest && writeLink(state.value) === '' && (
        <button type="button" class="link small resume" onClick={() => resumeWork(latest)}>
          Go on with “{clipped(latest.title)}”
        </button>
      )}
      {lab ? (
        <button type="button" class="plain" onClick={() => openLab(undefined)}>
          Explorer
        </button>
      ) : (
        <Menu class="plain" face="Labs" items={labItems()} />
      )}
      <span class="divider" />
      <Popover class="plain" face="Share">
        <SharePanel network={network?.key === graph ? network : undefined} />
      </Popover>
      <button type="button" class="plain" onClick={opens(isExportOpen)}>
        Export
      </button>
      <IconButton
        icon={other === 'dark' ? 'moon' : 'sun'}
        label={`Use the ${other} theme`}
        onClick={toggleTheme}
      />
      <IconButton
        class="icon-button keys-button"
        icon="help"
        label="Keys"
        onClick={opens(isHelpOpen)}
      />
      <button type="button" class="primary" onClick={opens(isImportOpen)}>
        Open a file
      </button>
    </header>
  );
}
