import type { VNode } from 'preact';
import { IconButton } from '../controls/Icon.tsx';
import { notice } from '../state/notice.ts';

export function NoticeBox(): VNode | null {
  if (!notice.value) return null;
  const { kind, title, text } = notice.value;
  const close = (): void => {
    notice.value = undefined;
  };
  return (
    <div class={`notice ${kind}`} role={kind === 'error' ? 'alert' : 'status'}>
      <header>
        <strong>{title}</strong>
        <IconButton icon="close" label="Dismiss" onClick={close} />
      </header>
      <p>{text}</p>
    </div>
  );
}
