// Playwright cannot drive a Firefox as it is released, and Puppeteer can.
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../scripts/lib/setup.mjs';

const ROOT = new URL('../../', import.meta.url);
const TYPES = { js: 'text/javascript', wasm: 'application/wasm' };
const FROZEN = JSON.parse(readFileSync(new URL('tests/frozen/decisions.json', ROOT)));

async function inFirefox(use) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: { width: 1280, height: 720 },
  });
  await use(await browser.newPage()).finally(() => browser.close());
}

/** Runs in the page. */
async function digestsOf(runs) {
  const { Graph, init } = await import('/lib/index.js');
  await init();
  const digests = [];
  for (const { graph, method, options } of runs) {
    const text = await (await fetch(`/web/gallery/data/${graph}.edges.csv`)).text();
    const records = Graph.read(text).run(method, options).replay.trace.records.join();
    const hash = new Uint8Array(
      await crypto.subtle.digest('SHA-256', new TextEncoder().encode(records)),
      0,
      8,
    );
    digests.push(Array.from(hash, (it) => it.toString(16).padStart(2, '0')).join(''));
  }
  return digests;
}

test('the library takes the frozen decisions in Chromium and in Firefox', async ({ page }) => {
  const server = createServer(({ url }, response) => {
    response.setHeader('content-type', TYPES[url.split('.').at(-1)] ?? 'text/html');
    response.end(/^\/(lib|web)\//.test(url) ? readFileSync(new URL(`.${url}`, ROOT)) : '');
  }).listen(0, '127.0.0.1');
  const check = async (it) => {
    await it.goto(`http://127.0.0.1:${server.address().port}/`);
    expect(await it.evaluate(digestsOf, FROZEN)).toEqual(FROZEN.map(({ digest }) => digest));
  };
  await new Promise((listening) => server.once('listening', listening));
  await Promise.all([check(page), inFirefox(check)]).finally(() => server.close());
});

test('Firefox steps, overrules, opens a file, keeps it, and shows labs and lessons', ({
  baseURL,
}) =>
  inFirefox(async (page) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    const sees = (text) =>
      expect.poll(() => page.evaluate(() => document.body.textContent)).toContain(text);
    const go = (link) => page.evaluate((it) => location.assign(it), `#${link}`);
    await page.goto(baseURL);
    await sees('Node 1 joins node 12');
    await page.keyboard.press('ArrowRight');
    await sees('Node 2 could join');
    await page.click('.candidates li:nth-child(2) .candidate');
    await sees('Undo your choice at step 1');
    await go('method=girvan-newman&step=best&open=q');
    await sees('Modularity, term by term');

    const path = test.info().outputPath('triangles.csv');
    writeFileSync(path, 'from,to\nZürich,b\nb,c\nc,Zürich\nc,d\nd,e\ne,f\nf,d\n');
    await (await page.waitForSelector('input[type=file]')).uploadFile(path);
    await sees('6 nodes');
    await page.keyboard.press('a');
    await sees('0.3571');
    await page.waitForFunction(() => location.hash.includes('step='));
    await page.reload();
    await sees('0.3571');

    await go('lab=methods');
    await sees('Leiden and Spectral (0.420)');
    await go('lesson=modularity&present=true');
    await sees('1 of');
    await page.keyboard.press('PageDown');
    await page.waitForFunction(() => /beat=|scene=/.test(location.hash));
    expect(faults).toEqual([]);
  }));
