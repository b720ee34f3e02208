<script lang="ts">
  import Choice from '../../../../components/controls/Choice.svelte';
  import Toggle from '../../../../components/controls/Toggle.svelte';
  import type { SetupProps } from '../../../../game-kit/game-ui';
  import { t } from '../../../../language/messages.svelte';
  import { DUEL_ROUND } from '../../floor';
  import { type Choices, hasGameMaster, isCrowded, setup } from '../../setup';
  import type { DanceBattle } from '../../types';
  import ShieldMap from './ShieldMap.svelte';
  import TableChoice from './TableChoice.svelte';

  const scorings = $derived(
    (['each', 'both'] as const).map((value) => ({
      value,
      label: t(`dance-battle.setup.scoring.${value}`),
      text: t(`dance-battle.setup.scoring.${value}.text`),
    })),
  );

  const { players, choices, lengthWith, onchoose }: SetupProps<DanceBattle, Choices> = $props();
  const { players: couples, rules, options } = $derived(setup.arrange(choices, players));
  const hasStats = $derived(hasGameMaster(choices, players));

  const lengths = $derived(
    [true, false].map((isShort) => {
      const [kind, length] = [isShort ? 'short' : 'full', lengthWith({ isShort })] as const;
      const { firstRound = 1 } = setup.arrange({ ...choices, isShort }, players).rules;
      return {
        value: isShort,
        label: t(`dance-battle.setup.length.${kind}`),
        detail: length ? t(`setup.brief.${length.kind}`, { amount: length.amount }) : '…',
        text: t('dance-battle.setup.length.text', { count: DUEL_ROUND - firstRound + 1 }),
      };
    }),
  );
</script>

{#if hasStats}<TableChoice {choices} {onchoose} />{/if}
<Choice
  label={t('dance-battle.setup.length')}
  options={lengths}
  value={rules.firstRound !== 1}
  onchange={(isShort) => onchoose({ isShort })}
/>
{#if hasStats}
  <Toggle
    label={t('dance-battle.setup.place')}
    text={t('dance-battle.setup.place.text')}
    checked={options.placesByHand ?? false}
    onchange={(placesByHand) => onchoose({ placesByHand })}
  />
{/if}
<Toggle
  label={t('dance-battle.setup.tell')}
  text={t('dance-battle.setup.tell.text')}
  checked={options.tellsBattles ?? false}
  onchange={(tellsBattles) => onchoose({ tellsBattles })}
/>
<Choice
  label={t('dance-battle.setup.scoring')}
  options={scorings}
  value={rules.scoring}
  onchange={(scoring) => onchoose({ scoring })}
/>
<Toggle
  label={t('dance-battle.setup.sudden')}
  text={t(
    isCrowded(couples) ? 'dance-battle.setup.sudden.crowded' : 'dance-battle.setup.sudden.text',
  )}
  checked={rules.suddenDeath}
  onchange={(suddenDeath) => onchoose({ suddenDeath })}
/>
{#if hasStats}
  <Toggle
    label={t('dance-battle.setup.judges')}
    text={t('dance-battle.setup.judges.text')}
    checked={rules.judges ?? false}
    onchange={(judges) => onchoose({ judges })}
  />
  <Toggle
    label={t('dance-battle.setup.leader')}
    text={t('dance-battle.setup.leader.text')}
    checked={rules.leaderLast ?? false}
    onchange={(leaderLast) => onchoose({ leaderLast })}
  />
{/if}
<ShieldMap shields={rules.shields} onchange={(shields) => onchoose({ shields })} />
