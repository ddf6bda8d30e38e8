import { signal } from '@preact/signals';

/** A message over the stage. It stays until it is dismissed or replaced. */
export interface Notice {
  kind: 'error' | 'info';
  title: string;
  text: string;
}

export const notice = signal<Notice | undefined>(undefined);

export function notify(kind: Notice['kind'], title: string, text: string): void {
  notice.value = { kind, title, text };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
