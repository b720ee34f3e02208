<script lang="ts">
  import { range } from '../../engine/lists';
  import { t } from '../../language/messages.svelte';
  import Icon from './Icon.svelte';
  import Select from './Select.svelte';

  /** Turns the pages of `count` rows, `size` to a page. Pages count from 0. */
  interface Props {
    count: number;
    size: number;
    page: number;
    onchange(page: number): void;
  }

  const { count, size, page, onchange }: Props = $props();
  const pageCount = $derived(Math.ceil(count / size));
</script>

<div class="pager no-print">
  <button
    class="button icon"
    aria-label={t('pager.back')}
    disabled={page === 0}
    onclick={() => onchange(page - 1)}
  >
    <Icon name="back" />
  </button>
  <Select
    label={t('pager.page')}
    options={range(pageCount).map((one) =>
      t('pager.rows', { from: one * size + 1, to: Math.min(count, (one + 1) * size), count }),
    )}
    chosen={page}
    {onchange}
  />
  <button
    class="button icon"
    aria-label={t('pager.next')}
    disabled={page === pageCount - 1}
    onclick={() => onchange(page + 1)}
  >
    <Icon name="next" />
  </button>
</div>

<style>
  .pager {
    display: flex;
    gap: var(--s2);
    max-width: 24rem;
    margin: var(--s2) 0;
  }
</style>
