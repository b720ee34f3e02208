import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** Runs in the page. Keeps a still copy of it, as it is when `print()` takes it. */
function copyAtPrint() {
  addEventListener('beforeprint', () => {
    const copy = document.documentElement.cloneNode(true);
    for (const live of copy.querySelectorAll('script, meta[http-equiv]')) live.remove();
    window.printed = `<!doctype html>${copy.outerHTML}`;
  });
}

/**
 * The text of the PDF that `press` prints. A test cannot save from the print dialog, and
 * `page.pdf()` alone gives a page more time to get ready than `print()` does. So the PDF is made
 * from a copy of what `print()` took.
 */
export async function printedText(page, press) {
  await page.evaluate(copyAtPrint);
  await press();
  const body = await (await page.waitForFunction(() => window.printed)).jsonValue();
  const paper = await page.context().newPage();
  await paper.route(page.url(), (route) => route.fulfill({ contentType: 'text/html', body }));
  await paper.goto(page.url());
  const pdf = await getDocument({ data: new Uint8Array(await paper.pdf()) }).promise;
  const lines = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    // A PDF keeps its text in the order of painting, and a reader goes down the page.
    const byHeight = new Map();
    for (const { str, transform } of items.toSorted((a, b) => b.transform[5] - a.transform[5]))
      byHeight.set(transform[5], (byHeight.get(transform[5]) ?? '') + str);
    lines.push(...byHeight.values());
  }
  await pdf.destroy();
  return lines.join(' ').replace(/\s+/g, ' ');
}
