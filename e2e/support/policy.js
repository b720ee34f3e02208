/**
 * Runs in the page, in any engine, and knows only what a player sees. Says what to press next:
 * `{ element }`, `{ wait }` or `{ done }`. `luck` is from 0 to 1.
 */
export function nextPress(luck) {
  const main = document.querySelector('[data-screen]');
  if (!main || main.getAttribute('aria-busy') === 'true' || main.matches('.settling'))
    return { wait: true };
  const screen = main.dataset.screen;
  const all = (selector, root = main) =>
    [...root.querySelectorAll(selector)].filter((one) => !one.disabled);
  const named = (pattern) => all('button').find((one) => pattern.test(one.textContent.trim()));
  const any = (elements) => elements[Math.floor(((luck * 97) % 1) * elements.length)];
  const press = (element) =>
    element
      ? { element, screen, label: element.getAttribute('aria-label') ?? element.textContent.trim() }
      : { wait: true };

  const dialog = document.querySelector('dialog[open]');
  if (dialog) return press(all('.primary', dialog)[0]);
  const [primary] = all('.primary');
  if (screen === 'result') return named(/^Rematch$/) ? { done: true } : press(primary);
  if (screen === 'privacy')
    return press(all('[aria-label=PIN] button')[0] ?? all('.primary[aria-disabled=false]')[0]);
  if (screen === 'secret' && primary) return press(primary);

  const groups = [
    'Candies',
    'Maneuvers',
    'Number',
    'Rumors',
    'Sweetheart',
    'The d10 shows',
    'The d20 shows',
  ];
  const offered = all(
    [
      ...groups.map((label) => `[aria-label="${label}"] button`),
      '[aria-label$=floor] button',
      '[aria-label$="?"] button',
    ].join(),
  );
  const partners = all('[aria-label="Dance with"] button');
  const deeds = all('button').filter((one) =>
    /^(Start a rumor|Gossip|Sit out)/.test(one.textContent.trim()),
  );
  const choices =
    offered.length > 0
      ? offered
      : partners.length > 0 && (luck < 0.6 || deeds.length === 0)
        ? partners
        : deeds;
  return press(named(/^Skip ahead$/) ?? primary ?? any(choices));
}
