// Writes src/lib/players/look-alikes.ts. Unicode's whole table is 28 KB gzipped, and this part is 3.
import { writeFileSync } from 'node:fs';
import confusables from 'unhomoglyph/data.json';

const USED_IN_NAMES = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{P}\p{N}ʻʼ`|]$/u;

const entries = Object.entries(confusables).filter(
  ([character]) =>
    character.length === 1 &&
    USED_IN_NAMES.test(character) &&
    // Normalization sees to the rest.
    character.normalize('NFKD') === character &&
    // Unicode takes it for "rn", which would make Mamie and Marnie one person.
    character !== 'm',
);

writeFileSync(
  'src/lib/players/look-alikes.ts',
  `// Written by \`npx tsx scripts/look-alikes.ts\` from Unicode's confusables (UTS #39), © Unicode, Inc.
// prettier-ignore
export const LOOK_ALIKES: Record<string, string> = ${JSON.stringify(Object.fromEntries(entries))};
`,
);
