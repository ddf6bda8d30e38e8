import type { VNode } from 'preact';
import { Field } from '../controls/Field.tsx';
import { IconButton } from '../controls/Icon.tsx';
import { SidePanel } from '../controls/SidePanel.tsx';
import { Tabs } from '../controls/Tabs.tsx';
import { clipped } from '../engine/narration/names.ts';
import { type Network, whyFixed } from '../session/network.ts';
import { messageOf } from '../state/notice.ts';
import {
  done,
  edit,
  redo,
  removeSelected,
  selected,
  stopEditing,
  tool,
  undo,
  undone,
} from './editor.ts';
import { selectedNodes } from './pencil.ts';
import { readTyped } from './typed.ts';

function naming(apply: (name: string) => void): (text: string) => string | undefined {
  return (text) => (text.trim() ? void apply(text.trim()) : 'It needs a name.');
}

/** Moves the point `id` to typed coordinates, or adds one there. */
function putting(id?: string): (text: string) => string | undefined {
  return (text) => {
    const parts = text.replaceAll('−', '-').match(/[^\s(),]+/g) ?? [];
    const [x, y] = parts.map(Number);
    return parts.length === 2 && Number.isFinite(x + y)
      ? void edit({ kind: 'put', coordinates: [x, y], id })
      : 'Give two numbers, such as 2, 4.5.';
  };
}

function Selected({ network }: { network: Network }): VNode {
  const { ids, labels, edges } = network;
  const [u, v] = selectedNodes(network);
  const edge =
    edges.ends.findIndex((end, at) => at % 2 === 0 && end === u && edges.ends[at + 1] === v) / 2;
  if (u === undefined || (v !== undefined && edge < 0))
    return (
      <p class="selected hint">
        {edges.points
          ? 'Click a point to rename or remove it.'
          : 'Click a node or an edge to rename, reweight or remove it.'}
      </p>
    );
  const reweigh = (text: string): string | undefined =>
    Number(text) > 0 && Number(text) < 1e100
      ? void edit({ kind: 'link', ends: [ids[u], ids[v]], weight: Number(text) })
      : 'A weight must be above 0.';
  return (
    <div class="selected fields" key={selected.value?.join()}>
      {v === undefined ? (
        <>
          <label class="field" for="selected">
            <span>Name of the {edges.points ? 'point' : 'node'}</span>
            <Field
              id="selected"
              value={labels[u]}
              onCommit={naming((label) => edit({ kind: 'rename', id: ids[u], label }))}
            />
          </label>
          {network.plane && edges.points && (
            <label class="field" for="coordinates">
              <span>Coordinates</span>
              <Field
                id="coordinates"
                value={edges.points.values.subarray(2 * u, 2 * u + 2).join(', ')}
                onCommit={putting(ids[u])}
              />
            </label>
          )}
          {!edges.points && (
            <button
              type="button"
              class="outlined"
              onClick={() => edit({ kind: 'link', ends: [ids[u], ids[u]] })}
            >
              Add a loop
            </button>
          )}
        </>
      ) : (
        <label class="field" for="selected">
          <span>
            Weight of {clipped(labels[u], 14)}–{clipped(labels[v], 14)}
          </span>
          <Field
            id="selected"
            type="number"
            step="any"
            min={0}
            value={edges.weights[edge] ?? 1}
            onCommit={reweigh}
          />
        </label>
      )}
      <button type="button" class="outlined" onClick={removeSelected}>
        Remove
      </button>
    </div>
  );
}

function addEdges(text: string): undefined {
  const entries = readTyped(text);
  if (entries.length > 0) edit({ kind: 'type', entries });
}

/** `add` gives or throws what is wrong with the text. */
function onTyped(event: SubmitEvent, add: (text: string) => string | undefined): void {
  event.preventDefault();
  const input = (event.currentTarget as HTMLFormElement).elements[0] as HTMLInputElement;
  try {
    const fault = add(input.value);
    if (fault) throw new Error(fault);
    input.value = '';
  } catch (error) {
    input.setCustomValidity(messageOf(error));
    input.reportValidity();
  }
}

/** The keyboard's way to what a click selects. */
function selectTyped({ ids, labels }: Network): (text: string) => string | undefined {
  return (text) => {
    const whole = labels.indexOf(text.trim());
    const nodes =
      whole < 0 ? text.split(/[-–]/).map((name) => labels.indexOf(name.trim())) : [whole];
    if (text.trim() && (nodes.includes(-1) || nodes.length > 2))
      return 'Name a node, or an edge such as 1-2.';
    selected.value = text.trim()
      ? (nodes.sort((a, b) => a - b).map((node) => ids[node]) as [string])
      : undefined;
    return undefined;
  };
}

export function EditorPanel({ network }: { network: Network }): VNode {
  const isGraph = !network.edges.points;
  const footer = (
    <>
      <button type="button" class="primary" onClick={stopEditing}>
        Done
      </button>
      {isGraph && (
        <button type="button" class="outlined" onClick={() => edit({ kind: 'tidy' })}>
          Tidy the layout
        </button>
      )}
    </>
  );
  return (
    <SidePanel
      label="Editor"
      title={isGraph ? 'Edit the graph' : 'Edit the points'}
      onClose={stopEditing}
      footer={footer}
    >
      <div class="scroll stack">
        <div class="row">
          {isGraph && (
            <div class="switch">
              <Tabs
                label="Dragging a node"
                tabs={[
                  ['draw', 'Draw'],
                  ['move', 'Move'],
                ]}
                current={tool.value}
                onChoose={(it: 'draw' | 'move') => {
                  tool.value = it;
                }}
              />
            </div>
          )}
          <span class="spacer" />
          <IconButton icon="undo" label="Undo" isSpent={done.value.length === 0} onClick={undo} />
          <IconButton icon="redo" label="Redo" isSpent={undone.value.length === 0} onClick={redo} />
        </div>
        <p class="advice">
          {!isGraph
            ? network.plane
              ? 'Click an empty spot to add a point, and drag one to move it.'
              : whyFixed(network)
            : tool.value === 'draw'
              ? 'Click an empty spot to add a node. Drag from a node to another, or to an empty spot, to add an edge. To move a node, choose Move or hold Shift.'
              : 'Drag a node to move it.'}
        </p>
        <Selected network={network} />
        {(isGraph || network.plane) && (
          <form class="fields" onSubmit={(event) => onTyped(event, isGraph ? addEdges : putting())}>
            <label class="field">
              <span>
                {isGraph
                  ? 'Or type edges, with a weight after a colon'
                  : 'Or type a new point’s coordinates'}
              </span>
              <input
                placeholder={isGraph ? '1-2-3-1, 3-4:2.5' : '2, 4.5'}
                spellcheck={false}
                autocomplete="off"
                onInput={(event) => event.currentTarget.setCustomValidity('')}
              />
            </label>
            <button type="submit" class="outlined">
              Add
            </button>
          </form>
        )}
        <div class="fields">
          <label class="field" for="title">
            <span>Title</span>
            <Field
              id="title"
              value={network.title}
              onCommit={naming((title) => edit({ kind: 'retitle', title }))}
            />
          </label>
          <label class="field" for="select">
            <span>Select by name</span>
            <Field
              id="select"
              placeholder={isGraph ? '3, or 3-4' : network.labels[0]}
              value=""
              onCommit={selectTyped(network)}
            />
          </label>
        </div>
      </div>
    </SidePanel>
  );
}
