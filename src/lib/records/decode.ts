import { type Fault, fault } from '../engine/faults';

export const MAX_FILE_BYTES = 20 * 1024 * 1024;

export function sizeFault(bytes: number): Fault | null {
  return bytes > MAX_FILE_BYTES ? fault('file-too-large') : null;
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

/** Most lines have a delimiter, and not as prose has commas, between words. */
function isSpreadsheet(text: string): boolean {
  const start = text.slice(0, 5000);
  const lines = start.split(/[\r\n]+/);
  return (
    !/^[[<]|\0/.test(start) &&
    lines.filter((line) => /[,;\t](?! \p{L})/u.test(line)).length >= lines.length / 2
  );
}

/** Reads JSON from a file as editors really save it. */
export function decodeJson(bytes: Uint8Array): { json: unknown } | Fault {
  const tooLarge = sizeFault(bytes.length);
  if (tooLarge) return tooLarge;
  const text = decodeText(bytes).trim();
  if (text === '') return fault('empty-file');
  try {
    return { json: JSON.parse(text) };
  } catch {
    // The parser's own message quotes the text around the fault, which may be a secret.
    if (text.startsWith('{')) return fault('cut-short');
    return isSpreadsheet(text) ? fault('spreadsheet') : fault('not-json');
  }
}
