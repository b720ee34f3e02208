<script lang="ts">
  import type { Play } from '../../../../game-kit/game-ui';
  import TableLayout from '../../../../game-kit/TableLayout.svelte';
  import { t } from '../../../../language/messages.svelte';
  import { type Call, endDebate, leftAfter } from '../../calls';
  import type { Lifeboat } from '../../types';
  import Bowls from './Bowls.svelte';
  import CallPicture from './CallPicture.svelte';

  const { play, call }: { play: Play<Lifeboat>; call: Call } = $props();
  const { snapshot } = $derived(play);
  const left = $derived(leftAfter(call, snapshot));

  function goOn(): void {
    if (call === 'survivors') play.submit(endDebate(snapshot));
    else play.resume();
  }
</script>

<TableLayout {play}>
  {#snippet scene()}
    <Bowls
      players={snapshot.players}
      first={call === 'sort' || call === 'pour' ? null : snapshot.view.first}
      foot={left && t('lifeboat.call.left', { boat: left.boat, water: left.water })}
    >
      <CallPicture {call} view={snapshot.view} isGentle={snapshot.options.isGentle} />
    </Bowls>
  {/snippet}
  {#snippet actions()}
    <button class="button primary big" onclick={goOn}>{t(`lifeboat.call.${call}.done`)}</button>
  {/snippet}
</TableLayout>
