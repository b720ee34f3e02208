<script lang="ts">
  import { untrack } from 'svelte';
  import Modal from '../../components/controls/Modal.svelte';
  import LevelChoice from '../../components/players/LevelChoice.svelte';
  import { describeFormerName, describeRemovedNamesake } from '../../components/players/namesakes';
  import PeopleChips from '../../components/players/PeopleChips.svelte';
  import type { Guest, Level, Player, Seat } from '../../engine/game';
  import { asGuest, seatOf } from '../../engine/pairs';
  import { findGame } from '../../games/catalog';
  import { nounOf } from '../../games/listing';
  import { sentences } from '../../language/format';
  import { isolate } from '../../language/bidi';
  import { t } from '../../language/messages.svelte';
  import { isListedAs } from '../../players/arrivals';
  import { newcomersToken, regularEdited, whoMightSit } from '../../players/enrolment';
  import { nameKey, partnersIn } from '../../players/names';
  import { levelOf, usualLevel } from '../../engine/people';
  import {
    offeredFor,
    type Regular,
    regularOnceNamed,
    regularWithId,
    removedNamesake,
  } from '../../players/roster';
  import { tokenOf } from '../../players/tokens';
  import { changePresence } from '../../runner/absences';
  import { absentPartner } from '../../runner/guests';
  import { type Match, seatedCount } from '../../runner/match';
  import { type NewPin, seatPinStep } from '../../runner/pins';
  import {
    addLateGuest,
    editPlayer,
    leave,
    type Person,
    removeLateGuest,
    setLevel,
    takeSeat,
  } from '../../runner/seats';
  import { enrol } from '../../storage/enrol';
  import { readGuests } from '../../storage/guests';
  import { seatsGuests } from '../../storage/hosted-game';
  import { listRoster } from '../../storage/roster';
  import { nounFor } from '../hand-off/holder';
  import PinGate from '../hand-off/PinGate.svelte';
  import type { Session } from '../session.svelte';
  import GuestButtons from './GuestButtons.svelte';
  import GuestPanel from './GuestPanel.svelte';
  import Option from './Option.svelte';
  import PersonForm from './PersonForm.svelte';
  import PresenceOption from './PresenceOption.svelte';

  /** One seat's changes, or with a seat past the last, a late guest's. */
  interface Props {
    session: Session;
    seat: Seat;
    onback(): void;
    onclose(): void;
  }

  const props: Props = $props();
  // Each way out of here closes the dialog, so it shows the seat as it was when it opened.
  const { session, seat, onback, onclose } = untrack(() => ({ ...props }));
  const { match } = session;
  const isParty = Boolean(findGame(match.game)?.isHeldByGuests?.(match.preferences.options));
  const noun = nounOf(match.game);
  const player: Player | undefined = match.players[seat];
  const name = $derived(isolate(player?.name ?? ''));
  const guests = player?.guests;
  const absent = player && absentPartner(match, seat);
  const seatedOthers = match.players.flatMap((one, other) =>
    other === seat ? [] : [one, ...(one.guests ?? [])].map((it) => withToken(it, other)),
  );
  const token = player ? tokenOf(match.players, seat) : 0;
  const language = player?.language;
  const { secrets, computers, lateGuests, gameMaster, absences } = match.module.director;
  const hasSecrets = secrets !== undefined;
  const canChangeHands = Boolean(computers) && session.snapshot.waiting.kind !== 'over';

  const adding = lateGuests?.joinAtOnce ? 'add-player' : 'add-guest';

  let roster: Regular[] = $state.raw([]);
  // The game's own save reports storage trouble.
  listRoster().then(
    (stored) => (roster = stored),
    () => {},
  );
  // Someone who has been renamed since this game began must not be seated again by the new name.
  const others = $derived(
    seatedOthers.flatMap((one) => [
      one,
      { ...one, name: regularWithId(roster, one)?.name ?? one.name },
    ]),
  );

  const list = seatsGuests(match) ? readGuests() : [];
  const isListed = Boolean(
    player && list.some((line) => isListedAs(line, player.guests?.[0] ?? player)),
  );
  const { sittingOut, regulars: notHere } = $derived(
    whoMightSit(list, roster, player && !player.computer ? [...others, player] : others),
  );
  const regulars = $derived(offeredFor(isParty ? 'player' : noun, notHere));
  const candidates = $derived([...sittingOut, ...regulars]);

  let isSaving = false;
  /** A number is the one of two guests who is in hand. */
  let step: 'edit' | 'take' | number = $state('edit');
  let level = $state(player?.computer ? levelOf(player) : usualLevel(match.players));
  let awaitingPin: Person | 'master' | null = $state.raw(null);

  function withToken(person: Guest, at = seat): Guest & { token: number } {
    return { ...asGuest(person), token: person.token ?? tokenOf(match.players, at) };
  }

  /** What the form offers someone of this name. Only whoever left the seat gets its character. */
  function tokenFor(typed: string, taken: number[] = []): number {
    if (leaverNamed({ name: typed }) && !taken.includes(token)) return token;
    const own = candidates.find((one) => nameKey(one.name) === nameKey(typed))?.token;
    return newcomersToken([...taken, ...others.map((one) => one.token)], list, roster, own);
  }

  function finish(change: (latest: Match) => Match): void {
    void session.rearrange(change);
    onclose();
  }

  /** With an `id`, the name is for that regular, and otherwise for someone who sits down. */
  function noteOn(typed: string, id?: string): string | undefined {
    const own = regularEdited({ id, name: typed }, { name: '' }, roster);
    const namesake = own && removedNamesake(roster, own, typed);
    if (namesake) return describeRemovedNamesake(namesake);
    const former = regularOnceNamed(roster, typed);
    return former && former !== own ? describeFormerName(typed, former) : undefined;
  }

  /** The roster comes first, so that the game knows who this is. */
  async function finishWith(
    person: Person,
    change: (latest: Match, enrolled: Person) => Match,
    offered: Guest = { name: '', token: tokenFor(person.name), language },
  ): Promise<void> {
    if (isSaving) return;
    isSaving = true;
    const enrolled = await enrol(person, offered);
    finish((latest) => change(latest, enrolled));
  }

  function save(person: Person): void {
    if (person.name === player?.name && person.token === token && person.language === language)
      onback();
    else if (player?.computer && !player.leavers)
      finish((latest) => editPlayer(latest, seat, person));
    else
      void finishWith(
        { ...person, id: player?.id },
        (latest, enrolled) => editPlayer(latest, seat, { ...enrolled, language: person.language }),
        { name: player?.name ?? '', token, language },
      );
  }

  /** A seat passes from one person to another by way of the computer, in one change. */
  function vacated(latest: Match): Match {
    return player?.computer ? latest : leave(latest, seat, level);
  }

  function sitDown(person: Person | 'master', pin?: string | NewPin): void {
    if (person === 'master') return finish((latest) => takeSeat(latest, seat, person, pin));
    const sit = (latest: Match, enrolled: Person): Match =>
      takeSeat(vacated(latest), seat, enrolled, pin);
    const [leaver, partners] = [leaverNamed(person), isParty && partnersIn(person.name)];
    if (person.guests) finish((latest) => sit(latest, person));
    else if (partners) void sitDownTwo(partners, person, pin);
    else if (leaver && guests) finish((latest) => sit(latest, { ...leaver, ...changedIn(person) }));
    else if (leaver)
      void finishWith({ ...person, id: leaver.id }, sit, { name: person.name, token, language });
    else void finishWith(person, sit);
  }

  /** Whoever of that name left this seat, alone or as one of two. */
  function leaverNamed(person: Person): Guest | undefined {
    const leavers = player?.leavers ? [player, ...(guests ?? [])] : [];
    const found = leavers.find((one) => nameKey(one.name) === nameKey(person.name));
    return found && asGuest(found);
  }

  /** The form began with the seat's token and language, which need not be this guest's. */
  function changedIn(person: Person): Partial<Guest> {
    return {
      ...(person.token !== token && { token: person.token }),
      ...(person.language && { language: person.language }),
    };
  }

  /** At a party, "Fay & Gus" is two guests. */
  async function sitDownTwo(names: string[], form: Person, pin?: string | NewPin): Promise<void> {
    if (isSaving) return;
    isSaving = true;
    const first = form.token === tokenFor(form.name) ? tokenFor(names[0]) : form.token!;
    const tokens = [first, tokenFor(names[1], [first])];
    const sitting = async (place: number): Promise<Guest> => {
      const person = { name: names[place], token: tokens[place], language: form.language };
      return enrol(person, { name: '', token: person.token, language });
    };
    const couple = seatOf([await sitting(0), await sitting(1)]);
    finish((latest) => takeSeat(latest, seat, couple, pin));
  }

  /** The list then shows where they stand, and others may be going with them. */
  function comeOrGo(): void {
    void session.rearrange((latest) => changePresence(latest, seat));
    onback();
  }

  function handOver(guest: Guest): void {
    take({ name: guest.name, token: tokenFor(guest.name), language: guest.language });
  }

  function changeLevel(chosen: Level): void {
    level = chosen;
    void session.live.change((latest) => setLevel(latest, seat, chosen));
  }

  function take(person: Person | 'master'): void {
    if (seatPinStep(vacated(match), seat) === 'none') sitDown(person);
    else awaitingPin = person;
  }
