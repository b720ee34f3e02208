// Made by scripts/word-lists.ts. Every list starts with its title, and has one order in all languages.
declare module 'virtual:word-lists/*' {
  export const ids: Record<string, string[]>;
  export const loaders: Record<string, () => Promise<Record<string, string[]>>>;
}
