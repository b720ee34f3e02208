<script lang="ts">
  import Confirm from '../../components/controls/Confirm.svelte';
  import type { Seat } from '../../engine/game';
  import { findGame } from '../../games/catalog';
  import { t } from '../../language/messages.svelte';
  import { leavingScraps, presenceOf, presenceRefusal } from '../../runner/absences';
  import type { Match } from '../../runner/match';
  import Option from './Option.svelte';

  /** Leaving or coming back, in a game with no computer players. */
  const {
    match,
    seat,
    name,
    onclick,
  }: { match: Match; seat: Seat; name: string; onclick(): void } = $props();
  const presence = $derived(presenceOf(match, seat));
  const { min, noun } = $derived(findGame(match.game)!.seats);
  const refusal = $derived(presenceRefusal(match, seat, min));
  const scraps = $derived(presence === 'here' && leavingScraps(match));
  let isAsking = $state(false);

  const label = $derived.by(() => {
    if (presence === 'here') return t('players.leave', { name, noun });
    return t(`presence.${presence}.change`);
  });

  const text = $derived.by(() => {
    if (refusal === 'too-few') return t('presence.too-few', { count: min });
    if (refusal) return t('presence.too-late');
    if (presence === 'here') return t(scraps ? 'presence.scraps' : 'presence.rests');
    return t(presence === 'returning' ? 'presence.rests' : 'presence.plays');
  });
</script>

<Option
  {label}
  {text}
  disabled={refusal !== null}
  onclick={scraps ? () => (isAsking = true) : onclick}
/>
<!-- Scrapping shows the round's secrets, which no undo can hide again. -->
{#if isAsking}
  <Confirm title={label} yes={label} onyes={onclick} onclose={() => (isAsking = false)}>
    <p>{text}</p>
  </Confirm>
{/if}
