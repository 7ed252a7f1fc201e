// Adds a style sheet to the whole page. Panel shows a part in a shadow tree, which keeps styles in.

export default () => {
  const sheet = document.head.appendChild(document.createElement("style"))
  // Panel's page has none, so a phone would show a laptop's page, shrunk.
  if (!document.querySelector("meta[name=viewport]")) {
    document.head.append(Object.assign(document.createElement("meta"), {name: "viewport", content: "width=device-width, initial-scale=1"}))
  }
  return {
    /** @param {string} styles */
    update(styles) { sheet.textContent = styles },
    remove() { sheet.remove() },
  }
}
