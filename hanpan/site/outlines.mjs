// node outlines.mjs PATHKIT_FOLDER SHAPES_FILE
// Prints the outline of each shape, with strokes widened and overlaps merged, as a list of contours.
// A contour is a list of segments, each a verb and its numbers. Nested contours fill by the even-odd rule.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";

const [folder, shapesFile] = process.argv.slice(2);
const start = createRequire(import.meta.url)(resolve(folder));
const PathKit = await start({ wasmBinary: readFileSync(resolve(folder, "bin/pathkit.wasm")) });
const VERBS = new Map(["MOVE", "LINE", "QUAD", "CONIC", "CUBIC", "CLOSE"].map((verb) => [PathKit[`${verb}_VERB`], verb]));

function outline({ path, stroke }) {
  const shape = PathKit.FromSVGString(path);
  if (stroke) shape.stroke({ width: stroke, cap: PathKit.StrokeCap.ROUND, join: PathKit.StrokeJoin.ROUND });
  const contours = [];
  for (const [verb, ...numbers] of shape.simplify().toCmds()) {
    if (verb === PathKit.MOVE_VERB) contours.push([]);
    contours.at(-1).push([VERBS.get(verb), numbers]);
  }
  return contours;
}

console.log(JSON.stringify(JSON.parse(readFileSync(shapesFile)).map(outline)));
