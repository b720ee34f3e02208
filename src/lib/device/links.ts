import { resolve } from '$app/paths';

/** An address inside the app, wherever it is hosted. Pages end in a slash. */
export function link(path = ''): string {
  return resolve('/') + path;
}

export function playLink(id: string): string {
  return link(`play/?id=${encodeURIComponent(id)}`);
}
