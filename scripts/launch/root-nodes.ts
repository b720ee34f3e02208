import type { Plugin } from 'vite';

export const ROUTE_TABLE = /client-optimized[\\/]app\.js$/;

/** The layout, the error page and home would be a request each, for a file that only re-exports. */
export function rootNodesAtHand(): Plugin {
  return {
    name: 'root-nodes-at-hand',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    transform: {
      filter: { id: ROUTE_TABLE },
      handler(code) {
        for (const node of [0, 1, 2]) {
          const loader = `() => import('./nodes/${node}')`;
          if (!code.includes(loader)) this.error(`SvelteKit no longer writes ${loader}.`);
          code = `import * as node${node} from './nodes/${node}';${code.replace(loader, `async () => node${node}`)}`;
        }
        return { code, map: null };
      },
    },
  };
}
