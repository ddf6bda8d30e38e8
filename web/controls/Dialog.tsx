import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './Icon.tsx';

interface Props {
  title: string;
  isOpen: { value: boolean };
  /** Without it, closing sets `isOpen`. */
  onClose?(): void;
  children: ComponentChildren;
}

export function Dialog({ title, isOpen, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const open = isOpen.value;
  useLayoutEffect(() => {
    if (!open) return dialog.current?.close();
    dialog.current?.showModal();
    return dialog.current?.querySelector<HTMLElement>('[data-first]')?.focus();
  }, [open]);
  const close = (): void => {
    if (onClose) onClose();
    else isOpen.value = false;
  };
  return (
    <dialog ref={dialog} aria-label={title} closedby="any" onClose={close}>
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={close} />
      </header>
      {children}
    </dialog>
  );
}
