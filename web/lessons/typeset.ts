import '@fontsource/noto-sans-math/latin-400.css';
import temml from 'temml';

/** A mistake shows as the TeX itself, with the cause as its tooltip. */
export function typeset(tex: string, target: HTMLElement, isBlock: boolean): undefined {
  try {
    temml.render(tex, target, {
      displayMode: isBlock,
      throwOnError: true,
      maxSize: [4, 60],
      wrap: 'none',
    });
    target.removeAttribute('title');
  } catch (error) {
    Object.assign(target, { textContent: tex, title: (error as Error).message });
  }
}
