<script lang="ts">
  import { replaced } from '../../../engine/lists';
  import Choice from '../../../table/Choice.svelte';
  import { floorOf, SHIELD_PRESETS, STAGES } from '../floor';
  import Squares from './Squares.svelte';

  const PRESETS = [
    { value: JSON.stringify(SHIELD_PRESETS.center), label: 'Center' },
    { value: JSON.stringify(SHIELD_PRESETS.edge), label: 'Vanishing edge' },
  ];

  const {
    shields = SHIELD_PRESETS.center,
    onchange,
  }: { shields?: number[][]; onchange(shields: number[][]): void } = $props();

  function toggle(stage: number, square: number): void {
    const squares = floorOf(STAGES[stage].firstRound).filter(
      (one) => shields[stage].includes(one) !== (one === square),
    );
    onchange(replaced(shields, stage, squares));
  }
</script>

<Choice
  label="Shields"
  options={PRESETS}
  value={JSON.stringify(shields)}
  onchange={(preset) => onchange(JSON.parse(preset))}
/>
<p class="muted">Tap a square to add or remove its shield.</p>
<div class="maps">
  {#each STAGES.slice(0, 3) as { name, firstRound, width }, stage (name)}
    <div style:--side="{width * 46}px">
      <p class="muted">{name}</p>
      <Squares
        round={firstRound}
        {shields}
        showsVanishing={false}
        choices={floorOf(firstRound)}
        selected={shields[stage]}
        onpick={(square) => toggle(stage, square)}
      />
    </div>
  {/each}
</div>

<style>
  .maps {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s3) var(--s4);
    padding: 0 var(--s1) var(--s2);
    isolation: isolate;
  }

  .maps p {
    margin-bottom: 6px;
  }
</style>
