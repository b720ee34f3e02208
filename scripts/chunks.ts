import type { Rolldown } from 'vite';

type Group = Rolldown.CodeSplittingGroup;

/** Every module that one of `roots` needs at once, the roots included. */
function neededBy(name: string, roots: RegExp): Group {
  return {
    debugName: name,
    name(id, graph) {
      const importers = new Set([id]);
      for (const one of importers) {
        if (roots.test(one.replaceAll('\\', '/'))) return name;
        for (const next of graph.getModuleInfo(one)?.importers ?? []) importers.add(next);
      }
      return null;
    },
  };
}

/** A request through the service worker costs more than a small file does, so files are few. */
export const chunkGroups: Group[] = [
  neededBy('home', /src\/routes\/\+(layout|page|error)\.svelte$|runtime\/client\/client\.js$/),
  neededBy('storage', /src\/lib\/play\/lists\.ts$/),
  {
    name: 'parts',
    test: /src[\\/]lib[\\/](device|engine|play|site|storage|table)[\\/]/,
    minShareCount: 2,
  },
];
