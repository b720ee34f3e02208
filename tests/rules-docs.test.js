import { format } from 'prettier';
import { render } from 'svelte/server';
import TurndownService from 'turndown';
import { expect, test } from 'vitest';
import { titleOf } from '../src/lib/games/listing';
import { loadedGames } from './games.js';

const cellsOf = (row) =>
  `| ${Array.from(row.children, (cell) => cell.textContent.trim()).join(' | ')} |`;

const markdown = new TurndownService({ headingStyle: 'atx' })
  .addRule('pictures', {
    filter: (node) => node.getAttribute('aria-hidden') === 'true',
    replacement: () => '',
  })
  .addRule('tables', {
    filter: 'table',
    replacement(_, table) {
      const [head, ...rows] = Array.from(table.querySelectorAll('tr'), cellsOf);
      return `\n\n${[head, head.replace(/[^|]+/g, '---'), ...rows].join('\n')}\n\n`;
    },
  });

// The catalogs are the one source of the rules. `npx vitest run rules-docs -u` rewrites the pages.
test.each(loadedGames.filter(({ ui }) => ui.Rules))(
  'the page of $id in docs/rules says what the app says',
  async ({ id, ui }) => {
    const page = [
      `# ${titleOf(id)}`,
      `<!-- Written from src/lib/games/${id}/messages/ by "npx vitest run rules-docs -u". -->`,
      markdown.turndown(render(ui.Rules).body),
    ].join('\n\n');
    await expect(await format(page, { parser: 'markdown' })).toMatchFileSnapshot(
      `../docs/rules/${id}.md`,
    );
  },
);
