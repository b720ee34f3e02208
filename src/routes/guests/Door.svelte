<script lang="ts">
  import { describeNameProblem } from '$lib/components/players/name-problems';
  import type { Noun } from '$lib/engine/catalog-entry';
  import type { Player } from '$lib/engine/game';
  import { couplesIn, isWholeCouple } from '$lib/engine/pairs';
  import type { SetupPlan } from '$lib/engine/setup';
  import { t } from '$lib/language/messages.svelte';
  import { pairedMark } from '$lib/players/arrivals';
  import { readCouplesAmong } from '$lib/players/guest-list';
  import { cleanName, nameKey, nameProblem, partnersIn } from '$lib/players/names';
  import { present, regularNamed, regularWithId } from '$lib/players/roster';
  import type { SeatEntry } from '$lib/players/seating';
  import { freeToken } from '$lib/players/tokens';
  import type { Wording } from '$lib/shell/wording';
  import NameField from './NameField.svelte';
  import Regulars from './Regulars.svelte';
  import type { StoredList } from './stored-list.svelte';

  /** The ways on to the list: a typed name, a pasted list, or a regular. */
  interface Props {
    list: StoredList;
    /** Of those who are listed. */
    tokens: (number | undefined)[];
    typed: string;
    problem: Wording | null;
    /** What a line is, and how many there may be. */
    limit: { max: number; noun: Noun };
    /** "Ada & Bo" is two guests who stay together. */
    takesCouples: boolean;
    readEntries?: SetupPlan['readEntries'];
    onchoose?(change: object): void;
    /** Comes before two guests are paired. */
    onregroup?(): void;
  }

  let {
    list,
    tokens,
    typed = $bindable(),
    problem = $bindable(),
    limit,
    takesCouples,
    readEntries,
    onchoose,
    onregroup,
  }: Props = $props();
  let field: NameField;
  const names = $derived(list.lines.map(({ name }) => name));
  const regulars = $derived(present(list.roster));

  /** Why these cannot all be added. */
  function refusalOf(added: Player[]): Wording | null {
    if (names.length + added.length > limit.max) return () => t('setup.full', { ...limit });
    const [refusal] = added.flatMap((line, index) => {
      const before = added.slice(0, index).map(({ name }) => name);
      const noun = takesCouples && isWholeCouple(line) ? 'couple' : limit.noun;
      return nameProblem(line.name, [...names, ...before], noun) ?? [];
    });
    return refusal ? () => describeNameProblem(refusal) : null;
  }

  function placeOf(name: string): number {
    return names.findIndex((one) => nameKey(one) === nameKey(name));
  }

  /** Either may be listed already, unless in a couple of their own choosing. */
  function addCouple(partners: string[]): Wording | null {
    const chosen = couplesIn(list.lines, false).filter(({ length }) => length === 2);
    const [one, other] = partners.map(placeOf);
    if (one !== other && chosen.some((two) => two.includes(one) && two.includes(other)))
      return null;
    const isFree = (place: number, index: number): boolean =>
      place >= 0 &&
      !(index > 0 && place === one) &&
      !list.lines[place].computer &&
      !chosen.flat().includes(place);
    const added = partners.flatMap((name, index) => (isFree(placeOf(name), index) ? [] : { name }));
    const refusal = refusalOf(added);
    if (refusal) return refusal;
    onregroup?.();
    for (const guest of added) add(guest);
    const pair = pairedMark(list.lines);
    for (const name of partners) list.lines[placeOf(name)].pair = pair;
    return null;
  }

  /** Lists someone, or says why not. */
  export function add({ name, id, ...rest }: SeatEntry): Wording | null {
    const partners = takesCouples && !rest.computer && partnersIn(name);
    if (partners) return addCouple(partners);
    const refusal = refusalOf([{ name, ...rest }]);
    if (refusal) return refusal;
    const regular = rest.computer
      ? undefined
      : (regularWithId(regulars, { id }) ?? regularNamed(regulars, name));
    const token = freeToken(
      tokens,
      regulars.map((known) => known.token),
      regular?.token,
    );
    list.lines.push({ ...rest, name: regular?.name ?? cleanName(name), id: regular?.id, token });
    return null;
  }

  /** Someone who is listed already gets what was pasted. A name that is pasted twice is refused. */
  function addPasted(entries: Player[], choices: object = {}): { name: string; why: Wording }[] {
    onchoose?.(choices);
    const listed = new Map(list.lines.map((line) => [nameKey(line.name), line]));
    return entries.flatMap(({ name, ...rest }, index) => {
      const isRepeat = entries.slice(0, index).some((one) => nameKey(one.name) === nameKey(name));
      const line = isRepeat ? undefined : listed.get(nameKey(name));
      if (line) Object.assign(line, rest, rest.computer && { id: undefined });
      const why = line ? null : add({ name, ...rest });
      return why ? { name, why } : [];
    });
  }

  export function submit(): boolean {
    return field.submit();
  }
</script>

<NameField
  bind:this={field}
  bind:typed
  bind:problem
  seats={limit}
  readEntries={(text) => readEntries?.(text) ?? (takesCouples ? readCouplesAmong(text) : null)}
  onadd={(name) => add({ name })}
  onentries={addPasted}
/>
<Regulars
  {regulars}
  {names}
  noun={limit.noun}
  {typed}
  onseat={({ name, id }) => {
    problem = add({ name, id });
    if (!problem) typed = '';
  }}
/>