</script>

{#if !player}
  <Modal title={t(`players.${adding}`)} onclose={onback}>
    <p class="muted">{t(`players.${adding}.text`)}</p>
    <PersonForm
      person={{ name: '', token }}
      hasLanguage={hasSecrets}
      {others}
      {candidates}
      {noun}
      {noteOn}
      {tokenFor}
      submit={t(`players.${adding}.yes`)}
      onsubmit={(person) => finishWith(person, addLateGuest)}
    />
  </Modal>
{:else if awaitingPin}
  {const person = $derived(awaitingPin)}
  {const pin = match.progress.pins[seat]}
  <Modal title={t('players.take.title', { name })} onclose={onback}>
    <PinGate
      {session}
      {seat}
      name={person === 'master' ? t('master.name') : isolate(person.name)}
      owner={person !== 'master' && leaverNamed(person) ? undefined : name}
      needsReset={!pin}
      onpass={(newPin) => sitDown(person, newPin ?? pin)}
      onback={() => (awaitingPin = null)}
    />
  </Modal>
{:else if typeof step === 'number'}
  <GuestPanel
    {seat}
    guest={step}
    person={withToken(guests?.[step] ?? absent!.person)}
    partner={withToken(guests?.[1 - step] ?? player)}
    {others}
    {candidates}
    isAbsent={!guests}
    canLeave={canChangeHands && !player.computer && !player.master}
    hasLanguage={hasSecrets}
    {noteOn}
    {tokenFor}
    {finish}
    {finishWith}
    onback={() => (step = 'edit')}
  />
{:else if step === 'take'}
  <Modal title={t('players.take.title', { name })} onclose={onback}>
    <p class="muted">{t('players.take.text')}</p>
    <PersonForm
      person={{ name: player.leavers && !guests ? player.name : '', token, language }}
      hasLanguage={hasSecrets}
      {others}
      {noun}
      {noteOn}
      {candidates}
      {tokenFor}
      takesTwo={isParty}
      submit={t('players.take.yes')}
      onsubmit={take}
    />
  </Modal>
{:else}
  <Modal title={name} onclose={onback}>
    {#if guests}
      <GuestButtons {guests} onopen={(guest) => (step = guest)} />
    {:else if absent && canChangeHands}
      <Option
        label={t('players.join', { name })}
        text={t('players.join.offer', { partner: isolate(absent.person.name) })}
        onclick={() => (step = absent.guest)}
      />
    {/if}
    {#if seat >= seatedCount(match)}
      <Option
        label={t('players.no-guest')}
        text={t('players.no-guest.text')}
        onclick={() => finish((latest) => removeLateGuest(latest, seat))}
      />
    {:else if absences && session.snapshot.waiting.kind !== 'over'}
      <PresenceOption {match} {seat} {name} onclick={comeOrGo} />
    {:else if canChangeHands && player.computer}
      {#if guests}
        <Option
          label={t('players.both-back')}
          text={t('players.both-back.text')}
          onclick={() => take(seatOf(guests))}
        />
      {/if}
      <Option
        label={t('players.take')}
        text={t('players.take.offer')}
        onclick={() => (step = 'take')}
      />
      {#if gameMaster}
        <Option
          label={t('players.to-master')}
          text={t('players.to-master.text')}
          onclick={() => take('master')}
        />
      {/if}
      <LevelChoice label={t('players.level')} value={level} onchange={changeLevel} />
    {:else if canChangeHands}
      {#if isListed && sittingOut.length > 0}
        <div>
          <h3>{t('players.hand-over')}</h3>
          <p class="muted">{t('players.hand-over.text', { name })}</p>
        </div>
        <PeopleChips people={sittingOut} onpick={handOver} />
      {/if}
      <Option
        label={guests
          ? t('players.leave.both')
          : t('players.leave', { name, noun: nounFor(match, player) })}
        text={sentences([t('players.leave.text'), ...(isListed ? [t('players.leave.home')] : [])])}
        onclick={() => finish((latest) => leave(latest, seat, level))}
      />
      <LevelChoice
        label={t('players.level-if-left')}
        value={level}
        onchange={(chosen) => (level = chosen)}
      />
    {/if}
    {#if !guests}<h3>{t('players.edit')}</h3>
      <PersonForm
        person={{ name: player.name, token, language }}
        hasLanguage={hasSecrets && !player.computer}
        {others}
        noun={isParty ? nounFor(match, player) : noun}
        noteOn={(typed) =>
          player.computer && !player.leavers ? undefined : noteOn(typed, player.id)}
        submit={t('regular.save')}
        onsubmit={save}
      />{/if}
  </Modal>
{/if}
