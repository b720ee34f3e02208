import { cellsAt, filledCells, isNumeric, type Row } from '../../../../../pasted/rows';
import { type Column, columnsOf } from '../../../../../pasted/table';
import { FIT, fitOfHeading } from '../../../../../players/name-headings';
import { bareName } from '../../../../../pasted/list-items';
import { BadRow, type Sheet, type Stat, statOfLabel } from './stats';

const COUPLE =
  /^(?:couples?|pairs?|teams?|parejas?|paare?|casa(?:l|is)|ペア|组合|(?:ال)?ثنائي(?:ات)?)(?: name)?$/iu;
const CHARACTER =
  /^(?:(?:first |second )?(?:character|n?pc|dancer|partner|partenaire|parceiro|bailarín)s?(?: name)?|lead(?:er)?|follow(?:er)?|persona[jg]em?|personnage|charakter|キャラクター|角色|الشخصية)(?: ?[12ab])?$/iu;
const WHOSE =
  /^(?:(?:partner|p) ?[12ab]|lead(?:er)?|follow(?:er)?)(?:['’]s)? |[ _]?\(?(?:[12]|0 ?[-–] ?2)\)?$|[?:]$/giu;
const IS_MODIFIER = /mod|bonus|修正|调整/i;

export function statOfHeading(cell: string): Stat | undefined {
  return statOfLabel(cell.replace(WHOSE, '').replace(/ \((mod\w*)\)$/i, ' $1'));
}

/** The columns of each stat. "Dex mod" beats "Dex", which is then the score. */
function statColumns(header: Row): [Stat, number[]][] {
  const found = new Map<Stat, number[]>();
  for (const [index, cell] of header.cells.entries()) {
    const stat = statOfHeading(cell);
    if (stat) found.set(stat, [...(found.get(stat) ?? []), index]);
  }
  return [...found].map(([stat, all]) => {
    const modifiers = all.filter((index) => IS_MODIFIER.test(header.cells[index]));
    return [stat, modifiers.length > 0 ? modifiers : all];
  });
}

/** The one or two columns that name the dancers, and any that names their couple. */
function nameColumns(header: Row, rows: Row[], open: Column[]): [number[], number | undefined] {
  const indexes = open.map(({ index }) => index);
  const heading = (index: number): string => header.cells[index] ?? '';
  const couple = indexes.find((index) => COUPLE.test(heading(index)));
  const worded = indexes.filter(
    (index) => index !== couple && !cellsAt(rows, index).every(isNumeric),
  );
  const characters = worded.filter((index) => CHARACTER.test(heading(index)));
  const named = worded.filter((index) => fitOfHeading(heading(index)) === FIT.name);
  const players = worded.filter((index) => fitOfHeading(heading(index)) === FIT.person);
  // "Name" beside "Partner" is a couple. "Character" beside "Player" is one dancer.
  const isWithPartner = characters.length === 1 && /^part/i.test(heading(characters[0]));
  const best = [isWithPartner ? [...named, ...characters] : characters, named, players].find(
    (columns) => columns.length > 0,
  );
  return [best ?? (couple === undefined ? worded.slice(0, 1) : []), couple];
}

/** Reads the rows under a header. `unused` labels the columns that were not read. */
export function readColumns(header: Row, rows: Row[]): { sheets: Sheet[]; unused: string[] } {
  const stats = statColumns(header);
  const all = columnsOf({ header, rows });
  const open = all.filter(({ index }) => !statOfHeading(header.cells[index] ?? ''));
  const [names, coupleColumn] = nameColumns(header, rows, open);
  const isByPartner = stats.some(([, columns]) => columns.length > 1);
  if (names.length > 2 || stats.some(([, { length }]) => length > Math.max(1, names.length)))
    throw new BadRow({ type: 'unclear', line: header });

  let above: string | undefined;
  const sheets = rows.flatMap((line): Sheet[] => {
    const cell = (index = -1): string => line.cells[index] ?? '';
    const isLost = filledCells(line).length === 1 && /[\t,;|].*\d/.test(line.source);
    if (isLost || line.cells.slice(header.cells.length).some(Boolean))
      throw new BadRow({ type: 'unclear', line });
    const valuesOf = (partner: number): Sheet['values'] =>
      Object.fromEntries(stats.map(([stat, columns]) => [stat, cell(columns[partner])]));
    const people = names.map((index) => bareName(cell(index)));
    const own = bareName(cell(coupleColumn));
    // A merged cell names the couple only in its first row.
    above = own || above;
    if (names.length === 1) return [{ line, name: people[0], values: valuesOf(0), couple: above }];
    const name = own || people.filter(Boolean).join(' & ');
    if (!isByPartner) {
      const partners = own && people.length > 0 ? ([people[0], people[1]] as const) : undefined;
      return [{ line, name, values: valuesOf(0), isCouple: true, partners }];
    }
    const shared = (stat: string): boolean =>
      stats.some(([one, columns]) => one === stat && columns.length === 1);
    const entries = Object.entries(valuesOf(0));
    const part = (isShared: boolean): Sheet['values'] =>
      Object.fromEntries(entries.filter(([stat]) => shared(stat) === isShared));
    return [
      { line, name: people[0], values: part(false), couple: name, shared: part(true) },
      { line, name: people[1], values: valuesOf(1), couple: name },
    ];
  });
  const used = [...names, coupleColumn, ...stats.flatMap(([, columns]) => columns)];
  const unused = all.filter(({ index }) => !used.includes(index)).map(({ label }) => label);
  return { sheets, unused };
}
