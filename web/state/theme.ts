import { computed, effect, signal } from '@preact/signals';
import { withStorage } from './storage.ts';

type Theme = 'light' | 'dark';

const STORAGE_KEY = 'modscope-theme';
const system = matchMedia('(prefers-color-scheme: dark)');
const systemTheme = signal<Theme>(system.matches ? 'dark' : 'light');
system.addEventListener('change', () => {
  systemTheme.value = system.matches ? 'dark' : 'light';
});

const chosen = signal(withStorage((storage) => storage.getItem(STORAGE_KEY)));

/** Paper is white, whatever the screen is. */
export const printsOnPaper = signal(false);

/** The theme belongs to the device and the room, so it is no part of a link. */
export const theme = computed<Theme>(() =>
  printsOnPaper.value
    ? 'light'
    : chosen.value === 'light' || chosen.value === 'dark'
      ? chosen.value
      : systemTheme.value,
);

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

export function toggleTheme(): void {
  const next = theme.value === 'dark' ? 'light' : 'dark';
  chosen.value = next;
  withStorage((storage) => storage.setItem(STORAGE_KEY, next));
}
