// The browser's half of session.py: it reports what the person does, and shows each frame.

const MAX_UPLOAD = 5e6
const PATIENCE = 10000
const NUDGE_AFTER = 2000
// Where the focus goes when its element is gone, best first.
const HEIRS = [".prompt :is(a, button)", "main .main", ".spot", "main :is(a, button)"]
const ZOOMS = [1, 1.6, 2.5]
const UNANSWERED = document.querySelector("meta[name=kitchen-school]")?.dataset.slow ?? "The server is not answering. It may have stopped while you were away. Reload the page to go on: your work is saved."

class Page {
  constructor(element, post) {
    element.innerHTML = `<style>${STYLES}</style><div class="ks"><div class="content"></div>
      <div class="notice" role="alert"></div><div class="unseen" aria-live="polite"></div></div>`
    this.root = element.querySelector(".ks")
    ;[this.content, this.notice, this.reader] = this.root.children
    this.post = post
    this.unanswered = 0
    this.leaving = new AbortController()
    // A notebook has many outputs and an address of its own. A page that is all ours says so.
    this.ownsPage = !!document.querySelector("meta[name=kitchen-school]") && !window.kitchenPage?.root.isConnected
    if (this.ownsPage) window.kitchenPage = this
    this.root.classList.add(this.ownsPage ? "whole" : "inset")
    this.root.dataset.lmSuppressShortcuts = "true"
    this.islands = new Islands(
      () => new Promise(resolve => { this.kitArrived = resolve; post({kind: "kit", has_bokeh: this.ownsPage && !!window.Bokeh}) }),
      (...action) => this.act(action),
    )
    this.listen()
    this.ticker = setInterval(() => this.tick(), 200)
    this.send({kind: "hello", owns_page: this.ownsPage, address: addressOf(location), storage: readStorage()})
    // A link to a game will need Bokeh, so fetch it beside the first frame and not after it.
    if (this.ownsPage && "game" in addressOf(location)) void this.islands.kit
  }

  get width() {
    return this.ownsPage ? innerWidth : this.root.clientWidth || Math.min(innerWidth, 1000)
  }

  send(message) {
    this.sentWidth = this.width
    if (this.unanswered++ === 0) this.awaitAnswer()
    try {
      this.post({...message, width: this.width, url: location.href})
    } catch {
      EFFECTS.notice({text: UNANSWERED, problem: true}, this)
    }
  }

  awaitAnswer() {
    this.root.setAttribute("aria-busy", "true")
    this.nudgedAt = performance.now()
    this.worry = setTimeout(() => EFFECTS.notice({text: UNANSWERED, problem: true}, this), PATIENCE)
  }

  act(action, more) {
    if (this.notice.classList.contains("problem")) this.notice.textContent = ""
    this.send({kind: "do", action, ...more})
  }

  receive({kit, number, html, wake, effects, answer}) {
    if (kit) {
      this.kitArrived?.(kit)
      this.kitArrived = null
      return
    }
    if (answer) {
      clearTimeout(this.worry)
      if (this.notice.textContent === UNANSWERED) this.notice.textContent = ""
      this.unanswered = Math.max(0, this.unanswered - 1)
      if (this.unanswered) this.awaitAnswer()
      else this.root.removeAttribute("aria-busy")
    }
    // A host may deliver an answer ahead of an earlier update, which must not undo it.
    if (html !== undefined && !(number < this.shownNumber)) {
      this.shownNumber = number
      this.show(html)
    }
    for (const effect of effects) EFFECTS[effect.kind](effect, this)
    clearTimeout(this.alarm)
    if (wake !== null && !this.unanswered) {
      this.alarm = setTimeout(() => this.send({kind: "do", action: ["wake"]}), wake * 1000)
    }
  }

  show(html) {
    const focused = this.content.querySelector(":focus")
    const wanted = this.content.querySelector("[data-focus]")
    const fresh = Object.assign(document.createElement("template"), {innerHTML: html})
    patchChildren(this.content, fresh.content, this.islands)
    this.islands.sweep()
    const wantsNow = this.content.querySelector("[data-focus]")
    if (wantsNow && wantsNow !== wanted) wantsNow.focus({preventScroll: true})
    else if (focused && !this.content.querySelector(":focus")) {
      const heir = focused.isConnected ? focused : HEIRS.map(s => this.content.querySelector(s)).find(Boolean)
      heir?.focus({preventScroll: true})
    }
    const title = this.content.querySelector("[data-title]")?.dataset.title
    if (title && this.ownsPage) document.title = title
  }

  // A kernel can leave a message unread until the next one arrives.
  nudge() {
    const waiting = this.unanswered || this.kitArrived
    if (!waiting || performance.now() - this.nudgedAt < NUDGE_AFTER) return
    this.nudgedAt = performance.now()
    try { this.post({kind: "nudge"}) } catch { /* The notice already says that it is gone. */ }
  }

