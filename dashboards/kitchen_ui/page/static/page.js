// The browser's half of session.py: it sends the person's actions, and shows each frame.

const PATIENCE = 10000
const HOST = document.querySelector("meta[name=kitchen-school]")
// Under Voila a reload starts a new kernel. In a notebook it would find the same one.
const RELOAD_HELPS = !!HOST || "voila" in document.body.dataset
const unanswered = () => say(HOST?.dataset.slow ?? (RELOAD_HELPS ? "no_server" : "no_kernel"))

// What a part shows belongs to the program that made it.
const NO_STORAGE = {everything: () => ({}), changes: () => [], write: () => [], noteClock() {}}

class Page {
  constructor(element, post, isPart) {
    element.innerHTML = `<style>${STYLES}</style><div class="ks"><div class="content"></div>
      <div class="notice" role="alert"></div><div class="unseen" aria-live="polite"></div></div>`
    this.root = element.querySelector(".ks")
    ;[this.content, this.notice, this.reader] = this.root.children
    this.post = post
    this.unanswered = 0
    this.unsent = new Map()
    this.storage = isPart ? NO_STORAGE : new BrowserStorage(() => this.outage || this.send({kind: "storage"}))
    this.leaving = new AbortController()
    // A notebook has many outputs and an address of its own. A page that is all ours says so.
    this.ownsPage = !isPart && !!HOST && !window.kitchenPage?.root.isConnected
    if (this.ownsPage) window.kitchenPage = this
    this.root.classList.add(this.ownsPage ? "whole" : "inset")
    this.root.classList.toggle("part", !!isPart)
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

  greet(again) {
    // Until it is answered, a write may have been made from what Python knew before.
    this.greeting = true
    this.send({kind: "hello", again, owns_page: this.ownsPage, address: addressOf(location), languages: navigator.languages, storage: this.storage.everything()})
  }

  catchUp() {
    const changes = this.outage ? [] : this.storage.changes()
    if (changes.length) this.send({kind: "storage", changes})
  }

  noteClock() {
    const {running, rate} = this.content.querySelector("[data-running]")?.dataset ?? {}
    if (running && !this.outage) this.storage.noteClock(running, Math.min(performance.now() - this.shownAt, this.due) * rate)
  }

  askForKit() {
    clearTimeout(this.kitWorry)
    // It is a megabyte, so it may take longer than an answer.
    this.kitWorry = setTimeout(() => this.outage || this.complain(), 3 * PATIENCE)
    this.post({kind: "kit", bokeh: window.Bokeh?.version})
  }

  send(message) {
    if (this.outage) return message.kind === "resize" || EFFECTS.notice(this.outage, this)
    this.sentWidth = this.width
    if (this.unanswered++ === 0) this.awaitAnswer()
    try {
      this.post({changes: message.changes ?? this.storage.changes(), ...message, width: this.width, url: location.href, keeps: this.storage.keeps})
    } catch {
      this.complain()
    }
  }

  awaitAnswer() {
    this.root.setAttribute("aria-busy", "true")
    this.worry = setTimeout(() => this.complain(), PATIENCE)
  }

  complain() {
    EFFECTS.notice({text: unanswered(), problem: true, reload: RELOAD_HELPS}, this)
  }

  act(action, more) {
    if (this.notice.classList.contains("problem")) this.notice.textContent = ""
    this.send({kind: "do", action, ...more})
  }

  receive({kit, html, wake, effects, answer, keep, greeted, language}) {
    if ((kit || answer) && this.notice.textContent.startsWith(unanswered())) this.notice.textContent = ""
    if (kit) {
      clearTimeout(this.kitWorry)
      this.kitArrived?.(kit)
      this.kitArrived = null
      return
    }
    if (answer) {
      clearTimeout(this.worry)
      this.unanswered = Math.max(0, this.unanswered - 1)
      if (this.unanswered) this.awaitAnswer()
      else this.root.removeAttribute("aria-busy")
    }
    if (greeted) this.greeting = false
    if (language) {
      Object.assign(WORDS, language.words)
      ;(this.ownsPage ? document.documentElement : this.root).lang = language.tag
    }
    const refusals = keep && !this.greeting ? this.storage.write(keep) : []
    const wasSaved = !this.content.querySelector(".unsaved")
    if (html !== undefined) this.show(html)
    if (wasSaved && this.content.querySelector(".unsaved") && !this.notice.matches(".problem")) this.notice.textContent = ""
    this.due = performance.now() - this.shownAt + (wake ?? 0) * 1000
    // Good news must not cover a failed save.
    const covers = effect => refusals.length && effect.kind === "notice" && !effect.problem
    for (const effect of effects) if (!covers(effect)) EFFECTS[effect.kind](effect, this)
    if (refusals.length) this.send({kind: "storage", refusals})
    if (!this.unanswered) for (const box of this.inputs) box.unheard = !!box.typingSince
    if (!this.unanswered) for (const box of this.inputs) if (box.type === "range" && box.typingSince) this.controls.sendTyped(box)
    if (!this.unanswered) this.controls.settle()
    if (!this.unanswered && !this.outage) this.retype()
    clearTimeout(this.alarm)
    if (wake !== null && !this.unanswered) {
      this.alarm = setTimeout(() => this.send({kind: "do", action: ["wake"]}), wake * 1000)
    }
  }

  show(html) {
    const fresh = Object.assign(document.createElement("template"), {innerHTML: html})
    this.focus.across(() => patchChildren(this.content, fresh.content, this.islands))
    this.islands.sweep()
    this.shownAt = performance.now()
    const title = this.content.querySelector("[data-title]")?.dataset.title
    if (title && this.ownsPage) document.title = title
  }

  tick() {
    if (this.outage) return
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
    this.on(document, "visibilitychange", () => {
      if (!document.hidden) return this.catchUp()
      this.noteClock()
      this.send({kind: "do", action: ["hidden"]})
    })
    this.on(window, "pagehide", () => this.noteClock())
    this.on(window, "beforeunload", () => this.inputs.forEach(box => box.typingSince && this.controls.sendTyped(box)))
    this.on(window, "beforeunload", event => this.content.querySelector(".unsaved") && event.preventDefault())
    for (const type of ["storage", STORED_EVENT]) this.on(window, type, () => {
      clearTimeout(this.catching)
      this.catching = setTimeout(() => this.catchUp(), 30)
    })
    this.on(window, "popstate", () => this.ownsPage && this.send({kind: "go", address: addressOf(location)}))
    // The page that hosts this one tells of its connection.
    this.on(window, "kitchen-lost", () => this.cutOff(say("lost")))
    this.on(window, "kitchen-stopped", () => this.cutOff(say("stopped"), true))
    this.on(window, "kitchen-updated", () => EFFECTS.notice({text: say("updated"), reload: true}, this))
    this.on(window, "kitchen-back", () => this.rejoin())
    this.watcher = new ResizeObserver(() => {
      const wasInSight = this.inSight
      this.inSight = this.root.clientWidth > 0
      if (wasInSight && !this.inSight && this.root.matches(".part")) this.send({kind: "do", action: ["hidden"]})
      clearTimeout(this.resizing)
      this.resizing = setTimeout(() => Math.abs(this.width - this.sentWidth) > 20 && this.send({kind: "resize"}), 150)
    })
    this.watcher.observe(this.root)
  }

  cutOff(text, forGood) {
    this.noteClock()
    clearTimeout(this.worry)
    clearTimeout(this.alarm)
    this.outage = {text, problem: true, reload: forGood}
    EFFECTS.notice(this.outage, this)
  }

  // What was tapped meanwhile is dropped, since it answered a board that may have moved on.
  // What was typed is not.
  rejoin() {
    for (const [name, box] of this.boxes) if (box.value !== box.defaultValue) this.unsent.set(name, box.value)
    this.outage = null
    this.unanswered = 0
    EFFECTS.notice({text: say("back")}, this)
    this.greet(true)
    if (this.kitArrived) this.askForKit()
  }

  get inputs() {
    return this.content.querySelectorAll("[data-input]")
  }

  get boxes() {
    const typed = [...this.content.querySelectorAll("[data-input]:not([type=range])")]
    return typed.map(box => [`${box.closest("[data-owner]")?.dataset.owner} ${box.dataset.input} ${box.labels[0]?.firstChild.textContent}`, box])
  }

  // A box may be a while in coming back, as when a class restarts paused.
  retype() {
    for (const [name, box] of this.unsent.size ? this.boxes : []) {
      if (!this.unsent.has(name)) continue
      box.value = this.unsent.get(name)
      this.unsent.delete(name)
      this.act([...JSON.parse(box.dataset.input), box.value])
    }
  }

  remove() {
    this.leaving.abort()
    this.watcher.disconnect()
    // Other screens must not wait for what this one asked of a kernel that may be gone.
    if (this.kitArrived) delete window.kitchenKit
    clearInterval(this.ticker)
    clearTimeout(this.catching)
    clearTimeout(this.alarm)
    this.root.remove()
    this.islands.sweep()
  }
}

function render({model, el}) {
  const page = new Page(el, message => model.send(message), model.get?.("_is_part"))
  const receive = frame => page.receive(frame)
  model.on("msg:custom", receive)
  return () => { model.off("msg:custom", receive); page.remove() }
}
