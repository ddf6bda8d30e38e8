import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { notify } from '../state/notice.ts';

let typeset: typeof import('./typeset.ts').typeset | undefined;

/** TeX as MathML. The typesetter and its font load when the first formula is met. */
export function Formula({ tex, isBlock }: { tex: string; isBlock: boolean }): VNode {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const target = element.current as HTMLSpanElement;
    if (typeset) return typeset(tex, target, isBlock);
    let isWanted = true;
    target.textContent = tex;
    import('./typeset.ts').then(
      (module) => {
        typeset = module.typeset;
        if (isWanted) typeset(tex, target, isBlock);
      },
      () =>
        notify('error', 'Formulas cannot be typeset', 'Check the connection, and reload the page.'),
    );
    return () => {
      isWanted = false;
    };
  }, [tex, isBlock]);
  return <span ref={element} class={isBlock ? 'tex alone' : 'tex'} />;
}
