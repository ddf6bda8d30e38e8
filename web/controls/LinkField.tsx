import type { VNode } from 'preact';
import { CopyButton } from './CopyButton.tsx';

/** Mail programs and chats cut longer ones. */
export const MAX_LINK_LENGTH = 8_000;

export function LinkField({
  label,
  link,
  action = 'Copy link',
}: {
  label: string;
  link: string;
  action?: string;
}): VNode {
  return (
    <>
      <div class="row link-field">
        <input
          readOnly
          aria-label={label}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <CopyButton class="primary" label={action} text={link} />
      </div>
      {(location.protocol === 'file:' ||
        ['localhost', '127.0.0.1'].includes(location.hostname)) && (
        <p class="hint">
          This address works only on your computer. Others can use the part from # onwards, after
          the address of a published copy or their own.
        </p>
      )}
    </>
  );
}
