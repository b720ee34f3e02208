<script lang="ts">
  import { t } from '../../../language/messages.svelte';

  const MOST_LETTERS = 40;

  const { title, onchange }: { title: string; onchange(title: string): void } = $props();
</script>

<label>
  <b>{t('scoresheet.setup.title')}</b>
  <input
    class="field"
    dir="auto"
    autocomplete="off"
    autocapitalize="words"
    maxlength={MOST_LETTERS}
    placeholder={t('scoresheet.setup.title-example')}
    value={title}
    oninput={({ currentTarget }) => onchange(currentTarget.value)}
  />
</label>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  b {
    font-weight: 600;
  }
</style>
