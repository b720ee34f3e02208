// Fills in the files that no script renders. This runs only at build time.
import loaders from 'virtual:messages';
import { rightToLeft } from 'virtual:messages/languages';
import { messageFormatter, valuesIn } from './compiled';
import type { Values } from './ids';

const PLACEHOLDER = /%([a-z-]+(?:\.[a-z-]+)+)%/g;

/** Leaves `t` as it is, so that a home page that needs more than its own bundle fails the build. */
export async function templateWords(
  language: string,
): Promise<(id: string, values?: Values) => string> {
  const bundles = await Promise.all([loaders[language].home(), loaders[language].app()]);
  const messages = Object.fromEntries(
    bundles.flatMap(({ default: [ids, list] }) => ids.map((id, at) => [id, list[at]])),
  );
  const format = messageFormatter(language, rightToLeft.includes(language));
  return (id, values = {}) => {
    if (!(id in messages)) throw new Error(`No catalog has the message ${id}.`);
    const lacking = valuesIn(messages[id]).find((name) => !(name in values));
    if (lacking) throw new Error(`The message ${id} needs the value ${lacking}.`);
    return format(messages[id], values);
  };
}

async function fill(template: string, escape: (text: string) => string): Promise<string> {
  const word = await templateWords('en');
  return template.replace(PLACEHOLDER, (_, id: string) => escape(word(id)));
}

export function fillHtml(template: string): Promise<string> {
  return fill(template, (text) => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`));
}

export function fillJson(template: string): Promise<string> {
  return fill(template, (text) => JSON.stringify(text).slice(1, -1));
}
