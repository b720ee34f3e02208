import { range } from '../../engine/lists';

export interface Stage {
  firstRound: number;
  /** The floor is the top left `width` by `width` squares of the full four by four. */
  width: number;
}

export const STAGES: Stage[] = [
  { firstRound: 1, width: 4 },
  { firstRound: 4, width: 3 },
  { firstRound: 8, width: 2 },
  { firstRound: 10, width: 1 },
];

export const DUEL_ROUND = 10;

export const SHIELD_PRESETS = {
  center: [[6, 7, 10, 11], [6], []],
  edge: [
    [4, 8, 12, 13, 14, 15, 16],
    [3, 7, 9, 10, 11],
    [2, 5, 6],
  ],
};

/** A short dance begins later than round 1. */
export function firstRoundOf({ firstRound = 1 }: { firstRound?: number }): number {
  return firstRound;
}

export function stageIndex(round: number): number {
  return Math.max(
    0,
    STAGES.findLastIndex((stage) => stage.firstRound <= round),
  );
}

export function columnOf(square: number): number {
  return (square - 1) % 4;
}

export function rowOf(square: number): number {
  return Math.floor((square - 1) / 4);
}

const FLOORS = STAGES.map(({ width }) =>
  range(16, 1).filter((square) => columnOf(square) < width && rowOf(square) < width),
);

export function floorOf(round: number): number[] {
  return FLOORS[stageIndex(round)];
}

/** The squares of a round's floor that touch a square, diagonals included. */
export function neighbors(square: number, round: number): number[] {
  return floorOf(round).filter(
    (other) =>
      other !== square &&
      Math.abs(columnOf(other) - columnOf(square)) <= 1 &&
      Math.abs(rowOf(other) - rowOf(square)) <= 1,
  );
}

export function isShielded(shields: number[][], square: number, round: number): boolean {
  return shields.at(stageIndex(round))?.includes(square) ?? false;
}

/** Where a couple may step after a round. `pushedFrom` is closed unless nothing else is open. */
export function stepsFrom(square: number, pushedFrom: number | null, round: number): number[] {
  const adjacent = neighbors(square, round + 1);
  const onward = adjacent.filter((other) => other !== pushedFrom);
  return onward.length > 0 ? onward : adjacent;
}
