<script lang="ts">
  import { encode } from 'uqr';
  import { link } from '$lib/device/links';
  import { t } from '$lib/language/messages.svelte';

  const address = new URL(link(), location.href).href;
  const { data, size } = encode(address, { border: 4, ecc: 'M' });
  const path = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  const isLoopback = /^(localhost|127\..*|\[::1\])$/.test(location.hostname);
</script>

<section class="card stack">
  <h2>{t('invite.title')}</h2>
  <svg
    viewBox="0 0 {size} {size}"
    role="img"
    aria-label={t('invite.code')}
    shape-rendering="crispEdges"
  >
    <path d={path} />
  </svg>
  <p>{address}</p>
  <p class="muted">
    {isLoopback ? t('invite.local') : t('invite.text')}
  </p>
</section>

<style>
  svg {
    width: min(100%, 220px);
    margin: auto;
    border-radius: var(--radius);
    background: #fff;
  }

  p {
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
