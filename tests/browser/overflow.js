/** Runs in the page. Names whatever scrolls, is cut off, or lies outside the window. */
export function findOverflow() {
  const faults = [];
  const name = (it) => `${it.tagName.toLowerCase()}.${it.className}`;
  for (const it of document.querySelectorAll('html, #app *')) {
    if (!it.checkVisibility({ visibilityProperty: true }) || it.closest('.unseen, math, svg'))
      continue;
    const { overflowX, overflowY, textOverflow } = getComputedStyle(it);
    const isRoot = it === document.documentElement;
    if ((isRoot || overflowY !== 'visible') && it.scrollHeight > it.clientHeight + 1)
      faults.push(`${name(it)} is ${it.scrollHeight - it.clientHeight}px too low`);
    if (
      (isRoot || overflowX !== 'visible') &&
      textOverflow !== 'ellipsis' &&
      it.scrollWidth > it.clientWidth + 1
    )
      faults.push(`${name(it)} is ${it.scrollWidth - it.clientWidth}px too narrow`);
    if (it.matches('.sidebar .figure') && it.clientHeight < 150)
      faults.push(`a chart is ${it.clientHeight}px high`);
    if (
      it.matches('.panels > section') &&
      it.getBoundingClientRect().bottom > it.closest('.under').getBoundingClientRect().bottom + 1
    )
      faults.push(`${name(it)} is cut off`);
    if (
      it.matches('.sentence') &&
      it.firstElementChild.getBoundingClientRect().top < it.getBoundingClientRect().top - 8
    )
      faults.push('the sentence covers the picture');
  }
  return faults;
}
