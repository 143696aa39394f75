/** Finds links as a player would, from what is on screen. It shares nothing with the engine. */

export interface Cell {
  column: number;
  row: number;
}

export interface SeenTile extends Cell {
  id: number;
  face: number;
}

export interface SeenBoard {
  columns: number;
  rows: number;
  /** By id. */
  tiles: SeenTile[];
  walls: Cell[];
}

export type Link = [SeenTile, SeenTile];

const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

export function findLink(board: SeenBoard, edgePaths = true): Link | undefined {
  for (const tile of board.tiles) {
    const partner = inReach(board, tile, edgePaths).find(({ face }) => face === tile.face);
    if (partner) return [tile, partner];
  }
  return undefined;
}

/** One link after another, until none is left. Tiles are taken to stay where they are. */
export function linksInTurn(board: SeenBoard): Link[] {
  const link = findLink(board);
  if (!link) return [];
  const tiles = board.tiles.filter((tile) => !link.includes(tile));
  return [link, ...linksInTurn({ ...board, tiles })];
}

/** The other tiles that three straight lines from `start` run into. */
function inReach(board: SeenBoard, start: SeenTile, edgePaths: boolean): SeenTile[] {
  const key = ({ column, row }: Cell) => `${column},${row}`;
  const taken = new Set([...board.tiles, ...board.walls].map(key));
  const ring = Number(edgePaths);
  const within = (index: number, count: number) => index >= -ring && index < count + ring;
  const reached = new Set<string>();
  let corners: Cell[] = [start];
  for (let line = 0; line < 3; line++) {
    corners = corners.flatMap((corner) =>
      DIRECTIONS.flatMap(([right, down]) => {
        const open: Cell[] = [];
        for (let step = 1; ; step++) {
          const cell = { column: corner.column + right * step, row: corner.row + down * step };
          if (!within(cell.column, board.columns) || !within(cell.row, board.rows)) return open;
          const isNew = !reached.has(key(cell));
          reached.add(key(cell));
          if (taken.has(key(cell))) return open;
          if (isNew) open.push(cell);
        }
      }),
    );
  }
  return board.tiles.filter((tile) => tile !== start && reached.has(key(tile)));
}
