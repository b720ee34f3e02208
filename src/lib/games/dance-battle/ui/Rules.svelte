<script lang="ts">
  import * as v from 'valibot';
  import Icon from '../../../components/controls/Icon.svelte';
  import Die from '../../../components/dice/Die.svelte';
  import Token from '../../../components/players/Token.svelte';
  import ScoreTable from '../../../components/scores/ScoreTable.svelte';
  import type { RulesProps } from '../../../game-kit/game-ui';
  import RulesPage from '../../../game-kit/RulesPage.svelte';
  import { list, sentences, signed } from '../../../language/format';
  import { t } from '../../../language/messages.svelte';
  import Rich from '../../../language/Rich.svelte';
  import { firstRoundOf, stageIndex } from '../floor';
  import { isMastered } from '../game-master';
  import { maneuversOf } from '../maneuvers';
  import { dmbOf, game as danceBattle } from '../rules';
  import { type DanceBattle, rulesSchema } from '../types';
  import Shield from './floor/Shield.svelte';
  import Squares from './floor/Squares.svelte';
  import { maneuverName, stageName } from './words';

  const { game }: RulesProps<DanceBattle> = $props();
  const rules = $derived(v.parse(rulesSchema, game?.rules ?? {}));
  const { scoring, shields, suddenDeath } = $derived(rules);
  const firstRound = $derived(firstRoundOf(rules));
  const stages = $derived(
    shields.map((squares, stage) => ({ squares, stage })).slice(stageIndex(firstRound)),
  );
  const hasShields = $derived(stages.some(({ squares }) => squares.length > 0));
  const hasMaster = $derived(
    game && isMastered({ ...game, view: danceBattle.view(danceBattle.start([], rules), 'table') }),
  );
  const bonuses = $derived([...new Set(game?.players.map(dmbOf))]);

  const lines = $derived([
    t('dance-battle.rules.line.floor'),
    t('dance-battle.rules.line.dance'),
    sentences([
      t('dance-battle.rules.line.battle'),
      suddenDeath && t('dance-battle.rules.tie.sudden'),
    ]),
    t(hasShields ? 'dance-battle.rules.line.shields' : 'dance-battle.rules.line.exposed'),
    t('dance-battle.rules.line.step'),
  ]);
  const maneuvers = $derived({
    title: t('dance-battle.rules.maneuvers'),
    columns: [
      t('dance-battle.column.maneuver'),
      t('dance-battle.column.dc'),
      t('dance-battle.column.points'),
    ],
    rows: maneuversOf(rules).map((row) => [maneuverName(row), row.dc, row.points]),
  });
</script>

<RulesPage {lines}>
  {#snippet picture(index)}
    {#if index === 0}
      <span style:--side="56px"><Squares round={8} {shields} /></span>
    {:else if index === 1}
      <Die sides={20} value={20} />
    {:else if index === 2}
      <Token player={{ name: t('dance-battle.rules.initial.first') }} />✗<Token
        player={{ name: t('dance-battle.rules.initial.second') }}
        seat={1}
      />
    {:else if index === 3}
      <Shield size="42px" />
    {:else}
      <span style:--icon="44px"><Icon name="crown" /></span>
    {/if}
  {/snippet}

  <h3>{t('dance-battle.rules.floor.title')}</h3>
  <p>{t('dance-battle.rules.floor')}</p>
  {#if !game}
    <p><Rich id="dance-battle.rules.short.option" /></p>
  {:else if firstRound > 1}
    <p><Rich id="dance-battle.rules.short" values={{ round: firstRound }} /></p>
  {/if}
  {#if hasShields}
    <p>
      <Rich id="dance-battle.rules.shields" />
      {#if !game}{t('dance-battle.rules.shields.option')}{/if}
    </p>
    <ul>
      {#each stages as { squares, stage } (stage)}
        <li>
          {t('dance-battle.rules.shields.stage', {
            stage: stageName(stage),
            count: squares.length,
            squares: list(squares.map(String)),
          })}
        </li>
      {/each}
    </ul>
  {/if}
  <p>
    {t('dance-battle.rules.dmb')}
    {#if bonuses.length === 0}
      {t('dance-battle.rules.dmb.usual', { bonus: signed(dmbOf({ name: '' })) })}
    {:else if bonuses.length === 1}
      {t('dance-battle.rules.dmb.equal', { bonus: signed(bonuses[0]) })}
    {:else}
      {t('dance-battle.rules.dmb.range', {
        least: signed(Math.min(...bonuses)),
        most: signed(Math.max(...bonuses)),
      })}
    {/if}
  </p>
  {#if hasMaster || !game}<p>{t('dance-battle.rules.dmb.change')}</p>{/if}

  <h3>{t('dance-battle.rules.dance.title')}</h3>
  <p>{t('dance-battle.rules.dance')}</p>
  <p>
    <Rich id="dance-battle.rules.dance.rulings" />
    {t(`dance-battle.rules.scoring.${scoring}`)}
    {#if !game}{t('dance-battle.rules.scoring.option')}{/if}
  </p>
  {#if !hasMaster}<p>{t('dance-battle.rules.alone')}</p>{/if}
  <ScoreTable grid={maneuvers} />

  <h3>{t('dance-battle.rules.battle.title')}</h3>
  <p>{t('dance-battle.rules.battle')}</p>
  <ul>
    <li>{t('dance-battle.rules.battle.exposed')}</li>
    {#if hasShields}<li><Rich id="dance-battle.rules.battle.shielded" /></li>{/if}
    <li>
      {t('dance-battle.rules.tie')}
      {#if hasShields}<Rich id="dance-battle.rules.tie.ruling" />{/if}
      {#if suddenDeath || !game}{t('dance-battle.rules.tie.sudden')}{/if}
    </li>
    <li>
      {#if rules.judges || !game}
        <Rich id="dance-battle.rules.judges" />
        {#if !game}{t('dance-battle.rules.judges.option')}{/if}
      {:else}
        {t('dance-battle.rules.judges.none')}
      {/if}
    </li>
  </ul>
  <p>
    {#if rules.leaderLast || !game}
      <Rich id="dance-battle.rules.order.leader" />
      {#if !game}{t('dance-battle.rules.order.option')}{/if}
    {:else}
      {t('dance-battle.rules.order')}
    {/if}
  </p>

  <h3>{t('dance-battle.rules.move.title')}</h3>
  <p><Rich id="dance-battle.rules.move" /></p>
  <p><Rich id="dance-battle.rules.end" /></p>
</RulesPage>
