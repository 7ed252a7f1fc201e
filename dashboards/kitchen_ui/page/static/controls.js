// Turns clicks, typing and keys into actions, by the data attributes that markup.py writes.

const ZOOMS = [1, 1.6, 2.5]
const CLICKABLE = "[data-do], [data-go], [data-zoom], [data-copy]"

class Controls {
  constructor(page) {
    this.page = page
    this.chosen = new Set()
    // Safari does not focus a clicked button, but the nearest thing around it that takes focus.
    // That must not be a notebook's cell, where our keys would add, change and delete cells.
    if (!page.ownsPage) page.root.tabIndex = -1
    // Drawing on a board gives nothing the focus, and the keys would then go to the notebook.
    if (!page.ownsPage) page.on(page.root, "pointerup", () => page.root.matches(":focus-within") || page.root.focus({preventScroll: true}))
    page.on(page.root, "click", event => this.clicked(event))
    page.on(page.root, "change", ({target}) => this.changed(target))
    page.on(page.root, "input", ({target}) => this.typed(target))
    page.on(page.root, "submit", event => this.submitted(event))
    page.on(page.ownsPage ? document : page.root, "keydown", event => this.pressed(event))
  }

  clicked(event) {
    const {page} = this
    if (event.target === page.notice) page.notice.textContent = ""
    page.focus.standIn = null
    const target = event.target.closest(CLICKABLE)
    if (this.isStraySecondClick(event, target)) return event.preventDefault()
    if (!target) return
    const {do: action, zoom, copy, caveat} = target.dataset
    for (const box of page.inputs) if (box.typingSince) this.sendTyped(box)
    if (action) return page.act(JSON.parse(action))
    if (zoom) return zoomStage(target.closest(".stage"), +zoom)
    // This very click may have ended the typing in a box, and the link does not hold that yet.
    if (this.chosen.size && page.unanswered) {
      this.waitingClick = target
      return event.preventDefault()
    }
    if (copy) return this.copy(copy, caveat)
    if (page.ownsPage && (event.ctrlKey || event.metaKey || event.shiftKey)) return
    event.preventDefault()
    page.notice.textContent = ""
    const address = addressOf(target)
    // A link to where one already is must not be a step for Back to undo.
    if (target.search !== location.search) EFFECTS.address({address, push: true}, page)
    page.send({kind: "go", address})
  }

  // Quick taps on a board all count. But the second half of a double click must not land on
  // whatever the first half has just put under the pointer, nor repeat what is done only once.
  isStraySecondClick({detail, clientX: x, clientY: y}, target) {
    const first = this.lastClick
    if (detail !== 2 || !first) {
      this.lastClick = target && {x, y, meaning: meaningOf(target)}
      return false
    }
    if (!target) return false
    const there = this.page.root.getRootNode().elementFromPoint(first.x, first.y)?.closest(CLICKABLE)
    if (!there || meaningOf(there) !== first.meaning) return true
    return there === target && "once" in target.dataset
  }

  async copy(text, caveat = "") {
    const copied = navigator.clipboard
      ? await navigator.clipboard.writeText(text).then(() => true, () => false)
      : copyBySelecting(text, this.page.root)
    if (copied) EFFECTS.notice({text: `${say("copied")} ${caveat}`.trim()}, this.page)
    else prompt(`${say("copy_by_hand")} ${caveat}`.trim(), text)
  }

  typed(target) {
    if (!target.dataset.input) return
    target.unheard = true
    target.typedFor = target.closest("[data-owner]")?.dataset.owner
    // Text is sent in a pause, or every so often if there is none.
    const since = target.typingSince ??= performance.now()
    // A slider is sent as fast as it is answered.
    if (target.type === "range") {
      this.page.slidAt = performance.now()
      return this.page.unanswered || this.sendTyped(target)
    }
    const overdue = performance.now() - since > 500
    clearTimeout(target.typing)
    target.typing = setTimeout(() => this.sendTyped(target), overdue ? 0 : 150)
  }

  sendTyped(target) {
    clearTimeout(target.typing)
    target.typingSince = null
    this.page.act([...JSON.parse(target.dataset.input), target.value], {typed_for: target.typedFor})
  }

  submitted(event) {
    event.preventDefault()
    const {submit} = event.target.dataset
    if (submit) this.page.act([...JSON.parse(submit), Object.fromEntries(new FormData(event.target, event.submitter))])
  }

  changed(target) {
    const {page} = this, {change, upload} = target.dataset
    if (change) page.act([...JSON.parse(change), target.type === "checkbox" ? target.checked : target.value])
    if (change && !target.matches(".language")) this.chosen.add(target)
    if (page.outage) this.settle()
    if (!upload) return
    for (const file of target.files) {
      if (file.size > MAX_UPLOAD) {
        if (target.multiple) page.act(["too_big", file.name])
        else EFFECTS.notice({text: say("too_big", {name: file.name, megabytes: MAX_UPLOAD / 1e6}), problem: true}, page)
        continue
      }
      const reader = new FileReader()
      reader.onload = () => page.act(JSON.parse(upload), {file: file.name, data: reader.result.split(",")[1] ?? ""})
      reader.readAsDataURL(file)
    }
    target.value = ""
  }

  // Once all is answered, or nothing can be, a choice shows what Python holds.
  settle() {
    this.chosen.forEach(showServed)
    this.chosen.clear()
    const {waitingClick} = this
    this.waitingClick = null
    if (waitingClick?.isConnected) waitingClick.click()
  }

  pressed(event) {
    // JupyterLab would take Enter for itself, and the box would not hear of it.
    if (event.key === "Enter" && event.target.matches?.("input[data-change]:not([type=checkbox])") && !this.page.ownsPage) {
      event.preventDefault()
      return this.changed(event.target)
    }
    const typing = event.composedPath()[0].matches?.("input:not([type=checkbox]), textarea, select") && event.key !== "Escape"
    if (typing || event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.defaultPrevented) return
    const {content} = this.page, scope = content.querySelector("[role=dialog]") ?? content
    const target = scope.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}" i]:not(:disabled)`)
    if (target || this.page.focus.step(event.key)) event.preventDefault()
    target?.click()
  }
}

// A page on plain HTTP, as a class's is, has no `navigator.clipboard`.
function copyBySelecting(text, root) {
  const focused = root.getRootNode().activeElement
  const box = Object.assign(document.createElement("textarea"), {value: text, readOnly: true, className: "unseen"})
  box.style.cssText = "position: fixed; top: 0"
  root.append(box)
  box.select()
  const copied = document.execCommand("copy")
  box.remove()
  focused?.focus({preventScroll: true})
  return copied
}

function meaningOf(control) {
  return control.matches(".spot") ? `the board ${control.ariaKeyShortcuts}` : `${control.dataset.do ?? control.href} ${control.textContent}`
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
