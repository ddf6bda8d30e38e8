import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../controls/Icon.tsx';
import { Menu, type MenuItem, Popover } from '../controls/Popover.tsx';
import { type MethodName, methods } from '../engine/methods/index.ts';
import { gallery } from '../gallery/index.ts';
import { ownNetworks } from '../session/networks.ts';
import { IN_BROWSER } from '../session/saved-graph-key.ts';
import { currentLink } from '../state/address.ts';
import { notify } from '../state/notice.ts';
import { chooseGraph, chooseMethod, state } from '../state/store.ts';
import { theme, toggleTheme } from '../state/theme.ts';
import { isImportOpen } from './importing.ts';
import { isHelpOpen } from './keys.ts';
import { OptionsForm } from './OptionsForm.tsx';

const CONFIRMATION_MS = 1_800;

function CopyLink(): VNode {
  const [isCopied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(currentLink());
    } catch {
      notify(
        'info',
        'Copy the link from the address bar',
        'This browser does not let the page write to the clipboard.',
      );
      return;
    }
    setCopied(true);
    setTimeout(() => setCopied(false), CONFIRMATION_MS);
    if (state.peek().graph.startsWith(IN_BROWSER)) {
      notify(
        'info',
        'This link opens only in this browser',
        'The graph is too large to travel inside a link. Send its file along, to be opened first.',
      );
    }
  };
  return (
    <button type="button" class="plain copy-link" onClick={copy}>
      {isCopied ? 'Copied' : 'Copy link'}
    </button>
  );
}

export function Header(): VNode {
  const { graph, method, options } = state.value;
  const graphs = [
    ...ownNetworks.value.map(({ key, title }) => ({ key, title, about: 'Your own graph' })),
    ...Object.entries(gallery).map(([key, { title, about }]) => ({ key, title, about })),
  ];
  const graphItems = graphs.map(
    ({ key, ...texts }): MenuItem => ({
      ...texts,
      isCurrent: key === graph,
      choose: () => chooseGraph(key),
    }),
  );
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
  return (
    <header class="masthead">
      <h1>Modscope</h1>
      <Menu
        class="outlined"
        label="Graph"
        face={graphItems.find((it) => it.isCurrent)?.title ?? 'Loading…'}
        items={graphItems}
      />
      <Menu class="outlined" label="Method" face={methods[method].title} items={methodItems} />
      <Popover face={<>Options{changed > 0 && <span class="badge">{changed}</span>}</>}>
        <OptionsForm />
      </Popover>
      <span class="spacer" />
      <CopyLink />
      <IconButton
        icon={other === 'dark' ? 'moon' : 'sun'}
        label={`Use the ${other} theme`}
        onClick={toggleTheme}
      />
      <IconButton
        icon="help"
        label="Keys"
        onClick={() => {
          isHelpOpen.value = true;
        }}
      />
      <button
        type="button"
        class="primary"
        onClick={() => {
          isImportOpen.value = true;
        }}
      >
        Open a file
      </button>
    </header>
  );
}
