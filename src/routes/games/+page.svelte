<script lang="ts">
  import { goto } from '$app/navigation';
  import { downloadBackup } from '$lib/play/downloads';
  import { importFiles } from '$lib/play/importing';
  import { link, playLink } from '$lib/site/links';
  import Page from '$lib/site/Page.svelte';
  import { describeTrouble } from '$lib/storage/trouble';
  import Icon from '$lib/table/Icon.svelte';
  import GameList from './GameList.svelte';
  import Tonight from './Tonight.svelte';

  let messages: { text: string; isProblem: boolean }[] = $state([]);
  /** Goes up whenever the stored games change, so that the lists read them again. */
  let edition = $state(0);

  async function importChosen({
    currentTarget: input,
  }: {
    currentTarget: HTMLInputElement;
  }): Promise<void> {
    const files = [...(input.files ?? [])];
    // Cleared, so that the same file can be chosen again.
    input.value = '';
    messages = [{ text: 'Checking…', isProblem: false }];
    const reports = await importFiles(files);
    const id = reports.length === 1 ? reports[0].gameId : undefined;
    if (id) return goto(playLink(id));
    messages = reports;
    edition += 1;
  }

  async function backUp(): Promise<void> {
    try {
      messages = [{ text: await downloadBackup(), isProblem: false }];
    } catch (error) {
      messages = [{ text: describeTrouble(error), isProblem: true }];
    }
  }
</script>

<Page title="Your games">
  <div class="columns">
    <div class="stack">
      <section class="card stack">
        <h2>Take them with you</h2>
        <div class="row">
          <label class="button">
            <Icon name="plus" />Import a file
            <input type="file" multiple onchange={importChosen} />
          </label>
          <button class="button" onclick={backUp}><Icon name="save" />Back up everything</button>
        </div>
        <p class="muted">
          A backup holds every game and player, secrets of unfinished games included.
        </p>
        {#each messages as { text, isProblem }, index (index)}
          <p class={{ problem: isProblem }} role={isProblem ? 'alert' : 'status'}>{text}</p>
        {/each}
      </section>
      <GameList title="In progress" status="playing" {edition} onchange={() => (edition += 1)}>
        No game is in progress. <a href={link()}>Start one</a>.
      </GameList>
    </div>
    <div class="stack">
      <Tonight {edition} />
      <GameList title="History" status="finished" {edition} onchange={() => (edition += 1)}>
        Finished games will be kept here.
      </GameList>
    </div>
  </div>
</Page>

<style>
  .button {
    position: relative;
    flex: 1 1 auto;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
</style>
