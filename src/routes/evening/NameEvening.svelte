<script lang="ts">
  import Modal from '$lib/components/controls/Modal.svelte';
  import { describeNameProblem } from '$lib/components/players/name-problems';
  import { t } from '$lib/language/messages.svelte';
  import { cleanName, nameProblem } from '$lib/players/names';

  interface Props {
    name: string;
    storageProblem?: string;
    onsave(name: string): void;
    onclose(): void;
  }

  const { name, storageProblem, onsave, onclose }: Props = $props();
  const id = $props.id();
  let typed = $derived(name);
  // It may be as long as a couple's name. A blank one takes the name away.
  const problem = $derived(cleanName(typed) === '' ? null : nameProblem(typed, [], 'couple'));

  function save(event: SubmitEvent): void {
    event.preventDefault();
    if (!problem) onsave(cleanName(typed));
  }
</script>

<Modal title={t('evening.name-title')} {onclose}>
  <form class="stack" onsubmit={save}>
    <!-- svelte-ignore a11y_autofocus (the dialog is opened in order to type) -->
    <input
      class="field"
      aria-label={t('regular.name')}
      placeholder={t('evening.name-example')}
      dir="auto"
      autocomplete="off"
      autofocus
      aria-invalid={problem !== null}
      aria-describedby={id}
      bind:value={typed}
    />
    <p {id} class={problem || storageProblem ? 'problem' : 'muted'} role="status">
      {(problem && describeNameProblem(problem)) ?? storageProblem ?? t('evening.name-note')}
    </p>
    <button class="button primary" disabled={problem !== null}>{t('regular.save')}</button>
  </form>
</Modal>
