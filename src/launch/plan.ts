/** What a page will need that only the device can pick. The build writes one into each page. */
export interface LaunchPlan {
  /** The site's root, from this page. */
  root: string;
  languages: string[];
  rightToLeft: string[];
  /** Files under `_app/immutable/`, by language (`de`), by game (`lifeboat`) and by both (`de/lifeboat`). */
  files: Record<string, string[]>;
}
