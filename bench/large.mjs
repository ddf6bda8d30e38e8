// The page on large graphs: frame rates, seeking, a million edges, cancelling and memory.
import { readFileSync, rmSync } from 'node:fs';
import { Graph } from '../lib/index.js';
import { countFrames, longestTask, openBrowser, READY } from './browser.mjs';
import { writeGraph } from './lists.mjs';
import { median, printTable } from './report.mjs';

const GRAPHS = [
  ['the brain', 'brain', 60],
  ['5,000 nodes and 90,000 edges', 'lfr,nodes:5000,degree:36,maxDegree:150', 60],
  ['20,000 nodes and 400,000 edges', 'lfr,nodes:20000,degree:40,maxDegree:200', 30],
];
const TIMEOUT = { timeout: 120_000 };

/** Runs in the page. Drags to and fro on `selector`, one move a frame. */
function dragAround([selector, type]) {
  const target = document.querySelector(selector);
  const { x, y, width, height } = target.getBoundingClientRect();
  const move = (time) => {
    const at = {
      clientX: x + 30 + width * 0.1 * (1 + Math.cos(time / 300)),
      clientY: y + height * (0.45 + 0.3 * Math.sin(time / 300)),
    };
    if (type === 'pointer')
      target.dispatchEvent(
        new PointerEvent('pointermove', { ...at, pointerId: 1, buttons: 1, bubbles: true }),
      );
    else window.dispatchEvent(new MouseEvent('mousemove', { ...at, view: window }));
    if (window.isDragging) requestAnimationFrame(move);
  };
  window.isDragging = true;
  requestAnimationFrame(move);
}

async function framesWhileDragging(page, selector, type) {
  const { x, y } = await page.locator(selector).first().boundingBox();
  await page.mouse.move(x + 12, y + 12);
  await page.mouse.down();
  await page.evaluate(dragAround, [selector, type]);
  const frames = await page.evaluate(countFrames);
  await page.evaluate(() => Object.assign(window, { isDragging: false }) && null);
  await page.mouse.up();
  return frames;
}

/** Runs in the page. From a press on the curve until the page shows that step. */
async function timeSeeks() {
  const [curve, times] = [document.querySelector('.curve'), []];
  const { x, y, width } = curve.getBoundingClientRect();
  curve.hasPointerCapture = () => true;
  for (const share of [0.5, 0.15, 0.8, 0.3, 0.65, 0.22, 0.9]) {
    const [before, start] = [curve.getAttribute('aria-valuenow'), performance.now()];
    const shown = new Promise((resolve) => {
      const observer = new MutationObserver(
        () => curve.getAttribute('aria-valuenow') !== before && resolve(observer.disconnect()),
      );
      observer.observe(curve, { attributes: true });
    });
    curve.dispatchEvent(
      new PointerEvent('pointermove', { clientX: x + share * width, clientY: y + 30 }),
    );
    await shown;
    times.push(performance.now() - start);
    await new Promise((wake) => setTimeout(wake, 900));
  }
  delete curve.hasPointerCapture;
  return times;
}

