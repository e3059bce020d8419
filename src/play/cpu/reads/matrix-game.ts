export const MOST_MOVES = 4;

/** One turn as a zero-sum game. Player 1 picks the row and wants a high payoff; player 2 picks the column. */
export interface MatrixGame {
  /** How many moves each side has. */
  size: number;
  /** Player 1's chance of taking the round, at `row * most + column`. */
  readonly payoffs: Float64Array;
  /** Once solved, by side: how often to pick each move. */
  readonly mixes: readonly [Float64Array, Float64Array];
}

/** `most` is the room that it has for each side's moves, up to `WIDTH - 1`. */
export function createMatrixGame(most = MOST_MOVES): MatrixGame {
  const mix = (): Float64Array => new Float64Array(most);
  return { size: 0, payoffs: new Float64Array(most * most), mixes: [mix(), mix()] };
}

const WIDTH = 65;
const EPSILON = 1e-12;
/** Dividing by less than this would make rounding errors count. */
const SMALLEST_PIVOT = 1e-9;
const tableau = new Float64Array(WIDTH * WIDTH);
/** Which move each row and column of the tableau stands for: player 1's as `move`, player 2's as `~move`. */
const rowLabels = new Int8Array(WIDTH);
const columnLabels = new Int8Array(WIDTH);

function pivot(size: number, pivotRow: number, pivotColumn: number): void {
  const start = pivotRow * WIDTH;
  const inverse = 1 / tableau[start + pivotColumn];
  for (let column = 0; column <= size; column++) tableau[start + column] *= inverse;
  for (let row = 0; row <= size; row++) {
    if (row === pivotRow) continue;
    const factor = tableau[row * WIDTH + pivotColumn];
    for (let column = 0; column <= size; column++)
      tableau[row * WIDTH + column] -= factor * tableau[start + column];
    tableau[row * WIDTH + pivotColumn] = -factor * inverse;
  }
  tableau[start + pivotColumn] = inverse;
  const label = rowLabels[pivotRow];
  rowLabels[pivotRow] = columnLabels[pivotColumn];
  columnLabels[pivotColumn] = label;
}

/** Bland's rule, lowest label first, which cannot cycle. False once nothing improves. */
function improve(size: number): boolean {
  let entering = -1;
  for (let column = 0; column < size; column++) {
    const improves = tableau[size * WIDTH + column] < -EPSILON;
    if (improves && (entering < 0 || columnLabels[column] < columnLabels[entering])) entering = column;
  }
  if (entering < 0) return false;
  let leaving = -1;
  let tightest = Infinity;
  for (let row = 0; row < size; row++) {
    const entry = tableau[row * WIDTH + entering];
    if (entry <= SMALLEST_PIVOT) continue;
    const ratio = tableau[row * WIDTH + size] / entry;
    if (ratio < tightest || (ratio === tightest && rowLabels[row] < rowLabels[leaving])) {
      leaving = row;
      tightest = ratio;
    }
  }
  if (leaving >= 0) pivot(size, leaving, entering);
  return leaving >= 0;
}

/** Finds both sides' best mixes by the simplex method, and gives the game's value. It allocates nothing. */
export function solve({ size, payoffs, mixes }: MatrixGame): number {
  for (let row = 0; row < size; row++) {
    // The method needs positive payoffs, and adding 1 to each changes no choice.
    for (let column = 0; column < size; column++)
      tableau[row * WIDTH + column] = payoffs[row * mixes[0].length + column] + 1;
    tableau[row * WIDTH + size] = 1;
    tableau[size * WIDTH + row] = -1;
    rowLabels[row] = row;
    columnLabels[row] = ~row;
    mixes[0][row] = mixes[1][row] = 0;
  }
  tableau[size * WIDTH + size] = 0;
  while (improve(size));

  const scale = 1 / tableau[size * WIDTH + size];
  for (let index = 0; index < size; index++) {
    if (columnLabels[index] >= 0) mixes[0][columnLabels[index]] = tableau[size * WIDTH + index] * scale;
    if (rowLabels[index] < 0) mixes[1][~rowLabels[index]] = tableau[index * WIDTH + size] * scale;
  }
  return scale - 1;
}
