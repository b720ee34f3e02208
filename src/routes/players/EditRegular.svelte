<script lang="ts">
  import { range } from '$lib/engine/lists';
  import type { Regular } from '$lib/storage/roster';
  import Modal from '$lib/table/Modal.svelte';
  import { cleanName, nameProblem } from '$lib/table/names';
  import Token from '$lib/table/Token.svelte';
  import { TOKEN_COUNT, tokenLook } from '$lib/table/tokens';

  interface Props {
    regular: Regular;
    otherNames: string[];
    trouble: string | null;
    onsave(regular: Regular): void;
    onremove(): void;
    onclose(): void;
  }

  const { regular, otherNames, trouble, onsave, onremove, onclose }: Props = $props();
  const id = $props.id();
  let name = $derived(regular.name);
  let token = $derived(regular.token);
  let isRemoving = $state(false);
  const problem = $derived(nameProblem(name, otherNames));
  function save(event: SubmitEvent): void {
    event.preventDefault();
    if (!problem) onsave({ id: regular.id, name: cleanName(name), token });
  }
</script>

<Modal title="Edit player" {onclose}>
  <form id="{id}-form" onsubmit={save}>
    <input
      class="field"
      aria-label="Name"
      dir="auto"
      autocomplete="off"
      aria-invalid={problem !== null}
      aria-describedby={id}
      bind:value={name}
    />
  </form>
  <p {id} class={problem || trouble ? 'problem' : 'muted'} role="status">
    {problem ?? trouble ?? 'Old games keep the name that they were played under.'}
  </p>
  <div class="tokens" role="group" aria-label="Token">
    {#each range(TOKEN_COUNT) as option (option)}
      <button
        class="button icon"
        aria-label={tokenLook(option).label}
        aria-pressed={option === token}
        onclick={() => (token = option)}
      >
        <Token player={{ name: cleanName(name), token: option }} />
      </button>
    {/each}
  </div>
  <div class="row">
    <button class="button danger" onclick={() => (isRemoving ? onremove() : (isRemoving = true))}>
      {isRemoving ? 'Yes, remove' : 'Remove'}
    </button>
    <button class="button primary grow" disabled={problem !== null} form="{id}-form"> Save </button>
  </div>
</Modal>

<style>
  .tokens {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--target), 1fr));
    gap: 6px;
  }

  .grow {
    min-width: 5rem;
  }
</style>
