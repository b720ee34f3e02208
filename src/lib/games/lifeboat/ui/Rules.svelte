<script lang="ts">
  import * as v from 'valibot';
  import type { RulesProps } from '../../../game-kit/game-ui';
  import RulesPage from '../../../game-kit/RulesPage.svelte';
  import { t } from '../../../language/messages.svelte';
  import Rich from '../../../language/Rich.svelte';
  import type { Color } from '../candies';
  import { bagOf, roundCount } from '../rules';
  import { hasTieBreak } from '../tie-break';
  import { type Lifeboat, rulesSchema } from '../types';
  import Candy from './Candy.svelte';
  import Podium from './Podium.svelte';

  const { game }: RulesProps<Lifeboat> = $props();
  const rules = $derived(v.parse(rulesSchema, game?.rules ?? {}));
  const { draw, blindWorkers, realCandies } = $derived(rules);
  const rounds = $derived(roundCount(draw));
  const isGentle = $derived(game?.options.isGentle ?? true);

  /** The five lines, each with the candies and the mark of its picture. With none, it is the podium. */
  const summary: { line: string; candies: Color[]; mark?: string }[] = $derived([
    {
      line: t('lifeboat.rules.line.wreck'),
      candies: ['red', 'yellow', 'blue', 'green'],
      mark: '?',
    },
    { line: t('lifeboat.rules.line.win'), candies: [] },
    { line: t('lifeboat.rules.line.work'), candies: ['green', 'orange'], mark: '✓' },
    {
      line: t('lifeboat.rules.line.survivors', { isGentle }),
      candies: ['purple', 'blue'],
      mark: '≈',
    },
    {
      line: t('lifeboat.rules.line.land'),
      candies: ['yellow'],
      mark: t('lifeboat.reveal.place', { place: 2 }),
    },
  ]);
</script>

<RulesPage lines={summary.map(({ line }) => line)}>
  {#snippet picture(index)}
    {#each summary[index].candies as color (color)}<Candy {color} />{:else}<Podium
      />{/each}{summary[index].mark}
  {/snippet}

  <h3>{t('lifeboat.rules.deal.title')}</h3>
  <p>{t('lifeboat.rules.story')}</p>
  <ul>
    <li>{t('lifeboat.rules.deal')}</li>
    <li>{t('lifeboat.rules.deal.water', { draw })}</li>
    <li><Rich id="lifeboat.rules.deal.turns" /></li>
  </ul>
  <p><Rich id="lifeboat.rules.deal.rulings" values={{ colors: bagOf(rules).length }} /></p>

  <h3>{t('lifeboat.rules.round.title')}</h3>
  <ul>
    <li>
      <Rich id={blindWorkers ? 'lifeboat.rules.work.blind' : 'lifeboat.rules.work'} />
      {#if !game}{t('lifeboat.rules.work.option')}{/if}
    </li>
    <li><Rich id="lifeboat.rules.overboard" /></li>
    <li><Rich id="lifeboat.rules.survivors" values={{ isGentle }} /></li>
    <li><Rich id="lifeboat.rules.misfortune" /></li>
  </ul>
  <p><Rich id="lifeboat.rules.survivors.ruling" /></p>
  <p>
    {t('lifeboat.rules.lead')}
    {game ? t('lifeboat.rules.length', { rounds }) : t('lifeboat.rules.length.usual')}
  </p>

  <h3>{t('lifeboat.rules.land.title')}</h3>
  <p>{t('lifeboat.rules.land')}</p>
  <p><Rich id="lifeboat.rules.land.ruling" /></p>
  {#if hasTieBreak(rules) || !game}
    <p>
      <Rich id="lifeboat.rules.tie" />
      {#if !game}{t('lifeboat.rules.tie.option')}{/if}
    </p>
  {:else}
    <p>{t('lifeboat.rules.tie.shared')}</p>
  {/if}

  <h3>{t('lifeboat.rules.end.title')}</h3>
  <p><Rich id="lifeboat.rules.end.ruling" /></p>
  {#if !realCandies}<p>{t('lifeboat.rules.end')}</p>{/if}

  {#if realCandies || !game}
    <h3>{t('lifeboat.rules.real.title')}</h3>
    <p>{t('lifeboat.rules.real')}</p>
    <p>{t('lifeboat.rules.real.host')}</p>
    <p>{t('lifeboat.rules.real.count')}</p>
    <p>{t('lifeboat.rules.real.tie')}</p>
  {/if}
</RulesPage>
