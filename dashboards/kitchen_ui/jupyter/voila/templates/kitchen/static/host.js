// Shows one of the kit's screens, by speaking the ipywidgets messages straight to its kernel.

const RETRY_AFTER = 1500

function host({base, kernel, widget}) {
  const status = document.querySelector("#opening [role=status]")
  if (!widget) {
    status.textContent = "The kitchen could not start. The window that runs the server says why."
    return
  }
  const session = randomHex()
  const token = new URLSearchParams(location.search).get("token")
  const at = (path, query = {}) => `${location.origin}${base}${path}?${new URLSearchParams(token ? {token, ...query} : query)}`
  let socket, show, shown, silence, sent = 0

  function post(data) {
    if (socket.readyState !== WebSocket.OPEN) return
    // Jupyter leaves the socket of a stopped kernel open.
    silence ??= setTimeout(async () => { silence = null; if (await lookUp() === "gone") stopped() }, RETRY_AFTER)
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

  // A kernel can leave a message unread until the next one arrives, so this asks until answered.
  function askForTheScreen() {
    if (shown || socket.readyState !== WebSocket.OPEN) return
    post({method: "request_state"})
    setTimeout(askForTheScreen, RETRY_AFTER)
  }

  function connect() {
    socket = new WebSocket(at(`api/kernels/${kernel}/channels`, {session_id: session}).replace(/^http/, "ws"))
    socket.onopen = () => shown ? dispatchEvent(new Event("kitchen-back")) : askForTheScreen()
    socket.onmessage = ({data}) => typeof data === "string" && heard(JSON.parse(data))
    socket.onclose = () => {
      dispatchEvent(new Event("kitchen-lost"))
      setTimeout(reconnect, RETRY_AFTER)
    }
  }

  async function lookUp() {
    const answer = await fetch(at(`api/kernels/${kernel}`)).catch(() => null)
    return answer?.ok ? "there" : answer && answer.status < 500 ? "gone" : "unknown"
  }

  async function reconnect() {
    const found = await lookUp()
    if (found === "there") connect()
    else if (found === "gone") stopped()
    else setTimeout(reconnect, RETRY_AFTER)
  }

  // It never reloads by itself: a table clock may be running, and an idle page should stay idle.
  function stopped() {
    socket.onclose = null
    socket.close()
    status.textContent = "The kitchen closed before it could open. Reload the page to try again."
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
