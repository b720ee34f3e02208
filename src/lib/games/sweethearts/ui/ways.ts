import { t } from '../../../language/messages.svelte';
import { type Way, WAYS } from '../types';

/** The ways of picking numbers, as the options of a choice. */
export function wayOptions(): { value: Way; label: string; text: string }[] {
  return WAYS.map((value) => ({
    value,
    label: t(`sweethearts.way.${value}`),
    text: t(`sweethearts.way.${value}.text`),
  }));
}
