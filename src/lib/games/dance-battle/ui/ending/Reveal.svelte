<script lang="ts">
  import type { StepProps } from '../../../../game-kit/game-ui';
  import type { DanceBattle } from '../../types';
  import Scene from '../floor/Scene.svelte';

  const { snapshot, names }: StepProps<DanceBattle> = $props();
</script>

<Scene {snapshot} {names} />
