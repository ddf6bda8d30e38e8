import { signal } from '@preact/signals';

export interface Action {
  label: string;
  run(): void;
}

/** A message over the stage. It stays until it is dismissed or replaced. */
export interface Notice {
  kind: 'error' | 'info';
  title: string;
  lines: { text: string; actions?: Action[] }[];
}

export const notice = signal<Notice | undefined>(undefined);

export function notify(
  kind: Notice['kind'],
  title: string,
  text: string,
  actions?: Action[],
): void {
  notice.value = { kind, title, lines: [{ text, actions }] };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
