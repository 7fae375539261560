import { renderScreenshot } from '../../support/scanner-screenshots.js';
import { findBoardAfterSingles } from '../hints.js';
import { computeQuantile, sampleEvenly } from '../measure.js';
import { selectSets } from '../sets.js';
import { startHosts } from '../visits.js';

const CPU_THROTTLING_RATE = 4;
const VISIT_COUNT = 5;
/** How long the player looks at the board before pressing Hint. */
const THINKING_TIME_MS = 1500;
const READING_TIME_MS = 300;
const VIEWPORTS = { phone: { width: 390, height: 844 }, desktop: { width: 1440, height: 900 } };
const CASES = [
  ['page', 'phone', 'expert'],
  ['page', 'desktop', 'expert'],
  ['page', 'phone', 'top1465'],
  ['page', 'phone', 'se11'],
  ['unstuck-game', 'phone', 'expert'],
  ['unstuck-hint', 'phone', 'expert'],
];

/** Runs in the page, before its scripts. */
function installPaintTimers() {
  const timeoutMs = 60_000;
  const findElement = (selector) =>
    (document.querySelector('unstuck-game, unstuck-hint')?.shadowRoot ?? document).querySelector(
      selector,
    );

  /** The time after the first frame in which `selector` matches. */
  async function waitForPaint(selector) {
    const deadline = performance.now() + timeoutMs;
    do {
      if (performance.now() > deadline) throw new Error(`Timeout waiting for ${selector}`);
      await new Promise(requestAnimationFrame);
    } while (document.querySelector('.loading') || !findElement(selector));
    await scheduler.postTask(() => {}, { priority: 'user-blocking' });
    return performance.now();
  }

  globalThis.boardDuration = waitForPaint('.hint-button');
  globalThis.measureEngineLoad = () => waitForPaint('.badge');
  globalThis.measurePress = async (target, result) => {
    const startTime = performance.now();
    findElement(target).click();
    return (await waitForPaint(result)) - startTime;
  };
  globalThis.measureScan = async (bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(
      new File([Uint8Array.fromBase64(bytes)], 'a.png', { type: 'image/png' }),
    );
    const startTime = performance.now();
    dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    return (await waitForPaint('.scan-review')) - startTime;
  };
}

async function openThrottledPage(context, url) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_THROTTLING_RATE });
  await page.addInitScript(installPaintTimers);
  await page.goto(url, { waitUntil: 'commit' });
  return page;
}

/** The durations of a visit with an empty cache, in the order of the table's columns. */
async function measureVisit(context, url, hasBoard) {
  const page = await openThrottledPage(context, url);
  async function measurePress(delay, ...selectors) {
    await page.waitForTimeout(delay);
    return page.evaluate((selectors) => globalThis.measurePress(...selectors), selectors);
  }
  const durations = [
    await page.evaluate(() => globalThis.boardDuration),
    hasBoard ? await page.evaluate(() => globalThis.measureEngineLoad()) : undefined,
    await measurePress(THINKING_TIME_MS, '.hint-button', '.panel.open'),
    await measurePress(READING_TIME_MS, '.next', '.back[aria-disabled=false]'),
    await measurePress(
      READING_TIME_MS,
      '.actions > :last-child',
      ':is(main, .root):not(:has(.panel.open))',
    ),
    await measurePress(THINKING_TIME_MS, '.hint-button', '.panel.open'),
  ];
  if (!hasBoard) return durations;
  await measurePress(0, '.panel .close', '.panel.idle');
  await measurePress(0, '.cell:has(.marks)', '[aria-selected=true]');
  return [
    ...durations,
    await measurePress(READING_TIME_MS, '.keys button', '[aria-selected=true]:not(:has(.marks))'),
  ];
}

/** From pasting `file` to the painted review: with the scanner still to load, and loaded. */
async function measureScans(context, url, file) {
  const page = await openThrottledPage(context, url);
  await page.evaluate(() => globalThis.measureEngineLoad());
  const durations = [];
  while (durations.length < 2) {
    await page.waitForTimeout(THINKING_TIME_MS);
    durations.push(await page.evaluate((bytes) => globalThis.measureScan(bytes), file.toBase64()));
    await page.keyboard.press('Escape');
  }
  return durations;
}

const computeMedians = (visits) =>
  visits[0].map((_, index) =>
    computeQuantile(
      visits.map((visit) => visit[index]),
      0.5,
    ),
  );

export default async function measurePage({ engine, sets }) {
  await using resources = new AsyncDisposableStack();
  const { browser, createUrl } = await startHosts(resources, engine);
  const rows = [];
  for (const [subject, size, preferredSet] of CASES) {
    const [[setName, puzzles]] = selectSets(sets, preferredSet);
    const name = `${subject}, ${size}, ${setName}`;
    if (rows.some((row) => row[0] === name)) continue;
    const visits = [];
    for (const givens of sampleEvenly(puzzles, VISIT_COUNT)) {
      await using context = await browser.newContext({ viewport: VIEWPORTS[size] });
      const url = createUrl(subject, findBoardAfterSingles(engine, givens) ?? { givens });
      visits.push(await measureVisit(context, url, subject !== 'unstuck-hint'));
    }
    rows.push([name, ...computeMedians(visits)]);
  }
  const scans = [];
  for (let seed = 0; seed < VISIT_COUNT; seed++) {
    await using context = await browser.newContext({ viewport: VIEWPORTS.phone });
    const { file } = await renderScreenshot(engine, engine.generate({ seed }).givens, seed);
    scans.push(await measureScans(context, createUrl('page'), file));
  }
  return [
    {
      title: `Median milliseconds until painted, on a first visit with the page's thread slowed ${CPU_THROTTLING_RATE} times and Hint pressed after ${THINKING_TIME_MS} ms`,
      columns: [
        'visit',
        'board',
        'solution count',
        'first hint',
        'next frame',
        'Apply',
        'later hint',
        'digit',
      ],
      rows,
    },
    {
      title: 'The same from pasting a picture to its review',
      columns: ['picture', 'first scan', 'later scan'],
      rows: [['a screenshot', ...computeMedians(scans)]],
    },
  ];
}
