// What Python can ask of the browser besides drawing. Each name is an effect's kind in visit.py.

const EFFECTS = {
  address({address, push}, page) {
    if (!page.ownsPage) return
    const query = `?${new URLSearchParams(address)}`.replaceAll("%2C", ",")
    const write = () => history[push ? "pushState" : "replaceState"](null, "", query)
    clearTimeout(page.addressing)
    // Safari allows a page only so many changes of address, which a dragged slider would use up.
    if (!push && performance.now() - page.slidAt < 300) page.addressing = setTimeout(write, 300)
    else write()
    if (push) scrollTo(0, 0)
  },

  notice({text, problem, reload}, page) {
    page.notice.textContent = text
    if (reload) {
      const button = {className: "button", type: "button", textContent: say("reload"), onclick: () => location.reload()}
      page.notice.append(Object.assign(document.createElement("button"), button))
    }
    page.notice.classList.toggle("problem", !!problem)
    clearTimeout(page.noticeTimer)
    if (!problem) page.noticeTimer = setTimeout(() => page.notice.textContent = "", 4000)
  },

  announce({text}, page) {
    page.reader.textContent = text
    // It is read out at once, and must not be found there later, on another screen.
    clearTimeout(page.readerTimer)
    page.readerTimer = setTimeout(() => page.reader.textContent = "", 10000)
  },

  download({name, data}) {
    const bytes = Uint8Array.from(atob(data), letter => letter.charCodeAt(0))
    const href = URL.createObjectURL(new Blob([bytes]))
    Object.assign(document.createElement("a"), {href, download: name}).click()
    setTimeout(() => URL.revokeObjectURL(href), 60000)
  },

  print({document: srcdoc}, page) {
    page.printer?.remove()
    const frame = Object.assign(document.createElement("iframe"), {srcdoc, title: say("to_print")})
    frame.style.cssText = "position:fixed;width:0;height:0;border:0"
    frame.onload = () => frame.contentWindow.print()
    page.printer = document.body.appendChild(frame)
  },
}
