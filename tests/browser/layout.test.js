import assert from 'node:assert/strict';
import { test } from 'node:test';
import { EASIEST, openApp, PHONE, waitUntilEqual } from './support/app.js';
import { AMBIGUOUS, BUG, createExample, getHint } from './support/puzzles.js';

/** Steps through a hint in the page, and lists what is off screen, covered or scrolled. */
async function findLayoutErrors() {
  const errors = new Set();
  const find = (selector) => document.querySelector(selector);
  const nextPositions = new Set();
  for (let isLast = false; !isLast; await find('.next').click()) {
    await new Promise(requestAnimationFrame);
    isLast = find('.next').ariaDisabled === 'true';
    const { x, y } = find('.next').getBoundingClientRect();
    if (nextPositions.add(`${x} ${y}`).size > 1) errors.add('Next moves');
    const [grid, panel, hint] = ['.grid', '.panel', '.hint-button'].map((selector) =>
      find(selector).getBoundingClientRect(),
    );
    for (const { left, top, right, bottom } of [grid, panel, hint]) {
      if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
        errors.add('off screen');
    }
    if (panel.top < grid.bottom && panel.left < grid.right) errors.add('covered');
    const hasContext = find('.context')?.checkVisibility();
    for (const selector of [
      'html',
      'unstuck-play-area',
      '.panel',
      hasContext ? '.card-text' : '.panel-body',
    ]) {
      const { scrollHeight, clientHeight, scrollWidth, clientWidth } = find(selector);
      if (scrollHeight > clientHeight + 1 || scrollWidth > clientWidth + 1) {
        errors.add(`${selector} scrolls at: ${find('.text').textContent}`);
      }
    }
    const [text, body] = ['.card-text', '.panel-body'].map((selector) =>
      find(selector).getBoundingClientRect(),
    );
    if (text.top < body.top - 1 || text.bottom > body.bottom + 1) errors.add('text clipped');
  }
  return [...errors];
}

const SIZES = [
  [360, 640],
  [375, 667],
  [390, 844],
  [412, 732],
  [540, 800],
  [640, 360],
  [700, 690],
  [768, 954],
  [768, 1024],
  [844, 390],
  [940, 960],
  [960, 940],
  [1024, 768],
  [1280, 720],
  [1920, 1080],
];

test('the board and the hint are visible together, unscrolled, at every size', async (t) => {
  const tab = await openApp(t, BUG, EASIEST);
  for (const technique of ['unique-rectangle-3', 'xy-chain']) {
    const { link, digits } = createExample(technique);
    await tab.openLink(link);
    await tab.expectBoard(digits);
    for (const [width, height] of SIZES) {
      await tab.page.setViewportSize({ width, height });
      await tab.pressKeys('h');
      await tab.getButton('Apply').waitFor();
      assert.deepEqual(await tab.page.evaluate(findLayoutErrors), [], `${width}×${height}`);
      await tab.pressKeys('Escape');
    }
  }
});

/** Lists what is too wide, what overlaps, and whether the text has less than two lines of height. */
function findOverlaps() {
  const errors = [];
  const selectors = [
    '.clock',
    '.badge',
    'unstuck-header .menu',
    '.grid',
    '.notices',
    '.panel',
    '.tools',
  ];
  const rects = selectors.map((selector) =>
    document.querySelector(selector).getBoundingClientRect(),
  );
  for (const [index, a] of rects.entries()) {
    if (a.left < 0 || a.right > innerWidth + 1) errors.push(`${selectors[index]} is too wide`);
    for (const [otherIndex, b] of rects.slice(0, index).entries()) {
      const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (width > 1 && height > 1)
        errors.push(`${selectors[index]} covers ${selectors[otherIndex]}`);
    }
  }
  const body = document.querySelector('.panel-body');
  const fontSize = Number.parseFloat(getComputedStyle(body).fontSize);
  if (body.clientHeight < 2.5 * fontSize) errors.push('the text has no height');
  if (document.querySelector('.panel').scrollWidth > rects[5].width)
    errors.push('the panel overflows');
  return errors;
}

test('nothing overlaps under stacked notices, at 100% and 200% text size', async (t) => {
  const tab = await openApp(t, AMBIGUOUS);
  await tab.pressButtons('Hint');
  await tab.getButton('Apply').waitFor();
  await tab.page.$eval('unstuck-notices', (notices) => {
    for (const key of 'abc')
      notices.showNotice('A long notice. '.repeat(6), { key, isPersistent: true });
  });
  for (const fontSize of ['100%', '200%']) {
    await tab.page.$eval(
      'html',
      (root, size) => root.style.setProperty('font-size', size),
      fontSize,
    );
    for (const [width, height] of [[320, 568], ...SIZES]) {
      await tab.page.setViewportSize({ width, height });
      assert.deepEqual(
        await tab.page.evaluate(findOverlaps),
        [],
        `${width}×${height}, ${fontSize}`,
      );
    }
  }
});

test('at 200% text size, a small phone shows the board, the hint and the Hint button', async (t) => {
  const tab = await openApp(t, BUG, PHONE);
  await tab.page.$eval('html', (root) => root.style.setProperty('font-size', '200%'));
  await tab.pressButtons('Hint');
  await tab.getButton('Apply').waitFor();
  for (const selector of ['.grid', '.panel-body', '.hint-button']) {
    const { y, height } = await tab.page.locator(selector).boundingBox();
    assert.ok(y >= 0 && height > 40 && y + height <= PHONE.viewport.height, selector);
  }
});

test('a desktop shows the whole argument after the nudge, and a phone one frame', async (t) => {
  const tab = await openApp(t, BUG);
  const { step } = getHint(BUG);
  const readBody = async () =>
    (await tab.page.locator('.panel-body').innerText()).replace(/\s+/g, ' ');
  await tab.pressButtons('Hint');
  await waitUntilEqual(readBody, step.nudge);
  await tab.pressButtons(...step.nudges.map(() => 'Next'));
  const texts = step.frames.map(({ text }) => text);
  await waitUntilEqual(readBody, [...texts, 'To spot it:', step.spotting, step.notation].join(' '));
  await tab.page.setViewportSize(PHONE.viewport);
  await waitUntilEqual(readBody, await tab.page.locator('.text').innerText());
});
