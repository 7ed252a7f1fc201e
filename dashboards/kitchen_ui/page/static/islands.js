// Islands are the elements that the browser fills by itself: stages and gadgets.

class Islands {
  constructor(askForKit, send) {
    this.askForKit = askForKit
    this.send = send
    this.living = new Map()
  }

  // Our BokehJS is run on an object of its own, so that it cannot clash with a notebook's other one.
  get kit() {
    return window.kitchenKit ??= this.askForKit().then(({bokeh, figure}) => {
      if (!bokeh) return {Bokeh: window.Bokeh, figure}
      const holder = {}
      new Function(bokeh).call(holder)
      return {Bokeh: holder.Bokeh, figure}
    })
  }

  update(element, json) {
    if (!this.living.has(element)) this.living.set(element, {island: this.create(element)})
    const entry = this.living.get(element)
    if (entry.json === json) return
    entry.json = json
    entry.island.update(JSON.parse(json))
  }

  create(element) {
    return element.dataset.island === "stage" ? new Stage(element, this.kit) : new Gadget(element, this.send)
  }

  sweep() {
    for (const [element, {island}] of this.living) {
      if (element.isConnected) continue
      island.remove()
      this.living.delete(element)
    }
  }
}

class Gadget {
  constructor(element, send) {
    Object.assign(this, {element, send})
  }

  async update({source, props}) {
    this.mounted ??= import(URL.createObjectURL(new Blob([source], {type: "text/javascript"})))
      .then(module => module.default(this.element, this.send, say))
    ;(await this.mounted).update?.(props)
  }

  async remove() {
    (await this.mounted).remove?.()
  }
}
