<script lang="ts">
  import type { StepProps } from '../../../game-kit/game-ui';
  import { t } from '../../../language/messages.svelte';
  import type { Lifeboat } from '../types';
  import { exampleBoard, lessonsOf } from './opening';
  import Bowls from './real/Bowls.svelte';
  import CallPicture from './real/CallPicture.svelte';
  import Sea from './sea/Sea.svelte';

  const { snapshot, step }: StepProps<Lifeboat> = $props();
  const { view, players, options } = $derived(snapshot);
  const lesson = $derived(lessonsOf(view.rules)[step]);
</script>

{#if view.rules.realCandies && lesson !== 'wreck' && lesson !== 'win' && lesson !== 'tie'}
  <Bowls {players} first={view.first}>
    <CallPicture call={lesson} {view} isGentle={options.isGentle} />
  </Bowls>
{:else if view.inPlay.length > 0}
  <div class="example">
    <div><Sea board={exampleBoard(lesson, view)} {players} /></div>
    <p>{t('lifeboat.opening.example')}</p>
  </div>
{/if}

<style>
  .example {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
    height: 100%;
  }

  .example > div {
    container-type: size;
    position: relative;
  }

  p {
    padding: 2px var(--s2);
    background: rgb(0 0 0 / 0.5);
    color: var(--gold);
    font-size: clamp(14px, 3.6cqmin, 22px);
    font-weight: 600;
    text-align: center;
  }
</style>
