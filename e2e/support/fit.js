/** Runs in the page, and lists what does not fit. */
export function misfits(isLargeText) {
  const root = document.querySelector('dialog[open]') ?? document.body;
  const label = (element) =>
    `${element.tagName}.${element.classList[0]} ${(element.ariaLabel ?? element.textContent).trim().slice(0, 24)}`;
  const shown = (selector) =>
    [...root.querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
  const faults =
    document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : [];
  // A table may have more columns than any screen is wide, and scrolls within its own frame.
  for (const box of shown('*:not(:has(> table), input)')) {
    if (
      box.scrollWidth > box.clientWidth + 1 &&
      /auto|scroll/.test(getComputedStyle(box).overflowX)
    )
      faults.push(`${label(box)} scrolls sideways`);
  }
  for (const target of shown('button, a.button, input, summary')) {
    const { width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < 43.5)
      faults.push(`${label(target)} is ${Math.round(width)} by ${Math.round(height)}`);
  }
  const hasText = (element) =>
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  // A die's numerals lie on slanted faces, and are the picture itself.
  for (const element of shown('*:not(.sr-only, .sr-only *, svg[role=img] text[transform])').filter(
    hasText,
  )) {
    const { a, b } = element.getScreenCTM?.() ?? { a: 1, b: 0 };
    const size = parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b);
    if (size < 11.95)
      faults.push(
        `${label(element)} in ${label(element.closest('[class]:not(svg, svg *)'))} is text of ${size.toFixed(1)} px`,
      );
  }
  const [next] = shown('[data-screen] :is(.primary, .controls button), footer .primary');
  if (next && !isLargeText && root === document.body) {
    const { left, top, width, height } = (
      shown('[data-screen] .primary')[0] ?? next
    ).getBoundingClientRect();
    if (!document.elementFromPoint(left + width / 2, top + height * 0.8)?.closest('.button'))
      faults.push('the next action is out of view');
  }
  return faults;
}

/** Runs in the page. Lists the words that run out of their button or heading, or are cut off there. */
export function spills() {
  const root = document.querySelector('dialog[open]') ?? document.body;
  return [...root.querySelectorAll('.button, .button .clip, nav button, h1, h2')]
    .filter((box) => box.checkVisibility({ visibilityProperty: true }) && box.clientWidth > 1)
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .filter((box) => !box.matches('bdi, :has(bdi)'))
    .map((box) => `“${box.textContent.trim()}” is too wide for its place`);
}
