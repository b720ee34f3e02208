<script lang="ts">
  import Icon from '../../components/controls/Icon.svelte';
  import Toggle from '../../components/controls/Toggle.svelte';
  import VoiceSwitch from '../../components/host/VoiceSwitch.svelte';
  import { settings } from '../../device/settings.svelte';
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

  /** Whoever goes back had too little time, so the host stops hurrying them. */
  function goBack(): void {
    if (!settings.byHand && !host.isOpeningByHand) host.setOpeningByHand(true);
    host.showOpening(-1);
  }
</script>

<div class="opening">
  <SceneLayout caption={lines[step]}>
    {#snippet scene()}<opening.Opening {snapshot} {names} {step} />{/snippet}
    {#snippet aside()}
      <div class="pace">
        {#if step === 0}
          <div class="voice"><VoiceSwitch isBrief={!settings.byHand} /></div>
        {:else}
          <p
            class="steps"
            role="img"
            aria-label={t('opening.step', { step: step + 1, steps: lines.length })}
          >
            {#each lines, index (index)}<span class={{ reached: index <= step }}></span>{/each}
          </p>
        {/if}
        {#if !settings.byHand}
          <!-- It means the same on every step, so a tap just as the host goes on still counts. -->
          <div class="wait" data-steady>
            <Toggle
              label={t('opening.wait')}
              checked={host.isOpeningByHand}
              onchange={host.setOpeningByHand}
            />
          </div>
        {/if}
      </div>
    {/snippet}
    {#snippet actions()}
      <button class="button big side" onclick={() => host.showOpening(lines.length)}>
        {t('opening.skip')}
      </button>
      {#if step > 0}
        <button class="button side" aria-label={t('opening.back')} onclick={goBack}>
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

  .pace {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0 var(--s4);
    align-items: center;
    justify-content: space-between;
    margin-top: auto;
    padding: 0 var(--s1);
    line-height: 1.2;
  }

  /* The switch stays by the buttons, however long each step's words are. */
  .opening :global(.layout .dock .actions) {
    margin-top: 0;
  }

  .voice:only-child {
    flex: 1;
  }

  .wait {
    flex: 1 1 7rem;
    max-width: max-content;
    margin-inline-start: auto;
  }

  @container (max-height: 35.9rem) {
    .voice,
    .wait {
      --s3: var(--s2);
      margin-block: -6px;
      font-size: var(--text-s);
    }

    .pace {
      padding-block: 2px;
    }

    /* Only a switch's empty edge may lie over its neighbors, however many lines its words take. */
    .pace :global(label) {
      padding-block: 6px;
    }
  }

  .steps {
    display: flex;
    flex: 1 1 4rem;
    gap: var(--s1);
  }

  span {
    flex: 1;
    border-top: 4px dotted var(--line);
  }

  .reached {
    border-top: 4px solid var(--accent);
  }
</style>
