// The browser's half of bridge.py: it shows a Bokeh document, and trades its changes with Python.

/**
 * @typedef {{kind: string, view?: string, scripts: string[], document: string, patch: string, title: string, text: string}} Message
 * @typedef {(message: Message, buffers: DataView[]) => void} Handler
 * @typedef {{send(message: object): void, on(name: string, handler: Handler): void, off(name: string, handler: Handler): void}} Model
 */

/** @type {any} What Bokeh's and Panel's scripts leave on the window. */
const page = window

/** The scripts that this page has already, whoever loaded them. */
function present() {
  const {Bokeh, importShim} = page
  const found = {bokeh: Bokeh, widgets: Bokeh?.Widgets, tables: Bokeh?.Tables, shims: importShim, panel: Bokeh?.Panel}
  return Object.entries(found).filter(([, script]) => script).map(([name]) => name)
}

/**
 * @param {string[]} names
 * @param {DataView[]} sources
 */
function run(names, sources) {
  names.forEach((name, index) => {
    if (present().includes(name)) return
    const textContent = new TextDecoder().decode(sources[index])
    document.head.appendChild(Object.assign(document.createElement("script"), {textContent})).remove()
  })
}

/**
 * @param {HTMLElement} note
 * @param {Message} message
 */
function showFault(note, {title, text}) {
  note.role = "alert"
  note.style.cssText = "margin: 5px; padding: 10px; border-radius: 9px; background: #fdece7; color: #2b2622; white-space: pre-wrap; cursor: pointer"
  note.textContent = `${title}\n${text}`
  note.hidden = false
  note.onclick = () => { note.hidden = true }
}

/** @param {{model: Model, el: HTMLElement}} given */
function render({model, el}) {
  const view = String(Math.random())
  const note = el.appendChild(Object.assign(document.createElement("pre"), {hidden: true}))
  const holder = el.appendChild(document.createElement("div"))
  // A key that is typed into a Panel widget must not be a notebook's shortcut too.
  el.dataset.lmSuppressShortcuts = "true"
  el.ariaBusy = "true"
  /** @type {any} */
  let shown
  /** @type {any} */
  let views

  /** @type {Handler} */
  const receive = async (message, buffers) => {
    if (message.kind === "fault") showFault(note, message)
    if (message.kind === "patch" && message.view !== view) shown?.apply_json_patch(JSON.parse(message.patch))
    if (message.kind !== "page" || message.view !== view) return
    run(message.scripts, buffers)
    shown = page.Bokeh.require("document").Document.from_json(JSON.parse(message.document))
    shown.on_change((/** @type {{sync: boolean}} */ event) => {
      if (event.sync) model.send({kind: "patch", view, patch: JSON.stringify(shown.create_json_patch([event]))})
    })
    await laidOut(holder)
    views = await page.Bokeh.embed.add_document_standalone(shown, holder)
    el.ariaBusy = null
  }

  model.on("msg:custom", receive)
  model.send({kind: "hello", view, has: present()})
  return () => {
    model.off("msg:custom", receive)
    views?.clear()
  }
}

/**
 * Bokeh cannot draw in an element that is off the page, or in a closed tab.
 * @param {HTMLElement} element
 * @returns {Promise<void>}
 */
function laidOut(element) {
  return new Promise(resolve => {
    const watcher = new ResizeObserver(() => element.clientWidth && resolve(watcher.disconnect()))
    watcher.observe(element)
  })
}

export default {render}
