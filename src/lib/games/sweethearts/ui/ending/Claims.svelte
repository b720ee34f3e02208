<script lang="ts">
  import type { Seat } from '../../../../engine/game';
  import type { SceneProps } from '../../../../game-kit/game-ui';
  import { commaList, signed } from '../../../../language/format';
  import { t } from '../../../../language/messages.svelte';
  import type { Sweethearts } from '../../types';
  import { loves } from '../describe';
  import Scrap from '../secrets/Scrap.svelte';
  import type { Claim } from './reveal-order';
  import { signatures } from './reveal-steps';

  /** The rumors about one player. One is unfolded, and the others are stubs beside it. */
  interface Props extends SceneProps<Sweethearts> {
    lover: Seat;
    claims: Claim[];
    /** The player's sweetheart, once that is shown. */
    truth: Seat | null;
  }

  const { snapshot, names, lover, claims, truth }: Props = $props();
  const open = $derived(claims.find(({ beloved }) => beloved === truth) ?? claims.at(-1)!);
  const isTrue = $derived(open.beloved === truth);
  const authors = $derived.by(() => {
    const all = signatures(snapshot, names);
    return [...new Set(open.rumors.map((rumor) => all[rumor]))].map((name) => {
      const readers = open.rumors
        .filter((rumor) => all[rumor] === name)
        .flatMap((rumor) => snapshot.view.rumors[rumor].initials).length;
      return isTrue && readers > 0
        ? t('sweethearts.story.score', { name, score: signed(readers / 2) })
        : name;
    });
  });
</script>

<div class="claims">
  {#key `${lover} ${open.beloved}`}
    <div class="unfolding">
      <Scrap>
        {loves({ lover, beloved: open.beloved }, names)}
        <small>{commaList(authors)}</small>
      </Scrap>
      {#if open.rumors.length > 1}<b class="copies display">×{open.rumors.length}</b>{/if}
      {#if truth !== null}
        <p class={['display', { true: isTrue }]}>
          {isTrue ? t('sweethearts.reveal.stamp.true') : t('sweethearts.reveal.stamp.false')}
        </p>
      {/if}
    </div>
  {/key}
  {#each claims.filter((claim) => claim !== open) as { beloved } (beloved)}
    <span class="stub">{truth === null ? '♥' : '✗'} <bdi>{names[beloved]}</bdi></span>
  {/each}
</div>

<style>
  .claims {
    --scrap: clamp(14px, min(6.4cqw, 6.4cqh), 44px);
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    width: 100%;
    font-size: var(--scrap);
  }

  .unfolding {
    position: relative;
    max-width: 88%;
    margin-bottom: 0.5em;
    animation: unfold 0.4s ease-out;
  }

  .unfolding > :global(div) {
    width: auto;
  }

  .stub {
    padding: 0.2em 0.5em;
    rotate: 3deg;
    border-radius: 2px;
    background: #e6d5b8;
    color: var(--paper-ink);
    font: 700 max(12px, 0.55em) var(--hand);
  }

  p,
  .copies {
    position: absolute;
    padding: 0.1em 0.5em;
    border-radius: 0.3em;
    font-size: max(12px, 0.75em);
    line-height: 1.2;
    white-space: nowrap;
  }

  .copies {
    top: -0.3em;
    left: -0.7em;
    padding-inline: 0.3em;
    background: var(--gold);
    color: var(--paper-ink);
  }

  p {
    top: calc(100% - 0.6em);
    right: -0.4em;
    rotate: -5deg;
    background: #4a4452;
    animation: stamp 0.25s 0.7s backwards;
  }

  .true {
    background: #c2185b;
  }

  @keyframes unfold {
    from {
      scale: 0.5 0.05;
    }
  }

  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2;
    }
  }
</style>
