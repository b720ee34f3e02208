<script lang="ts">
  import type { Play } from '../../../play/game-ui';
  import TableStage from '../../../play/ui/TableStage.svelte';
  import { pickCandy, source } from '../director';
  import { blankProposal, confirm, nextFate, proposalOf } from '../proposal';
  import { quotas, TURNS_EACH } from '../rules';
  import type { CandyMove, Lifeboat } from '../types';
  import CandyPicker from './CandyPicker.svelte';
  import Scene from './Scene.svelte';
  import Survivors from './Survivors.svelte';
  import { describe } from './words';

  const TASKS: Record<CandyMove['type'], string> = {
    board: 'pull one aboard',
    work: 'pick a worker',
    overboard: 'eat a loafer',
    last: 'pick one to lose',
  };

  const { play }: { play: Play<Lifeboat> } = $props();
  const { moment, names, cue } = $derived(play);
  const { view, events, waiting } = $derived(moment);
  const isChance = $derived(waiting.kind === 'chance');
  const turn = $derived('seat' in cue ? cue.seat : null);
  const proposal = $derived(proposalOf(moment));
  const fate = $derived(nextFate(view, proposal));
  const isDebate = $derived(view.phase === 'survivors' && !proposal.inTurns);
  const news = $derived.by(() => {
    const latest = events.findLast(({ type }) => type !== 'round' && type !== 'land');
    return latest ? describe(latest, names) : '';
  });

  const { title, text } = $derived.by(() => {
    const { phase } = view;
    if (phase === 'over') return { title: 'Land at last!', text: news };
    if (phase === 'misfortune') return { title: 'Misfortune strikes', text: news };
    if (phase === 'deal' || isChance) return { title: 'Workers are drawn blind', text: news };
    if (isDebate || turn === null)
      return { title: 'Agree on the survivors', text: fate ? '' : 'Tap a candy to put it back.' };
    if (phase === 'survivors') {
      const due = fate ?? 'rescued';
      const verb = due === 'rescued' ? 'rescue' : 'drown';
      return {
        title: `${names[turn]}, ${verb} one`,
        text: `Taking turns: ${proposal[due].length} of ${quotas(view)[due]} ${due}.`,
      };
    }
    const tally =
      TURNS_EACH[phase] > 1
        ? ` (${Math.floor(view.turns / names.length) + 1}\u00a0of\u00a0${TURNS_EACH[phase]})`
        : '';
    return { title: `${names[turn]}, ${TASKS[phase]}${tally}`, text: news };
  });
</script>

<div>
  <TableStage {play} {title} {text}>
    {#snippet scene()}<Scene {moment} {names} {turn} />{/snippet}

    {#if isDebate}
      <Survivors {play} />
    {:else if turn !== null && !isChance}
      <CandyPicker
        colors={view.inPlay}
        pile={source(moment)}
        onpick={(color) => play.act(pickCandy(moment, turn, color))}
      />
    {/if}

    {#snippet actions()}
      {#if isDebate}
        <button class="button" onclick={() => play.act({ draft: blankProposal(view, true) })}>
          We can’t agree
        </button>
        <button
          class="button primary big"
          disabled={fate !== null}
          onclick={() => play.act(confirm(proposal))}
        >
          Agreed
        </button>
      {:else if isChance}
        <button class="button primary big" onclick={play.roll}>
          {view.phase === 'work' ? 'Draw the workers' : `Draw ${names.length} at random`}
        </button>
      {:else if cue.kind === 'pause'}
        <button class="button primary big" onclick={play.resume}>Count the survivors</button>
      {/if}
    {/snippet}
  </TableStage>
</div>

<style>
  div {
    --scene-least: 140px;
    /* The news runs to one line or two, and the scene should not jump between them. */
    --text-least: 2lh;
    display: contents;
  }
</style>
