<script lang="ts">
  import Choice from '../../../../components/controls/Choice.svelte';
  import Stepper from '../../../../components/controls/Stepper.svelte';
  import { replaced } from '../../../../engine/lists';
  import { signed } from '../../../../language/format';
  import { t } from '../../../../language/messages.svelte';
  import Rich from '../../../../language/Rich.svelte';
  import { isolate } from '../../../../language/bidi';
  import { cleanName, MAX_NAME_LENGTH, withoutPiles } from '../../../../players/names';
  import { dmbOf } from '../../rules';
  import { BONUS, type Entrant, MODIFIER } from '../../types';
  import { partnersOf } from '../words';
  import { swapRoles } from './abilities';

  const PARTNERS = ['first', 'second'] as const;
  const RUNNERS = ['players', 'master', 'computer'] as const;

  const { couple, onchange }: { couple: Entrant; onchange(change: Partial<Entrant>): void } =
    $props();
  const { min, max, usual } = MODIFIER;
  const { dex = usual, int = usual, nobility = 0, bonus = 0 } = $derived(couple);
  const partners = $derived(partnersOf(couple));
  const runner = $derived(couple.computer ? 'computer' : couple.master ? 'master' : 'players');
  /** The field in hand shows what is typed, a space at the end included. The couple gets it cleaned. */
  let typing: { partner: number; text: string } | null = $state(null);
  let needsCheck = $state(false);
  let isOpen = $state(false);

  function name(partner: number, text: string): void {
    typing = { partner, text };
    const [first, second] = replaced(partners, partner, withoutPiles(cleanName(text)));
    onchange({ partners: [first, second] });
  }

  /** The partners are written down with it, so that a new order in the name cannot move it. */
  function setAbility(change: Partial<Entrant>): void {
    onchange({ ...change, ...(partners.some(Boolean) && { partners }) });
  }

  function swap(): void {
    const { change, isKnown } = swapRoles(couple);
    needsCheck = !isKnown;
    onchange(change);
  }

  function runBy(who: (typeof RUNNERS)[number]): void {
    const computer = who === 'computer' || undefined;
    // A computer's seat is no regular's.
    onchange({
      computer,
      master: who === 'master' || undefined,
      id: computer ? undefined : couple.id,
    });
  }

  const whose = (partner: number): { name: string; isNamed: boolean } => ({
    name: isolate(partners[partner]),
    isNamed: partners[partner] !== '',
  });
</script>

{#snippet isolated(text: string)}<bdi>{text}</bdi>{/snippet}

<details bind:open={isOpen}>
  <summary>
    <Rich
      id="dance-battle.setup.couple"
      values={{ name: couple.name, bonus: signed(dmbOf(couple)), runner }}
      tags={{ couple: isolated }}
    />
  </summary>
  {#if isOpen}
    <div class="stack">
      <Choice
        label={t('dance-battle.setup.runner')}
        options={RUNNERS.map((value) => ({
          value,
          label: t(`dance-battle.setup.runner.${value}`),
          text: t(`dance-battle.setup.runner.${value}.text`),
        }))}
        value={runner}
        onchange={runBy}
      />
      <div class="partners">
        {#each PARTNERS as which, partner (which)}
          <label class="muted">
            {t(`dance-battle.setup.partner.${which}`)}
            <input
              class="field"
              dir="auto"
              autocomplete="off"
              maxlength={MAX_NAME_LENGTH.couple}
              value={typing?.partner === partner ? typing.text : partners[partner]}
              oninput={({ currentTarget }) => name(partner, currentTarget.value)}
              onblur={() => (typing = null)}
            />
          </label>
        {/each}
      </div>
      {#if partners.some(Boolean)}
        <button class="button" onclick={swap}>
          {t('dance-battle.setup.partner.swap')}
        </button>
        <p class="muted" role="status" hidden={!needsCheck}>
          {needsCheck ? t('dance-battle.setup.partner.check', { usual: signed(usual) }) : ''}
        </p>
      {/if}
      <Stepper
        label={t('dance-battle.setup.dex', whose(0))}
        value={dex}
        {min}
        {max}
        isSigned
        onchange={(value) => setAbility({ dex: value })}
      />
      <Stepper
        label={t('dance-battle.setup.int', whose(1))}
        value={int}
        {min}
        {max}
        isSigned
        onchange={(value) => setAbility({ int: value })}
      />
      <Stepper
        label={t('dance-battle.setup.nobility')}
        value={nobility}
        min={0}
        max={2}
        onchange={(value) => onchange({ nobility: value })}
      />
      <Stepper
        label={t('dance-battle.setup.bonus')}
        value={bonus}
        {...BONUS}
        isSigned
        onchange={(value) => onchange({ bonus: value })}
      />
      <p class="muted">
        <Rich
          id="dance-battle.setup.sum"
          values={{
            dex: signed(dex),
            int: signed(int),
            nobility: signed(nobility),
            bonus: signed(bonus),
            dmb: signed(dmbOf(couple)),
          }}
        />
      </p>
    </div>
  {/if}
</details>

<style>
  details {
    padding: 0 var(--s3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    overflow-wrap: break-word;
  }

  summary {
    padding: 11px 0;
    font-weight: 600;
    cursor: pointer;
  }

  .stack {
    gap: var(--s2);
    padding-bottom: var(--s3);
  }

  .partners {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8rem), 1fr));
    gap: var(--s2);
  }

  input {
    color: var(--ink);
  }
</style>
