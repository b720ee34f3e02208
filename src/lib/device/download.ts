import { isDismissal, needsShareSheet, shareFiles } from './share-sheet';

/** How far files are known to have got. No browser says whether they were then kept. */
export type Delivery = 'downloading' | 'shared' | 'cancelled';

export function datedName(subject: string, extension: string): string {
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) =>
    String(part).padStart(2, '0'),
  );
  return `parlour-${subject}-${day.join('-')}.${extension}`;
}

function clickDownloadLink(file: File): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: file.name,
  });
  link.click();
  // Safari reads the file only after the user has answered its prompt.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function downloadFiles(files: File[]): Promise<Delivery> {
  if (needsShareSheet(files)) return (await shareFiles(files)) ? 'shared' : 'cancelled';
  files.forEach(clickDownloadLink);
  return 'downloading';
}

export function download(name: string, content: Blob): void {
  void downloadFiles([new File([content], name, { type: content.type })]);
}

export async function shareOrDownload(name: string, content: Blob): Promise<void> {
  const files = [new File([content], name, { type: content.type })];
  if (!navigator.canShare?.({ files })) return download(name, content);
  try {
    await navigator.share({ files });
  } catch (error) {
    if (!isDismissal(error)) download(name, content);
  }
}
