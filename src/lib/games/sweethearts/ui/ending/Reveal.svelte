<script lang="ts">
  import type { Seat } from '../../../../engine/game';
  import type { StepProps } from '../../../../game-kit/game-ui';
  import { signed } from '../../../../language/format';
  import type { Sweethearts } from '../../types';
  import type { Badges } from '../gym/Guest.svelte';
  import Gym from '../gym/Gym.svelte';
  import Claims from './Claims.svelte';
  import Hearts from './Hearts.svelte';
  import { isAnswer, revealOrder } from './reveal-order';

  /** No total is shown, since that would name the winner before the last heart. */
  const { snapshot, names, step }: StepProps<Sweethearts> = $props();
  const { view, options, players } = $derived(snapshot);
  const moments = $derived(revealOrder(view, options.blindDate));
  const moment = $derived(moments[step]);
  const lover = $derived('lover' in moment ? moment.lover : null);
  const claims = $derived('lover' in moment ? moment.claims : []);
  const truth = $derived(moment.type === 'heart' ? view.sweethearts[moment.lover] : null);
  const beloved = $derived(truth ?? claims.at(-1)?.beloved ?? null);
  const isMutual = $derived(isAnswer(view, moments, step));
  const cast = $derived.by(() => {
    if (lover === null) return undefined;
    if (beloved === null) return [[lover]];
    return isMutual ? [[lover, beloved]] : [[lover], [beloved]];
  });
  const kind = $derived(isMutual ? 'mutual' : truth === null ? 'suspected' : 'loves');

  function badgesOf(seat: Seat): Badges {
    if (lover === null) return { heart: '?' };
    if (seat === truth) return { mood: isMutual ? 'dancing' : 'glad', tag: signed(1) };
    if (seat !== lover) return {};
    if (isMutual) return { mood: 'dancing' };
    return { mood: 'shy', heart: beloved === null ? '?' : undefined };
  }
</script>

{#snippet hearts()}<Hearts {snapshot} {names} />{/snippet}

<Gym
  players={moment.type === 'all-hearts' ? [] : players}
  badges={players.map((_, seat) => badgesOf(seat))}
  {cast}
  headroom={0.4}
  signs={lover === null || beloved === null ? [] : [{ kind, from: lover, to: beloved }]}
  over={moment.type === 'all-hearts' ? hearts : undefined}
>
  {#if lover !== null && claims.length > 0}<Claims
      {snapshot}
      {names}
      {lover}
      {claims}
      {truth}
    />{/if}
</Gym>
