// `scripts/messages/plugin.ts` writes these modules.
declare module 'virtual:messages' {
  /** By language, then by bundle. */
  const loaders: Record<
    string,
    Record<string, () => Promise<{ default: import('./compiled').Bundle }>>
  >;
  export default loaders;

  /** True in a build for testing, where a message throws if it lacks a value. */
  export const isStrict: boolean;
}

declare module 'virtual:messages/languages' {
  /** English comes first. */
  export const languages: string[];
  export const rightToLeft: string[];
  /** Each language's name for itself. */
  export const ownNames: Record<string, string>;
  export const patterns: Record<string, import('./compiled').Patterns>;
}
