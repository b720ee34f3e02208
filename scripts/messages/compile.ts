// Parses ICU messages at build time, so that no parser is shipped.
import { parse, type Token } from '@messageformat/parser';
import type { Message } from '../../src/lib/language/compiled.ts';

type Piece = Exclude<Message, string>[number];

const CHOICES = { select: 'select', plural: 'cardinal', selectordinal: 'ordinal' } as const;

/** `counted` is the value that `#` stands for. */
function compileToken(token: Token, counted: string): Piece {
  if (token.type === 'content') return token.value;
  if (token.type === 'argument') return [token.arg];
  if (token.type === 'octothorpe') return [counted, 'number'];
  if (token.type === 'function') {
    if (token.key === 'number' && !token.param) return [token.arg, 'number'];
    throw new Error(`The only format that {${token.arg}} can have is a plain “number”.`);
  }
  if (token.pluralOffset) throw new Error('A plural cannot have an offset.');
  if (!token.cases.some(({ key }) => key === 'other'))
    throw new Error(`The choice by {${token.arg}} has no “other”.`);
  const inside = token.type === 'select' ? counted : token.arg;
  const cases = token.cases.map(({ key, tokens }) => [key, compileTokens(tokens, inside)]);
  return [token.arg, CHOICES[token.type], Object.fromEntries(cases)];
}

function compileTokens(tokens: Token[], counted: string): Message {
  const pieces = tokens.map((token) => compileToken(token, counted));
  return pieces.every((piece) => typeof piece === 'string') ? pieces.join('') : pieces;
}

export function compileMessage(source: string): Message {
  return compileTokens(parse(source), '');
}
