<script lang="ts">
  import RulesPage from '../../../table/RulesPage.svelte';
  import type { Color } from '../candies';
  import Candy from './Candy.svelte';

  const LINES = [
    'One color of candy is secretly yours.',
    'Take turns to fill the lifeboat from the water.',
    'Each round, workers are kept safe and some loafers get eaten.',
    'Argue over who is rescued and who drowns. Then misfortune strikes.',
    'When the water is empty, the color in second place wins.',
  ];
  const PICTURES: [Color[], string][] = [
    [['red'], '?'],
    [['red', 'yellow', 'blue', 'green', 'purple'], ''],
    [['green', 'orange'], '✓'],
    [['purple', 'blue'], '≈'],
    [['yellow'], '2nd'],
  ];
</script>

<RulesPage lines={LINES}>
  {#snippet picture(index)}
    {#each PICTURES[index][0] as color (color)}<Candy {color} />{/each}{PICTURES[index][1]}
  {/snippet}

  <h3>Abandon ship</h3>
  <p>
    Three to five play. You are each dealt a different color in secret, and only those colors are
    used. Twenty candies a player are drawn at random into the water. Everyone then moves five of
    them into the lifeboat.
  </p>
  <p>
    <em>Rulings:</em> there are six colors to deal from, and the draw comes from a ship with twenty of
    each color per player. Chance picks who leads. Turns go in seat order from the leader, one candy at
    a time.
  </p>

  <h3>A round</h3>
  <ul>
    <li>
      <b>Work.</b> Take candies from the boat until you each hold three workers. <em>Ruling:</em> you
      choose them openly, unless you play with blind workers.
    </li>
    <li>
      <b>Overboard.</b> Whoever is left in the boat is a loafer. Talk it over, then each eat one. The
      workers climb back in.
    </li>
    <li>
      <b>Survivors.</b> Agree on two candies a player to rescue from the water, and one a player to
      drown. If the water runs short, rescues come first. <em>Ruling:</em> if you can’t agree, pick in
      turns.
    </li>
    <li><b>Misfortune.</b> One random candy per player is eaten from the boat.</li>
  </ul>
  <p>The lead then moves on one seat. A standard voyage has five rounds.</p>

  <h3>Land</h3>
  <p>
    When a round ends with nobody in the water, you each remove one more candy from the boat. Then
    count it. The owner of the color with the second-highest count wins.
  </p>
  <p>
    <em>Ruling:</em> equal counts make one place, and zero is a count. With 6, 4, 4 and 2, both 4s win.
    With 5, 5 and 2, the 2 wins. If all the counts are equal, you all win.
  </p>
</RulesPage>
