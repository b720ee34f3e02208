<script lang="ts">
  import Icon from '../../components/controls/Icon.svelte';
  import { needsQuiet } from '../../device/tap-guard';
  import { isolate } from '../../language/bidi';
  import Rich from '../../language/Rich.svelte';
  import type { Holder } from './holder';

  const { name, who, onclick }: { name: string; who: Holder['who']; onclick(): void } = $props();
</script>

<button class="button primary big" {@attach needsQuiet} {onclick}>
  <Icon name="eye" /><span class="clip">
    <Rich id="cover.open" values={{ name: isolate(name), who }} />
  </span>
</button>

<style>
  .button {
    width: 100%;
    min-height: clamp(52px, 10cqh, 76px);
    transition: opacity 0.15s;
    /* Or reaching full opacity would have the page laid out again. */
    will-change: opacity;
  }

  .button:global([aria-disabled='true']) {
    opacity: 0.55;
  }
</style>
