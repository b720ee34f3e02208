import type { Snapshot } from '../../src/lib/engine/director';
import type { Seat } from '../../src/lib/engine/game';
import { mean, ofType } from '../../src/lib/engine/lists';
import { fraction, pick, pickBest, type Random } from '../../src/lib/engine/random';
import {
  debtOf,
  isDancing,
  legalDeclarations,
  others,
  scrapsLeft,
} from '../../src/lib/games/sweethearts/legal';
import {
  type Move,
  type Pair,
  type Request,
  SCRAPS,
  type Sweethearts,
  type View,
} from '../../src/lib/games/sweethearts/types';
import type { Plan } from './plan.ts';

function requests({ events }: Snapshot<Sweethearts>): Pair[] {
  const declarations = ofType(events, 'declared').map(({ declaration }) => declaration);
  return ofType(declarations, 'dance').map(({ player, partner }) => [player, partner]);
}

/** A rumor about one of the `top` commonest of `pairs`, handed to anyone. */
function rumorOf(view: View, player: Seat, pairs: Pair[], top: number, random: Random): Move {
  const ranked = others(view, player)
    .flatMap((lover) =>
      others(view, lover).map((beloved) => {
        const times = pairs.filter(([one, other]) => one === lover && other === beloved).length;
        return { lover, beloved, rank: times + fraction(random) };
      }),
    )
    .sort((a, b) => b.rank - a.rank);
  const { lover, beloved } = pick(random, ranked.slice(0, top));
  return { type: 'write', player, lover, beloved, holder: pick(random, others(view, player)) };
}

const plain: Plan<Sweethearts> = (snapshot, player, random) => {
  const { view } = snapshot;
  const partner = view.sweethearts[player]!;
  if (view.phase === 'declare' && !isDancing(view, partner))
    return { moves: [{ type: 'dance', player, partner }] };
  if (view.round < 3) return;
  if (view.phase === 'declare' && scrapsLeft(view, player) > 0)
    return { moves: [{ type: 'rumor', player }] };
  if (debtOf(view, player)?.type === 'rumor')
    return { moves: [rumorOf(view, player, requests(snapshot), 3, random)] };
};

/** Courts one decoy for the first third of the game, then plays plainly. It reads all it is handed. */
const coy: Plan<Sweethearts> = (snapshot, player, random) => {
  const { view } = snapshot;
  if (view.phase === 'number') {
    const unread = view.rumors.flatMap(({ holder, words }, rumor): Move[] =>
      holder === player && !words ? [{ type: 'read', player, rumor }] : [],
    );
    return { moves: [...unread, { type: 'number', player, number: random(10) + 1 }] };
  }
  if (view.phase !== 'declare' || view.round * 3 > view.rounds)
    return plain(snapshot, player, random);
  const decoys = others(view, player).filter((seat) => seat !== view.sweethearts[player]);
  const partner = decoys[player % decoys.length];
  if (!isDancing(view, partner)) return { moves: [{ type: 'dance', player, partner }] };
};

/** Spends its scraps early, on the latest request. Then it courts, or reads the newest rumor. */
const hasty: Plan<Sweethearts> = (snapshot, player, random) => {
  const { view } = snapshot;
  if (debtOf(view, player)?.type === 'rumor') {
    const latest = requests(snapshot).filter(([asker]) => asker !== player);
    return { moves: [rumorOf(view, player, latest.slice(-1), 1, random)] };
  }
  if (view.phase !== 'declare') return;
  if (view.round % 2 === 0 && scrapsLeft(view, player) > 0)
    return { moves: [{ type: 'rumor', player }] };
  const partner = view.sweethearts[player]!;
  if (!isDancing(view, partner)) return { moves: [{ type: 'dance', player, partner }] };
  const gossip = ofType(legalDeclarations(view, player), 'gossip').at(-1);
  return gossip && { moves: [gossip] };
};

/** Courts one decoy while `isHiding`, and keeps its scraps. Then it plays plainly. */
function bluffer(isHiding: (view: View, player: Seat) => boolean): Plan<Sweethearts> {
  return (snapshot, player, random) => {
    const { view } = snapshot;
    if (view.phase !== 'declare' || !isHiding(view, player)) return plain(snapshot, player, random);
    const decoys = others(view, player).filter((seat) => seat !== view.sweethearts[player]);
    const partner = [decoys[player % decoys.length], ...decoys].find(
      (seat) => !isDancing(view, seat),
    );
    return partner === undefined
      ? plain(snapshot, player, random)
      : { moves: [{ type: 'dance', player, partner }] };
  };
}

const patient = bluffer(({ round, rounds }) => round * 2 <= rounds);

/** Bluffs until the others have spent half their scraps, or two thirds of the game have gone. */
const watchful = bluffer((view, player) => {
  const left = others(view, player).map((seat) => scrapsLeft(view, seat));
  return mean(left) > SCRAPS / 2 && view.round * 3 <= view.rounds * 2;
});

/** Bluffs in the first round only. */
const feinter = bluffer(({ round }) => round === 1);

/** Asks its sweetheart whenever it can, and otherwise breaks up the likeliest pair. */
const devoted: Plan<Sweethearts> = (snapshot, player, random) => {
  const { view } = snapshot;
  if (view.phase !== 'declare') return plain(snapshot, player, random);
  const askers = requests(snapshot).map(([asker]) => asker);
  const free = ofType(legalDeclarations(view, player), 'dance');
  const worth = ({ partner }: Request): number =>
    partner === view.sweethearts[player]
      ? Infinity
      : askers.filter((one) => one === partner).length;
  return free.length > 0
    ? { moves: [pickBest(random, free, worth, 0.5)] }
    : plain(snapshot, player, random);
};

/** Writes rumors from the second round until its scraps are gone, and only then courts. */
const lurker: Plan<Sweethearts> = (snapshot, player, random) => {
  const { view } = snapshot;
  if (debtOf(view, player)?.type === 'rumor')
    return { moves: [rumorOf(view, player, requests(snapshot), 2, random)] };
  if (view.phase === 'declare' && view.round > 1 && scrapsLeft(view, player) > 0)
    return { moves: [{ type: 'rumor', player }] };
  return feinter(snapshot, player, random);
};

export default { plain, coy, hasty, patient, watchful, feinter, devoted, lurker };
