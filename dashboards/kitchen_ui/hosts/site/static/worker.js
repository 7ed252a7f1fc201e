// Python runs here, off the page's thread, so that sand and pieces move while bots think.

const PYODIDE = new URL(`../${self.name}/`, location).href

async function fetched(url) {
  const response = await fetch(url)
  if (!response.ok) throw new Error(`${url}: ${response.status}`)
  return response
}

// Pyodide waits for ever if its WebAssembly is missing or comes with the wrong media type.
const instantiate = WebAssembly.instantiateStreaming
WebAssembly.instantiateStreaming = async (coming, imports) => {
  try {
    const response = await coming, headers = {"content-type": "application/wasm"}
    const labelled = response.headers.get("content-type") === headers["content-type"]
    return await instantiate(labelled ? response : new Response(response.body, {headers}), imports)
  } catch (error) {
    broke(error)
    throw error
  }
}

async function runtime() {
  const [loader, core] = await Promise.all([import(`${PYODIDE}pyodide.js`), import(`${PYODIDE}pyodide.asm.js`)])
  return loader.loadPyodide({indexURL: PYODIDE, stdLibURL: new URL("python_stdlib.zip", location).href, createPyodideModule: core.default})
}

async function start() {
  const code = fetched("python.bin").then(({body}) => new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer())
  const [pyodide, pack] = await Promise.all([runtime(), code])
  // Collecting garbage less often saves a tenth of the time that the kit takes to load.
  const packages = pyodide.runPython("import gc, site; gc.set_threshold(100_000); site.getsitepackages()[0]")
  const folders = new Set()
  const write = (name, bytes) => {
    const path = `${packages}/${name}`
    const folder = path.slice(0, path.lastIndexOf("/"))
    if (!folders.has(folder)) pyodide.FS.mkdirTree(folder)
    folders.add(folder)
    pyodide.FS.writeFile(path, bytes, {canOwn: true})
  }
  const bytes = new Uint8Array(pack)
  let at = bytes.indexOf(10) + 1
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) write(name, bytes.subarray(at, at += size))
  const receive = pyodide.pyimport("kitchen_ui.hosts.site.host").connect(frame => postMessage(frame))
  postMessage({ready: true})
  return data => data.drawing ? write("kitchen_ui/drawing/figure.json", data.drawing) : receive(data)
}

function broke(error) {
  postMessage({broken: String(error)})
}

const started = start()
started.catch(broke)
onmessage = ({data}) => started.then(receive => receive(data)).catch(broke)
