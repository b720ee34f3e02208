<script lang="ts">
  import { untrack } from 'svelte';
  import LanguagePicker from '../../components/controls/LanguagePicker.svelte';
  import { describeNameProblem } from '../../components/players/name-problems';
  import PeopleChips from '../../components/players/PeopleChips.svelte';
  import TokenPicker from '../../components/players/TokenPicker.svelte';
  import type { Noun } from '../../engine/catalog-entry';
  import type { Guest, Player } from '../../engine/game';
  import { t } from '../../language/messages.svelte';
  import { cleanName, nameProblem, partnersIn } from '../../players/names';
  import type { Person } from '../../runner/seats';

  interface Props {
    person: Person & { token: number };
    /** False for a computer player, and in a game with no secrets. */
    hasLanguage: boolean;
    /** Everyone else, whose names and tokens are taken. */
    others: Required<Pick<Player, 'name' | 'token'>>[];
    /** Who might sit down, each with one tap. */
    candidates?: Guest[];
    noun: Noun;
    /** The name is one guest's, or two guests' as in "Fay & Gus". */
    takesTwo?: boolean;
    /** What to know about a name before taking it. */
    noteOn(name: string): string | undefined;
    /** The character for a name until one is picked, where that is not `person`'s. */
    tokenFor?(name: string): number;
    submit: string;
    onsubmit(person: Person): void;
  }

  const {
    person,
    hasLanguage,
    others,
    candidates = [],
    noun,
    takesTwo,
    noteOn,
    tokenFor = () => person.token,
    submit,
    onsubmit,
  }: Props = $props();
  const id = $props.id();
  let name = $state(untrack(() => person.name));
  let picked: number | undefined = $state();
  const token = $derived(picked ?? tokenFor(name));
  let language = $state(untrack(() => person.language));
  let isTried = $state(false);

  // An imported game may hold a name that setup would refuse. It can stay.
  const isKept = $derived(name !== '' && name === person.name);
  const problem = $derived.by(() => {
    if (isKept) return null;
    const names = (takesTwo && partnersIn(name)) || [name];
    const taken = others.map((other) => other.name);
    const problems = names.map((one, place) =>
      nameProblem(one, [...taken, ...names.slice(0, place)], takesTwo ? 'player' : noun),
    );
    return problems.find(Boolean) ?? null;
  });
  const shownProblem = $derived(isTried || name !== '' ? problem : null);
  const note = $derived(isKept || problem ? undefined : noteOn(cleanName(name)));

  /** They bring their own character, unless someone at the table has it. */
  function pick(guest: Guest): void {
    const isFree = guest.token !== undefined && !others.some((one) => one.token === guest.token);
    onsubmit({
      name: guest.name,
      token: isFree ? guest.token : tokenFor(guest.name),
      language: guest.language,
    });
  }

  function send(event: SubmitEvent): void {
    event.preventDefault();
    isTried = true;
    if (!problem) onsubmit({ name: isKept ? name : cleanName(name), token, language });
  }
</script>

<form id="{id}-form" onsubmit={send}>
  <input
    class="field"
    aria-label={t('regular.name')}
    placeholder={t('regular.name')}
    dir="auto"
    autocomplete="off"
    autocapitalize="words"
    spellcheck="false"
    aria-invalid={shownProblem !== null}
    aria-describedby="{id} {id}-note"
    bind:value={name}
  />
</form>
<p {id} class="problem" role="alert" hidden={!shownProblem}>
  {shownProblem && describeNameProblem(shownProblem)}
</p>
<p id="{id}-note" class="muted" role="status" hidden={!note}>{note}</p>
<PeopleChips people={candidates} typed={isKept ? '' : name} onpick={pick} />
{#if hasLanguage}
  <LanguagePicker
    label={t('language.of-secrets')}
    none={t('language.of-table')}
    value={language}
    onchange={(picked) => (language = picked)}
  />
{/if}
<TokenPicker
  {name}
  bind:token={() => token, (one) => (picked = one)}
  taken={others.map((other) => other.token)}
/>
<button class="button primary" form="{id}-form">{submit}</button>
