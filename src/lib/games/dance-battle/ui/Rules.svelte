<script lang="ts">
  import Die from '../../../table/Die.svelte';
  import Icon from '../../../table/Icon.svelte';
  import RulesPage from '../../../table/RulesPage.svelte';
  import ScoreTable from '../../../table/ScoreTable.svelte';
  import Token from '../../../table/Token.svelte';
  import { SHIELD_PRESETS } from '../floor';
  import { MANEUVERS } from '../maneuvers';
  import Shield from './Shield.svelte';
  import Squares from './Squares.svelte';

  const LINES = [
    'Couples dance on a floor that shrinks to a single square.',
    'Pick a maneuver and roll two d20s. Harder ones score more.',
    'When couples share a square, the lowest score is out.',
    'On a shielded square, the lowest is only pushed away.',
    'Step in secret after each round. The last couple left wins.',
  ];
  const maneuvers = {
    title: 'Maneuvers',
    columns: ['Maneuver', 'DC', 'Points'],
    rows: MANEUVERS.map(({ name, dc, points }) => [name, dc, points]),
  };
</script>

<RulesPage lines={LINES}>
  {#snippet picture(index)}
    {#if index === 0}
      <span style:--side="56px"><Squares round={8} shields={SHIELD_PRESETS.center} /></span>
    {:else if index === 1}
      <Die sides={20} value={20} />
    {:else if index === 2}
      <Token player={{ name: 'A' }} />✗<Token player={{ name: 'B' }} seat={1} />
    {:else if index === 3}
      <Shield size="42px" />
    {:else}
      <span style:--icon="44px"><Icon name="crown" /></span>
    {/if}
  {/snippet}

  <h3>The floor</h3>
  <p>
    Two to sixteen couples start on different random squares. The floor is 4 by 4 for three rounds,
    3 by 3 for four, and 2 by 2 for two. From round 10, the Duel, only square 1 is left. <em>
      Ruling:
    </em> the middle squares are shielded, unless you change the map at setup. The Duel never is.
  </p>
  <p>
    A couple’s Dance Maneuver Bonus (DMB) adds one partner’s Dexterity modifier, the other’s
    Intelligence modifier, and 1 for each who is trained in Knowledge (nobility). At a party,
    everyone’s is +4.
  </p>

  <h3>Dancing</h3>
  <p>
    Each couple picks a maneuver, and both partners roll a d20 and add the DMB. A natural 1 takes 4
    from the other partner’s total, and a natural 20 adds 4 to it. On a shared square the highest
    DMB goes first, then whoever arrived first.
  </p>
  <p>
    <em>Rulings:</em> squares dance in number order, one couple at a time. A total that reaches the difficulty
    class (DC) succeeds, whatever the die shows. Each partner who succeeds earns the points below.
  </p>
  <ScoreTable grid={maneuvers} />

  <h3>Battles</h3>
  <p>Couples that start a round on the same square compare that round’s points.</p>
  <ul>
    <li>On an exposed square, the lowest couple is out.</li>
    <li>
      On a shielded square, the highest pushes the lowest to a neighboring square, diagonals
      included. <em>Ruling:</em> if the highest is a tie, the earlier dancer pushes. A pushed couple has
      no second battle that round.
    </li>
    <li>
      A tie for lowest saves everyone. <em>Ruling:</em> it stops a push too. With sudden death, a tie
      in the Duel puts all the tied couples out, unless that is everybody.
    </li>
  </ul>

  <h3>Moving</h3>
  <p>
    After each of the first eight rounds, you must step to a neighboring square that will still be
    there. Picks are secret until all are in. <em>Rulings:</em> if you were pushed, you can’t step straight
    back unless it’s your only way. Couples arrive in the order they picked, which starts one seat later
    each round. After round 9 everyone goes to square 1. The last couple left wins at once.
  </p>
</RulesPage>
