import { partyGames } from '$lib/games/catalog';
import type { EntryGenerator, RequestHandler } from './$types';

// Served by address, not imported, because an imported picture's address would not follow a subfolder.
const pictures = import.meta.glob<string>('/src/lib/games/*/art.svg', {
  query: '?raw',
  import: 'default',
});

export const prerender = true;

export const entries: EntryGenerator = () => partyGames.map(({ id }) => ({ game: id }));

export const GET: RequestHandler = async ({ params }) =>
  new Response(await pictures[`/src/lib/games/${params.game}/art.svg`](), {
    headers: { 'Content-Type': 'image/svg+xml' },
  });
