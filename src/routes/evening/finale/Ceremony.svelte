<script lang="ts">
  import Icon from '$lib/components/controls/Icon.svelte';
  import { playSound } from '$lib/device/audio/sound';
  import { hush, say, silence } from '$lib/device/audio/speech';
  import { unlockAudio } from '$lib/device/audio/unlock';
  import { paced } from '$lib/device/audio/speed';
  import { settings } from '$lib/device/settings.svelte';
  import { keepAwake } from '$lib/device/wake-lock';
  import { directionOf, t, tableLanguage } from '$lib/language/messages.svelte';
  import { lengthInLetters } from '$lib/language/width';
  import Audience from './Audience.svelte';
  import Podium from './Podium.svelte';
  import Room from './Room.svelte';
  import Spotlight from './Spotlight.svelte';
  import { type Beat, byName, type Finale, scriptOf } from './words';

  /** Time to read a line aloud, and to clap. */
  const BEAT = { baseMs: 3000, msPerLetter: 50 };

  interface Props {
    finale: Finale;
    /** By key, for guests who have their own. */
    languages: Map<string, string>;
    translate(language: string, key: string): Beat | undefined;
    onend(): void;
  }

  const { finale, languages, translate, onend }: Props = $props();
  const { guests } = $derived(finale);
  const script = $derived(scriptOf(finale));
  let at = $state(0);
  let isPaused = $state(settings.byHand);
  let isHidden = $state(document.hidden);
  const { headline, line, sound, guest, from } = $derived(script[at]);
  const language = $derived(languages.get(guest?.key ?? '') ?? tableLanguage());
  const own = $derived(guest && language !== tableLanguage() && translate(language, guest.key));
  const podiumAt = $derived(script.findIndex((beat) => beat.from));
  const away = $derived(
    guests.filter((one) => one === guest || (from && one.rank <= 3 && one.rank >= from)),
  );

  function next(): void {
    if (at < script.length - 1) at += 1;
    else onend();
  }

  function back(): void {
    at -= 1;
    isPaused = true;
  }

  $effect(keepAwake);

  $effect(() => {
    const { sound, headline, line } = script[at];
    if (sound) playSound(sound);
    say(
      [headline, line],
      guests.map(({ name }) => name),
    );
    return hush;
  });

  $effect(() => {
    if (isPaused || isHidden) return;
    let isWanted = true;
    const { headline, line } = script[at];
    const words = headline + line + (own ? own.line : '');
    const ms = paced(BEAT.baseMs + lengthInLetters(words) * BEAT.msPerLetter);
    const timeout = setTimeout(() => silence().then(() => isWanted && next()), ms);
    return () => {
      isWanted = false;
      clearTimeout(timeout);
    };
  });
</script>

<svelte:head><title>{t('page.title', { title: finale.title })}</title></svelte:head>
<svelte:window onclickcapture={unlockAudio} />
<svelte:document onvisibilitychange={() => (isHidden = document.hidden)} />

<main>
  <h1 class="sr-only">{finale.title}</h1>
  <div class="scene">
    <Room>
      {#if guest}
        {#key guest.key}<Spotlight {guest} />{/key}
      {:else}
        <Podium {guests} from={from ?? Infinity} />
      {/if}
      <Audience guests={byName(guests)} {away} isCheering={sound === 'win'} />
    </Room>
    <button
      class="button skip"
      data-meaning={at < podiumAt}
      onclick={() => (at < podiumAt ? (at = podiumAt) : onend())}
    >
      {at < podiumAt ? t('finale.to-podium') : t('reveal.skip')}
    </button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long caption scrolls) -->
  <div class="caption" aria-live="polite" aria-atomic="true" tabindex="0">
    <h2 class={{ long: lengthInLetters(headline) > 48 }}>{headline}</h2>
    <p>{line}</p>
    {#if own}
      <p class="own" lang={language} dir={directionOf(language)}>
        <b>{own.guest?.award.title}</b> · {own.line}
      </p>
    {/if}
  </div>
  <div class="row">
    <button class="button big" aria-label={t('replay.back')} disabled={at === 0} onclick={back}>
      <Icon name="back" />
    </button>
    <button
      class="button big"
      aria-label={isPaused ? t('host.resume') : t('host.pause')}
      onclick={() => (isPaused = !isPaused)}
    >
      <Icon name={isPaused ? 'play' : 'pause'} />
    </button>
    <button class="button primary big grow" data-meaning={at} onclick={next}>
      {t('opening.next')}
    </button>
  </div>
</main>

<style>
  main {
    --entrance: 0.6s;
    --front: 15%;
    display: grid;
    grid-template: minmax(30%, 1fr) minmax(0, auto) auto / minmax(0, 1fr);
    height: 100dvh;
    padding-bottom: env(safe-area-inset-bottom);
  }

  .scene {
    position: relative;
    border-bottom: 3px solid var(--trim);
  }

  .skip {
    position: absolute;
    top: calc(env(safe-area-inset-top) + var(--s2));
    inset-inline-end: var(--s2);
    background: var(--night);
    color: var(--chalk);
  }

  .caption {
    display: grid;
    gap: var(--s1);
    place-content: center;
    place-content: safe center;
    /* Lines differ in length, and the room should not jump between them. */
    min-height: min(9rem, 25dvh);
    padding: var(--s2) var(--s4);
    overflow: auto;
    text-align: center;
    overflow-wrap: anywhere;
  }

  h2 {
    color: var(--accent);
    font-size: clamp(1.5rem, 7vmin, 3.25rem);
  }

  h2.long {
    font-size: clamp(1.125rem, 4.5vmin, 2rem);
  }

  p {
    font-size: clamp(1rem, 4.4vmin, 1.6rem);
    line-height: 1.3;
  }

  .own {
    color: var(--muted);
    font-size: clamp(0.875rem, 3.8vmin, 1.35rem);
  }

  .row {
    width: min(100%, 34rem);
    margin: auto;
    padding: 0 var(--s3) var(--s3);
  }

  .big {
    min-width: 52px;
  }

  @media (orientation: landscape) and (max-height: 500px) {
    main {
      grid-template: minmax(0, 1fr) auto / minmax(0, 4fr) minmax(0, 3fr);
      padding-inline: env(safe-area-inset-left) env(safe-area-inset-right);
    }

    .scene {
      grid-row: span 2;
      border: 0;
    }
  }
</style>
