import { computed } from '@preact/signals';
import { interpolateRgb } from 'd3-interpolate';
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
/** Towards the ink, or below 0 towards the paper. */
const SHADES = [0, 0.45, -0.36, 0.7, -0.18, 0.24];

export type Palette = Record<(typeof ROLES)[number], string> & {
  /** The colour of a community; grey for a single node. A part of it has a shade. */
  of(slot: number, shade?: number): string;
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
  const shades = colours.map((colour) =>
    SHADES.map((it) =>
      it === 0 ? colour : interpolateRgb(colour, it > 0 ? roles.ink : roles.paper)(Math.abs(it)),
    ),
  );
  return {
    ...roles,
    of: (slot, shade = 0) =>
      slot === NO_SLOT ? roles.lone : shades[slot % COMMUNITY_COLOURS][shade % SHADES.length],
  };
});
