<script lang="ts">
  import Icon from '../../components/controls/Icon.svelte';
  import VoiceSwitch from '../../components/host/VoiceSwitch.svelte';
  import type { GameUi } from '../../game-kit/game-ui';
  import GoOn from '../../game-kit/GoOn.svelte';
  import SceneLayout from '../../game-kit/SceneLayout.svelte';
  import { t } from '../../language/messages.svelte';
  import type { Session } from '../session.svelte';
  import type { Host } from './host.svelte';

  interface Props {
    session: Session;
    host: Host;
    opening: NonNullable<GameUi['opening']>;
    step: number;
  }

  const { session, host, opening, step: wanted }: Props = $props();
  const { snapshot, names } = $derived(session);
  const lines = $derived(opening.lines(snapshot, names));
  const step = $derived(Math.min(wanted, lines.length - 1));

  const next = $derived.by(() => {
    if (step === 0) return t('opening.begin');
    return step === lines.length - 1 ? t('opening.play') : t('opening.next');
  });
</script>

<div class="opening">
  <SceneLayout caption={lines[step]}>
    {#snippet scene()}<opening.Opening {snapshot} {names} {step} />{/snippet}
    {#snippet aside()}
      {#if step === 0}
        <div class="voice"><VoiceSwitch /></div>
      {:else}
        <p
          class="steps"
          role="img"
          aria-label={t('opening.step', { step: step + 1, steps: lines.length })}
        >
          {#each lines, index (index)}<span class={{ reached: index <= step }}></span>{/each}
        </p>
      {/if}
    {/snippet}
    {#snippet actions()}
      <button class="button big side" onclick={() => host.showOpening(lines.length)}>
        {t('opening.skip')}
      </button>
      {#if step > 0}
        <button
          class="button side"
          aria-label={t('opening.back')}
          onclick={() => host.showOpening(-1)}
        >
          <Icon name="back" />
        </button>
      {/if}
      <GoOn label={next} onclick={() => host.showOpening(1)} />
    {/snippet}
  </SceneLayout>
</div>

<style>
  .opening {
    /* The lines differ in length, and the scene should not jump between them. */
    --text-lines: 3;
    --scene-least: 170px;
    position: absolute;
    inset: 0;
  }

  .button.side {
    flex: none;
  }

  .voice {
    padding: 0 var(--s1);
    line-height: 1.2;
  }

  .steps {
    display: flex;
    gap: var(--s1);
    padding: 0 var(--s1);
  }

  span {
    flex: 1;
    border-top: 4px dotted var(--line);
  }

  .reached {
    border-top: 4px solid var(--accent);
  }
</style>
