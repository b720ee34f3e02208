<script lang="ts">
  import { ownNames } from 'virtual:messages/languages';
  import Icon from '$lib/components/controls/Icon.svelte';
  import Character from '$lib/components/players/Character.svelte';
  import type { Pose } from '$lib/components/players/costumes';
  import type { Player } from '$lib/engine/game';
  import { matchLanguage } from '$lib/language/match';
  import { LANGUAGES, t } from '$lib/language/messages.svelte';
  import { initialOf, partnersIn } from '$lib/players/names';

  /** A guest's character and name. A tap opens the rest. */
  interface Props {
    player: Player;
    /** The line is a whole couple. */
    isCouple: boolean;
    plays: boolean;
    isWrong: boolean;
    onopen(): void;
    /** While the table picks who plays, a tap on the character does that. */
    ontoggle?(): void;
  }

  const POSES: Pose[] = ['wave', 'dance', 'cheer'];

  const { player, isCouple, plays, isWrong, onopen, ontoggle }: Props = $props();
  const { name, token = 0 } = $derived(player);
  const pose = $derived(plays ? POSES[token % POSES.length] : 'stand');
  const language = $derived(matchLanguage([player.language ?? ''], LANGUAGES));
</script>

{#snippet figure()}
  <span class="figure">
    <Character {player} {pose} />
    {#if isCouple}
      <Character
        {player}
        {pose}
        isPartner
        facesLeft
        initial={initialOf(partnersIn(name)?.[1] ?? name)}
      />
    {/if}
  </span>
{/snippet}

<div class={['guest', { couple: isCouple, out: !plays, wrong: isWrong }]}>
  {#if ontoggle}
    <button class="button quiet pick" aria-pressed={plays} onclick={ontoggle}>
      <span class="sr-only">{t('setup.plays', { name })}</span>
      {@render figure()}
      <span class="tick">
        {#if plays}<Icon name="check" />{/if}
      </span>
    </button>
  {/if}
  <button class="button quiet" aria-haspopup="dialog" onclick={onopen}>
    <span class="sr-only">
      {t('roster.edit-name', { name: player.computer ? t('players.stand-in', { name }) : name })}
    </span>
    {#if !ontoggle}{@render figure()}{/if}
    <bdi aria-hidden="true" class={{ clip: !isCouple }}>{name}</bdi>
    {#if language}<small aria-hidden="true" class="clip" lang={language}>
        {ownNames[language]}
      </small>{/if}
  </button>
</div>

<style>
  .guest {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    min-width: min(var(--place), 40vw);
    max-width: min(var(--place) * 2, 70vw);
  }

  .couple {
    width: calc(var(--place) * 2);
  }

  .button {
    position: relative;
    flex-direction: column;
    gap: 2px;
    justify-content: start;
    padding: var(--s1);
  }

  .figure {
    display: flex;
    gap: 2px;
    padding: 0 var(--s1) 3px;
    background: radial-gradient(closest-side, rgb(0 0 0 / 0.3), transparent) bottom / 100% 12px
      no-repeat;
  }

  bdi,
  small {
    max-width: 100%;
  }

  bdi {
    font: 700 var(--name) / 1.25 var(--display);
    overflow-wrap: anywhere;
  }

  small {
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 400;
  }

  .out .figure {
    opacity: 0.55;
    filter: grayscale(0.8);
  }

  .out bdi {
    color: var(--muted);
  }

  .wrong bdi {
    color: var(--danger);
    text-decoration: underline wavy;
  }

  .guest .pick {
    justify-self: center;
    width: calc(var(--figure) + 6px);
    border: 2px solid transparent;
  }

  .guest .pick[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--glow);
  }

  .tick {
    --icon: 14px;
    position: absolute;
    inset-block-start: -5px;
    inset-inline-end: -3px;
    display: grid;
    place-items: center;
    width: 20px;
    height: 20px;
    border: 2px solid var(--field-line);
    border-radius: 50%;
  }

  [aria-pressed='true'] .tick {
    border-color: var(--accent);
    background: var(--accent);
  }
</style>
