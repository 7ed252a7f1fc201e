// The browser's half of session.py: it sends the person's actions, and shows each frame.

const PATIENCE = 10000
const NUDGE_AFTER = 2000
const LOST = "The connection dropped. Trying again… Your work is saved."
const STOPPED = "The kitchen has stopped for this page. Your work is saved."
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
      () => new Promise(resolve => { this.kitArrived = resolve; this.askForKit() }),
      (...action) => this.act(action),
    )
    this.focus = new Focus(this.content)
    this.controls = new Controls(this)
    this.listen()
    this.ticker = setInterval(() => this.tick(), 200)
    this.greet()
    // A link to a game will need Bokeh, so fetch it beside the first frame and not after it.
    if (this.ownsPage && "game" in addressOf(location)) void this.islands.kit
  }

  get width() {
    return this.ownsPage ? innerWidth : this.root.clientWidth || Math.min(innerWidth, 1000)
  }

  greet() {
    this.send({kind: "hello", owns_page: this.ownsPage, address: addressOf(location), storage: readStorage()})
  }

  askForKit() {
    this.post({kind: "kit", has_bokeh: this.ownsPage && !!window.Bokeh})
  }

  send(message) {
    if (this.outage) return message.kind === "resize" || EFFECTS.notice(this.outage, this)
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
    this.worry = setTimeout(() => EFFECTS.notice({text: UNANSWERED, problem: true, reload: this.ownsPage}, this), PATIENCE)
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
      if (this.notice.textContent.startsWith(UNANSWERED)) this.notice.textContent = ""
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
    const fresh = Object.assign(document.createElement("template"), {innerHTML: html})
    this.focus.across(() => patchChildren(this.content, fresh.content, this.islands))
    this.islands.sweep()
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
    if (this.outage) return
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

  on(target, type, handler) {
    target.addEventListener(type, handler, {signal: this.leaving.signal})
  }

  listen() {
    this.on(document, "visibilitychange", () => document.hidden && this.send({kind: "do", action: ["hidden"]}))
    this.on(window, "storage", () => this.send({kind: "storage", storage: readStorage()}))
    this.on(window, "popstate", () => this.ownsPage && this.send({kind: "go", address: addressOf(location)}))
    // The page that hosts this one tells of its connection.
    this.on(window, "kitchen-lost", () => this.cutOff(LOST))
    this.on(window, "kitchen-stopped", () => this.cutOff(STOPPED, true))
    this.on(window, "kitchen-back", () => this.rejoin())
    this.watcher = new ResizeObserver(() => {
      clearTimeout(this.resizing)
      this.resizing = setTimeout(() => Math.abs(this.width - this.sentWidth) > 20 && this.send({kind: "resize"}), 150)
    })
    this.watcher.observe(this.root)
  }

  cutOff(text, forGood) {
    clearTimeout(this.worry)
    clearTimeout(this.alarm)
    this.outage = {text, problem: true, reload: forGood}
    EFFECTS.notice(this.outage, this)
  }

  // What was tapped meanwhile is dropped, since it answered a board that may have moved on.
  rejoin() {
    this.outage = null
    this.unanswered = 0
    EFFECTS.notice({text: "Connected again."}, this)
    this.send({kind: "do", action: ["hidden"]})
    this.greet()
    if (this.kitArrived) this.askForKit()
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

// anywidget and Panel name their message channels differently.
function render({model, el}) {
  const page = new Page(el, message => model.send ? model.send(message) : model.send_msg(message))
  const receive = frame => page.receive(frame)
  model.on("msg:custom", receive)
  return () => { model.off("msg:custom", receive); page.remove() }
}

export default {render}
