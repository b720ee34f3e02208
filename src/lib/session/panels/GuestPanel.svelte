<script lang="ts">
  import Modal from '../../components/controls/Modal.svelte';
  import type { Guest, Seat } from '../../engine/game';
  import { isolate } from '../../language/bidi';
  import { t } from '../../language/messages.svelte';
  import { nameKey } from '../../players/names';
  import { editGuest, joinPartner, leavePartner } from '../../runner/guests';
  import type { Match } from '../../runner/match';
  import Option from './Option.svelte';
  import PersonForm from './PersonForm.svelte';

  type Seated = Guest & { token: number };

  /** One of two guests who share a seat, or did until they left. */
  interface Props {
    seat: Seat;
    /** Their place in the couple. */
    guest: number;
    person: Seated;
    partner: Seated;
    /** Those in other seats. */
    others: Seated[];
    candidates: Guest[];
    isAbsent: boolean;
    canLeave: boolean;
    hasLanguage: boolean;
    noteOn(typed: string, id?: string): string | undefined;
    /** The character to offer someone who sits down, other than those `taken`. */
    tokenFor(name: string, taken: number[]): number;
    finish(change: (latest: Match) => Match): void;
    finishWith(
      person: Guest,
      change: (latest: Match, enrolled: Guest) => Match,
      offered: Guest,
    ): void;
    onback(): void;
  }

  const {
    seat,
    guest,
    person,
    partner,
    others,
    candidates,
    isAbsent,
    canLeave,
    hasLanguage,
    noteOn,
    tokenFor,
    finish,
    finishWith,
    onback,
  }: Props = $props();
  const [name, partnerName] = $derived([isolate(person.name), isolate(partner.name)]);
  const form = $derived({
    person,
    hasLanguage,
    others: [...others, partner],
    noun: 'player' as const,
  });

  function save(edited: Guest): void {
    finishWith(
      { ...edited, id: person.id },
      (latest, enrolled) =>
        editGuest(latest, seat, guest, { ...enrolled, language: edited.language }),
      person,
    );
  }

  const isLeaver = (typed: string): boolean => nameKey(typed) === nameKey(person.name);
  const offeredToken = (typed: string): number =>
    isLeaver(typed) ? person.token : tokenFor(typed, [partner.token, person.token]);

  function join(joining: Guest): void {
    const isBack = isLeaver(joining.name);
    finishWith(
      { ...joining, id: isBack ? person.id : undefined },
      (latest, enrolled) => joinPartner(latest, seat, enrolled),
      { ...person, name: isBack ? joining.name : '', token: offeredToken(joining.name) },
    );
  }
</script>

{#if isAbsent}
  <Modal title={t('players.join', { name: partnerName })} onclose={onback}>
    <p class="muted">{t('players.join.text')}</p>
    <PersonForm
      {...form}
      {candidates}
      {noteOn}
      tokenFor={offeredToken}
      submit={t('players.join.yes')}
      onsubmit={join}
    />
  </Modal>
{:else}
  <Modal title={name} onclose={onback}>
    {#if canLeave}
      <Option
        label={t('players.leave', { name, noun: 'player' })}
        text={t('players.leave.partner', { partner: partnerName })}
        onclick={() => finish((latest) => leavePartner(latest, seat, guest))}
      />
    {/if}
    <h3>{t('players.edit')}</h3>
    <PersonForm
      {...form}
      noteOn={(typed) => noteOn(typed, person.id)}
      submit={t('regular.save')}
      onsubmit={save}
    />
  </Modal>
{/if}
