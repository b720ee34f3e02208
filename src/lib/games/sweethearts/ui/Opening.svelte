<script lang="ts">
  import Die from '../../../components/dice/Die.svelte';
  import type { Seat } from '../../../engine/game';
  import type { StepProps } from '../../../game-kit/game-ui';
  import { signed } from '../../../language/format';
  import type { Sweethearts } from '../types';
  import { loves } from './describe';
  import type { Group } from './gym/floor-plan';
  import type { Badges } from './gym/Guest.svelte';
  import Gym, { type Flight } from './gym/Gym.svelte';
  import { CAST, type Lesson, LESSONS } from './lessons';
  import Scrap from './secrets/Scrap.svelte';

  const ROLL = 7;
  const { lover, beloved, author, holder } = CAST;

  const CASTS: Partial<Record<Lesson, Group[]>> = {
    crush: [[lover], [beloved]],
    dance: [[lover, beloved]],
    rumor: [[author], [holder], [lover]],
    gossip: [[author], [holder], [beloved]],
  };
  const FLIGHTS: Partial<Record<Lesson, Flight[]>> = {
    rumor: [{ id: 1, from: author, to: holder }],
    gossip: [{ id: 2, from: holder, to: beloved, isLent: true }],
  };

  const { snapshot, names, step }: StepProps<Sweethearts> = $props();
  const { players } = $derived(snapshot);
  const lesson = $derived(LESSONS[step]);

  function badgesOf(seat: Seat): Badges {
    const notes = Number(seat === holder);
    switch (lesson) {
      case 'crush':
        return seat === beloved ? { tag: signed(1) } : { mood: seat === lover ? 'shy' : undefined };
      case 'numbers':
        return seat === lover
          ? { tag: String(ROLL), mood: 'up' }
          : { tag: String(((seat * 5) % 6) + 1) };
      case 'dance':
        return seat === lover || seat === beloved
          ? { mood: 'dancing', heart: seat === lover ? signed(1) : '' }
          : {};
      case 'rumor':
        return {
          notes,
          tag: seat === lover ? signed(-1) : '',
          mood: seat === author ? 'up' : seat === lover ? 'sad' : undefined,
        };
      case 'gossip':
        return {
          notes,
          tag: seat === author ? '+½' : '',
          mood: seat === beloved ? 'up' : undefined,
        };
      case 'story':
        return {};
      default:
        return { heart: '?' };
    }
  }
</script>

{#snippet die()}<Die sides={10} value={ROLL} isThrown />{/snippet}

<Gym
  {players}
  badges={players.map((_, seat) => badgesOf(seat))}
  cast={CASTS[lesson]}
  signs={lesson === 'crush' ? [{ kind: 'loves', from: lover, to: beloved }] : []}
  foot={lesson === 'numbers' ? die : undefined}
  flights={FLIGHTS[lesson]}
>
  {#if lesson === 'rumor' || lesson === 'gossip'}
    <div><Scrap>{loves({ lover, beloved }, names)}</Scrap></div>
  {/if}
</Gym>

<style>
  div {
    --scrap: clamp(14px, 6.4cqmin, 44px);
    width: max-content;
    max-width: 100%;
  }
</style>
