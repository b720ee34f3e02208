<script lang="ts">
  import { untrack } from 'svelte';
  import { filled } from '../../engine/lists';
  import { t } from '../../language/messages.svelte';
  import Choice from '../controls/Choice.svelte';
  import Stepper from '../controls/Stepper.svelte';
  import Toggle from '../controls/Toggle.svelte';
  import { nameOfKind } from './throw-words';
  import {
    COIN,
    keptCount,
    type Kind,
    KINDS,
    MOST_DICE,
    MOST_MODIFIER,
    type Tray,
    withKinds,
  } from './throws';

  const KEEPS = ['all', 'highest', 'lowest'] as const;

  const { tray, onchange }: { tray: Tray; onchange(tray: Tray): void } = $props();
  const { kinds } = $derived(tray);

  let kind: Kind = $state(untrack(() => kinds[0]));
  let isMixing = $state(untrack(() => new Set(kinds).size > 1));
  const others = $derived(kinds.filter((sides) => sides !== kind));

  /** Coins mix with nothing. */
  function choose(next: Kind): void {
    const isCoins = next === COIN || kind === COIN;
    kind = next;
    if (isCoins || !isMixing) onchange(withKinds(tray, filled(isCoins ? 1 : kinds.length, next)));
  }

  function mix(isOn: boolean): void {
    isMixing = isOn;
    if (!isOn && others.length > 0) onchange(withKinds(tray, filled(kinds.length, kind)));
  }
</script>

<Choice
  label={t('kit.die')}
  options={KINDS.map((value) => ({ value, label: nameOfKind(value) }))}
  value={kind}
  onchange={choose}
/>
<Stepper
  label={kind === COIN ? t('kit.coin-amount') : t('kit.amount', { sides: kind })}
  value={kinds.length - others.length}
  min={others.length > 0 ? 0 : 1}
  max={MOST_DICE - others.length}
  onchange={(amount) => onchange(withKinds(tray, [...others, ...filled(amount, kind)]))}
/>
{#if kind !== COIN}
  <Stepper
    label={t('kit.modifier')}
    value={tray.modifier}
    min={-MOST_MODIFIER}
    max={MOST_MODIFIER}
    onchange={(modifier) => onchange({ ...tray, modifier })}
  />
  <Toggle label={t('kit.mix')} checked={isMixing} onchange={mix} />
  {#if kinds.length > 1}
    <Choice
      label={t('kit.keep')}
      options={KEEPS.map((value) => ({ value, label: t(`kit.keep.${value}`) }))}
      value={tray.keep}
      onchange={(keep) => onchange({ ...tray, keep })}
    />
    {#if tray.keep !== 'all'}
      <Stepper
        label={t('kit.keep-count')}
        value={keptCount(tray, kinds.length)}
        min={1}
        max={kinds.length - 1}
        onchange={(keepCount) => onchange({ ...tray, keepCount })}
      />
    {/if}
  {/if}
{/if}
