// Shows one of the kit's screens, by speaking the ipywidgets messages straight to its kernel.

const RETRY_AFTER = 1500
const DEADLINE = 15000
const FAILED = "The kitchen could not start. The window that runs the server says why."
const BLOCKED = "Something between this browser and the server is blocking websockets, which the app needs. Try another network, or tell whoever runs this one."

// Voila calls this while a slow kernel starts.
window.voila_heartbeat = () => {}
// A page that Voila gave up on ends before it calls `host`.
addEventListener("DOMContentLoaded", () => host.called || giveUp(FAILED))

function giveUp(text) {
  document.querySelector("#opening [role=status]").textContent = text
  document.getElementById("opening").classList.add("failed")
}

function host({base, kernel, widget}) {
  host.called = true
  if (!widget) return giveUp(FAILED)
  const session = randomHex()
  const token = new URLSearchParams(location.search).get("token")
  const at = (path, query = {}) => `${location.origin}${base}${path}?${new URLSearchParams(token ? {token, ...query} : query)}`
  let socket, show, shown, silence, sent = 0, refusals = 0

  function post(data) {
    if (socket.readyState !== WebSocket.OPEN) return
    // Jupyter leaves the socket of a stopped kernel open.
    silence ??= setTimeout(async () => { silence = null; if (await lookUp() === 404) stopped() }, RETRY_AFTER)
    const header = {msg_id: `${session}-${sent++}`, msg_type: "comm_msg", session, username: "", version: "5.3", date: new Date().toISOString()}
    socket.send(JSON.stringify({channel: "shell", header, parent_header: {}, metadata: {}, content: {comm_id: widget, data}}))
  }

  async function mount(source) {
    const {default: screen} = await import(URL.createObjectURL(new Blob([source], {type: "text/javascript"})))
    const model = {on: (_, handler) => show = handler, send: content => post({method: "custom", content})}
    screen.render({model, el: document.getElementById("screen")})
  }

  function heard({header, content}) {
    if (header.msg_type === "shutdown_reply" || ["restarting", "dead"].includes(content.execution_state)) return stopped()
    if (header.msg_type !== "comm_msg" || content.comm_id !== widget) return
    clearTimeout(silence)
    silence = null
    const {method, state, content: frame} = content.data
    if (method === "custom") show?.(frame)
    else if (state?._esm) shown ??= mount(state._esm)
  }

  function connect() {
    const attempt = socket = new WebSocket(at(`api/kernels/${kernel}/channels`, {session_id: session}).replace(/^http/, "ws"))
    setTimeout(() => attempt.readyState === WebSocket.CONNECTING && attempt.close(), DEADLINE)
    socket.onopen = () => {
      refusals = 0
      if (shown) dispatchEvent(new Event("kitchen-back"))
      else post({method: "request_state"})
    }
    socket.onmessage = ({data}) => typeof data === "string" && heard(JSON.parse(data))
    socket.onclose = () => {
      dispatchEvent(new Event("kitchen-lost"))
      setTimeout(reconnect, RETRY_AFTER)
    }
  }

  // The status with which Jupyter answers for the kernel. JupyterHub wants the XSRF value even here.
  async function lookUp() {
    const options = {headers: {"X-XSRFToken": xsrfCookie()}, cache: "no-store", signal: AbortSignal.timeout?.(DEADLINE)}
    return (await fetch(at(`api/kernels/${kernel}`), options).catch(() => null))?.status
  }

  async function reconnect() {
    const status = await lookUp()
    // Signed out, no such kernel, or a Hub that has stopped the whole server. A reload mends each.
    if ([401, 403, 404, 424].includes(status)) return stopped()
    if (status !== 200) return setTimeout(reconnect, RETRY_AFTER)
    if (++refusals === 2) giveUp(BLOCKED)
    connect()
  }

  // It never reloads by itself: a table clock may be running, and an idle page should stay idle.
  function stopped() {
    socket.onclose = null
    socket.close()
    giveUp("The kitchen closed before it could open.")
    dispatchEvent(new Event("kitchen-stopped"))
  }

  // Jupyter stops a kernel only for a request that repeats this cookie, which a direct link lacks.
  if (!xsrfCookie()) document.cookie = `_xsrf=${session}; path=${base}; SameSite=Lax`
  addEventListener("pagehide", () => {
    navigator.sendBeacon(at(`voila/api/shutdown/${kernel}`), new URLSearchParams({_xsrf: xsrfCookie()}))
  })
  addEventListener("pageshow", ({persisted}) => persisted && location.reload())
  connect()
}

function xsrfCookie() {
  return document.cookie.match(/\b_xsrf=([^;]*)/)?.[1]
}

function randomHex() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), byte => byte.toString(16).padStart(2, "0")).join("")
}
