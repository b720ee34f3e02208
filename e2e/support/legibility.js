const CLASSES =
  'primary turn up lit shielded vanishing closed hit current own winner highlighted'.split(' ');

/** Each state that a look must tell, and how to take it off an element. */
const STATES = [
  // A toggle on the shield map is clear, and the square under it is checked as `.shielded`.
  { selector: '[aria-pressed=true]:not(.toggle)', attribute: 'aria-pressed' },
  { selector: '[aria-invalid=true]', attribute: 'aria-invalid' },
  { selector: 'button:disabled', property: 'disabled' },
  { selector: 'label > :checked', property: 'checked' },
  ...CLASSES.map((name) => ({ selector: `.${name}`, name })),
];

/** Runs in the page. */
function setState(element, { attribute, property, name, isOn }) {
  if (attribute) element.setAttribute(attribute, isOn);
  else if (property) element[property] = isOn;
  else element.classList.toggle(name, isOn);
}

/** Runs in the page. The first element of each new kind that is in one of the states. */
function findStates([states, seen]) {
  const root = document.querySelector('dialog[open]') ?? document.body;
  return states.flatMap((state) =>
    [...root.querySelectorAll(state.selector)].flatMap((element) => {
      const key = `${state.selector} on ${element.tagName}.${[...element.classList].join('.')}`;
      if (seen.includes(key) || !element.checkVisibility({ visibilityProperty: true })) return [];
      seen.push(key);
      return { key, state, element };
    }),
  );
}

/** Lists the states that forced colors hide: those whose pixels are the same with and without. */
export async function hiddenStates(page, seen) {
  const found = await page.evaluateHandle(findStates, [STATES, [...seen]]);
  const hidden = [];
  const items = [...(await found.getProperties()).values()];
  if (items.length === 0) return hidden;
  await page.emulateMedia({ forcedColors: 'active' });
  for (const item of items) {
    const { key, state, clip } = await item.evaluate(({ element, ...rest }) => {
      element.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { ...rest, clip: { x, y, width, height } };
    });
    const element = await item.getProperty('element');
    const shown = await page.screenshot({ clip });
    await element.evaluate(setState, { ...state, isOn: false });
    if (shown.equals(await page.screenshot({ clip }))) hidden.push(key);
    await element.evaluate(setState, { ...state, isOn: true });
    seen.add(key);
  }
  await page.emulateMedia({ forcedColors: 'none' });
  return hidden;
}

/** Runs in the page. Lists the tables whose first row has a cell that no scrolling uncovers. */
export function unreadableTables() {
  const root = document.querySelector('dialog[open]') ?? document.body;
  const isReadable = (cell) => {
    const text = new Range();
    text.selectNodeContents(cell);
    // Words for screen readers are clipped, but would still stretch the range over the next cell.
    const unseen = cell.querySelectorAll('.sr-only');
    for (const words of unseen) words.style.display = 'none';
    const isUncovered = ['center', 'start', 'end'].some((inline) => {
      cell.scrollIntoView({ block: 'center', inline });
      const { left, top, width, height } = text.getBoundingClientRect();
      return [0.15, 0.85].every((across) =>
        [0.25, 0.75].every((down) =>
          cell.contains(document.elementFromPoint(left + width * across, top + height * down)),
        ),
      );
    });
    for (const words of unseen) words.style.display = '';
    return isUncovered;
  };
  return [...root.querySelectorAll('table')].flatMap((table) =>
    [...(table.tBodies[0].rows[0]?.cells ?? [])]
      .filter((cell) => cell.textContent.trim().length > 0 && cell.textContent.length < 20)
      .filter((cell) => !isReadable(cell))
      .map((cell) => `“${cell.textContent.trim()}” in ${table.parentElement.ariaLabel} is covered`),
  );
}
