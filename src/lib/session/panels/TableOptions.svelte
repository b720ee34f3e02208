<script lang="ts">
  import Toggle from '../../components/controls/Toggle.svelte';
  import TimerChoice from '../../components/timer/TimerChoice.svelte';
  import type { Director } from '../../engine/director';
  import type { Preferences } from '../../engine/record';
  import type { GameUi } from '../../game-kit/game-ui';
  import { t } from '../../language/messages.svelte';

  /** The options that can be set at setup and changed during play. */
  interface Props {
    preferences: Pick<Preferences, 'timerSeconds' | 'realDice' | 'rollsForComputers'>;
    director: Director;
    ui: GameUi;
    onchange(change: Partial<Preferences>): void;
  }

  const { preferences, director, ui, onchange }: Props = $props();
</script>

{#if director.round && !director.hasNoRoundTimer}<TimerChoice
    seconds={preferences.timerSeconds}
    onchange={(timerSeconds) => onchange({ timerSeconds })}
  />{/if}
{#if ui.realDice}
  <Toggle
    label={t('more.real-dice')}
    text={t('more.real-dice-text')}
    checked={preferences.realDice}
    onchange={(realDice) => onchange({ realDice })}
  />
{/if}
{#if ui.realDice === 'for-all' && preferences.realDice}
  <Toggle
    label={t('more.computer-dice')}
    text={t('more.computer-dice-text')}
    checked={preferences.rollsForComputers ?? false}
    onchange={(rollsForComputers) => onchange({ rollsForComputers })}
  />
{/if}
