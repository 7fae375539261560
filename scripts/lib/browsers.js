// Finds and starts the browsers that tests drive.
import { chromium } from 'playwright-core';
import { runCommand, TaskError } from './shell.js';
import { findProgram } from './toolchain.js';

const CHROMIUM_REMEDY =
  'Install Chromium or Chrome (Debian: chromium), or set CHROMIUM to its path.';

/** Chromium's path, if there is one. */
const findChromium = () =>
  findProgram(
    process.env.CHROMIUM,
    'chromium',
    'chromium-browser',
    'google-chrome',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    chromium.executablePath(),
  );

/** Firefox's path, if there is one. */
export const findFirefox = () =>
  findProgram(
    process.env.FIREFOX,
    'firefox',
    'firefox-esr',
    '/Applications/Firefox.app/Contents/MacOS/firefox',
  );

/** Downloads Playwright's Chromium into the user's cache, unless there is a Chromium already. */
export async function installChromium() {
  if (findChromium()) return;
  const args = ['node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium'];
  await runCommand(process.execPath, args, { remedy: CHROMIUM_REMEDY });
}

/** A headless Playwright browser. */
export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new TaskError(CHROMIUM_REMEDY);
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
