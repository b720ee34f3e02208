// Draws the PNG icons from static/icons/icon.svg.
import { readFile } from 'node:fs/promises';
import { chromium } from 'playwright';
import { launchOptions } from './browser.ts';

const rounded = await readFile('static/icons/icon.svg', 'utf8');
// The system cuts these to its own shape, so they fill the square and keep the mark well inside.
const square = rounded.replace(' rx="28"', '');
const padded = square.replace('id="mark"', 'transform="translate(12.8 12.8) scale(0.8)"');

const browser = await chromium.launch(launchOptions());
for (const [name, size, svg] of [
  ['icon-192', 192, rounded],
  ['icon-512', 512, rounded],
  ['maskable-512', 512, padded],
  ['apple-touch-icon', 180, square],
] as const) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0;display:grid">${svg}`);
  await page.screenshot({ path: `static/icons/${name}.png`, omitBackground: true });
}
await browser.close();
