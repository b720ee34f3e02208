<script lang="ts">
  import { untrack } from 'svelte';
  import type { OptionsProps } from '../../../game-kit/game-ui';
  import type { Scoresheet } from '../rules';
  import TitleField from './TitleField.svelte';

  const { options, onchange }: OptionsProps<Scoresheet> = $props();
  // The saved title lags behind the keys, and would take some of them back.
  const title = untrack(() => options.title ?? '');
</script>

<TitleField {title} onchange={(typed) => onchange({ title: typed })} />
