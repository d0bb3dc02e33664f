// Prints, as JSON, the features of the style sheet on standard input that an oldest browser lacks, by MDN's data.
// Its arguments are a node_modules folder, and the oldest version of each browser as JSON.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(`${process.argv[2]}/`);
const oldest = JSON.parse(process.argv[3]);
const { css } = require("@mdn/browser-compat-data");
const { parse, walk, find } = require("css-tree");

const lacking = new Set();

function check(name, feature, prefixes = [undefined]) {
  for (const [browser, version] of feature?.__compat ? Object.entries(oldest) : []) {
    const works = ({ version_added, version_removed, prefix, flags, alternative_name }) =>
      parseFloat(String(version_added).replace("≤", "")) <= version &&
      !(parseFloat(version_removed) <= version || flags || alternative_name) &&
      prefixes.includes(prefix);
    if (![feature.__compat.support[browser]].flat().some(works)) lacking.add(name);
  }
}

function checkDeclaration({ property, value }, block) {
  const feature = css.properties[property];
  const hasTwin = block && find(block, node => node.property === `-webkit-${property}`);
  const prefixes = hasTwin ? [undefined, "-webkit-"] : [undefined];
  check(property, feature, prefixes);
  walk(value, node => {
    if (node.type === "Identifier") check(`${property}: ${node.name}`, feature?.[node.name], prefixes);
    if (node.type === "Dimension" && property === "text-decoration")
      check("text-decoration: thickness", feature.includes_thickness);
  });
}

const typeNamed = name => css.types[name] ?? Object.values(css.types).find(type => type[name])?.[name];

walk(parse(readFileSync(0, "utf8"), { parseCustomProperty: true }), function (node) {
  if (node.type === "Declaration" && this.atrule?.name !== "font-face") checkDeclaration(node, this.block);
  if (node.type === "Function") check(`${node.name}()`, typeNamed(node.name));
  if (node.type === "Dimension") check(node.unit, css.types.length[node.unit]);
  if (node.type === "Atrule") check(`@${node.name}`, css["at-rules"][node.name]);
  if (node.type === "Feature") check(`(${node.name})`, css["at-rules"].media[node.name]);
  if (node.type === "NestingSelector") check("&", css.selectors.nesting);
  if (node.type.startsWith("Pseudo") && !node.name.startsWith("-")) check(`:${node.name}`, css.selectors[node.name]);
});
console.log(JSON.stringify([...lacking].sort()));
