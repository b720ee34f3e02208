<script lang="ts">
  import Icon from '../../../components/controls/Icon.svelte';
  import type { RulesProps } from '../../../game-kit/game-ui';
  import RulesPage from '../../../game-kit/RulesPage.svelte';
  import { t } from '../../../language/messages.svelte';
  import Rich from '../../../language/Rich.svelte';
  import { mostCrashers } from '../deal';
  import type { Gatecrasher } from '../types';

  const LINES = [1, 2, 3, 4, 5] as const;
  const PICTURES = ['mask', 'bulb', 'people', 'eye', 'crown'] as const;
  const STEPS = ['deal', 'door', 'clues', 'argument', 'vote', 'unmasking', 'guess'] as const;
  const SCORES = ['stayed', 'guessed', 'spotted', 'kept-out'] as const;

  const { game }: RulesProps<Gatecrasher> = $props();
</script>

<RulesPage lines={LINES.map((line) => t(`gatecrasher.rules.line.${line}`))}>
  {#snippet picture(index)}<span style:--icon="44px">
      <Icon name={PICTURES[index]} />
    </span>{/snippet}

  <h3>{t('gatecrasher.rules.round')}</h3>
  <ul>
    {#each STEPS as step (step)}<li><Rich id={`gatecrasher.rules.${step}`} /></li>{/each}
  </ul>
  {#if !game || mostCrashers(game.players.length) > 1}<p>
      <Rich id="gatecrasher.rules.two" />
    </p>{/if}
  <p>{t('gatecrasher.rules.scrap')}</p>

  <h3>{t('gatecrasher.rules.scoring')}</h3>
  <ul>
    {#each SCORES as score (score)}<li>{t(`gatecrasher.rules.score.${score}`)}</li>{/each}
  </ul>
  <p>
    {#if game}{t('gatecrasher.rules.length', { count: game.rules.rounds })}{/if}
    {t('gatecrasher.rules.win')}
  </p>

  <h3>{t('gatecrasher.rules.changes')}</h3>
  <p>{t('gatecrasher.rules.leaving')}</p>
</RulesPage>
