// Lists what is missing or wrong in the catalogs of the given languages, or of all.
import { languages } from './messages/catalogs.ts';
import { mistakesIn } from './messages/mistakes.ts';

for (const language of process.argv.length > 2 ? process.argv.slice(2) : languages()) {
  const mistakes = mistakesIn(language);
  for (const mistake of mistakes) console.log(mistake);
  console.log(`${language}: ${mistakes.length || 'nothing'} to put right`);
  if (mistakes.length > 0) process.exitCode = 1;
}
