// The browser's half of lines.py. It joins page.js to the server, and mends a line that drops.
// Addresses are relative, so that a proxy may serve the class under any path.

const RETRY_AFTER = 1500
// A proxy that knows no websockets may hold one open and never answer.
const SOCKET_DEADLINE = 4000
// Three of the server's heartbeats.
const SILENCE = 30000


function hostTheClass(build) {
  let show, line, kit

  function connect(carrier = bySocket) {
    const ending = new AbortController()
    let opened = false, watchdog = setTimeout(drop, carrier === bySocket ? SOCKET_DEADLINE : SILENCE)
    const send = carrier({hear, drop, signal: ending.signal})

    function hear(frame) {
      if (ending.signal.aborted) return
      clearTimeout(watchdog)
      watchdog = setTimeout(drop, SILENCE)
      if (!frame.build) return show(frame)
      if (frame.build !== build) return location.reload()
      if (opened) return
      opened = true
      line = {send, drop}
      if (show) dispatchEvent(new Event("kitchen-back"))
      else start()
    }

    function drop(refusal) {
      if (ending.signal.aborted) return
      ending.abort()
      clearTimeout(watchdog)
      if (!opened && carrier === bySocket) return connect(byPolling)
      document.getElementById("opening").textContent = refusal ?? say("no_class")
      dispatchEvent(new Event("kitchen-lost"))
      // A whole class must not come back in the same instant.
      setTimeout(connect, RETRY_AFTER * (1 + Math.random()))
    }
  }

  function fetchKit() {
    return kit ??= fetch(`kit-${build}.json`).then(answer => answer.json()).catch(() => kit = null)
  }

  async function post(message) {
    if (message.kind !== "kit") return line.send(message)
    const fetched = await fetchKit()
    if (fetched) show({kit: fetched})
    else line.drop()
  }

  function start() {
    render({model: {on: (_, handler) => show = handler, send: post}, el: document.getElementById("screen")})
    // Fetched while the class gathers, so that the first board is not held up for it.
    fetchKit()
  }

  connect()
}

function bySocket({hear, drop, signal}) {
  const socket = new WebSocket(new URL("socket", location).href.replace(/^http/, "ws"))
  socket.onmessage = ({data}) => hear(JSON.parse(data))
  socket.onclose = () => drop()
  signal.onabort = () => socket.close()
  return message => socket.send(JSON.stringify(message))
}

function byPolling({hear, drop, signal}) {
  const ask = (path, message) => fetch(path, {method: "POST", body: JSON.stringify(message ?? {}), signal})
  let mailbox, queue = Promise.resolve()

  async function listen() {
    const {key, refusal} = await (await ask("line")).json()
    if (!key) return drop(refusal)
    mailbox = `line/${key}`
    // Between two polls, the server could not tell that the page has gone.
    addEventListener("pagehide", () => navigator.sendBeacon(`${mailbox}/leave`), {signal})
    for (;;) (await (await ask(`${mailbox}/hear`)).json()).frames.forEach(hear)
  }

  async function speak(message) {
    let answer = await ask(`${mailbox}/say`, message)
    if (answer.status === 413) {
      hear({wake: null, effects: [{kind: "notice", text: say("too_big_for_network"), problem: true}]})
      // The page still awaits an answer.
      answer = await ask(`${mailbox}/say`, {kind: "resize"})
    }
    if (!answer.ok) drop()
  }

  listen().catch(() => drop())
  // One at a time, so that taps arrive in the order in which they were made.
  return message => { queue = queue.then(() => speak(message)).catch(() => drop()) }
}
