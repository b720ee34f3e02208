<script lang="ts">
  import Icon from '../../../components/controls/Icon.svelte';
  import Die from '../../../components/dice/Die.svelte';
  import Token from '../../../components/players/Token.svelte';
  import type { RulesProps } from '../../../game-kit/game-ui';
  import RulesPage from '../../../game-kit/RulesPage.svelte';
  import { t } from '../../../language/messages.svelte';
  import Rich from '../../../language/Rich.svelte';
  import { defaultWay } from '../director';
  import { ROUNDS_PER_PLAYER, type Sweethearts } from '../types';
  import Scrap from './secrets/Scrap.svelte';

  const LATER_LINES = [2, 3, 4, 5] as const;
  const SHARING = ['mutual', 'roll-off', 'winner', 'dropped', 'swept-up'] as const;

  const { game }: RulesProps<Sweethearts> = $props();
  const way = $derived(game ? (game.options.way ?? defaultWay(game.players.length)) : 'pass');
  const isBlindDate = $derived(game?.options.blindDate ?? false);
  const lines = $derived([
    t(isBlindDate ? 'sweethearts.rules.line.1.blind' : 'sweethearts.rules.line.1'),
    ...LATER_LINES.map((line) => t(`sweethearts.rules.line.${line}`)),
  ]);
  const lover = $derived(t('sweethearts.rules.a'));
  const beloved = $derived(t('sweethearts.rules.b'));
</script>

<RulesPage {lines}>
  {#snippet picture(index)}
    {#if index === 0 || index === 2}
      <Token player={{ name: lover }} />{index === 0 ? '♥' : '♪'}<Token
        player={{ name: index === 0 ? '?' : beloved }}
        seat={1}
      />
    {:else if index === 1}
      <Die sides={10} value={7} />
    {:else if index === 3}
      <span style:--scrap="14px"><Scrap>{lover} ♥ {beloved}</Scrap></span>
    {:else}
      <span style:--icon="44px"><Icon name="crown" /></span>
    {/if}
  {/snippet}

  <h3>{t('sweethearts.rules.before')}</h3>
  <p>{t('sweethearts.rules.start')}</p>
  <ul>
    {#if !isBlindDate}<li>{t('sweethearts.rules.start.pick')}</li>{/if}
    {#if isBlindDate || !game}<li><Rich id="sweethearts.rules.start.blind" /></li>{/if}
    <li>{t('sweethearts.rules.start.scraps')}</li>
    <li>
      {#if game}
        {t('sweethearts.rules.length', {
          count: game.rules.rounds ?? game.players.length * ROUNDS_PER_PLAYER,
        })}
      {:else}
        {t('sweethearts.rules.full-length')}
      {/if}
    </li>
  </ul>

  <h3>{t('sweethearts.rules.round')}</h3>
  <p>
    {t(`sweethearts.rules.way.${way}`)}
    {#if !game}{t('sweethearts.rules.way.usual')}{/if}
  </p>
  <p>{t('sweethearts.rules.roll')}</p>
  <ul>
    <li><Rich id="sweethearts.rules.dance" /></li>
    <li><Rich id="sweethearts.rules.rumor" /></li>
    <li><Rich id="sweethearts.rules.gossip" /></li>
    <li><Rich id="sweethearts.rules.sit-out" /></li>
  </ul>
  <p><Rich id="sweethearts.rules.read" /></p>

  <h3>{t('sweethearts.rules.sharing')}</h3>
  <p><Rich id="sweethearts.rules.sharing.text" /></p>
  <ul>
    {#each SHARING as ruling (ruling)}<li>{t(`sweethearts.rules.sharing.${ruling}`)}</li>{/each}
  </ul>

  <h3>{t('sweethearts.rules.changes')}</h3>
  <p>
    <Rich id="sweethearts.rules.late" />
    {t(`sweethearts.rules.late.${isBlindDate ? 'blind' : 'pick'}`)}
  </p>
  <p><Rich id="sweethearts.rules.end" /></p>

  <h3>{t('sweethearts.rules.scoring')}</h3>
  <ul>
    <li><Rich id="sweethearts.rules.score.dance" /></li>
    <li><Rich id="sweethearts.rules.score.loved" /></li>
    <li><Rich id="sweethearts.rules.score.exposed" /></li>
    <li><Rich id="sweethearts.rules.score.readers" /></li>
  </ul>
  <p><Rich id="sweethearts.rules.win" /></p>
</RulesPage>
