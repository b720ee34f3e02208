<script lang="ts">
  import type { Snippet } from 'svelte';
  import Character from '../../components/players/Character.svelte';
  import type { Player, Seat } from '../../engine/game';
  import { playersIn } from '../../engine/pairs';
  import Rich from '../../language/Rich.svelte';
  import { lengthInLetters } from '../../language/width';
  import type { Holder } from './holder';

  interface Props {
    player: Player;
    who: Holder['who'];
    seat: Seat;
    /** Leave out for a cover that cannot be opened. */
    buttons?: Snippet;
    /** The heading in other languages. */
    translations: Snippet;
    children: Snippet;
  }

  const { player, who, seat, buttons, translations, children }: Props = $props();
</script>

{#snippet lead(text: string)}<span class="lead">{text}</span>{/snippet}
{#snippet name(text: string)}<bdi
    class="name"
    style:--letters={Math.min(12, Math.max(5, lengthInLetters(text)))}
  >
    {text}
  </bdi>{/snippet}

<div class="cover">
  <div class="who">
    {@render translations()}
    <div class="figures">
      {#each playersIn(player) as one, place (place)}<Character
          player={one}
          {seat}
          pose="wave"
          facesLeft={place > 0}
        />{/each}
    </div>
    <h2 tabindex="-1" data-focus>
      <Rich id="cover.pass" values={{ name: player.name, who }} tags={{ lead, name }} />
    </h2>
  </div>
  {#if buttons}<div class="buttons">{@render buttons()}</div>{/if}
  <div class="why">{@render children()}</div>
</div>

<style>
  /* The button sits mid-screen, well apart from the "done" at the foot of a secret. */
  .cover {
    --figure: clamp(38px, 19cqh, 200px);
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
    outline: 2px solid var(--trim);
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

  .figures {
    display: flex;
    gap: var(--s2);
  }

  .buttons {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s2);
    width: min(100%, 22rem);
  }

  .why {
    grid-row: 3;
    display: grid;
    gap: var(--s1);
    place-content: start center;
    justify-items: center;
    max-width: 30rem;
    font-size: max(var(--text-m), 2.6cqmin);
  }
</style>
