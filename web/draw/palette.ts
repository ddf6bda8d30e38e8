import { computed } from '@preact/signals';
import { NO_SLOT } from '../engine/narration/names.ts';
import { theme } from '../state/theme.ts';

const ROLES = [
  'paper',
  'panel',
  'ink',
  'muted',
  'faint',
  'rule',
  'accent',
  'contrast',
  'lone',
  'onColour',
] as const;
const COMMUNITY_COLOURS = 12;

export type Palette = Record<(typeof ROLES)[number], string> & {
  /** The colour of a community; grey for a single node. */
  of(slot: number): string;
};

/** The same colour as `Palette.of`, for a style sheet. */
export function slotColour(slot: number): string {
  return slot === NO_SLOT ? 'var(--lone)' : `var(--community-${slot % COMMUNITY_COLOURS})`;
}

/** The style sheet's colours, for the canvases. */
export const palette = computed<Palette>(() => {
  document.documentElement.dataset.theme = theme.value;
  const style = getComputedStyle(document.documentElement);
  const read = (name: string): string =>
    style.getPropertyValue(`--${name.replace(/[A-Z]/, '-$&').toLowerCase()}`);
  const roles = Object.fromEntries(ROLES.map((role) => [role, read(role)])) as Omit<Palette, 'of'>;
  const colours = Array.from({ length: COMMUNITY_COLOURS }, (_, slot) => read(`community-${slot}`));
  return {
    ...roles,
    of: (slot) => (slot === NO_SLOT ? roles.lone : colours[slot % COMMUNITY_COLOURS]),
  };
});
