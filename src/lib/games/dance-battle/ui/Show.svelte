<script lang="ts">
  import type { ShowProps } from '../../../play/game-ui';
  import type { DanceBattle } from '../types';

  const { moment }: ShowProps<DanceBattle> = $props();
  const pick = $derived(moment.view.picks.at(0));
</script>

<p>
  {pick
    ? `You are stepping to square ${pick.square}.`
    : 'You have no secret now. Only a picked square is secret, until everyone steps.'}
</p>

<style>
  p {
    font-size: var(--text-l);
    text-align: center;
  }
</style>