  tick() {
    this.nudge()
    for (const element of this.content.querySelectorAll("[data-left]")) {
      const {left, rate, lasts} = element.dataset
      const now = Math.max(0, left - (performance.now() - element.shownAt) * rate)
      const seconds = Math.ceil(now / 1000)
      const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`
      if (lasts) element.style.width = `${100 * now / lasts}%`
      else if (element.textContent !== text) element.textContent = text
    }
  }

  listen() {
    const on = (target, type, handler) => target.addEventListener(type, handler, {signal: this.leaving.signal})
    on(this.root, "click", event => this.clicked(event))
    on(this.root, "change", ({target}) => this.changed(target))
    on(this.root, "input", ({target}) => {
      if (!target.dataset.input) return
      clearTimeout(target.typing)
      target.typing = setTimeout(() => this.act([...JSON.parse(target.dataset.input), target.value]), 150)
    })
    on(this.root, "submit", event => {
      event.preventDefault()
      const {submit} = event.target.dataset
      if (submit) this.act([...JSON.parse(submit), Object.fromEntries(new FormData(event.target, event.submitter))])
    })
    on(this.ownsPage ? document : this.root, "keydown", event => this.pressed(event))
    on(document, "visibilitychange", () => document.hidden && this.send({kind: "do", action: ["hidden"]}))
    on(window, "storage", () => this.send({kind: "storage", storage: readStorage()}))
    on(window, "kitchen-lost", () => EFFECTS.notice({text: "The connection dropped. Trying again…", problem: true}, this))
    on(window, "popstate", () => this.ownsPage && this.send({kind: "go", address: addressOf(location)}))
    this.watcher = new ResizeObserver(() => {
      clearTimeout(this.resizing)
      this.resizing = setTimeout(() => Math.abs(this.width - this.sentWidth) > 20 && this.send({kind: "resize"}), 150)
    })
    this.watcher.observe(this.root)
  }

  clicked(event) {
    if (event.target === this.notice) this.notice.textContent = ""
    const target = event.target.closest("[data-do], [data-go], [data-zoom], [data-copy]")
    if (!target) return
    const {do: action, zoom, copy} = target.dataset
    if (action) return this.act(JSON.parse(action))
    if (zoom) return zoomStage(target.closest(".stage"), +zoom)
    if (copy) return this.copy(copy)
    if (this.ownsPage && (event.ctrlKey || event.metaKey || event.shiftKey)) return
    event.preventDefault()
    this.notice.textContent = ""
    const address = addressOf(target)
    // The second click of a double click is not a second step for Back to undo.
    if (target.search !== location.search) EFFECTS.address({address, push: true}, this)
    this.send({kind: "go", address})
  }

  async copy(text) {
    const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false)
    EFFECTS.notice({text: copied ? "Copied." : "This browser will not copy it. Select it and copy it yourself."}, this)
  }

  changed(target) {
    const {change, upload} = target.dataset
    if (change) this.act([...JSON.parse(change), target.type === "checkbox" ? target.checked : target.value])
    const file = upload && target.files[0]
    if (!file) return
    if (file.size > MAX_UPLOAD) {
      EFFECTS.notice({text: `${file.name} is over ${MAX_UPLOAD / 1e6} MB, too big to open.`, problem: true}, this)
    } else {
      const reader = new FileReader()
      reader.onload = () => this.act(JSON.parse(upload), {file: file.name, data: reader.result.split(",")[1] ?? ""})
      reader.readAsDataURL(file)
    }
    target.value = ""
  }

  pressed(event) {
    const typing = event.composedPath()[0].matches?.("input, textarea, select") && event.key !== "Escape"
    if (typing || event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.defaultPrevented) return
    const scope = this.content.querySelector(".drawer") ?? this.content
    const target = scope.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}" i]:not(:disabled)`)
    if (!target) return
    event.preventDefault()
    target.click()
  }

  remove() {
    this.leaving.abort()
    this.watcher.disconnect()
    clearInterval(this.ticker)
    clearTimeout(this.alarm)
    this.root.remove()
    this.islands.sweep()
  }
}

function addressOf({search}) {
  return Object.fromEntries(new URLSearchParams(search))
}

function zoomStage(stage, step) {
  const pane = stage.querySelector(".window"), sheet = stage.querySelector(".sheet")
  const from = stage.zoom ?? 0
  stage.zoom = Math.min(ZOOMS.length - 1, Math.max(0, from + step))
  const growth = ZOOMS[stage.zoom] / ZOOMS[from]
  const left = (pane.scrollLeft + pane.clientWidth / 2) * growth - pane.clientWidth / 2
  const top = (pane.scrollTop + pane.clientHeight / 2) * growth - pane.clientHeight / 2
  sheet.style.width = `${100 * ZOOMS[stage.zoom]}%`
  pane.scrollTo(left, top)
}

// anywidget and Panel name their message channels differently.
function render({model, el}) {
  const page = new Page(el, message => model.send ? model.send(message) : model.send_msg(message))
  const receive = frame => page.receive(frame)
  model.on("msg:custom", receive)
  return () => { model.off("msg:custom", receive); page.remove() }
}

export default {render}
