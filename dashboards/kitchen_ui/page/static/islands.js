// Islands are the elements that the browser fills by itself: stages, charts and gadgets.

class Islands {
  constructor(askForKit, send) {
    this.askForKit = askForKit
    this.send = send
    this.living = new Map()
  }

  // BokehJS is run on an object of its own, so that it cannot clash with a notebook's copy.
  get kit() {
    return window.kitchenKit ??= this.askForKit().then(({bokeh, figure}) => {
      const holder = bokeh ? {} : window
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
    const kind = element.dataset.island
    if (kind === "stage") return new Stage(element, this.kit)
    return kind === "chart" ? new Chart(element, this.kit, this.send) : new Gadget(element, this.send)
  }

  sweep() {
    for (const [element, {island}] of this.living) {
      if (element.isConnected) continue
      island.remove()
      this.living.delete(element)
    }
  }
}

class Chart {
  constructor(element, kit, send) {
    Object.assign(this, {element, send, queue: kit.then(({Bokeh}) => this.Bokeh = Bokeh)})
  }

  update(data) {
    this.latest = data
    this.queue = this.queue.then(() => this.latest === data && this.draw(data)).catch(console.error)
  }

  async draw({item, pick}) {
    await laidOut(this.element)
    // The new chart is built behind the old one, so that the page neither jumps nor flashes.
    const holder = this.element.appendChild(document.createElement("div"))
    const views = await this.Bokeh.embed.embed_item(item, holder)
    this.clear()
    Object.assign(this, {views, holder})
    this.element.dataset.drawn = +(this.element.dataset.drawn ?? 0) + 1
    for (const model of pick ? [...views][0].model.references() : []) {
      if (model.type !== "ColumnDataSource" || !model.get_column("pick")) continue
      model.selected.properties.indices.change.connect(() => {
        const [index] = model.selected.indices
        if (index !== undefined) this.send(pick, model.get_column("pick")[index])
      })
    }
  }

  clear() {
    this.views?.clear()
    this.holder?.remove()
  }

  remove() {
    this.queue.then(() => this.clear())
  }
}

class Gadget {
  constructor(element, send) {
    Object.assign(this, {element, send})
  }

  async update({source, props}) {
    this.mounted ??= import(URL.createObjectURL(new Blob([source], {type: "text/javascript"})))
      .then(module => module.default(this.element, this.send))
    ;(await this.mounted).update?.(props)
  }

  async remove() {
    (await this.mounted).remove?.()
  }
}
