import * as v from 'valibot';
import { removePreset, savePreset, storedPresets } from '../../../device/presets';
import { cleanText } from '../../../engine/clean-text';
import { nameKey } from '../../../players/names';

const game = 'gatecrasher';

/** The record's limit, for a theme and for a word. */
export const MAX_WORD_LENGTH = 60;
/** With fewer, a gatecrasher could tell each password from the one before. */
export const FEWEST_WORDS = 3;

export const lengthOf = (text: string): number => [...text].length;

const textSchema = v.pipe(
  v.string(),
  v.transform((text) => [...cleanText(text)].slice(0, MAX_WORD_LENGTH).join('').trim()),
  v.nonEmpty(),
);

export const ownListSchema = v.object({
  name: textSchema,
  words: v.pipe(v.array(textSchema), v.nonEmpty()),
});

export type OwnList = v.InferOutput<typeof ownListSchema>;

export function isNamed(name: string): (list: OwnList) => boolean {
  return (list) => nameKey(list.name) === nameKey(name);
}

export function savedLists(): OwnList[] {
  return storedPresets().flatMap((preset) => {
    const list = v.safeParse(ownListSchema, { name: preset.name, words: preset.value });
    return preset.game === game && list.success ? list.output : [];
  });
}

/** False where the browser would not store it. */
export function saveList({ name, words }: OwnList): boolean {
  return savePreset({ game, name, value: words });
}

export function deleteList(name: string): void {
  removePreset(game, name);
}
