/** A game in which every input leaves a lasting mark, so that no mistake can cancel out. */
export function createToyGame({ fault = (_cells) => {} } = {}) {
  const cells = new Int32Array(3);
  return {
    cells,
    step(input0, input1) {
      cells[0]++;
      cells[1] = Math.imul(cells[1] ^ input0, 0x0100_0193) + Math.imul(input1 + 1, 0x2c1b_3c6d);
      fault(cells);
    },
    createSnapshot: () => new Int32Array(3),
    save: (into) => into.set(cells),
    load: (from) => cells.set(from),
    checksum: (snapshot) => (Math.imul(snapshot[0], 31) + snapshot[1] + Math.imul(snapshot[2], 7919)) >>> 0,
  };
}

export function checksumNow(game) {
  const snapshot = game.createSnapshot();
  game.save(snapshot);
  return game.checksum(snapshot);
}
