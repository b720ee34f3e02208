import * as v from 'valibot';
import { readLocal, removeLocal, writeLocal } from '../../../device/local';
import { lenient } from '../../../engine/record';

const DRAFT_KEY = 'typed-passwords';

const draftSchema = v.object({
  name: v.string(),
  text: v.string(),
  /** The name of the list that is being edited. */
  replaces: v.optional(v.string()),
});

/** A list as it is being typed. It outlasts a reload. */
export type Draft = v.InferOutput<typeof draftSchema>;

export function storedDraft(): Draft | undefined {
  return v.parse(lenient(draftSchema), readLocal(DRAFT_KEY));
}

export function storeDraft(draft?: Draft): void {
  if (draft) writeLocal(DRAFT_KEY, draft);
  else removeLocal(DRAFT_KEY);
}
