<script lang="ts">
  import PeopleChips from '$lib/components/players/PeopleChips.svelte';
  import type { Noun } from '$lib/engine/catalog-entry';
  import { nameProblem } from '$lib/players/names';
  import { offeredFor, type Regular } from '$lib/players/roster';

  /** The regulars who are not here. */
  interface Props {
    regulars: Regular[];
    /** Those who are. */
    names: string[];
    noun: Noun;
    typed: string;
    onseat(regular: Regular): void;
  }

  const { regulars, names, noun, typed, onseat }: Props = $props();
  const absent = $derived(
    offeredFor(noun, regulars).filter(({ name }) => !nameProblem(name, names, noun)),
  );
</script>

<!-- An empty page has few controls, however many regulars there are. -->
<PeopleChips people={absent} {typed} most={names.length > 0 || typed ? 8 : 4} onpick={onseat} />
