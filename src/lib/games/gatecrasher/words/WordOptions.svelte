<script lang="ts">
  import Choice from '../../../components/controls/Choice.svelte';
  import { watchPresets } from '../../../device/presets';
  import { isolate } from '../../../language/bidi';
  import { commaList } from '../../../language/format';
  import { currentLanguage, t } from '../../../language/messages.svelte';
  import { kindOf, picksOf, replaced, toggled, type WordChoice } from './choice';
  import { isNamed, type OwnList, savedLists } from './own-lists';
  import OwnLists from './OwnLists.svelte';
  import { CHILDRENS_THEMES, loadWords, themeName, THEMES } from './themes.svelte';
  import { storedDraft } from './draft';

  const { choice, onchange }: { choice: WordChoice; onchange(choice: WordChoice): void } = $props();
  const MOST_TO_NAME = 4;
  const startsOpen = storedDraft() !== undefined;
  let saved = $state.raw(savedLists());
  let failedIn: string | null = $state(null);

  const language = $derived(currentLanguage());
  const isLoaded = $derived(themeName(language, THEMES[0]) !== undefined);
  const picks = $derived(picksOf(choice, saved));
  const kind = $derived(kindOf(picks));
  // A list in use is offered even if this device does not have it.
  const lists = $derived([...saved, ...picks.lists.filter((list) => !saved.includes(list))]);
  const names = $derived([
    ...picks.lists.map(({ name }) => isolate(name)),
    ...picks.themes.flatMap((theme) => themeName(language, theme) ?? []),
  ]);
  const pickedText = $derived(
    names.length > MOST_TO_NAME
      ? t('gatecrasher.words.count', { count: names.length })
      : commaList(names),
  );
  const options = $derived([
    { value: 'all', label: t('gatecrasher.words.all') },
    { value: 'children', label: t('gatecrasher.words.children') },
  ]);
  const groups = $derived([
    { label: t('gatecrasher.words.easy'), themes: CHILDRENS_THEMES },
    {
      label: t('gatecrasher.words.harder'),
      themes: THEMES.filter((theme) => !CHILDRENS_THEMES.includes(theme)),
    },
  ]);

  function load(wanted: string): void {
    failedIn = null;
    loadWords(wanted).catch(() => (failedIn = wanted));
  }

  $effect(() => load(language));
  $effect(() => watchPresets(() => (saved = savedLists())));

  function replace(formerName: string | undefined, list?: OwnList): void {
    // Whoever has just written a list wants to play with it, and not once in twenty rounds.
    if (!formerName)
      onchange(toggled(kind === 'picked' ? picks : { themes: [], lists: [] }, list!));
    else if (picks.lists.some(isNamed(formerName))) onchange(replaced(picks, formerName, list));
    else if (list) onchange(toggled(picks, list));
    saved = savedLists();
  }
</script>

<div class="words">
  <Choice
    label={t('gatecrasher.words.label')}
    {options}
    value={kind}
    onchange={(value) => onchange(value === 'children' ? { themes: CHILDRENS_THEMES } : {})}
  />
  {#if failedIn === language && !isLoaded}
    <p class="problem" role="alert">{t('gatecrasher.words.not-loaded')}</p>
    <button class="button" onclick={() => load(language)}>{t('gatecrasher.words.retry')}</button>
  {/if}
  <details open={startsOpen}>
    <summary>{t('gatecrasher.words.pick')}</summary>
    <div class="words">
      <OwnLists
        {lists}
        chosen={picks.lists}
        ontoggle={(list) => onchange(toggled(picks, list))}
        onreplace={replace}
      />
      {#if isLoaded}
        {#each groups as { label, themes }, index (index)}
          <fieldset>
            <legend class="muted">{label}</legend>
            <div class="themes">
              {#each themes as theme (theme)}
                <button
                  class="button"
                  aria-pressed={picks.themes.includes(theme)}
                  onclick={() => onchange(toggled(picks, theme))}
                >
                  {themeName(language, theme)}
                </button>
              {/each}
            </div>
          </fieldset>
        {/each}
        <button class="button" onclick={() => onchange({ themes: THEMES, lists })}>
          {t('gatecrasher.words.select-all')}
        </button>
      {/if}
    </div>
  </details>
  <!-- Below the themes, so that picking one does not move the next. -->
  {#if kind === 'picked'}
    <p class="muted">{t('gatecrasher.words.picked', { themes: pickedText })}</p>
  {/if}
</div>

<style>
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    overflow-wrap: anywhere;
  }

  summary {
    padding: 11px 0;
    font-weight: 600;
    cursor: pointer;
  }

  legend {
    padding: var(--s2) 0 6px;
    font: 600 var(--text-s) var(--body);
  }

  .themes {
    /* Kana titles break at their spaces. */
    word-break: keep-all;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(7.5rem, 100%), 1fr));
    gap: 6px;
  }

  .button {
    padding-inline: var(--s2);
    font-size: var(--text-s);
  }
</style>
