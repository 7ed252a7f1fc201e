// Lets a screen that was written for anywidget run as a Panel component.

/**
 * @typedef {{on(name: string, handler: (text: string) => void): void, send_msg(text: string): void}} PanelModel
 * @typedef {{model: PanelModel, el: HTMLElement, view: {closePart?: () => void}}} Given
 */

/** @param {(given: {model: object, el: HTMLElement}) => () => void} render */
export function forPanel(render) {
  return (/** @type {Given} */ {model, el, view}) => {
    // Panel renders a view again when the layout around it changes.
    view.closePart?.()
    /** @type {((frame: object) => void) | null} */
    let show = null
    const adapter = {
      get: () => true,
      send: (/** @type {object} */ message) => model.send_msg(JSON.stringify(message)),
      on: (/** @type {string} */ _, /** @type {(frame: object) => void} */ handler) => { show = handler },
      off: () => { show = null },
    }
    model.on("msg:custom", text => show?.(JSON.parse(text)))
    view.closePart = render({model: adapter, el})
    model.on("remove", () => view.closePart?.())
  }
}
