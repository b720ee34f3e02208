<script lang="ts">
  import Die from '../../../table/Die.svelte';
  import Icon from '../../../table/Icon.svelte';
  import RulesPage from '../../../table/RulesPage.svelte';
  import Token from '../../../table/Token.svelte';
  import Scrap from './Scrap.svelte';

  const LINES = [
    'Secretly pick another player as your sweetheart.',
    'Each round you have a number. When the d10 shows it, you act.',
    'Ask anyone to dance. A dance with your sweetheart scores a point.',
    'Or write a rumor. If it’s true, its subject loses a point and you gain for each reader.',
    'At the end all is revealed, and the most points win.',
  ];
</script>

<RulesPage lines={LINES}>
  {#snippet picture(index)}
    {#if index === 0 || index === 2}
      <Token player={{ name: 'A' }} />{index === 0 ? '♥' : '♪'}<Token
        player={{ name: index === 0 ? '?' : 'B' }}
        seat={1}
      />
    {:else if index === 1}
      <Die sides={10} value={7} />
    {:else if index === 3}
      <span style:--scrap="14px"><Scrap>A ♥ B</Scrap></span>
    {:else}
      <span style:--icon="44px"><Icon name="crown" /></span>
    {/if}
  {/snippet}

  <h3>Before the music</h3>
  <p>
    Four to sixteen play. Everyone chooses a sweetheart in secret and keeps them all game. Two of
    you may choose each other, or the same person. You each start with three blank scraps. A full
    game has three rounds for every player.
  </p>

  <h3>A round</h3>
  <p>
    Everyone takes a number from 1 to 10, and they are shown on the count of three. Then the d10 is
    rolled until everyone has acted or is dancing. When it shows your number and you have done
    neither, choose one action:
  </p>
  <ul>
    <li>
      <b>Dance.</b> Name a partner, who can’t say no. You are both on the floor until the round
      ends. <em>Ruling:</em> you can’t ask someone who is dancing, but you can ask someone who has acted.
    </li>
    <li>
      <b>Start a rumor.</b> Spend a scrap to write “A loves B”, and give it to any other player to hold.
      A can’t be you, but B can.
    </li>
    <li>
      <b>Gossip.</b> Read a rumor that someone else wrote before this roll, and put your initials on it.
      Yours count once per rumor.
    </li>
    <li><b>Sit out.</b> <em>Ruling:</em> only when all the others are dancing.</li>
  </ul>
  <p>
    You may read a rumor that you hold for free, at any time, under “My secrets”. That initials it
    too. <em>Ruling:</em> there is a last call for this after the final round.
  </p>

  <h3>Sharing a number</h3>
  <p>
    Players with the same number choose at the same time, and dances happen first. <em>Rulings:</em> two
    who ask each other simply dance. When requests need the same person, all those askers roll the d10,
    and ties for highest roll again. The winner dances, requests for either partner lapse, and any that
    still clash roll afresh. If you are pulled onto the floor, your rumor or gossip is cancelled and you
    keep the scrap.
  </p>

  <h3>Scoring</h3>
  <ul>
    <li><b>+1</b> for each dance with your sweetheart, whoever asked.</li>
    <li><b>+1</b> for each player who chose you.</li>
    <li><b>−1</b> for each true rumor about your crush, read or not.</li>
    <li><b>+½</b> for each reader of a true rumor that you wrote.</li>
  </ul>
  <p>
    False rumors are worth nothing. The highest total wins. <em>Ruling:</em> tied players share the win.
  </p>
</RulesPage>
