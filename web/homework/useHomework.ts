import { useMemo } from 'preact/hooks';
import { messageOf } from '../state/notice.ts';
import { state } from '../state/store.ts';
import { type Homework, unpackHomework } from './formats.ts';

/** The homework in the link, or why it cannot be read. */
export function useHomework(): { homework?: Homework; error?: string } {
  const packed = state.value.homework;
  return useMemo(() => {
    try {
      return packed === undefined ? {} : { homework: unpackHomework(packed) };
    } catch (error) {
      return { error: messageOf(error) };
    }
  }, [packed]);
}
