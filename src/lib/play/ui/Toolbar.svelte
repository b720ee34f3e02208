<script lang="ts">
  import Icon, { type IconName } from '../../table/Icon.svelte';
  import type { GameUi } from '../game-ui';
  import { seatsOfPeople } from '../match';
  import type { Session } from '../session.svelte';
  import type { Panel } from './Panels.svelte';

  const { session, ui, onopen }: { session: Session; ui: GameUi; onopen(panel: Panel): void } =
    $props();
  const people = $derived(seatsOfPeople(session.match.players));

  function openSecrets(): void {
    if (people.length === 1) session.peek(people[0]);
    else onopen('secrets');
  }
</script>

{#snippet tool(icon: IconName, label: string, onclick: () => void, disabled = false)}
  <button class="button quiet" {disabled} {onclick}>
    <Icon name={icon} /><span>{label}</span>
  </button>
{/snippet}

<div class="tools">
  {@render tool('undo', 'Undo', session.undo, session.match.progress.undo.length === 0)}
  {#if ui.secrets}
    {@render tool('eye', 'My secrets', openSecrets, session.moment.waiting.kind === 'over')}
  {/if}
  {@render tool('sheet', 'Scoresheet', () => onopen('scoresheet'))}
  {#if ui.Rules}{@render tool('help', 'Rules', () => onopen('rules'))}{/if}
  {@render tool('menu', 'More', () => onopen('more'))}
</div>

<style>
  .tools {
    --icon: 20px;
    display: flex;
    padding: 2px var(--s1);
  }

  button {
    position: relative;
    flex: 1 1 auto;
    flex-direction: column;
    gap: 1px;
    padding: 3px clamp(2px, 1cqw, 14px);
    outline-offset: -3px;
    font-size: var(--text-xs);
    font-weight: 500;
    white-space: nowrap;
  }

  /* With very large text the labels no longer fit, and are left to screen readers. */
  @container (max-width: 19rem) {
    .tools {
      --icon: 30px;
    }

    span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
