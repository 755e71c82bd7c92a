function textOf(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? "";
  // An icon beside its name is decoration, and a picture that stands for words has them as its label.
  if (node instanceof SVGElement) return "";
  return node.getAttribute("aria-label") ?? Array.from(node.childNodes, textOf).join("");
}

/** The words of an element on one line, without its icons. */
export function plainText(element: Element): string {
  return textOf(element)
    .replaceAll("\u00ad", "")
    .replace(/\s+/g, " ")
    .replace(/ ([,.:])(?= |$)/g, "$1")
    .trim();
}
