import type { Snapshot } from '../../../../engine/director';
import type { Seat } from '../../../../engine/game';
import { ofType } from '../../../../engine/lists';
import type { Caption, RevealStep } from '../../../../game-kit/game-ui';
import { namesOverTime } from '../../../../game-kit/names';
import { list } from '../../../../language/format';
import { t } from '../../../../language/messages.svelte';
import { scoreLines } from '../../scoring';
import type { Sweethearts } from '../../types';
import { loves, namesIn } from '../describe';
import { isAnswer, type Moment, revealOrder } from './reveal-order';

/** By rumor, the name that its author had when it was written. */
export function signatures(snapshot: Snapshot<Sweethearts>, names: string[]): string[] {
  const namesAt = namesOverTime(snapshot, names);
  return ofType(snapshot.events, 'wrote').map(({ player, at }) => namesAt(at)[player]);
}

function isAbout({ lover }: { lover: Seat }, moment: Moment): boolean {
  return 'lover' in moment && moment.lover === lover;
}

/** The button that leads to a moment. */
function leadTo(next: Moment | undefined, now: Moment): string {
  if (!next) return t('sweethearts.reveal.winner');
  if (!('lover' in next)) return t('sweethearts.reveal.see-all');
  if (next.type === 'heart')
    return t(isAbout(next, now) ? 'sweethearts.reveal.show' : 'sweethearts.reveal.next-heart');
  if (now.type === 'lights') return t('sweethearts.reveal.first');
  return next.claims.length > 1 ? t('sweethearts.reveal.next-rumor') : t('sweethearts.reveal.next');
}

export function revealSteps(snapshot: Snapshot<Sweethearts>, names: string[]): RevealStep[] {
  const { view, options } = snapshot;
  const moments = revealOrder(view, options.blindDate);
  const signed = signatures(snapshot, names);

  function captionOf(moment: Moment, step: number): Caption {
    if (!('lover' in moment)) {
      if (moment.type === 'all-hearts') return { title: t('sweethearts.reveal.all') };
      return {
        title: t('sweethearts.reveal.title'),
        text: signed.length > 0 ? t('sweethearts.reveal.order') : t('sweethearts.reveal.no-rumors'),
      };
    }
    const { lover, claims } = moment;
    if (moment.type === 'guess') {
      const claim = claims.at(-1);
      const after = moments[step + 1];
      const note = isAbout(moment, after) ? undefined : t('sweethearts.reveal.held');
      if (!claim)
        return {
          title: t('sweethearts.reveal.who', { lover: names[lover] }),
          text: t('sweethearts.reveal.point'),
          note,
          sound: 'count',
        };
      const authors = [...new Set(claim.rumors.map((rumor) => signed[rumor]))];
      return {
        news: t('sweethearts.reveal.wrote', { count: authors.length, names: list(authors) }),
        title: t('sweethearts.reveal.quote', {
          words: loves({ lover, beloved: claim.beloved }, names),
        }),
        text: t('sweethearts.reveal.shout'),
        note,
        sound: 'note',
      };
    }
    const words = { lover, beloved: view.sweethearts[lover] ?? lover };
    const { dances, exposed } = scoreLines(view, lover);
    const verdict =
      exposed < 0
        ? t('sweethearts.reveal.true', { lover: names[lover], count: -exposed })
        : t('sweethearts.reveal.false', { count: claims.length });
    return {
      news: claims.length > 0 ? verdict : undefined,
      title: isAnswer(view, moments, step)
        ? t('sweethearts.reveal.mutual', namesIn(words, names))
        : loves(words, names),
      text: t('sweethearts.reveal.heart', { dances, lover: names[lover] }),
    };
  }

  return moments.map((moment, step) => ({
    ...captionOf(moment, step),
    next: leadTo(moments.at(step + 1), moment),
  }));
}
