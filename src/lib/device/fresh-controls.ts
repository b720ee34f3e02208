/** Longer than the gap in a double tap, and shorter than anyone takes to read a new control. */
const FRESH_MS = 350;

const CONTROLS = 'button, a, input, summary, dialog';
/** A change in one of these gives the element, and all inside it, a new meaning or a new presence. */
const SIGNS = ['data-meaning', 'aria-pressed', 'inert', 'hidden', 'open'];

interface Tap {
  control: Element;
  box: DOMRect;
  at: number;
}

function isInside({ left, right, top, bottom }: DOMRect, { x, y }: MouseEvent): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/**
 * The one rule against double taps: a control takes no tap just after it has appeared, slid under
 * the finger, or come to mean something else. Where the same control serves another person or
 * step, put that in a `data-meaning` attribute on it or on an ancestor. Inside `data-steady`,
 * as on a keypad, what changes further out does not count.
 */
export function guardFreshControls(): void {
  const changedAt = new WeakMap<Node, number>();
  let pressedAt: number | null = null;
  let last: Tap | null = null;

  const observer = new MutationObserver((changes) => {
    const now = performance.now();
    for (const { target, attributeName, oldValue, addedNodes, removedNodes } of changes) {
      if (attributeName && (target as Element).getAttribute(attributeName) !== oldValue)
        changedAt.set(target, now);
      for (const node of addedNodes) changedAt.set(node, now);
      // A dialog that closes uncovers the whole page.
      if (
        [target, ...removedNodes].some(
          (node) => node instanceof HTMLDialogElement && !node.matches(':modal'),
        )
      )
        changedAt.set(document.body, now);
    }
  });
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: SIGNS,
    attributeOldValue: true,
  });

  function judge(event: MouseEvent): void {
    // A press bears the time of the touch itself, so a busy device cannot stretch a double tap.
    const at = pressedAt;
    pressedAt = null;
    const control = (event.target as Element).closest(CONTROLS);
    // Enter in a text field clicks its form's button, as fast as one can type.
    const isIndirect = event.detail === 0 && control !== document.activeElement;
    if (!control || at === null || isIndirect) return;

    const isRecent = (time = -Infinity): boolean => at - time < FRESH_MS;
    const hasSlid =
      last !== null && last.control !== control && isRecent(last.at) && isInside(last.box, event);
    const steady = control.closest('[data-steady]');
    const path = event.composedPath();
    if (steady) path.length = path.indexOf(steady) + 1;
    if (hasSlid || path.some((node) => isRecent(changedAt.get(node as Node)))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (!(control instanceof HTMLDialogElement))
      last = { control, box: control.getBoundingClientRect(), at };
  }

  const notePress = (event: Event): void => void (pressedAt = event.timeStamp);
  addEventListener('pointerdown', notePress, true);
  addEventListener('keydown', notePress, true);
  addEventListener('click', judge, true);
  // A held Enter key would otherwise press whatever gets the focus next.
  addEventListener(
    'keydown',
    (event) => event.repeat && event.key === 'Enter' && event.preventDefault(),
  );
}
