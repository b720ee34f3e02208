import type { Fault } from './record';

export const MAX_FILE_BYTES = 20 * 1024 * 1024;

export function sizeFault(bytes: number): Fault | null {
  return bytes > MAX_FILE_BYTES
    ? { error: 'The file is over 20 MB, too large for Parlour to open.' }
    : null;
}

/** JSON starts with an ASCII character, so UTF-16 shows by a zero byte even without its mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  if (encoding !== 'utf-8') return new TextDecoder(encoding).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // What Notepad calls "ANSI".
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Reads JSON from a file as editors really save it. */
export function decodeJson(bytes: Uint8Array): { json: unknown } | Fault {
  const tooLarge = sizeFault(bytes.length);
  if (tooLarge) return tooLarge;
  const text = decodeText(bytes).trim();
  if (text === '') return { error: 'The file is empty.' };
  try {
    return { json: JSON.parse(text) };
  } catch {
    // The parser's own message quotes the text around the fault, which may be a secret.
    return text.startsWith('{')
      ? { error: 'The file is cut short or damaged: it is not complete JSON.' }
      : { error: 'This is not a Parlour file: it is not JSON.' };
  }
}
