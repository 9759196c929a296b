// A picture in colour, from the word that engine/colours.py describes.

const SVG = "http://www.w3.org/2000/svg";
const LETTERS = "ghijklmnop";
const PAPER_AND_INK = "ffe7a31d1b17";
const MOST_SQUARES = 2500;

/**
 * The word for a picture that has no colours of its own, from the marks that solve it.
 * @param {string} marks
 */
export function inBlack(marks) {
  const runs = marks.replace(/o+|[^o]+/g, (run) => LETTERS[Number(run[0] === "o")] + run.length);
  return PAPER_AND_INK + runs;
}

/** @type {(name: string, attributes: Record<string, string>) => SVGElement} */
function shape(name, attributes) {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

/** @type {(colours: string, width: number) => SVGElement} */
export function drawColours(colours, width) {
  const palette = colours.split(/[g-p]/, 1)[0].match(/.{6}/g) ?? [];
  const paths = palette.map(() => "");
  let square = 0;
  for (const [, letter, length] of colours.matchAll(/([g-p])(\d*)/g)) {
    // An imported record could claim any length.
    for (const end = Math.min(square + Number(length || 1), MOST_SQUARES); square < end; square++)
      paths[LETTERS.indexOf(letter)] += `M${square % width} ${Math.floor(square / width)}h1v1h-1z`;
  }
  const picture = shape("svg", {
    class: "colours",
    viewBox: `0 0 ${width} ${Math.ceil(square / width)}`,
    preserveAspectRatio: "none",
    "shape-rendering": "crispEdges",
    "aria-hidden": "true",
  });
  picture.append(...palette.map((fill, at) => shape("path", { fill: `#${fill}`, d: paths[at] })));
  return picture;
}
