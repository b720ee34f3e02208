<script lang="ts">
  import type { GameUi } from '../../game-kit/game-ui';
  import InLanguage from '../../language/InLanguage.svelte';
  import type { HandOff } from '../../runner/match';
  import type { Session } from '../session.svelte';
  import Cover from './Cover.svelte';
  import { languagesAt } from './languages.svelte';
  import Secret from './Secret.svelte';

  /** A cover and then its secret, in the language of whichever partner is reading. */
  const { session, ui, handOff }: { session: Session; ui: GameUi; handOff: HandOff } = $props();
  const languages = $derived(languagesAt(session.match.players, handOff.seat));
  let isSwitched = $state(false);
  const [language, otherLanguage] = $derived(isSwitched ? [...languages].reverse() : languages);
  const shared = $derived({
    session,
    ui,
    handOff,
    otherLanguage,
    onswitch: () => (isSwitched = !isSwitched),
  });
</script>

<InLanguage {language}>
  {#if session.screen === 'privacy'}<Cover {...shared} />{:else}<Secret {...shared} />{/if}
</InLanguage>
