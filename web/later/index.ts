// Stand-ins for what is in `parts.ts`. Each shows nothing until that has arrived.
import { signal } from '@preact/signals';
import { type FunctionComponent, h } from 'preact';
import { notify } from '../state/notice.ts';

type Parts = typeof import('./parts.ts');
type ComponentName = Extract<keyof Parts, Capitalize<keyof Parts>>;

/** The first screen has the connection to itself for this long. */
const DELAY_MS = 1_000;

const parts = signal<Parts>();
let loading: Promise<Parts> | undefined;

function loadTheRest(): Promise<Parts> {
  loading ??= import('./parts.ts').then((module) => {
    parts.value = module;
    return module;
  });
  return loading;
}

function report(): void {
  notify('error', 'This part did not load', 'Check the connection, and reload the page.');
}

function standIn<Name extends ComponentName>(name: Name, isSeenAtOnce = true): Parts[Name] {
  const StandIn: FunctionComponent = (props) => {
    if (parts.value) return h(parts.value[name] as FunctionComponent, props);
    if (isSeenAtOnce) loadTheRest().catch(report);
    return null;
  };
  return StandIn as Parts[Name];
}

export const ComparePanel = standIn('ComparePanel');
export const Composer = standIn('Composer');
export const EditorPanel = standIn('EditorPanel');
export const HandoutPage = standIn('HandoutPage');
export const LabScreen = standIn('LabScreen');
export const Matrix = standIn('Matrix');
export const NodePanel = standIn('NodePanel');
export const OpenedPanel = standIn('OpenedPanel');
export const PageScreen = standIn('PageScreen');
export const PresenterBar = standIn('PresenterBar');
export const ReportPanel = standIn('ReportPanel');
export const SceneButtons = standIn('SceneButtons');
export const SceneNote = standIn('SceneNote');
export const SketchView = standIn('SketchView');

export const Curtain = standIn('Curtain', false);
export const ExportDialog = standIn('ExportDialog', false);
export const HandoutDialog = standIn('HandoutDialog', false);
export const HelpDialog = standIn('HelpDialog', false);
export const ImportDialog = standIn('ImportDialog', false);
export const SharePanel = standIn('SharePanel', false);

export function receiveFiles(files: File[]): void {
  loadTheRest().then((it) => it.receiveFiles(files), report);
}

/**
 * Loads the rest at the user's first move, or after a pause, which `next` waits for too. Both
 * would make a drag stutter, so they wait for its end.
 */
export function afterFirstScreen(next: () => void): void {
  const load = (): void => void loadTheRest().catch(report);
  const onMove = ({ type, target }: Event): void => {
    if (type === 'keydown' || !(target instanceof HTMLCanvasElement)) load();
  };
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, onMove, { once: true, capture: true });
  const timer = setInterval(() => {
    if (document.querySelector('canvas:active')) return;
    clearInterval(timer);
    load();
    next();
  }, DELAY_MS);
}
