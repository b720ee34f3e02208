const baseOf = (tag: string): string => tag.toLowerCase().split(/[-_]/)[0];

function scriptOf(tag: string): string | undefined {
  try {
    return new Intl.Locale(tag).maximize().script;
  } catch {
    return undefined;
  }
}

/** The nearest on offer to the first wanted language that has any: `es` for `es-MX`, `pt-BR` for `pt-PT`. */
export function matchLanguage(wanted: readonly string[], offered: string[]): string | undefined {
  for (const tag of wanted) {
    const kin = offered.filter((one) => baseOf(one) === baseOf(tag));
    if (kin.length === 1) return kin[0];
    if (kin.length > 1)
      return (
        kin.find((one) => one.toLowerCase() === tag.toLowerCase()) ??
        kin.find((one) => scriptOf(one) === scriptOf(tag)) ??
        kin[0]
      );
  }
}
