import type { StoryPart } from '../game-kit/game-ui';

/** Marks that may mean something anywhere in a line: in Markdown, or in a chat or notes app. */
const MARKS = /[\\`*_~[\]<>|#@$^]|&(?=#?\w+;)|=(?==)|%(?=%)|:(?=\/\/|[\w+-]+:)/g;

/** Escapes no more than it must, since many will read the story with its backslashes. */
function asText(line: string): string {
  return line
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(MARKS, '\\$&')
    .replace(/\b(www)\./gi, '$1\\.')
    .replace(/^[-+]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

/** The title and every line are plain text, and stay so whatever a name in them holds. */
export function toMarkdown(title: string, parts: StoryPart[]): string {
  const blocks = parts
    .filter(({ lines }) => lines.length > 0)
    .flatMap(({ heading, lines }) => [
      ...(heading ? [`## ${asText(heading)}`] : []),
      lines.length > 1 ? lines.map((line) => `- ${asText(line)}`).join('\n') : asText(lines[0]),
    ]);
  return `${[`# ${asText(title)}`, ...blocks].join('\n\n')}\n`;
}
