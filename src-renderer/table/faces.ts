import sheet from "../../src-shared/tiles/tiles.svg?raw";

/**
 * Each face becomes an image of its own. A `<use>` would put up to a hundred nodes in the page for every tile; an image
 * is laid out once however often it is shown. The elements are kept so that the browser keeps them loaded.
 */
function cutSheet(): Map<string, HTMLImageElement> {
  const svg = new DOMParser().parseFromString(sheet, "image/svg+xml");
  const defs = svg.querySelector("defs")?.outerHTML;
  const faces = new Map<string, HTMLImageElement>();
  for (const symbol of svg.querySelectorAll("symbol")) {
    const source = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 120">${defs}${symbol.innerHTML}</svg>`;
    const image = new Image();
    image.src = URL.createObjectURL(new Blob([source], { type: "image/svg+xml" }));
    faces.set(symbol.id, image);
  }
  return faces;
}

const FACES = cutSheet();

/** By mpsz name, as a CSS image. */
export const faceOf = (name: string): string => `url(${FACES.get(`tile-${name}`)?.src})`;
