<script lang="ts">
  import type { SceneProps } from '../../../../game-kit/game-ui';
  import type { Gatecrasher } from '../../types';
  import Street from '../street/Street.svelte';
  import { replayTableau } from './tableaus';

  const { snapshot }: SceneProps<Gatecrasher> = $props();
</script>

<Street tableau={replayTableau(snapshot)} players={snapshot.players} />
