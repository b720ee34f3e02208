<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { Player, Seat } from '../engine/game';
  import Icon from './Icon.svelte';
  import { GUARD_MS, TapGuard } from './tap-guard';
  import Token from './Token.svelte';

  interface Props {
    player: Player;
    seat: Seat;
    purpose: string;
    /** How many more hand-offs follow this one; null outside a go-round. */
    left: number | null;
    onopen(): void;
    children?: Snippet;
  }

  const { player, seat, purpose, left, onopen, children }: Props = $props();
  const guard = new TapGuard(performance.now());
  let isArmed = $state(false);
  let armer: ReturnType<typeof setTimeout>;

  function armWhenQuiet(): void {
    clearTimeout(armer);
    isArmed = guard.isArmed(performance.now());
    if (!isArmed) armer = setTimeout(armWhenQuiet, GUARD_MS / 8);
  }

  const activates = ({ key }: KeyboardEvent): boolean => key === 'Enter' || key === ' ';

  function click(): void {
    if (guard.click(performance.now())) onopen();
    else armWhenQuiet();
  }

  onMount(() => {
    armWhenQuiet();
    return () => clearTimeout(armer);
  });
</script>

<!-- Events carry the time of the touch itself, so a busy device cannot stretch a double tap. -->
<svelte:window
  onpointerdowncapture={(event) => guard.press(event.timeStamp, !event.isPrimary)}
  onpointerupcapture={(event) => guard.release(event.timeStamp)}
  onpointercancelcapture={(event) => guard.release(event.timeStamp)}
  onkeydowncapture={(event) => activates(event) && guard.press(event.timeStamp, event.repeat)}
  onkeyupcapture={(event) => activates(event) && guard.release(event.timeStamp)}
/>

<div class="cover">
  <div class="who">
    <Token {player} {seat} />
    <h2 tabindex="-1" data-focus>
      <span class="lead">Pass the device to</span>
      <bdi class="name" style:--letters={Math.min(12, Math.max(5, player.name.length))}>
        {player.name}
      </bdi>
    </h2>
  </div>
  <button class="button primary big" aria-disabled={!isArmed} onclick={click}>
    <Icon name="eye" /><span class="clip">I’m <bdi>{player.name}</bdi></span>
  </button>
  <div class="why">
    <p>{purpose}</p>
    {#if left !== null}<p class="muted">
        {left === 0 ? 'Last one' : `${left} more after this`}
      </p>{/if}
    <p class="sr-only">A screen reader will read the next screen aloud, so use headphones.</p>
    {@render children?.()}
  </div>
</div>

<style>
  /* The button sits mid-screen, well apart from the "done" at the foot of a secret. */
  .cover {
    --token: min(15cqh, 130px);
    /* Tiled, because Firefox smears the thin lines of one large repeating gradient. */
    --thread: transparent 47%, var(--line) 49% 51%, transparent 53%;
    position: relative;
    display: grid;
    grid-template: minmax(min-content, 1.3fr) auto minmax(min-content, 1fr) / minmax(0, 1fr);
    gap: 3cqh;
    justify-items: center;
    height: calc(100% - var(--s2));
    margin: 0 var(--s2);
    padding: var(--s4) var(--s5);
    overflow: auto;
    border-radius: var(--radius-l);
    outline: 2px solid color-mix(in srgb, var(--accent) 55%, transparent);
    outline-offset: -10px;
    background:
      radial-gradient(closest-side, var(--surface) 72%, transparent 130%),
      linear-gradient(45deg, var(--thread)) center / 30px 30px,
      linear-gradient(-45deg, var(--thread)) center / 30px 30px var(--surface);
    text-align: center;
  }

  .who {
    display: grid;
    gap: 2cqh;
    place-items: center;
    align-self: end;
    max-width: 100%;
  }

  .lead {
    display: block;
    color: var(--muted);
    font: max(var(--text-m), 3cqmin) var(--body);
  }

  .name {
    display: block;
    font-size: min(calc(125cqw / var(--letters)), calc(150cqh / var(--letters)), 18cqh, 150px);
    overflow-wrap: anywhere;
  }

  .button {
    width: min(100%, 22rem);
    min-height: clamp(52px, 10cqh, 76px);
    transition: opacity 0.15s;
  }

  .button[aria-disabled='true'] {
    opacity: 0.55;
  }

  .why {
    display: grid;
    gap: var(--s1);
    place-content: start center;
    justify-items: center;
    max-width: 30rem;
    font-size: max(var(--text-m), 2.6cqmin);
  }
</style>
