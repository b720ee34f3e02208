const conjunction = new Intl.ListFormat('en-GB', { type: 'conjunction' });

export function list(items: string[]): string {
  return conjunction.format(items);
}

export function listSeats(seats: number[], names: string[]): string {
  return list(seats.map((seat) => names[seat]));
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${formatScore(amount)} ${amount === 1 ? one : many}`;
}

export function times(amount: number): string {
  return ['once', 'twice'][amount - 1] ?? `${amount} times`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function formatScore(score: number): string {
  return String(score).replace('-', '−');
}

export function signed(amount: number): string {
  return amount < 0 ? formatScore(amount) : `+${amount}`;
}

export function announceWinners(winners: number[], names: string[]): string {
  if (winners.length === 1) return `${names[winners[0]]} wins`;
  return winners.length === names.length
    ? 'Everyone shares the win'
    : `${listSeats(winners, names)} share the win`;
}
