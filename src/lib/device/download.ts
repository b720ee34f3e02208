export function datedName(subject: string, extension: string): string {
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) =>
    String(part).padStart(2, '0'),
  );
  return `parlour-${subject}-${day.join('-')}.${extension}`;
}

export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  // Safari reads the file only after the user has answered its prompt.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function shareOrDownload(name: string, content: Blob): Promise<void> {
  const files = [new File([content], name, { type: content.type })];
  if (!navigator.canShare?.({ files })) return download(name, content);
  try {
    await navigator.share({ files });
  } catch (error) {
    if ((error as Error).name !== 'AbortError') download(name, content);
  }
}
