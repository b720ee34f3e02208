// `scripts/messages/plugin.ts` writes this module.
declare module 'virtual:messages' {
  /** By language, then by bundle. */
  const loaders: Record<
    string,
    Record<string, () => Promise<{ default: import('./compiled').Bundle }>>
  >;
  export default loaders;

  export const rightToLeft: string[];
  /** True in a build for testing, where a message throws if it lacks a value. */
  export const isStrict: boolean;
}

declare module 'virtual:messages/others' {
  /** Each language's name for itself. */
  export const ownNames: Record<string, string>;
}
