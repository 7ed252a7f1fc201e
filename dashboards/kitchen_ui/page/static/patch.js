// Brings the page in line with new HTML while keeping its elements, so that a press in
// progress, the focus, typed text and scroll positions all survive an update.

function keyOf(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName
  const {key, do: action} = node.dataset
  return `${node.nodeName} ${key ?? action ?? node.classList[0] ?? ""}`
}

function patchChildren(live, fresh, islands) {
  const spare = new Map()
  for (const node of live.childNodes) spare.get(keyOf(node))?.push(node) ?? spare.set(keyOf(node), [node])
  const pairs = [...fresh.childNodes].map(node => [spare.get(keyOf(node))?.shift(), node])
  for (const nodes of spare.values()) nodes.forEach(node => node.remove())
  let next = live.firstChild
  for (const [kept, node] of pairs) {
    const target = kept ?? document.importNode(node, false)
    if (target === next) next = next.nextSibling
    else live.insertBefore(target, next)
    patchNode(target, node, islands)
  }
}

function patchNode(live, fresh, islands) {
  if (live.nodeType !== Node.ELEMENT_NODE) {
    if (live.nodeValue !== fresh.nodeValue) live.nodeValue = fresh.nodeValue
    return
  }
  const before = servedValue(live), wasTicked = live.hasAttribute("checked")
  patchAttributes(live, fresh)
  if (live.dataset.island) return islands.update(live, fresh.textContent)
  if (live.dataset.left) live.shownAt = performance.now()
  const after = servedValue(fresh)
  patchChildren(live, fresh, islands)
  if (live.nodeName === "SELECT") live.value = after
  else if (live.type === "checkbox" || live.type === "radio") {
    // A tick in a form that is not yet sent is the person's, and Python has not heard of it.
    const ticked = fresh.hasAttribute("checked")
    if (live.dataset.change || ticked !== wasTicked) live.checked = ticked
  } else if (after !== before && !isBeingTyped(live, before)) live.value = after
}

// A refused choice changes no HTML, so no patch comes to put its tick or its menu back.
function showServed(control) {
  if (control.nodeName === "SELECT") control.value = servedValue(control)
  if (control.type === "checkbox") control.checked = control.defaultChecked
  if (control.type !== "radio") return
  for (const each of (control.form ?? control.getRootNode()).querySelectorAll("[type=radio]")) {
    if (each.name === control.name) each.checked = each.defaultChecked
  }
}

// A box with the cursor in it still takes another tab's text, once Python has heard all of its own.
function isBeingTyped(live, served) {
  return live.dataset.input && live.matches(":focus") && (live.unheard || live.value !== served)
}

// What Python last put in a control, as opposed to what the person has typed since.
function servedValue(element) {
  if (element.nodeName === "SELECT") return (element.querySelector("[selected]") ?? element.options[0])?.value
  return ["INPUT", "TEXTAREA"].includes(element.nodeName) ? element.defaultValue : undefined
}

function patchAttributes(live, fresh) {
  for (const {name} of [...live.attributes]) {
    const setByBrowser = name === "open" || name === "data-drawn" || (name === "style" && live.matches(".sheet"))
    if (!fresh.hasAttribute(name) && !setByBrowser) live.removeAttribute(name)
  }
  for (const {name, value} of fresh.attributes) {
    if (live.getAttribute(name) !== value) live.setAttribute(name, value)
  }
}
