import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

export { expect };

export async function expectAccessible(page) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map((it) => it.finished)));
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

class Explorer {
  constructor(page) {
    this.page = page;
    this.sentence = page.locator('.sentence');
    this.score = page.locator('.score');
    this.position = page.locator('.position');
    this.notice = page.locator('.notice');
    this.opened = page.getByRole('region', { name: 'Opened number' });
    this.report = page.getByRole('region', { name: 'Import report' });
    this.stage = page.locator('.stage canvas').first();
    this.size = page.getByRole('button', { name: 'About this graph' });
  }

  async open(fragment = '') {
    await this.page.goto(`./#${fragment}`);
    await expect(this.sentence).toHaveAttribute('aria-busy', 'false');
  }

  /** Waits until nothing has been computed for a while, since one job's answer may start another. */
  settled() {
    return this.page.evaluate(async () => {
      for (let calm = 0; calm < 4; await new Promise((wake) => setTimeout(wake, 20)))
        calm =
          document.querySelector('.sentence[aria-busy=false]') &&
          !document.querySelector('.progress')
            ? calm + 1
            : 0;
    });
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  async choose(menu, item) {
    await this.button(menu).click();
    await this.page.locator(':popover-open').getByRole('button', { name: item }).click();
  }

  /** Picks files, given as contents by name. */
  async pick(files) {
    await this.button('Open a file').click();
    const payload = ([name, content]) => ({
      name,
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(content),
    });
    await this.page.locator('input[type=file]').setInputFiles(Object.entries(files).map(payload));
  }

  /** The bytes of the file that a button downloads. */
  async download(name) {
    const [file] = await Promise.all([
      this.page.waitForEvent('download'),
      this.button(name).click(),
    ]);
    return readFileSync(await file.path());
  }

  async drag(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 4 });
    await this.page.mouse.up();
  }

  expectStep(step) {
    return expect(this.position).toHaveText(new RegExp(`^Step ${step} of`));
  }

  /** Sends the window a drop or a paste, with a file if it has a name and else with text. */
  send(type, content, name) {
    const dispatch = ([type, content, name]) => {
      const data = new DataTransfer();
      if (name) data.items.add(new File([content], name));
      else data.setData('text/plain', content);
      const event =
        type === 'drop'
          ? new DragEvent(type, { dataTransfer: data })
          : new ClipboardEvent(type, { clipboardData: data });
      window.dispatchEvent(event);
    };
    return this.page.evaluate(dispatch, [type, content, name]);
  }

  /** What a canvas shows once it has come to rest. */
  async picture(canvas = this.stage) {
    const read = () => canvas.evaluate((it) => it.toDataURL());
    for (let last; ; await this.page.waitForTimeout(150)) {
      const now = await read();
      if (now === last) return now;
      last = now;
    }
  }

  /** The page coordinates of a node, found by pointing around until the stage names it. */
  async find(label) {
    const search = async (canvas, label) => {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      for (let y = top; y < top + height; y += 12) {
        for (let x = left; x < left + width; x += 12) {
          canvas.dispatchEvent(new PointerEvent('pointermove', { clientX: x, clientY: y }));
          await new Promise((done) => queueMicrotask(() => queueMicrotask(done)));
          if (document.querySelector('.status')?.textContent.startsWith(`${label} ·`))
            return { x: x + 3, y: y + 5 };
        }
      }
    };
    await this.picture();
    return this.stage.evaluate(search, label);
  }
}

/** Every test also checks that the page throws nothing and asks no other site for anything. */
export const test = base.extend({
  explorer: async ({ page, context, baseURL }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    context.on('request', (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(baseURL))
        faults.push(request.url());
    });
    await use(new Explorer(page));
    expect(faults).toEqual([]);
  },
});
