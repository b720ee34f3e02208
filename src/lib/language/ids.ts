import type device from '../../messages/device/en.json';
import type files from '../../messages/files/en.json';
import type finale from '../../messages/finale/en.json';
import type home from '../../messages/home/en.json';
import type pages from '../../messages/pages/en.json';
import type pasted from '../../messages/pasted/en.json';
import type play from '../../messages/play/en.json';
import type result from '../../messages/result/en.json';

/** Each game's `meta.ts` adds its own catalog. */
export interface Catalogs {
  device: typeof device;
  files: typeof files;
  finale: typeof finale;
  home: typeof home;
  pages: typeof pages;
  pasted: typeof pasted;
  play: typeof play;
  result: typeof result;
}

export type MessageId = { [Name in keyof Catalogs]: keyof Catalogs[Name] }[keyof Catalogs];

export type Values = Record<string, string | number | boolean>;

export type Translate = (id: MessageId, values?: Values) => string;

/** For shared code, which knows a game's message only by the part after the game's id. */
export function gameMessageId(gameId: string, rest: string): MessageId {
  return `${gameId}.${rest}` as MessageId;
}
