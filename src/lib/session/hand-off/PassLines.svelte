<script lang="ts">
  import { isolate } from '../../language/bidi';
  import { currentLanguage, directionOf, t } from '../../language/messages.svelte';
  import { inLanguage } from '../../language/part';
  import type { Seat } from '../../engine/game';
  import type { Session } from '../session.svelte';
  import { holderOf } from './holder';
  import { passersLanguages } from './languages.svelte';

  /** "Pass the device to Bo", for whoever has the device and cannot read Bo's cover. */
  const { session, seat }: { session: Session; seat: Seat } = $props();
  const lines = $derived.by(() => {
    const { match, covers } = session;
    return passersLanguages(match.players, covers.lastHolder)
      .filter((language) => language !== currentLanguage())
      .map((language) => {
        const { player, who } = holderOf(match, seat);
        const text = inLanguage(language, () =>
          t('host.pass', { name: isolate(player.name), who }),
        );
        return { language, text };
      });
  });
</script>

{#if lines.length > 0}
  <div class="pass">
    {#each lines as { language, text } (language)}
      <p lang={language} dir={directionOf(language)}>{text}</p>
    {/each}
  </div>
{/if}

<style>
  .pass {
    font-size: max(var(--text-s), 3cqmin);
    font-weight: 600;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  /* The figures give up the room, so that the cover's button stays mid-screen. */
  .pass + :global(*) {
    --figure: clamp(38px, 12cqh, 130px);
  }
</style>
