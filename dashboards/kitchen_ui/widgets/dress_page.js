// Adds a style sheet to the whole page. Panel shows a part in a shadow tree, which keeps styles in.

export default () => {
  const sheet = document.head.appendChild(document.createElement("style"))
  return {
    /** @param {string} styles */
    update(styles) { sheet.textContent = styles },
    remove() { sheet.remove() },
  }
}
