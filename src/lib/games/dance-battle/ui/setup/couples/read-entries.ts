import { excerpt } from '../../../../../components/pasted/excerpt';
import type { PastedEntries } from '../../../../../engine/setup';
import { formatScore, signed } from '../../../../../language/format';
import { t } from '../../../../../language/messages.svelte';
import type { LeftOut } from '../../../../../pasted/table';
import type { Choices } from '../../../setup';
import type { Entrant } from '../../../types';
import { rememberAbilities } from '../abilities';
import { readPastedCouples } from './pasted-couples';
import type { CoupleProblem } from './stats';

function describe(problem: CoupleProblem): string {
  const { row } = problem.line;
  const line = excerpt(problem.line.text.replace(/\s+/g, ' '));
  switch (problem.type) {
    case 'unclear':
    case 'no-name':
      return t(`dance-battle.couples.${problem.type}`, { row, line });
    case 'no-partner':
      return t('dance-battle.couples.no-partner', { row, name: excerpt(problem.name) });
    case 'missing':
      return t('dance-battle.couples.missing', {
        row,
        name: excerpt(problem.name),
        stat: t('dance-battle.couples.stat', { stat: problem.stat }),
      });
    case 'wrong-sum':
      return t('dance-battle.couples.wrong-sum', {
        row,
        text: problem.text,
        dmb: signed(problem.dmb),
      });
    case 'score':
      return t('dance-battle.couples.score', {
        row,
        stat: t('dance-battle.couples.stat', { stat: problem.stat }),
        text: problem.text,
        modifier: signed(problem.modifier),
      });
    case 'bad-number':
      return t('dance-battle.couples.bad-number', {
        row,
        stat: t('dance-battle.couples.stat', { stat: problem.stat }),
        text: excerpt(problem.text),
        min: formatScore(problem.min),
        max: formatScore(problem.max),
      });
  }
}

/** Couples that come with stats are a game master's. */
export function readEntries(
  text: string,
): (PastedEntries<Entrant, Choices> & { leftOut?: LeftOut }) | null {
  const read = readPastedCouples(text);
  if (!read) return null;
  if ('problem' in read) return { problem: describe(read.problem) };
  read.people.forEach(rememberAbilities);
  return { entries: read.entries, choices: { gameMaster: true }, leftOut: read.leftOut };
}
