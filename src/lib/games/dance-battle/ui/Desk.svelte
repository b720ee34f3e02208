<script lang="ts">
  import Icon from '../../../components/controls/Icon.svelte';
  import type { Play } from '../../../game-kit/game-ui';
  import { t } from '../../../language/messages.svelte';
  import { isUnderWay } from '../legal';
  import type { DanceBattle } from '../types';
  import Feed from './Feed.svelte';
  import type { Moment } from './moment';

  /** What only a game master has at hand: the log, the map during a battle, and the bonuses. */
  interface Props {
    play: Play<DanceBattle>;
    moment: Moment;
    /** Null while the map shows by itself. */
    showsMap: boolean | null;
    ontogglemap(): void;
    onbonuses(): void;
  }

  const { play, moment, showsMap, ontogglemap, onbonuses }: Props = $props();
</script>

<div class="desk">
  <Feed {play} {moment} />
  <button
    class="quiet"
    disabled={showsMap === null}
    aria-pressed={showsMap ?? false}
    onclick={ontogglemap}
  >
    <Icon name="grid" />{t('dance-battle.floor.show')}
  </button>
  <button
    class="quiet"
    aria-haspopup="dialog"
    disabled={!isUnderWay(play.snapshot.view)}
    onclick={onbonuses}
  >
    <Icon name="sliders" />{t('dance-battle.bonus.open')}
  </button>
</div>

<style>
  .desk {
    --icon: 18px;
    display: flex;
    flex: none;
    height: clamp(54px, 22cqh, 170px);
    padding-inline-end: 6px;
    border-top: 2px solid #c9a04a;
    background: #12121e;
    color: var(--chalk);
    font-size: clamp(12px, 2.6cqmin, 17px);
    line-height: 1.25;
  }

  button {
    display: grid;
    place-content: center;
    justify-items: center;
    min-width: var(--target);
    height: 48px;
    padding-inline: 4px;
    border-radius: 8px;
    outline-color: var(--chalk);
    outline-offset: -3px;
    font-size: 12px;
  }

  button:disabled {
    opacity: 0.4;
  }

  [aria-pressed='true'] {
    background: var(--gold);
    color: var(--paper-ink);
  }
</style>
