import type { Reason } from '../engine/faults';
import { gameMessageId, type MessageId, type Translate } from './ids';

/** `t` is an argument so that the replay command, which has no page, can bring its own. */
export function describeReason({ code, owner, values = {} }: Reason, t: Translate): string {
  const worded = Object.entries(values).map(([name, value]) => {
    if (typeof value === 'object') return [name, describeReason(value, t)];
    return [name, name === 'game' ? t(gameMessageId(String(value), 'listing.title')) : value];
  });
  const id = owner ? gameMessageId(owner, `fault.${code}`) : (`fault.${code}` as MessageId);
  return t(id, Object.fromEntries(worded));
}
