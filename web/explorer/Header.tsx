import type { VNode } from 'preact';
import { IconButton } from '../controls/Icon.tsx';
import { Menu, type MenuItem, Popover } from '../controls/Popover.tsx';
import { drawNewGraph } from '../editor/editor.ts';
import { type MethodName, methods } from '../engine/methods/index.ts';
import { clipped } from '../engine/narration/names.ts';
import { isExportOpen } from '../files/ExportDialog.tsx';
import { isImportOpen } from '../files/importing.ts';
import { SharePanel } from '../files/SharePanel.tsx';
import { gallery } from '../gallery/index.ts';
import { shown } from '../session/session.ts';
import { writeLink } from '../state/link.ts';
import { chooseGraph, chooseMethod, state, workId } from '../state/store.ts';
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
    choose: () => chooseGraph(key),
  }));
  return [...own, ...known, { title: 'Draw a new graph', choose: drawNewGraph }];
}

export function Header(): VNode {
  const { graph, method, options } = state.value;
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
      <Menu
        class="outlined"
        label="Graph"
        face={gallery[graph]?.title ?? network?.title ?? 'Loading…'}
        items={graphItems()}
      />
      <Menu class="outlined" label="Method" face={methods[method].title} items={methodItems} />
      <Popover face={<>Options{changed > 0 && <span class="badge">{changed}</span>}</>}>
        <OptionsForm />
      </Popover>
      <span class="spacer" />
      {latest && writeLink(state.value) === '' && (
        <button type="button" class="link small resume" onClick={() => resumeWork(latest)}>
          Go on with “{clipped(latest.title)}”
        </button>
      )}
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
