<script lang="ts">
  import type { SceneProps } from '../../../../game-kit/game-ui';
  import { isMastered } from '../../game-master';
  import type { DanceBattle } from '../../types';
  import { momentIn } from '../moment';
  import Ballroom from './Ballroom.svelte';
  import { tableauOf } from './tableau';

  /** The ballroom in the replay. */
  const { snapshot }: SceneProps<DanceBattle> = $props();
</script>

<Ballroom
  tableau={tableauOf(snapshot, momentIn(snapshot))}
  players={snapshot.players}
  shields={snapshot.view.rules.shields}
  showsSums={isMastered(snapshot)}
/>