/** Runs in the page. */
function timeSwitch() {
  const [start, main] = [performance.now(), document.querySelector('main')];
  location.assign('#graph=power&step=best');
  return new Promise((resolve) => {
    const check = () =>
      main.textContent.includes('Louvain ends') && resolve(performance.now() - start);
    new MutationObserver(check).observe(main, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
}

/** The resident memory of the pages' processes, workers included, in MB. Linux only. */
async function megabytes(browser, field) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send(
    'SystemInfo.getProcessInfo',
  );
  const sizeOf = ({ id }) =>
    Number(readFileSync(`/proc/${id}/status`, 'utf8').match(`${field}:\\s+(\\d+)`)[1]) / 1024;
  return process.platform === 'linux'
    ? Math.max(...processInfo.filter((it) => it.type === 'renderer').map(sizeOf))
    : Number.NaN;
}

export async function timeLarge() {
  const [{ browser, open, close }, rows] = [await openBrowser(), []];
  const note = async (page, title, value, unit, goal, isLeast) => {
    const isShort = isLeast ? value < 0.95 * goal : value > goal;
    rows.push([
      title,
      `${value.toFixed(0)} ${unit}${isShort ? ' (short)' : ''}`,
      goal ?? '',
      await longestTask(page),
    ]);
    console.error(rows.at(-1).join(' | '));
  };
  for (const [title, graph, goal] of GRAPHS) {
    const { page } = await open(`graph=${graph}&by=move&step=best`);
    await page.waitForTimeout(1_000);
    await longestTask(page);
    await note(
      page,
      `Seeking on ${title}`,
      median(await page.evaluate(timeSeeks)),
      'ms',
      goal === 60 && graph === 'brain' ? 16 : undefined,
    );
    await page.keyboard.press('Home');
    await page.keyboard.press('Space');
    await note(
      page,
      `Playing on ${title}`,
      await page.evaluate(countFrames),
      'frames a second',
      goal,
      true,
    );
    await page.keyboard.press('End');
    await page.waitForTimeout(1_500);
    await note(
      page,
      `Panning ${title}`,
      await framesWhileDragging(page, '.stage canvas', 'mouse'),
      'frames a second',
      goal,
      true,
    );
    await page.evaluate((it) => location.assign(it), `#graph=${graph}&method=greedy&step=best`);
    await page.locator('.pseudocode', { hasText: 'every pair' }).waitFor(TIMEOUT);
    await page.waitForFunction(() => !document.querySelector('.progress'), null, TIMEOUT);
    await page.waitForTimeout(1_000);
    await note(
      page,
      `Dragging a cut on ${title}`,
      await framesWhileDragging(page, '.dendrogram', 'pointer'),
      'frames a second',
      goal,
      true,
    );
    await page.close();
  }

  const path = writeGraph(
    Graph.generate('lfr', { nodes: 100_000, degree: 20, maxDegree: 200, mixing: 0.3 }),
  );
  const { page } = await open('');
  await page.getByRole('button', { name: 'Open a file' }).click();
  await longestTask(page);
  const start = performance.now();
  await page.locator('input[type=file]').setInputFiles(path);
  await page.locator('.toolbar', { hasText: '100,000 nodes' }).waitFor(TIMEOUT);
  await page.keyboard.press('a');
  await page.locator('.sentence', { hasText: 'Louvain ends' }).waitFor(TIMEOUT);
  await note(
    page,
    'A million edges, from the drop to Louvain’s modules',
    performance.now() - start,
    'ms',
    3_000,
  );
  await note(page, 'Seeking on a million edges', median(await page.evaluate(timeSeeks)), 'ms', 100);
  await note(
    page,
    'The most memory that this took',
    await megabytes(browser, 'VmHWM'),
    'MB',
    1_000,
  );
  await page.close();
  rmSync(path);

  const busy = (await open('graph=power&method=girvan-newman')).page;
  await busy.waitForTimeout(1_000);
  await longestTask(busy);
  await note(
    busy,
    'Running Girvan–Newman on the power grid',
    await busy.evaluate(countFrames),
    'frames a second',
  );
  await note(busy, 'From there to Louvain’s answer', await busy.evaluate(timeSwitch), 'ms', 200);

  const sizes = [];
  for (let change = 0; change <= 300; change++) {
    const [graph, method] = [
      ['karate', 'football', 'brain', 'lesmis', 'dolphins'][change % 5],
      ['louvain', 'greedy', 'infomap', 'walktrap', 'leiden', 'link-clustering', 'local'][
        change % 7
      ],
    ];
    await busy.evaluate((it) => location.assign(it), `#graph=${graph}&method=${method}&step=best`);
    await busy.waitForTimeout(50);
    await busy.locator(READY).waitFor();
    if (change % 100 === 0) {
      await busy.requestGC();
      sizes.push(await megabytes(browser, 'VmRSS'));
    }
  }
  await note(
    busy,
    'Memory’s growth over 200 changes of graph and method, after the first 100',
    sizes[3] - sizes[1],
    'MB',
  );
  await close();
  printTable('Large graphs in the page', ['What', 'Result', 'Goal', 'Longest task'], rows);
}
